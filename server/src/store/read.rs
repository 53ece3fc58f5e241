//! Everything that is asked of the database.

use gridhall_protocol::{ChatLine, Player, PlayerId, RoomCode};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Result, Row};
use serde::de::DeserializeOwned;
use uuid::Uuid;

use crate::room::{Entry, Person};
use crate::uptime::Time;

/// A room's events, from the one with id `?1` back to its first.
pub(super) const CHAIN: &str = "WITH RECURSIVE chain AS (
    SELECT * FROM events WHERE id = ?1
    UNION ALL
    SELECT events.* FROM chain JOIN events ON events.id = chain.previous AND events.id < chain.id)";

/// The latest time on record.
pub(super) fn uptime(db: &Connection) -> Result<Time> {
    let latest = "SELECT max(ms, coalesce((SELECT at FROM events ORDER BY id DESC LIMIT 1), 0))
                  FROM uptime";
    db.query_row(latest, [], |row| row.get(0).map(Time))
}

pub(super) fn player(db: &Connection, token_hash: [u8; 32]) -> Result<Option<Player>> {
    let query = "SELECT id, name, avatar FROM tokens JOIN players ON id = player WHERE sha256 = ?1";
    let read = |row: &Row<'_>| {
        let (id, name, avatar) = row.try_into()?;
        Ok(Player { id: PlayerId(Uuid::from_bytes(id)), name, avatar, bot: false })
    };
    db.prepare_cached(query)?.query_row([token_hash], read).optional()
}

/// A room's row and its last event's.
pub(super) fn head(db: &Connection, code: RoomCode) -> Result<Option<(i64, Option<i64>)>> {
    db.prepare_cached("SELECT id, last_event FROM rooms WHERE code = ?1")?
        .query_row([code.as_str()], |row| row.try_into())
        .optional()
}

pub(super) fn entries(db: &Connection, last_event: Option<i64>) -> Result<Vec<Entry>> {
    db.prepare_cached(&format!("{CHAIN} SELECT at, json FROM chain ORDER BY id"))?
        .query_map([last_event], |row| Ok(Entry { at: Time(row.get(0)?), event: json(row, 1)? }))?
        .collect()
}

pub(super) fn unfinished_rooms(db: &Connection, player: PlayerId) -> Result<Vec<RoomCode>> {
    let query = "SELECT code FROM unfinished JOIN rooms ON id = room WHERE player = ?1
                 ORDER BY room DESC LIMIT 1000";
    db.prepare_cached(query)?.query_map([player.0.as_bytes()], code)?.collect()
}

pub(super) fn rooms_waiting_since(db: &Connection, before: Time) -> Result<Vec<RoomCode>> {
    let query = "SELECT code FROM waiting CROSS JOIN rooms ON id = room WHERE since <= ?1";
    db.prepare_cached(query)?.query_map([before.0], code)?.collect()
}

pub(super) fn lobby_chat(db: &Connection) -> Result<Vec<ChatLine>> {
    let line =
        |row: &Row<'_>| Ok(ChatLine { from: (&json::<Person>(row, 0)?).into(), text: row.get(1)? });
    db.prepare("SELECT person, text FROM lobby_chat ORDER BY id")?.query_map([], line)?.collect()
}

fn code(row: &Row<'_>) -> Result<RoomCode> {
    row.get_ref(0)?.as_str()?.parse().map_err(|cause| unreadable(0, cause))
}

fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    serde_json::from_str(row.get_ref(column)?.as_str()?).map_err(|cause| unreadable(column, cause))
}

fn unreadable(
    column: usize,
    cause: impl std::error::Error + Send + Sync + 'static,
) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(cause))
}
