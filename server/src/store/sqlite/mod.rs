//! SQLite in WAL mode with full sync, for one server.

mod backups;
mod check;
mod copy;
mod event_log;
mod file;

use std::fs::File;
use std::io;

use rusqlite::types::{Assign, ValueRef};
use rusqlite::{CachedStatement, Connection, ErrorCode, ToSql};

use super::backend::{Backend, Db};
use super::error::DatabaseError;
use super::sql::{Failure, Result, Row, Value};
use super::uptime::Time;

pub(crate) use backups::Backups;
pub use backups::backups_of;
pub use copy::{backup, restore};
pub(crate) use file::require_file;

pub(super) struct Sqlite {
    connection: Connection,
    /// No other server can open the database while a writer has this.
    _lock: Option<File>,
}

impl From<rusqlite::Error> for Failure {
    fn from(cause: rusqlite::Error) -> Failure {
        let mut failure = Failure::new(&cause);
        failure.is_damage = is_damage(&cause);
        failure
    }
}

fn is_damage(cause: &rusqlite::Error) -> bool {
    matches!(cause.sqlite_error_code(), Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase))
}

#[doc(hidden)]
impl From<rusqlite::Error> for DatabaseError {
    fn from(cause: rusqlite::Error) -> DatabaseError {
        match cause.sqlite_error_code() {
            Some(ErrorCode::CannotOpen | ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                io::Error::new(io::ErrorKind::PermissionDenied, cause.to_string()).into()
            }
            _ if is_damage(&cause) => DatabaseError::Damaged(cause.to_string()),
            _ => Failure::from(cause).into(),
        }
    }
}

impl ToSql for Value {
    fn to_sql(&self, to: Assign) -> rusqlite::Result<()> {
        match self {
            Value::Null => to.assign_null(),
            Value::Integer(number) => number.to_sql(to),
            Value::Real(number) => number.to_sql(to),
            Value::Text(text) => text.to_sql(to),
            Value::Bytes(bytes) => bytes.to_sql(to),
        }
    }
}

fn value(column: ValueRef<'_>) -> Value {
    match column {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Real(number) => Value::Real(number),
        ValueRef::Text(text) => Value::Text(String::from_utf8_lossy(text).into()),
        ValueRef::Blob(bytes) => Value::Bytes(bytes.into()),
    }
}

impl Sqlite {
    /// To SQLite `$2` is a name, and it numbers names in the order that they come.
    fn bound(&self, sql: &str, params: &[Value]) -> Result<CachedStatement<'_>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        for place in 1..=statement.parameter_count() {
            let number = statement.parameter_name(place).and_then(|name| name[1..].parse().ok());
            let value = number.and_then(|number: usize| params.get(number.checked_sub(1)?));
            let value = value.ok_or_else(|| Failure::new("a query's parameter has no value"))?;
            statement.raw_bind_parameter(place, value)?;
        }
        Ok(statement)
    }

    /// Goes through a query's rows without holding them all.
    pub(super) fn each_row(
        &self,
        sql: &str,
        params: &[Value],
        mut visit: impl FnMut(Row) -> Result<()>,
    ) -> Result<()> {
        let mut statement = self.bound(sql, params)?;
        let columns = 0..statement.column_count();
        let mut rows = statement.raw_query();
        while let Some(row) = rows.next()? {
            visit(Row(columns.clone().map(|index| value(row.get_ref_unwrap(index))).collect()))?;
        }
        Ok(())
    }

    /// The latest time on record.
    pub(super) fn stored_uptime(&self) -> Result<Time> {
        let latest = "SELECT max(ms, coalesce((SELECT at FROM events ORDER BY id DESC LIMIT 1), 0))
                      FROM uptime";
        Ok(self.connection.query_row(latest, [], |row| row.get(0).map(Time))?)
    }
}

/// It always differs from the stored value, or SQLite would skip the write and a failing disk would
/// go unnoticed.
pub(super) fn save_uptime(db: &Db, time: Time) -> Result<()> {
    db.run("UPDATE uptime SET ms = max(ms + 1, $1)", [time.0]).map(drop)
}

impl Backend for Sqlite {
    fn rows(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
        let mut rows = Vec::new();
        self.each_row(sql, params, |row| {
            rows.push(row);
            Ok(())
        })?;
        Ok(rows)
    }

    fn change(&self, sql: &str, params: &[Value]) -> Result<usize> {
        Ok(self.bound(sql, params)?.raw_execute()?)
    }

    fn transact(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        let transaction = self.connection.unchecked_transaction()?;
        work()?;
        Ok(transaction.commit()?)
    }

    fn probe(&self) -> Result<()> {
        // `secure_delete` has the freed pages written too.
        let probe = "INSERT INTO events VALUES (0, NULL, 0, hex(zeroblob(65536)));
                     DELETE FROM events WHERE id = 0";
        Ok(self.connection.execute_batch(probe)?)
    }

    fn purge_log(&self) -> Result<()> {
        let checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)";
        match self.connection.query_row(checkpoint, [], |is_busy| is_busy.get(0))? {
            true => Err(Failure::new("another program is reading the database")),
            false => Ok(()),
        }
    }

    fn take_write_lock(&self) -> Result<()> {
        Ok(())
    }

    fn rows_per_insert(&self) -> usize {
        16
    }
}
