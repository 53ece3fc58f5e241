//! Who a connection's player is, and what they may do.

use gridhall_protocol::{ErrorCode, Message, Player, PlayerId, Refusal};

use super::connection::Connection;
use super::store::Identity;
use crate::store::{Store, unix_seconds};

pub(crate) fn banned() -> Refusal {
    Refusal::new(ErrorCode::Banned, "this server's operator has banned you")
}

impl Connection {
    pub(crate) fn player(&self) -> Player {
        self.identity.lock().player.clone()
    }

    pub(crate) fn set_identity(&self, identity: Identity) {
        *self.identity.lock() = identity;
    }

    pub(crate) fn blocked(&self) -> Vec<Player> {
        self.identity.lock().blocked.clone()
    }

    pub(crate) fn blocks(&self, other: PlayerId) -> bool {
        self.identity.lock().blocked.iter().any(|blocked| blocked.id == other)
    }

    /// Refuses a guest `what`.
    pub(crate) fn require_account(&self, what: &str) -> Result<(), Refusal> {
        if self.identity.lock().player.registered {
            return Ok(());
        }
        Err(Refusal::new(ErrorCode::AccountRequired, format!("{what} needs an account")))
    }

    pub(crate) fn require_voice(&self) -> Result<(), Refusal> {
        let Ok(seconds @ 1..) = u64::try_from(self.identity.lock().muted_until - unix_seconds())
        else {
            return Ok(());
        };
        let message = format!("the operator has muted you for {} min more", seconds.div_ceil(60));
        Err(Refusal::new(ErrorCode::Muted, message))
    }

    /// Reads again who its player is, and ends it if its token has ended or they are banned.
    pub(crate) async fn refresh(&self, store: &Store) -> Result<(), Refusal> {
        let _alone = self.refreshing.lock().await;
        match store.identity(self.token).await? {
            // A proxy ends with the connection that it stands for.
            None | Some(Identity { is_banned: true, .. }) if self.is_proxy() => {}
            None => self.outbox.close_with(&Message::LoggedOut),
            Some(stored) if stored.is_banned => self.outbox.close_with(&Message::Error(banned())),
            Some(mut stored) => {
                let mut identity = self.identity.lock();
                // Each connection says for itself whether it is a program.
                stored.player.bot = identity.player.bot;
                *identity = stored;
            }
        }
        Ok(())
    }
}
