//! Rooms' events, and which node may add to them.

use gridhall_protocol::RoomCode;

use super::{Postgres, lease_lost};
use crate::store::backend::Db;
use crate::store::event_log::{EventLog, Head, RoomLocation, StoredEvent};
use crate::store::node_id::NodeId;
use crate::store::sql::{Result, Row};
use crate::store::uptime::Time;

/// Makes this node the owner of a room whose owner is still `from`. It skips a row that another
/// node has locked, since waiting could deadlock two batches.
pub(in crate::store) fn claim_room(
    db: &Db,
    room: i64,
    from: Option<i64>,
    lease: i64,
) -> Result<()> {
    let claim = "UPDATE rooms SET owner = $3 WHERE id = (
                     SELECT id FROM rooms WHERE id = $1 AND owner IS NOT DISTINCT FROM $2
                     FOR UPDATE SKIP LOCKED)";
    db.run(claim, (room, from, lease)).map(drop)
}

pub(in crate::store) fn release_room(db: &Db, head: Head) -> Result<()> {
    let release = "UPDATE rooms SET owner = NULL WHERE id = $1 AND owner = $2";
    db.run(release, [head.room, head.lease]).map(drop)
}

impl Postgres {
    /// Refuses a room that was claimed under an earlier lease.
    fn as_owner(&self, head: Head) -> Result<&Db> {
        if head.lease == self.lease() { Ok(self) } else { Err(lease_lost()) }
    }
}

impl EventLog for Postgres {
    fn find_room(&self, code: RoomCode) -> Result<RoomLocation> {
        let (db, lease): (&Db, _) = (self, self.lease());
        let query = "SELECT id, owner, node, at
                     FROM rooms LEFT JOIN nodes ON lease = owner LEFT JOIN deadlines ON room = id
                     WHERE code = $1";
        let found = db.first(query, [code], |row| Ok((row.pair()?, row.get(2)?, row.get(3)?)))?;
        Ok(match found {
            None => RoomLocation::Nowhere,
            Some(((room, owner), None, _)) => RoomLocation::Unowned { room, last_owner: owner },
            Some(((_, owner), Some(node), _)) if owner != Some(lease) => {
                RoomLocation::At(NodeId(node))
            }
            Some(((room, _), _, deadline)) => {
                let query = "SELECT at, json FROM events WHERE room = $1 ORDER BY number";
                let rows = db.rows(query, &[i64::into(room)])?;
                let head = Head { room, last_event: Some(rows.len() as i64), lease };
                let deadline = Option::map(deadline, Time);
                RoomLocation::Here { head, events: rows, deadline }
            }
        })
    }

    fn add_room(&self, code: RoomCode) -> Result<Head> {
        let (insert, lease) =
            ("INSERT INTO rooms (code, owner) VALUES ($1, $2) RETURNING id", self.lease());
        let room = (self as &Db).first(insert, (code, lease), Row::one)?.unwrap_or_default();
        Ok(Head { room, last_event: None, lease })
    }

    fn add_events(&self, head: Head, events: &[StoredEvent]) -> Result<Head> {
        self.as_owner(head)?;
        let mut number = head.last_event.unwrap_or(0);
        for StoredEvent { at, json } in events {
            number += 1;
            let mut new = self.new_events.borrow_mut();
            new.rooms.push(head.room);
            new.numbers.push(number);
            new.times.push(at.0);
            new.json.push(json.clone());
        }
        Ok(Head { last_event: Some(number), ..head })
    }

    fn delete_events(&self, head: Head) -> Result<()> {
        self.as_owner(head)?.run("DELETE FROM events WHERE room = $1", [head.room]).map(drop)
    }
}
