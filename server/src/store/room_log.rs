//! What each kind of database must do with rooms' events.

use gridhall_protocol::{PlayerId, RoomCode};

use super::sql::{Result, Row};
use crate::node_id::NodeId;
use crate::room::Entry;
use crate::uptime::Time;

/// Where a room's stored events end. The next ones go on from it, or not at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Head {
    pub(super) room: i64,
    pub(super) last_event: Option<i64>,
    /// The lease under which this node took the room.
    pub(super) lease: i64,
}

/// The part of a database that each kind lays out in its own way.
pub(super) trait RoomLog {
    fn find_room(&self, code: RoomCode) -> Result<Whereabouts>;

    fn add_room(&self, code: RoomCode) -> Result<Head>;

    fn add_events(&self, head: Head, entries: &[Entry]) -> Result<Head>;

    fn delete_events(&self, head: Head) -> Result<()>;

    fn erase_chat(&self, head: Head, player: PlayerId) -> Result<()>;
}

pub(crate) enum Whereabouts {
    Nowhere,
    /// This node may write to it.
    Here {
        head: Head,
        entries: Vec<Entry>,
        /// When its last owner was last seen, if that one died with it.
        orphaned_at: Option<Time>,
    },
    At(NodeId),
    /// No node has it.
    Unowned {
        room: i64,
        last_owner: Option<i64>,
    },
}

/// From a row of its time and JSON.
pub(super) fn entry(row: &Row) -> Result<Entry> {
    Ok(Entry { at: Time(row.get(0)?), event: row.json(1)? })
}
