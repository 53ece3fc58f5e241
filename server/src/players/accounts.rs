//! What a player can do to their own account, and to whom they block.

use std::sync::Arc;

use gridhall_protocol::{
    Credentials, ErrorCode, Message, Password, PlayerId, Refusal, Token, text,
};
use uuid::Uuid;

use super::connection::Connection;
use super::connections::Connections;
use super::identity::{account_required, banned, no_such_player};
use super::names;
use super::passwords::{HashedPassword, Passwords};
use super::refresh::RefreshTarget;
use super::token::{TokenHash, new_token};
use crate::hook::Hook;
use crate::limits::{Caller, Usage};
use crate::store::Store;

pub(crate) struct Accounts {
    pub(crate) store: Arc<Store>,
    pub(crate) usage: Arc<Usage>,
    pub(crate) connections: Arc<Connections>,
    pub(crate) passwords: Passwords,
    /// Called when somebody's name may have changed.
    pub(crate) on_refresh: Hook<(), ()>,
}

impl Accounts {
    /// Logs out whoever has `token`, which works for a player who cannot connect with it.
    pub(crate) async fn end_token(&self, token: &Token) -> Result<(), Refusal> {
        let Some(owner) = self.store.identity(token.into()).await? else { return Ok(()) };
        if !owner.player.registered {
            return Err(account_required("logging out"));
        }
        self.log_out(owner.player.id, token.into()).await
    }

    async fn log_out(&self, player: PlayerId, token: TokenHash) -> Result<(), Refusal> {
        self.store.log_out(token).await?;
        self.refresh(RefreshTarget::Player(player), None).await
    }
}

/// The account, or the guest, that a connection belongs to.
pub(crate) struct Account<'a> {
    pub(crate) accounts: &'a Accounts,
    pub(crate) caller: Caller,
    pub(crate) connection: &'a Connection,
}

fn bad_login() -> Refusal {
    Refusal::new(ErrorCode::BadLogin, "the username or the password is wrong")
}

impl Account<'_> {
    pub(crate) async fn register(&self, credentials: Credentials) -> Result<(), Refusal> {
        let (accounts, id) = (self.accounts, self.connection.id);
        let username = text::new_username(&credentials.username)?;
        let password = text::password(&credentials.password)?;
        let invitation = credentials.invitation;
        if invitation.is_none() && !self.connection.is_shut_out() {
            // A muted player could talk through a username.
            self.connection.require_unmuted()?;
        }
        accounts.store.may_register(id, &username, invitation).await?;
        let hashed = self.hash(password).await?;
        accounts.store.register(id, username.clone(), hashed, invitation).await?;
        accounts.usage.password_guesses.note_login(self.caller);
        self.connection.refresh(&accounts.store).await?;
        accounts.refresh(RefreshTarget::guests_like(&username), None).await?;
        self.refresh(Some(Message::Registered { player: self.connection.player() })).await
    }

    /// Gives a new token of that account.
    pub(crate) async fn log_in(&self, credentials: Credentials) -> Result<Token, Refusal> {
        let (store, token) = (&self.accounts.store, new_token());
        let username = text::username(&credentials.username).map_err(|_| bad_login())?;
        let (id, checked) = self.check(&username, &credentials.password).await?;
        if store.is_banned(id).await? {
            return Err(banned());
        }
        store.log_in(id, checked, (&token).into()).await?.then_some(token).ok_or_else(bad_login)
    }

    pub(crate) async fn change_password(
        &self,
        old: Password,
        new: Password,
    ) -> Result<(), Refusal> {
        self.connection.require_account("changing a password")?;
        let (accounts, new) = (self.accounts, text::password(&new)?);
        let (id, _) = self.check(&self.connection.player().name, &old).await?;
        let kept = Some(self.connection.token);
        if accounts.store.set_password(id, self.hash(new).await?, kept).await? {
            self.connection.send(&Message::PasswordChanged);
        }
        self.refresh(None).await
    }

    /// Refuses `what` to a guest, and to anyone who does not know the password.
    pub(crate) async fn require_password(
        &self,
        what: &str,
        password: &Password,
    ) -> Result<(), Refusal> {
        self.connection.require_account(what)?;
        self.check(&self.connection.player().name, password).await.map(drop)
    }

    pub(crate) async fn log_out(&self) -> Result<(), Refusal> {
        // A guest could never come back.
        self.connection.require_account("logging out")?;
        self.accounts.log_out(self.connection.id, self.connection.token).await
    }

    pub(crate) async fn log_others_out(&self) -> Result<(), Refusal> {
        self.connection.require_account("logging other devices out")?;
        let (accounts, id) = (self.accounts, self.connection.id);
        let devices = accounts.store.end_tokens(id, Some(self.connection.token)).await?;
        self.refresh(None).await?;
        self.connection.send(&Message::OthersLoggedOut { devices });
        Ok(())
    }

    pub(crate) async fn block(&self, whom: PlayerId, on: bool) -> Result<(), Refusal> {
        let (accounts, id) = (self.accounts, self.connection.id);
        if whom == id {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you cannot block yourself"));
        }
        if on && accounts.store.player(whom).await?.is_none() {
            return Err(no_such_player());
        }
        accounts.store.block(id, whom, on).await?;
        self.connection.refresh(&accounts.store).await?;
        self.refresh(Some(Message::Blocked { players: self.connection.blocked() })).await
    }

    async fn refresh(&self, message: Option<Message>) -> Result<(), Refusal> {
        self.accounts.refresh(RefreshTarget::Player(self.connection.id), message).await
    }

    async fn hash(&self, password: Password) -> Result<HashedPassword, Refusal> {
        self.count_hash()?;
        self.accounts.passwords.hash(self.caller.address, password).await
    }

    async fn check(
        &self,
        username: &str,
        password: &Password,
    ) -> Result<(PlayerId, HashedPassword), Refusal> {
        let accounts = self.accounts;
        let password = text::password(password).map_err(|_| bad_login())?;
        let guesses = &accounts.usage.password_guesses;
        let found = accounts.store.account(username).await?.ok_or_else(bad_login);
        let attempt = found.and_then(|(id, hashed)| {
            let reserve = || guesses.reserve(self.caller, id, &hashed.0);
            Ok((id, (!hashed.is_generated()).then(reserve).transpose()?, hashed))
        });
        // Neither the wait nor a limit may tell a stranger who is a member.
        let (own_guess, (id, guess, hashed)) = match self.connection.is_shut_out() {
            true => (
                Some(guesses.reserve_own(self.caller, &names::login(username))?),
                attempt.unwrap_or_else(|_| (PlayerId(Uuid::nil()), None, HashedPassword::decoy())),
            ),
            false => (None, attempt?),
        };
        self.count_hash()?;
        if self.accounts.passwords.is_right(self.caller.address, password, &hashed).await? {
            return Ok((id, hashed));
        }
        guess.into_iter().chain(own_guess).for_each(|guess| guess.spend());
        Err(bad_login())
    }

    fn count_hash(&self) -> Result<(), Refusal> {
        self.accounts.usage.passwords.take(self.caller, "passwords")
    }
}
