//! The connections that follow a room, and telling them what happens.

use std::sync::Arc;

use gridhall_protocol::{Message, PlayerId};

use crate::connection::Connection;
use crate::outbox::{Frame, frame, wake_gently};
use crate::room::{Notice, Room};

#[derive(Default)]
pub(super) struct Audience(Vec<Arc<Connection>>);

impl Audience {
    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn has(&self, connection: &Arc<Connection>) -> bool {
        self.0.iter().any(|other| Arc::ptr_eq(other, connection))
    }

    pub(super) fn has_player(&self, player: PlayerId) -> bool {
        self.0.iter().any(|connection| connection.player.id == player)
    }

    pub(super) fn add(&mut self, connection: &Arc<Connection>) {
        if !self.has(connection) {
            self.remove_closed(connection.player.id);
            self.0.push(Arc::clone(connection));
        }
    }

    pub(super) fn remove(&mut self, connection: &Arc<Connection>) {
        self.0.retain(|other| !Arc::ptr_eq(other, connection));
        self.remove_closed(connection.player.id);
    }

    pub(super) fn remove_closed(&mut self, player: PlayerId) {
        self.0
            .retain(|connection| connection.player.id != player || !connection.outbox.is_closed());
    }

    pub(super) fn take_all(&mut self) -> Vec<Arc<Connection>> {
        std::mem::take(&mut self.0)
    }

    /// Tells everyone, the players first. `whole` gives the room as one connection sees it.
    pub(super) fn tell(
        &self,
        room: &Room,
        notices: &[Notice],
        whole: impl Fn(&Connection) -> Message,
    ) {
        // Each notice's frame, without and with detail, made when it is first needed.
        let mut shared: Vec<[Option<Frame>; 2]> = vec![[None, None]; notices.len()];
        let mut push_all = |connection: &Connection| {
            let mut owes_wake = false;
            for (notice, frames) in notices.iter().zip(&mut shared) {
                let frame = match notice {
                    Notice::Whole => frame(&whole(connection)),
                    Notice::Plain(message) => {
                        frames[0].get_or_insert_with(|| frame(message)).clone()
                    }
                    Notice::Moved(ply) => frames[usize::from(connection.detail)]
                        .get_or_insert_with(|| frame(&room.moved(*ply, connection.detail)))
                        .clone(),
                };
                owes_wake |= connection.outbox.push(frame);
            }
            owes_wake
        };
        let is_player =
            |connection: &&Arc<Connection>| room.seat_of(connection.player.id).is_some();
        for player in self.0.iter().filter(is_player) {
            push_all(player);
            player.outbox.wake();
        }
        let watchers = self.0.iter().filter(|connection| !is_player(connection));
        let asleep = watchers.filter(|watcher| push_all(watcher));
        wake_gently(asleep.map(|watcher| Arc::clone(&watcher.outbox)).collect());
    }
}
