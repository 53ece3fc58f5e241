//! The database. A write that has returned survives a power cut.
//!
//! `sql`, `room_log` and `backend` say what a database must do, and `sqlite` and `postgres` do it.
//! `handle` runs one of those on threads, and each of the other files adds one subject's queries.

mod accounts;
mod backend;
mod chat;
mod damage;
mod database;
mod error;
mod existing;
mod games;
mod guests;
mod handle;
mod moderation;
mod orders;
mod players;
mod postgres;
mod ratings;
mod room_log;
mod room_lookups;
mod rooms;
mod sql;
mod sqlite;
mod token_hash;
mod workers;
mod writer;

pub(crate) use self::postgres::LEASE_TERM;
pub use self::postgres::{Copied, copy_to_postgres};
pub(crate) use chat::CHAT_KEPT;
pub use database::Database;
pub use error::DatabaseError;
pub(crate) use games::StoredGame;
pub(crate) use handle::Store;
pub(crate) use moderation::KnownPlayer;
pub(crate) use orders::OrderSlip;
pub(crate) use players::Identity;
pub(crate) use room_log::{Head, Whereabouts};
pub(crate) use room_lookups::RoomRow;
pub(crate) use rooms::Append;
pub use sqlite::backup;
pub(crate) use token_hash::TokenHash;
