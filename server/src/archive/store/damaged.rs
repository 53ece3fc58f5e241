//! Stored games that cannot be read. One of them must not fail a list or a file of many.

use std::fmt::Display;

use gridhall_protocol::{ErrorCode, Refusal};
use uuid::Uuid;

use crate::store::{Result, Row};

/// Names the game in the log, and gives the refusal for a request that cannot do without it.
pub(super) fn damaged(id: Uuid, cause: impl Display) -> Refusal {
    tracing::error!(%id, %cause, "a stored game does not add up");
    Refusal::new(ErrorCode::Unavailable, format!("that game is damaged: {cause}"))
}

/// Reads a row of `games` whose second column is its id, and logs it if it is damaged.
pub(crate) fn read_game<T>(row: &Row, read: fn(&Row) -> Result<T>) -> Result<T, Refusal> {
    read(row).map_err(|cause| damaged(row.get(1).unwrap_or_default(), cause))
}
