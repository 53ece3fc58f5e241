//! What a player can do to their own account, and to whom they block.

use std::sync::Arc;

use gridhall_protocol::{
    Credentials, ErrorCode, Message, Password, PlayerId, Refusal, Token, text,
};

use super::hello::new_token;
use crate::connection::{Connection, banned};
use crate::hub::Hub;
use crate::limits::Caller;
use crate::names;
use crate::notes::{Whom, Wish};
use crate::passwords::HashedPassword;

pub(super) struct Account<'a> {
    pub(super) hub: &'a Hub,
    pub(super) caller: Caller,
    pub(super) connection: &'a Arc<Connection>,
}

fn bad_login() -> Refusal {
    Refusal::new(ErrorCode::BadLogin, "the username or the password is wrong")
}

impl Account<'_> {
    pub(super) async fn register(&self, credentials: Credentials) -> Result<(), Refusal> {
        let (services, id) = (&self.hub.services, self.connection.id);
        let username = text::new_username(&credentials.username)?;
        let password = text::password(&credentials.password)?;
        // A muted player could talk through a username.
        self.connection.require_voice()?;
        services.store.may_register(id, &username).await?;
        services.store.register(id, username.clone(), self.hash(password).await?).await?;
        services.usage.password_guesses.note_login(self.caller);
        self.connection.refresh(&services.store).await?;
        // The guests who now look like this account are marked as guests.
        services.refresh(Whom::GuestsLike(names::look(&username)), None).await?;
        self.refresh(Some(Message::new_registered(self.connection.player()))).await
    }

    /// Gives a new token of that account.
    pub(super) async fn log_in(&self, credentials: Credentials) -> Result<Token, Refusal> {
        let (store, token) = (&self.hub.services.store, new_token());
        let username = text::username(&credentials.username).map_err(|_| bad_login())?;
        let (id, checked) = self.check(&username, &credentials.password).await?;
        if store.is_banned(id).await? {
            return Err(banned());
        }
        store.log_in(id, checked, (&token).into()).await?.then_some(token).ok_or_else(bad_login)
    }

    pub(super) async fn change_password(
        &self,
        old: Password,
        new: Password,
    ) -> Result<(), Refusal> {
        self.connection.require_account("changing a password")?;
        let (services, new) = (&self.hub.services, text::password(&new)?);
        let (id, _) = self.check(&self.connection.player().name, &old).await?;
        let kept = Some(self.connection.token);
        if services.store.set_password(id, self.hash(new).await?, kept).await? {
            self.connection.send(&Message::PasswordChanged);
        }
        self.refresh(None).await
    }

    pub(super) async fn log_out(&self) -> Result<(), Refusal> {
        // A guest could never come back.
        self.connection.require_account("logging out")?;
        self.hub.services.store.log_out(self.connection.token).await?;
        self.refresh(None).await
    }

    pub(super) async fn log_others_out(&self) -> Result<(), Refusal> {
        self.connection.require_account("logging other devices out")?;
        let (services, id) = (&self.hub.services, self.connection.id);
        let devices = services.store.end_tokens(id, Some(self.connection.token)).await?;
        self.refresh(None).await?;
        self.connection.send(&Message::new_others_logged_out(devices));
        Ok(())
    }

    pub(super) async fn block(&self, whom: PlayerId, on: bool) -> Result<(), Refusal> {
        let (services, id) = (&self.hub.services, self.connection.id);
        if whom == id {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you cannot block yourself"));
        }
        if on && services.store.player(whom).await?.is_none() {
            return Err(Refusal::new(ErrorCode::PlayerNotFound, "there is no such player"));
        }
        services.store.block(id, whom, on).await?;
        self.connection.refresh(&services.store).await?;
        self.refresh(Some(Message::new_blocked(self.connection.blocked()))).await?;
        if on {
            self.hub.ask_lobby(self.connection, Wish::Part(whom)).await.ok();
        }
        Ok(())
    }

    async fn refresh(&self, tell: Option<Message>) -> Result<(), Refusal> {
        self.hub.services.refresh(Whom::Player(self.connection.id), tell).await
    }

    async fn hash(&self, password: Password) -> Result<HashedPassword, Refusal> {
        self.count_hash()?;
        self.hub.passwords.hash(self.caller.address, password).await
    }

    async fn check(
        &self,
        username: &str,
        password: &Password,
    ) -> Result<(PlayerId, HashedPassword), Refusal> {
        let services = &self.hub.services;
        let password = text::password(password).map_err(|_| bad_login())?;
        let (id, hashed) = services.store.account(username).await?.ok_or_else(bad_login)?;
        let reserve = || services.usage.password_guesses.reserve(self.caller, id, &hashed.0);
        let guess = (!hashed.is_generated()).then(reserve).transpose()?;
        self.count_hash()?;
        if self.hub.passwords.is_right(self.caller.address, password, &hashed).await? {
            return Ok((id, hashed));
        }
        if let Some(guess) = guess {
            guess.spend();
        }
        Err(bad_login())
    }

    fn count_hash(&self) -> Result<(), Refusal> {
        self.hub.services.usage.passwords.take(self.caller, "passwords")
    }
}
