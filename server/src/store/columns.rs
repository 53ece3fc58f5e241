//! Values as columns hold them, and short ways to run a prepared statement.

use gridhall_protocol::{PlayerId, RoomCode};
use rusqlite::types::Type;
use rusqlite::{Connection, OptionalExtension, Params, Result, Row};
use serde::Serialize;
use serde::de::DeserializeOwned;
use uuid::Uuid;

pub(super) trait Statements {
    /// Gives the number of rows changed.
    fn run(&self, sql: &str, params: impl Params) -> Result<usize>;

    fn first<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Option<T>>;

    fn all<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>>;

    fn has(&self, sql: &str, params: impl Params) -> Result<bool>;
}

type Read<T> = fn(&Row<'_>) -> Result<T>;

impl Statements for Connection {
    fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.prepare_cached(sql)?.execute(params)
    }

    fn first<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Option<T>> {
        self.prepare_cached(sql)?.query_row(params, read).optional()
    }

    fn all<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        self.prepare_cached(sql)?.query_map(params, read)?.collect()
    }

    fn has(&self, sql: &str, params: impl Params) -> Result<bool> {
        self.prepare_cached(sql)?.exists(params)
    }
}

pub(super) fn key(player: PlayerId) -> [u8; 16] {
    player.0.into_bytes()
}

/// From the first column.
pub(super) fn player_id(row: &Row<'_>) -> Result<PlayerId> {
    row.get(0).map(Uuid::from_bytes).map(PlayerId)
}

/// From the first column.
pub(super) fn room_code(row: &Row<'_>) -> Result<RoomCode> {
    row.get_ref(0)?.as_str()?.parse().map_err(|cause| unreadable(0, cause))
}

pub(super) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored values have only string keys")
}

/// SQL's null is read as JSON's.
pub(super) fn json<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> Result<T> {
    let text = row.get_ref(column)?.as_str_or_null()?.unwrap_or("null");
    serde_json::from_str(text).map_err(|cause| unreadable(column, cause))
}

fn unreadable(
    column: usize,
    cause: impl std::error::Error + Send + Sync + 'static,
) -> rusqlite::Error {
    rusqlite::Error::FromSqlConversionFailure(column, Type::Text, Box::new(cause))
}
