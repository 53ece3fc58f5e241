//! What the store asks of a database, in the SQL that SQLite and PostgreSQL share. Parameters are
//! written `$1`, which both understand.

use super::event_log::EventLog;
use super::sql::{Params, Result, Row, Value};

/// One connection, used by one thread.
pub(crate) trait Backend: EventLog + Send {
    fn rows(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>>;

    /// Gives the number of rows changed.
    fn change(&self, sql: &str, params: &[Value]) -> Result<usize>;

    /// Commits all that `work` changes, or none of it.
    fn transact(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()>;

    /// Writes more than any move does and takes it away again, so it fails whenever moves would.
    fn probe(&self) -> Result<()>;

    /// Leaves nothing that has been deleted in the database's own log, where that can be done.
    fn purge_log(&self) -> Result<()>;

    /// Keeps every other writer that calls this waiting until the commit. It comes before any
    /// change to rows that two nodes might both touch.
    fn take_write_lock(&self) -> Result<()>;

    /// How many rows it pays to put in one statement.
    fn rows_per_insert(&self) -> usize;
}

pub(crate) type Db = dyn Backend;

type Read<T> = fn(&Row) -> Result<T>;

impl Db {
    pub(crate) fn run(&self, sql: &str, params: impl Params) -> Result<usize> {
        self.change(sql, &params.values())
    }

    pub(crate) fn first<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: Read<T>,
    ) -> Result<Option<T>> {
        self.rows(sql, &params.values())?.first().map(read).transpose()
    }

    pub(crate) fn all<T>(&self, sql: &str, params: impl Params, read: Read<T>) -> Result<Vec<T>> {
        self.rows(sql, &params.values())?.iter().map(read).collect()
    }

    /// Runs `INSERT INTO table VALUES … rest` for all the rows, and gives what it returns.
    pub(crate) fn insert_all(
        &self,
        table: &str,
        rest: &str,
        rows: &[Vec<Value>],
    ) -> Result<Vec<Row>> {
        let (mut left, mut returned) = (rows, Vec::new());
        while let Some(first) = left.first() {
            // Powers of two, so that few statements are prepared.
            let (count, width) = (1 << left.len().min(self.rows_per_insert()).ilog2(), first.len());
            let numbers: Vec<_> = (1..=count * width).map(|number| format!("${number}")).collect();
            let values: Vec<_> = numbers.chunks(width).map(|row| row.join(", ")).collect();
            let sql = format!("INSERT INTO {table} VALUES ({}) {rest}", values.join("), ("));
            let chunks = left.chunks_exact(count);
            left = chunks.remainder();
            for chunk in chunks {
                returned.extend(self.rows(&sql, &chunk.concat())?);
            }
        }
        Ok(returned)
    }

    pub(crate) fn has(&self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(!self.rows(sql, &params.values())?.is_empty())
    }
}
