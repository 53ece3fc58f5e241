//! A client that has said hello, as rooms and the lobby know it.

use std::sync::Arc;

use gridhall_protocol::{Message, Player, RoomCode};
use parking_lot::Mutex;

use crate::outbox::Outbox;
use crate::quota::Allowance;

pub(crate) struct Connection {
    pub(crate) player: Player,
    pub(crate) detail: bool,
    /// The server's address as this client reached it.
    pub(crate) site: Option<String>,
    pub(crate) outbox: Arc<Outbox>,
    pub(crate) offers: Allowance,
    /// The rooms that it follows, the least recently used first.
    pub(crate) followed: Mutex<Vec<RoomCode>>,
    /// The room that its latest quick match led to, until it acts there or opens another.
    pub(crate) unnoticed_match: Mutex<Option<RoomCode>>,
}

impl Connection {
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
