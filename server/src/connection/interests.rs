//! What a connection follows and waits for.

use std::sync::Arc;

use gridhall_protocol::RoomCode;

use super::{Connection, Interests};
use crate::node_id::NodeId;
use crate::notes::Tiding;

/// Marks a connection as seeking for as long as it is kept.
pub(crate) struct Seeking(Arc<Connection>);

impl Seeking {
    pub(crate) fn new(seeker: &Arc<Connection>) -> Seeking {
        seeker.set_seeking(true);
        Seeking(Arc::clone(seeker))
    }
}

impl Drop for Seeking {
    fn drop(&mut self) {
        self.0.set_seeking(false);
    }
}

impl Connection {
    /// Notes that it uses this room. False if it has closed, since the room would then never hear
    /// of its end.
    pub(crate) fn follow(&self, code: RoomCode) -> bool {
        self.follow_at(code, None)
    }

    pub(super) fn follow_at(&self, code: RoomCode, node: Option<NodeId>) -> bool {
        let followed = &mut self.interests.lock().followed;
        if followed.last() != Some(&(code, node)) {
            followed.retain(|&(other, _)| other != code);
            followed.push((code, node));
            self.outbox.pass_on(Tiding::Follows(code));
        }
        !self.outbox.is_closed()
    }

    pub(crate) fn follows(&self, code: RoomCode) -> bool {
        self.interests.lock().followed.iter().rev().any(|&(other, _)| other == code)
    }

    /// The other node at which it follows this room.
    pub(crate) fn node_of(&self, code: RoomCode) -> Option<NodeId> {
        self.interests.lock().followed.iter().rev().find(|&&(other, _)| other == code)?.1
    }

    pub(crate) fn rooms_at(&self, node: NodeId) -> Vec<RoomCode> {
        let followed = &self.interests.lock().followed;
        followed.iter().filter(|room| room.1 == Some(node)).map(|room| room.0).collect()
    }

    pub(crate) fn unfollow(&self, code: RoomCode) {
        self.interests.lock().followed.retain(|&(other, _)| other != code);
        self.outbox.pass_on(Tiding::Unfollows(code));
    }

    /// The room to let go of, if it follows more than `most`.
    pub(crate) fn surplus_room(&self, most: usize) -> Option<RoomCode> {
        let followed = &self.interests.lock().followed;
        followed.first().map(|room| room.0).filter(|_| followed.len() > most)
    }

    pub(super) fn set_adrift(&self, code: RoomCode, is_told: bool) {
        let Interests { followed, adrift, .. } = &mut *self.interests.lock();
        if self.home().is_some() {
            followed.retain(|room| room.0 != code);
            self.outbox.pass_on(Tiding::Adrift(code));
        } else if let Some(room) = followed.iter_mut().find(|room| room.0 == code) {
            room.1 = None;
            if adrift.iter().all(|room| room.0 != code) {
                adrift.push((code, is_told));
            }
        }
    }

    pub(crate) fn take_adrift(&self) -> Vec<(RoomCode, bool)> {
        std::mem::take(&mut self.interests.lock().adrift)
    }

    pub(crate) fn unnoticed_match(&self) -> Option<RoomCode> {
        self.interests.lock().unnoticed_match
    }

    pub(crate) fn set_matched(&self, code: RoomCode) {
        self.interests.lock().unnoticed_match = Some(code);
        self.outbox.pass_on(Tiding::Matched(code));
    }

    /// It has acted in this room, or with `None` opened another.
    pub(crate) fn notice_match(&self, code: Option<RoomCode>) {
        self.interests.lock().unnoticed_match.take_if(|room| code.is_none_or(|code| code == *room));
    }

    /// Says whether it was seeking.
    pub(crate) fn set_seeking(&self, is_seeking: bool) -> bool {
        self.outbox.pass_on(Tiding::Seeks(is_seeking));
        std::mem::replace(&mut self.interests.lock().is_seeking, is_seeking)
    }

    pub(crate) fn follows_lobby(&self) -> bool {
        self.interests.lock().follows_lobby
    }

    pub(crate) fn set_follows_lobby(&self, follows: bool) {
        self.interests.lock().follows_lobby = follows;
    }

    /// Closes it, and gives the rooms that it followed.
    pub(crate) fn close(&self) -> Vec<RoomCode> {
        self.outbox.close();
        self.interests.lock().followed.iter().map(|room| room.0).collect()
    }
}
