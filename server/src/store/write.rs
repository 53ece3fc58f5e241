//! Everything that changes the database.

use gridhall_protocol::{Player, PlayerId, RoomCode, Status};
use rusqlite::{Connection, params};

use super::read::CHAIN;
use crate::uptime::Time;

/// How many lines of lobby chat are kept.
pub(crate) const LOBBY_CHAT_KEPT: usize = 50;

/// Where a room's stored events end. The next ones go on from it, or not at all.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Head {
    pub(super) room: i64,
    pub(super) last_event: Option<i64>,
}

/// What a room can be looked up by.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) status: Status,
    pub(crate) players: [Option<PlayerId>; 2],
}

pub(super) enum Write {
    Player {
        player: Player,
        token_hash: [u8; 32],
    },
    Events {
        code: RoomCode,
        after: Option<Head>,
        events: Vec<(Time, String)>,
        standing: Option<Standing>,
    },
    DeleteRoom {
        head: Head,
        players: [Option<PlayerId>; 2],
    },
    LobbyChat {
        person: String,
        text: String,
    },
    Uptime(Time),
}

impl Write {
    /// Gives the room's new head, if it wrote events.
    pub(super) fn perform(&self, db: &Connection) -> rusqlite::Result<Option<Head>> {
        match self {
            Write::Player { player, token_hash } => {
                let id = player.id.0.as_bytes();
                db.prepare_cached("INSERT OR REPLACE INTO players VALUES (?1, ?2, ?3)")?
                    .execute((id, &player.name, &player.avatar))?;
                db.prepare_cached("INSERT OR IGNORE INTO tokens VALUES (?1, ?2)")?
                    .execute((token_hash, id))?;
            }
            Write::Events { code, after, events, standing } => {
                let head = append(db, *code, *after, events)?;
                if let (Some(standing), Some((at, _))) = (standing, events.last()) {
                    index(db, head.room, standing, *at)?;
                }
                return Ok(Some(head));
            }
            Write::DeleteRoom { head, players } => {
                let gone = Standing { status: Status::Over, players: *players };
                index(db, head.room, &gone, Time::default())?;
                let events =
                    format!("{CHAIN} DELETE FROM events WHERE id IN (SELECT id FROM chain)");
                db.prepare_cached(&events)?.execute([head.last_event])?;
                db.prepare_cached("DELETE FROM rooms WHERE id = ?1")?.execute([head.room])?;
            }
            Write::LobbyChat { person, text } => {
                let id = db
                    .prepare_cached("INSERT INTO lobby_chat (person, text) VALUES (?1, ?2)")?
                    .insert((person, text))?;
                db.prepare_cached("DELETE FROM lobby_chat WHERE id <= ?1")?
                    .execute([id - LOBBY_CHAT_KEPT as i64])?;
            }
            // It always differs from the stored value, or SQLite would skip the write and this
            // would prove nothing about the disk.
            Write::Uptime(time) => {
                db.prepare_cached("UPDATE uptime SET ms = max(ms + 1, ?1)")?.execute([time.0])?;
            }
        }
        Ok(None)
    }
}

fn append(
    db: &Connection,
    code: RoomCode,
    after: Option<Head>,
    events: &[(Time, String)],
) -> rusqlite::Result<Head> {
    let new_room =
        || db.prepare_cached("INSERT INTO rooms (code) VALUES (?1)")?.insert([code.as_str()]);
    let before =
        after.map_or_else(|| new_room().map(|room| Head { room, last_event: None }), Ok)?;
    let mut last_event = before.last_event;
    let mut insert = db.prepare_cached("INSERT INTO events VALUES (NULL, ?1, ?2, ?3)")?;
    for (at, json) in events {
        last_event = Some(insert.insert(params![last_event, at.0, json])?);
    }
    let advanced = db
        .prepare_cached("UPDATE rooms SET last_event = ?3 WHERE id = ?1 AND last_event IS ?2")?
        .execute([Some(before.room), before.last_event, last_event])?;
    match advanced {
        1 => Ok(Head { last_event, ..before }),
        rows => Err(rusqlite::Error::StatementChangedRows(rows)),
    }
}

fn index(db: &Connection, room: i64, standing: &Standing, at: Time) -> rusqlite::Result<()> {
    let mut unfinished = db.prepare_cached(match standing.status {
        Status::Over => "DELETE FROM unfinished WHERE player = ?1 AND room = ?2",
        _ => "INSERT OR IGNORE INTO unfinished VALUES (?1, ?2)",
    })?;
    for player in standing.players.iter().flatten() {
        unfinished.execute((player.0.as_bytes(), room))?;
    }
    match standing.status {
        Status::Waiting => db
            .prepare_cached("INSERT OR REPLACE INTO waiting VALUES (?1, ?2)")?
            .execute([room, at.0]),
        _ => db.prepare_cached("DELETE FROM waiting WHERE room = ?1")?.execute([room]),
    }
    .map(drop)
}
