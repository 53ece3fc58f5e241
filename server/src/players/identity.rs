//! Who a connection's player is, and what they may do.

use gridhall_protocol::{ErrorCode, Message, Player, PlayerId, Refusal, Site};

use super::connection::Connection;
use super::store::Identity;
use crate::store::Store;

pub(crate) fn banned() -> Refusal {
    Refusal::new(ErrorCode::Banned, "this server's operator has banned you")
}

pub(super) fn muted(left_ms: u64) -> Refusal {
    let message = format!("you are muted for {} min more", left_ms.div_ceil(60_000));
    let mut refusal = Refusal::new(ErrorCode::Muted, message);
    refusal.left_ms = Some(left_ms);
    refusal
}

pub(crate) fn no_such_player() -> Refusal {
    Refusal::new(ErrorCode::PlayerNotFound, "there is no such player")
}

pub(crate) fn bots_play_unrated() -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, "a bot account's games are rated only on the ladder")
}

pub(crate) fn members_only() -> Refusal {
    let message = "this server is for its members only; log in, or ask for an invitation";
    Refusal::new(ErrorCode::AccountRequired, message)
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

    pub(crate) fn is_shut_out(&self) -> bool {
        self.identity.lock().is_shut_out
    }

    pub(crate) fn is_bot_account(&self) -> bool {
        self.identity.lock().player.owner().is_some()
    }

    /// Refuses a guest `what`.
    pub(crate) fn require_account(&self, what: &str) -> Result<(), Refusal> {
        if self.identity.lock().player.registered {
            return Ok(());
        }
        Err(account_required(what))
    }

    pub(crate) fn require_unmuted(&self) -> Result<(), Refusal> {
        match self.identity.lock().muted_ms() {
            0 => Ok(()),
            left_ms => Err(muted(left_ms)),
        }
    }

    /// Reads again who its player is, and ends it if its token has ended or they may not stay.
    pub(crate) async fn refresh(&self, store: &Store) -> Result<(), Refusal> {
        let _alone = self.refreshing.lock().await;
        match store.identity(self.token).await? {
            // A proxy ends with the connection that it stands for.
            None | Some(Identity { is_banned: true, .. } | Identity { is_shut_out: true, .. })
                if self.is_proxy() => {}
            None => self.outbox.close_with(&Message::LoggedOut),
            Some(stored) if stored.is_deleted => {
                self.send(&Message::Deleted);
                self.outbox.close_with(&Message::LoggedOut);
            }
            Some(stored) if stored.is_banned => self.outbox.close_with(&Message::Error(banned())),
            Some(stored) if stored.is_shut_out && !self.is_shut_out() => {
                let site = Site { members_only: true, ..Site::default() };
                self.outbox.close_with(&Message::Site(site));
            }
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

pub(super) fn account_required(what: &str) -> Refusal {
    Refusal::new(ErrorCode::AccountRequired, format!("{what} needs an account"))
}
