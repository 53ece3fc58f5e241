//! What each kind of database must do with rooms' events.

use gridhall_protocol::RoomCode;

use super::sql::{Result, Row};
use crate::node_id::NodeId;
use crate::room::{Damaged, Entry};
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
}

pub(crate) enum Whereabouts {
    Nowhere,
    /// This node may write to it.
    Here {
        head: Head,
        entries: Result<Vec<Entry>, Damaged>,
        deadline: Option<Time>,
    },
    At(NodeId),
    /// No node has it.
    Unowned {
        room: i64,
        last_owner: Option<i64>,
    },
}

/// From rows of a time and JSON each.
pub(super) fn entries(rows: &[Row]) -> Result<Vec<Entry>, Damaged> {
    let entry = |row: &Row| Ok(Entry { at: Time(row.get(0)?), event: row.json(1)? });
    rows.iter().map(entry).collect::<Result<_>>().map_err(Damaged::new)
}
