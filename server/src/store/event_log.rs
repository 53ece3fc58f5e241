//! What each kind of database must do with rooms' events.

use std::sync::atomic::Ordering;

use gridhall_protocol::{Refusal, RoomCode};

use super::handle::Store;
use super::node_id::NodeId;
use super::postgres::{claim_room, release_room};
use super::sql::{Result, Row};
use super::uptime::Time;

/// Where a room's stored events end. The next ones go on from it, or not at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Head {
    pub(crate) room: i64,
    pub(crate) last_event: Option<i64>,
    /// The lease under which this node took the room.
    pub(crate) lease: i64,
}

/// A room's event as the database has it.
pub(crate) struct StoredEvent {
    pub(crate) at: Time,
    pub(crate) json: String,
}

/// The part of a database that each kind lays out in its own way.
pub(crate) trait EventLog {
    fn find_room(&self, code: RoomCode) -> Result<RoomLocation>;

    fn add_room(&self, code: RoomCode) -> Result<Head>;

    fn add_events(&self, head: Head, events: &[StoredEvent]) -> Result<Head>;

    fn delete_events(&self, head: Head) -> Result<()>;
}

pub(crate) enum RoomLocation {
    Nowhere,
    /// This node may write to it.
    Here {
        head: Head,
        /// Rows of a time and JSON each, oldest first.
        events: Vec<Row>,
        deadline: Option<Time>,
    },
    At(NodeId),
    /// No node has it.
    Unowned {
        room: i64,
        last_owner: Option<i64>,
    },
}

impl Store {
    /// Takes the room for this node if no other has it. It stays `Unowned` only if other nodes keep
    /// getting in the way. Also says whether its last owner went without releasing it.
    pub(crate) async fn take_room(&self, code: RoomCode) -> Result<(RoomLocation, bool), Refusal> {
        const TRIES: usize = 20;
        let (mut found, mut was_orphaned) = (self.read(move |db| db.find_room(code)).await?, false);
        for _ in 0..TRIES {
            let RoomLocation::Unowned { room, last_owner } = found else { break };
            was_orphaned = last_owner.is_some();
            let lease = self.lease_number.load(Ordering::SeqCst);
            self.write(move |db| claim_room(db, room, last_owner, lease)).await?;
            found = self.read(move |db| db.find_room(code)).await?;
        }
        Ok((found, was_orphaned))
    }

    /// Lets any node take a room that has left this one's memory.
    pub(crate) async fn release_room(&self, head: Head) {
        if self.has_lease() {
            self.write(move |db| release_room(db, head)).await.ok();
        }
    }
}
