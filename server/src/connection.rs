//! A client that has said hello, as rooms and the lobby know it.

use std::sync::Arc;

use gridhall_protocol::{ErrorCode, Message, Player, PlayerId, Refusal, RoomCode};
use parking_lot::Mutex;

use crate::config::Limits;
use crate::outbox::Outbox;
use crate::quota::Allowance;
use crate::store::{Identity, Store, TokenHash};
use crate::uptime::unix_seconds;

pub(crate) struct Connection {
    pub(crate) id: PlayerId,
    pub(crate) token: TokenHash,
    identity: Mutex<Identity>,
    /// Held while the identity is read, so that an older reading never replaces a newer.
    refreshing: tokio::sync::Mutex<()>,
    pub(crate) detail: bool,
    /// The server's address as this client reached it.
    pub(crate) site: Option<String>,
    pub(crate) outbox: Arc<Outbox>,
    pub(crate) offers: Allowance,
    /// The rooms that it follows, the least recently used first.
    followed: Mutex<Vec<RoomCode>>,
    /// The room that its latest quick match or challenge led to, until it acts there or opens another.
    pub(crate) unnoticed_match: Mutex<Option<RoomCode>>,
}

pub(crate) fn banned() -> Refusal {
    Refusal::new(ErrorCode::Banned, "this server's operator has banned you")
}

impl Connection {
    pub(crate) fn new(
        identity: Identity,
        token: TokenHash,
        detail: bool,
        site: Option<String>,
        outbox: &Arc<Outbox>,
        limits: &Limits,
    ) -> Arc<Connection> {
        Arc::new(Connection {
            id: identity.player.id,
            token,
            identity: Mutex::new(identity),
            refreshing: Default::default(),
            detail,
            site,
            outbox: Arc::clone(outbox),
            offers: Allowance::new(limits.offers),
            followed: Mutex::default(),
            unnoticed_match: Mutex::default(),
        })
    }

    pub(crate) fn player(&self) -> Player {
        self.identity.lock().player.clone()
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

    pub(crate) fn send(&self, message: &Message) {
        self.outbox.send(message);
    }

    /// Notes that it uses this room. False if it has closed, since the room would then never hear
    /// of its end.
    pub(crate) fn follow(&self, code: RoomCode) -> bool {
        let mut followed = self.followed.lock();
        if followed.last() != Some(&code) {
            followed.retain(|&other| other != code);
            followed.push(code);
        }
        !self.outbox.is_closed()
    }

    pub(crate) fn follows(&self, code: RoomCode) -> bool {
        self.followed.lock().iter().rev().any(|&other| other == code)
    }

    pub(crate) fn unfollow(&self, code: RoomCode) {
        self.followed.lock().retain(|&other| other != code);
    }

    /// The room to let go of, if it follows more than `most`.
    pub(crate) fn surplus_room(&self, most: usize) -> Option<RoomCode> {
        let followed = self.followed.lock();
        followed.first().copied().filter(|_| followed.len() > most)
    }

    /// Closes it, and gives the rooms that it followed.
    pub(crate) fn close(&self) -> Vec<RoomCode> {
        self.outbox.close();
        std::mem::take(&mut self.followed.lock())
    }
}
