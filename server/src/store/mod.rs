//! The database, and the time that is stored with it. A write that has returned survives a power cut.
//!
//! `sql`, `event_log` and `backend` say what a database must do, `sqlite` and `postgres` do it, and
//! `handle` runs one of those on threads. Each feature keeps its own queries, in a `store` module.

mod backend;
mod calendar;
mod damage;
mod database;
mod error;
mod event_log;
mod existing;
mod handle;
mod migrations;
mod node_id;
mod pace;
mod paging;
mod postgres;
mod sql;
mod sqlite;
mod uptime;
mod workers;
mod writer;

pub(crate) use self::postgres::LEASE_TERM;
pub use self::postgres::{Copied, copy_to_postgres};
pub(crate) use backend::Db;
pub(crate) use calendar::{millis_until, unix_seconds};
pub use database::Database;
pub use error::DatabaseError;
pub(crate) use event_log::{Head, RoomLocation, StoredEvent};
pub(crate) use existing::OperatorDb;
pub(crate) use handle::Store;
pub(crate) use node_id::NodeId;
pub(crate) use paging::parse_cursor;
pub(crate) use sql::{Failure, Params, Result, Row, Value, to_json};
pub(crate) use sqlite::Backups;
pub use sqlite::{backup, backups_of, restore};
pub(crate) use uptime::{Dependency, Time, Uptime};
