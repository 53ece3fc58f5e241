//! Rooms' events, and the tables that find a room.

use gridhall_protocol::{PlayerId, Refusal, RoomCode, Status};
use rusqlite::{Connection, Result, params};
use uuid::Uuid;

use super::columns::{Statements, json, key, room_code, to_json};
use super::{Store, games};
use crate::room::{Entry, Event, Finished};
use crate::uptime::Time;

/// A room's events, from the one with id `?1` back to its first.
const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT * FROM events WHERE id = ?1
    UNION ALL
    SELECT events.* FROM chain JOIN events ON events.id = chain.previous AND events.id < chain.id)";

/// Where a room's stored events end. The next ones go on from it, or not at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Head {
    room: i64,
    last_event: Option<i64>,
}

/// What a room can be looked up by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) game_id: Uuid,
    pub(crate) status: Status,
    pub(crate) players: [Option<PlayerId>; 2],
}

/// More of a room's events and all that follows from them, to be stored together or not at all.
pub(crate) struct Append {
    pub(crate) code: RoomCode,
    /// `None` for a new room.
    pub(crate) after: Option<Head>,
    pub(crate) entries: Vec<Entry>,
    /// Given when it has changed, and always while the room is waiting.
    pub(crate) standing: Option<Standing>,
    /// The game that they end.
    pub(crate) finished: Option<Box<Finished>>,
    /// The ended game that they take up again.
    pub(crate) resumed: Option<Uuid>,
}

impl Store {
    /// Newest first.
    pub(crate) async fn unfinished_rooms(
        &self,
        player: PlayerId,
    ) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM unfinished JOIN rooms ON id = room WHERE player = ?1
                     ORDER BY room DESC LIMIT 1000";
        self.read(move |db| db.all(query, [key(player)], room_code)).await
    }

    /// Anyone's, newest first.
    pub(crate) async fn all_unfinished_rooms(&self, most: u32) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM rooms WHERE id IN (SELECT room FROM unfinished)
                     ORDER BY id DESC LIMIT ?1";
        self.read(move |db| db.all(query, [most], room_code)).await
    }

    /// The rooms in which a player has sat or spoken.
    pub(crate) async fn visited_rooms(&self, player: PlayerId) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM visits JOIN rooms ON id = room WHERE player = ?1";
        self.read(move |db| db.all(query, [key(player)], room_code)).await
    }

    /// The waiting rooms with no event after `time`.
    pub(crate) async fn rooms_waiting_since(&self, time: Time) -> Result<Vec<RoomCode>, Refusal> {
        let query = "SELECT code FROM waiting CROSS JOIN rooms ON id = room WHERE since <= ?1";
        self.read(move |db| db.all(query, [time.0], room_code)).await
    }

    pub(crate) async fn room(&self, code: RoomCode) -> Result<Option<(Head, Vec<Entry>)>, Refusal> {
        self.read(move |db| {
            let query = "SELECT id, last_event FROM rooms WHERE code = ?1";
            let head = db.first(query, [code.as_str()], |row| {
                Ok(Head { room: row.get(0)?, last_event: row.get(1)? })
            })?;
            head.map(|head| Ok((head, entries(db, head)?))).transpose()
        })
        .await
    }

    pub(crate) async fn append(&self, append: Append) -> Result<Head, Refusal> {
        self.write(move |db| append.perform(db)).await
    }

    /// Its finished games stay.
    pub(crate) async fn delete_room(&self, head: Head, standing: Standing) -> Result<(), Refusal> {
        self.write(move |db| {
            index(db, head.room, &Standing { status: Status::Over, ..standing }, Time::default())?;
            let events = format!("{CHAIN} DELETE FROM events WHERE id IN (SELECT id FROM chain)");
            db.run(&events, [head.last_event])?;
            db.run("DELETE FROM rooms WHERE id = ?1", [head.room]).map(drop)
        })
        .await
    }

    /// Overwrites what a player has said in a room.
    pub(crate) async fn erase_chat(&self, head: Head, player: PlayerId) -> Result<(), Refusal> {
        let erase = format!(
            "{CHAIN} UPDATE events SET json = ?2
             WHERE id IN (SELECT id FROM chain WHERE json ->> '$.chatted.from.id' = ?3)"
        );
        let values = (head.last_event, to_json(&Event::Erased), player.0.to_string());
        self.write(move |db| db.run(&erase, values).map(drop)).await
    }
}

fn entries(db: &Connection, head: Head) -> Result<Vec<Entry>> {
    db.all(&format!("{CHAIN} SELECT at, json FROM chain ORDER BY id"), [head.last_event], |row| {
        Ok(Entry { at: Time(row.get(0)?), event: json(row, 1)? })
    })
}

impl Append {
    fn perform(&self, db: &Connection) -> Result<Head> {
        let head = self.chain(db)?;
        for player in self.entries.iter().flat_map(|entry| entry.event.players()) {
            db.run("INSERT OR IGNORE INTO visits VALUES (?1, ?2)", (key(player), head.room))?;
        }
        if let (Some(standing), Some(last)) = (&self.standing, self.entries.last()) {
            index(db, head.room, standing, last.at)?;
        }
        if let Some(game_id) = self.resumed {
            games::remove(db, game_id)?;
        }
        if let Some(finished) = &self.finished {
            games::add(db, finished)?;
        }
        Ok(head)
    }

    fn chain(&self, db: &Connection) -> Result<Head> {
        let new_room = || -> Result<Head> {
            db.run("INSERT INTO rooms (code) VALUES (?1)", [self.code.as_str()])?;
            Ok(Head { room: db.last_insert_rowid(), last_event: None })
        };
        let before = self.after.map_or_else(new_room, Ok)?;
        let mut last_event = before.last_event;
        let mut insert = db.prepare_cached("INSERT INTO events VALUES (NULL, ?1, ?2, ?3)")?;
        for Entry { at, event } in &self.entries {
            last_event = Some(insert.insert(params![last_event, at.0, to_json(event)])?);
        }
        let advance = "UPDATE rooms SET last_event = ?3 WHERE id = ?1 AND last_event IS ?2";
        match db.run(advance, [Some(before.room), before.last_event, last_event])? {
            1 => Ok(Head { last_event, ..before }),
            rows => Err(rusqlite::Error::StatementChangedRows(rows)),
        }
    }
}

fn index(db: &Connection, room: i64, standing: &Standing, at: Time) -> Result<()> {
    let unfinished = match standing.status {
        Status::Over => "DELETE FROM unfinished WHERE player = ?1 AND room = ?2",
        _ => "INSERT OR IGNORE INTO unfinished VALUES (?1, ?2)",
    };
    for player in standing.players.into_iter().flatten() {
        db.run(unfinished, (key(player), room))?;
    }
    match standing.status {
        Status::Waiting => db.run("INSERT OR REPLACE INTO waiting VALUES (?1, ?2)", [room, at.0]),
        _ => db.run("DELETE FROM waiting WHERE room = ?1", [room]),
    }
    .map(drop)
}
