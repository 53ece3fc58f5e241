//! Players, their tokens, and whom they block.

use gridhall_protocol::moderation::Role;
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal};
use serde::{Deserialize, Serialize};

use super::accounts;
use crate::players::names;
use crate::players::token::TokenHash;
use crate::store::{Db, Failure, Result, Row, Store, millis_until, unix_seconds};

const MAX_BLOCKED: usize = 200;

/// What a connection must know of its player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub(crate) player: Player,
    pub(crate) blocked: Vec<Player>,
    pub(crate) role: Role,
    pub(crate) is_banned: bool,
    /// Whether their deletion has begun. They are banned too.
    pub(crate) is_deleted: bool,
    /// Whether they are a guest, and the site is for members only.
    pub(crate) is_shut_out: bool,
    /// In Unix seconds.
    pub(crate) muted_until: i64,
}

impl Identity {
    /// For how much longer; 0 if they are not.
    pub(crate) fn muted_ms(&self) -> u64 {
        millis_until(self.muted_until)
    }
}

impl Store {
    /// The token's owner.
    pub(crate) async fn identity(&self, token: TokenHash) -> Result<Option<Identity>, Refusal> {
        self.read(move |db| {
            let owner =
                db.first("SELECT player FROM tokens WHERE sha256 = $1", [token.0], Row::one)?;
            owner.map_or(Ok(None), |id| read_identity(db, id))
        })
        .await
    }

    pub(crate) async fn identity_of(&self, id: PlayerId) -> Result<Option<Identity>, Refusal> {
        self.read(move |db| read_identity(db, id)).await
    }

    pub(crate) async fn player(&self, id: PlayerId) -> Result<Option<Player>, Refusal> {
        self.read(move |db| read_player(db, id)).await
    }

    /// One who is muted as a newcomer gets a made-up name, since they could talk through their own.
    pub(crate) async fn add_guest(
        &self,
        guest: Player,
        token: TokenHash,
    ) -> Result<Identity, Refusal> {
        let insert =
            "INSERT INTO players (id, name, avatar, bot, seen) VALUES ($1, $2, $3, $4, $5)";
        let (now, made_up) = (self.now(), format!("Guest {}", rand::random_range(100..1000)));
        let mutes = "SELECT 1 FROM settings WHERE newcomers_muted_until > $1";
        self.write(move |db| {
            let name = if db.has(mutes, [unix_seconds()])? { &made_up } else { &guest.name };
            db.run(insert, (guest.id, name, &guest.avatar, guest.bot, now.0))?;
            db.run("INSERT INTO tokens VALUES ($1, $2)", (token.0, guest.id))?;
            read_identity(db, guest.id)?.ok_or_else(|| Failure::new("a new guest is missing"))
        })
        .await
    }

    /// Gives them as others will see them. An account keeps its name.
    pub(crate) async fn update_player(&self, wanted: Player) -> Result<Player, Refusal> {
        let update = "UPDATE players SET avatar = $3, bot = $4,
                          name = CASE WHEN id IN (SELECT player FROM accounts WHERE player = $1) THEN name
                                 ELSE $2 END
                      WHERE id = $1";
        self.write_serialised(move |db| {
            db.run(update, (wanted.id, &wanted.name, &wanted.avatar, wanted.bot))?;
            Ok(read_player(db, wanted.id)?.unwrap_or_else(|| wanted.clone()))
        })
        .await
    }

    pub(crate) async fn block(
        &self,
        by: PlayerId,
        whom: PlayerId,
        on: bool,
    ) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            let pair = [by, whom];
            db.run("DELETE FROM blocks WHERE player = $1 AND blocked = $2", pair)?;
            if on && blocked_by(db, by)?.len() >= MAX_BLOCKED {
                let message = format!("you block {MAX_BLOCKED} players; unblock one first");
                return Ok(Err(Refusal::new(ErrorCode::RateLimited, message)));
            }
            if on {
                db.run("INSERT INTO blocks VALUES ($1, $2)", pair)?;
            }
            Ok(Ok(()))
        })
        .await?
    }

    /// Whether either blocks the other.
    pub(crate) async fn either_blocks(
        &self,
        one: PlayerId,
        other: PlayerId,
    ) -> Result<bool, Refusal> {
        let query = "SELECT 1 FROM blocks
                     WHERE (player = $1 AND blocked = $2) OR (player = $2 AND blocked = $1)";
        self.read(move |db| db.has(query, [one, other])).await
    }
}

/// As others see them.
pub(crate) fn read_player(db: &Db, id: PlayerId) -> Result<Option<Player>> {
    let query = "SELECT id, name, avatar, bot, EXISTS (SELECT 1 FROM accounts WHERE player = id)
                 FROM players WHERE id = $1";
    let stored = db.first(query, [id], |row| {
        let (name, avatar, bot, registered) = (row.get(1)?, row.get(2)?, row.get(3)?, row.get(4)?);
        Ok(Player { id: row.get(0)?, name, avatar, bot, registered, deleted: false })
    })?;
    stored.map(|player| as_shown(db, player)).transpose()
}

pub(crate) fn read_identity(db: &Db, id: PlayerId) -> Result<Option<Identity>> {
    let query = "SELECT banned, deleting, members_only, role, muted_until,
                     CASE WHEN joined >= newcomers_since THEN newcomers_muted_until ELSE 0 END
                 FROM players CROSS JOIN settings LEFT JOIN roles ON player = id WHERE id = $1";
    let found = read_player(db, id)?.zip(db.rows(query, &[id.into()])?.pop());
    let Some((player, row)) = found else { return Ok(None) };
    let blocked = blocked_by(db, id)?.into_iter().filter_map(|id| read_player(db, id).transpose());
    let is_guest = !player.registered;
    Ok(Some(Identity {
        player,
        blocked: blocked.collect::<Result<_>>()?,
        role: row.get::<Option<Role>>(3)?.unwrap_or_default(),
        is_banned: row.get(0)?,
        is_deleted: row.get(1)?,
        is_shut_out: is_guest && row.get(2)?,
        muted_until: row.get::<i64>(4)?.max(if is_guest { row.get(5)? } else { 0 }),
    }))
}

fn blocked_by(db: &Db, player: PlayerId) -> Result<Vec<PlayerId>> {
    db.all("SELECT blocked FROM blocks WHERE player = $1", [player], Row::one)
}

/// Marks a guest who could be mistaken for an account or, being a person, for a bot.
fn as_shown(db: &Db, mut player: Player) -> Result<Player> {
    let passes_for_bot = || !player.bot && names::is_a_bots(&player.name);
    if !player.registered && (passes_for_bot() || accounts::is_taken(db, &player.name)?) {
        player.name = names::marked_as_guest(&player.name);
    }
    Ok(player)
}
