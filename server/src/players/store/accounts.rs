//! Usernames, passwords and the devices that are logged in.

use gridhall_protocol::{ErrorCode, PlayerId, Refusal};
use uuid::Uuid;

use crate::players::identity::{members_only, muted};
use crate::players::names;
use crate::players::passwords::HashedPassword;
use crate::players::token::TokenHash;
use crate::store::{Db, Result, Row, Store, millis_until, unix_seconds};

/// Past this many, logging in ends the token of some other device.
const MAX_DEVICES: u32 = 100;

impl Store {
    /// The account of this username, in any case.
    pub(crate) async fn account(
        &self,
        username: &str,
    ) -> Result<Option<(PlayerId, HashedPassword)>, Refusal> {
        let username = username.to_owned();
        self.read(move |db| find_account(db, &username)).await
    }

    /// Refuses as [`Store::register`] would, before a password is hashed for nothing.
    pub(crate) async fn may_register(
        &self,
        id: PlayerId,
        username: &str,
        invitation: Option<Uuid>,
    ) -> Result<(), Refusal> {
        let username = username.to_owned();
        self.read(move |db| may_register(db, id, &username, invitation)).await?
    }

    pub(crate) async fn register(
        &self,
        id: PlayerId,
        username: String,
        password: HashedPassword,
        invitation: Option<Uuid>,
    ) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            let allowed = may_register(db, id, &username, invitation)?;
            let rename = "UPDATE players SET name = $2 WHERE id = $1";
            if allowed.is_ok() && db.run(rename, (id, &username))? == 1 {
                add_account(db, id, &username, &password)?;
                db.run("UPDATE invitations SET uses = uses - 1 WHERE id = $1", [invitation])?;
            }
            Ok(allowed)
        })
        .await?
    }

    /// Gives an account another token. False if its password has changed since it was `checked`.
    pub(crate) async fn log_in(
        &self,
        id: PlayerId,
        checked: HashedPassword,
        token: TokenHash,
    ) -> Result<bool, Refusal> {
        let insert = "INSERT INTO tokens SELECT $1, player FROM accounts
                      WHERE player = $2 AND password = $3";
        let trim = "DELETE FROM tokens WHERE player = $2 AND sha256 != $1 AND sha256 NOT IN (
                        SELECT sha256 FROM tokens WHERE player = $2 AND sha256 != $1 LIMIT $3)";
        self.write_serialised(move |db| {
            let is_in = db.run(insert, (token.0, id, &checked.0))? == 1;
            db.run(trim, (token.0, id, MAX_DEVICES - u32::from(is_in)))?;
            Ok(is_in)
        })
        .await
    }

    /// Ends every token but `kept`. False if there is no such account, or `kept` has ended.
    pub(crate) async fn set_password(
        &self,
        id: PlayerId,
        password: HashedPassword,
        kept: Option<TokenHash>,
    ) -> Result<bool, Refusal> {
        let update = "UPDATE accounts SET password = $2
                      WHERE player = $1 AND (EXISTS (SELECT 1 FROM tokens WHERE sha256 = $3) OR $3 IS NULL)";
        self.write_serialised(move |db| {
            let is_set = db.run(update, (id, &password.0, kept.map(|token| token.0)))? == 1;
            if is_set {
                end_tokens(db, id, kept)?;
            }
            Ok(is_set)
        })
        .await
    }

    pub(crate) async fn log_out(&self, token: TokenHash) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            db.run("DELETE FROM tokens WHERE sha256 = $1", [token.0]).map(drop)
        })
        .await
    }

    /// Ends every token but `kept`, and gives their number.
    pub(crate) async fn end_tokens(
        &self,
        id: PlayerId,
        kept: Option<TokenHash>,
    ) -> Result<usize, Refusal> {
        self.write_serialised(move |db| end_tokens(db, id, kept)).await
    }
}

/// Whether `name` is an account's, or could be mistaken for it.
pub(super) fn is_taken(db: &Db, name: &str) -> Result<bool> {
    let query = "SELECT 1 FROM accounts WHERE login = $1 OR look = $2";
    db.has(query, [names::login(name), names::look(name)])
}

fn may_register(
    db: &Db,
    id: PlayerId,
    username: &str,
    invitation: Option<Uuid>,
) -> Result<Result<(), Refusal>> {
    let usable = "SELECT 1 FROM invitations WHERE id = $1 AND uses > 0 AND expires > $2";
    // An invitation gets past the mute of all newcomers, but not past a player's own.
    let own_mute = db.first("SELECT muted_until FROM players WHERE id = $1", [id], Row::one)?;
    let muted_ms = own_mute.map_or(0, millis_until);
    let (error, message) = match invitation {
        _ if db.has("SELECT 1 FROM accounts WHERE player = $1", [id])? => {
            (ErrorCode::NotAllowed, "you already have an account")
        }
        Some(invitation) if !db.has(usable, (invitation, unix_seconds()))? => {
            (ErrorCode::BadInvitation, "that invitation has expired or been used; ask for another")
        }
        Some(_) if muted_ms > 0 => return Ok(Err(muted(muted_ms))),
        None if db.has("SELECT 1 FROM settings WHERE members_only", ())? => {
            return Ok(Err(members_only()));
        }
        None if !db.has("SELECT 1 FROM settings WHERE registration_is_open", ())? => {
            (ErrorCode::NotAllowed, "this server's operator has closed registration")
        }
        _ => return may_be_username(db, username),
    };
    Ok(Err(Refusal::new(error, message)))
}

pub(crate) fn may_be_username(db: &Db, username: &str) -> Result<Result<(), Refusal>> {
    let message = if names::is_a_bots(username) {
        format!("{username} looks like the name of a bot")
    } else if is_taken(db, username)? {
        format!("{username}, or a name that looks like it, is taken")
    } else {
        return Ok(Ok(()));
    };
    Ok(Err(Refusal::new(ErrorCode::NameTaken, message)))
}

/// For a player who has that name.
pub(crate) fn add_account(
    db: &Db,
    id: PlayerId,
    username: &str,
    password: &HashedPassword,
) -> Result<()> {
    let values = (id, names::login(username), names::look(username), &password.0);
    db.run("INSERT INTO accounts VALUES ($1, $2, $3, $4)", values).map(drop)
}

fn end_tokens(db: &Db, id: PlayerId, kept: Option<TokenHash>) -> Result<usize> {
    let delete = "DELETE FROM tokens WHERE player = $1 AND sha256 IS DISTINCT FROM $2";
    db.run(delete, (id, kept.map(|token| token.0)))
}

pub(crate) fn find_account(db: &Db, username: &str) -> Result<Option<(PlayerId, HashedPassword)>> {
    let query = "SELECT player, password FROM accounts WHERE login = $1";
    db.first(query, [names::login(username)], |row| Ok((row.get(0)?, HashedPassword(row.get(1)?))))
}
