//! All rooms' events in one table, each pointing to its room's previous one.

use gridhall_protocol::RoomCode;
use rusqlite::params;

use super::Sqlite;
use crate::store::backend::{Backend, Db};
use crate::store::event_log::{EventLog, Head, RoomLocation, StoredEvent};
use crate::store::sql::{Failure, Result, Row};
use crate::store::uptime::Time;

/// A room's events, from the one with id `$1` back to its first.
const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT * FROM events WHERE id = $1
    UNION ALL
    SELECT events.* FROM chain JOIN events ON events.id = chain.previous AND events.id < chain.id)";

impl Sqlite {
    /// The time and JSON of each of a room's events, oldest first.
    pub(in crate::store) fn chain(&self, last_event: Option<i64>) -> Result<Vec<Row>> {
        let query = format!("{CHAIN} SELECT at, json FROM chain ORDER BY id");
        self.rows(&query, &[last_event.into()])
    }
}

impl EventLog for Sqlite {
    fn find_room(&self, code: RoomCode) -> Result<RoomLocation> {
        let query = "SELECT id, last_event, at FROM rooms LEFT JOIN deadlines ON room = id
                     WHERE code = $1";
        let found = (self as &Db).first(query, [code], |row| Ok((row.pair()?, row.get(2)?)))?;
        let Some(((room, last_event), deadline)) = found else { return Ok(RoomLocation::Nowhere) };
        Ok(RoomLocation::Here {
            head: Head { room, last_event, lease: 0 },
            events: self.chain(last_event)?,
            deadline: Option::map(deadline, Time),
        })
    }

    fn add_room(&self, code: RoomCode) -> Result<Head> {
        (self as &Db).run("INSERT INTO rooms (code) VALUES ($1)", [code])?;
        Ok(Head { room: self.connection.last_insert_rowid(), last_event: None, lease: 0 })
    }

    fn add_events(&self, head: Head, events: &[StoredEvent]) -> Result<Head> {
        let mut last_event = head.last_event;
        let mut insert =
            self.connection.prepare_cached("INSERT INTO events VALUES (NULL, ?, ?, ?)")?;
        for StoredEvent { at, json } in events {
            last_event = Some(insert.insert(params![last_event, at.0, json])?);
        }
        let advance = "UPDATE rooms SET last_event = ? WHERE id = ? AND last_event IS ?";
        let values = params![last_event, head.room, head.last_event];
        match self.connection.prepare_cached(advance)?.execute(values)? {
            1 => Ok(Head { last_event, ..head }),
            _ => Err(Failure::new(format_args!(
                "room {} has moved on without this writer",
                head.room
            ))),
        }
    }

    fn delete_events(&self, head: Head) -> Result<()> {
        let delete = format!("{CHAIN} DELETE FROM events WHERE id IN (SELECT id FROM chain)");
        (self as &Db).run(&delete, [head.last_event]).map(drop)
    }
}
