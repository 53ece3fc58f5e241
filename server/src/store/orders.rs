//! The table through which an operator reaches a running server. Whoever can write to the database
//! is an operator, and nobody else.

use gridhall_protocol::Refusal;

use super::backend::Db;
use super::postgres::{Address, Postgres};
use super::sql::{Row, to_json};
use super::sqlite::Sqlite;
use super::{Database, DatabaseError, Store};
use crate::calendar::unix_seconds;

/// An order whose operator has gone is not carried out long after.
const FRESH_SECONDS: i64 = 60;

/// What was done, or why it was not.
type Answer = Result<String, String>;

impl Store {
    /// The oldest order that has no answer, and its number.
    pub(crate) async fn next_order(&self) -> Result<Option<(i64, String)>, Refusal> {
        let query = "SELECT id, json FROM orders WHERE answer IS NULL AND given >= ?1 ORDER BY id";
        self.read(move |db| db.first(query, [unix_seconds() - FRESH_SECONDS], Row::pair)).await
    }

    pub(crate) async fn answer_order(&self, id: i64, answer: Answer) -> Result<(), Refusal> {
        self.write_in_turn(move |db| {
            let stale = unix_seconds() - FRESH_SECONDS;
            db.run("DELETE FROM orders WHERE id != ?1 AND given < ?2", [id, stale])?;
            db.run("UPDATE orders SET answer = ?2 WHERE id = ?1", (id, to_json(&answer))).map(drop)
        })
        .await
    }
}

/// An order that another process has left in the database. Dropping it takes the order out. Using it
/// blocks the thread.
pub(crate) struct OrderSlip {
    db: Box<Db>,
    id: Option<i64>,
}

impl OrderSlip {
    pub(crate) fn hand_in(database: &Database, order: &str) -> Result<OrderSlip, DatabaseError> {
        let db: Box<Db> = match database {
            Database::Sqlite(file) => Box::new(Sqlite::beside_server(file)?),
            Database::Postgres(url) => {
                Box::new(Postgres::connect(Address::new(url)?, Default::default())?)
            }
        };
        let insert = "INSERT INTO orders (given, json) VALUES (?1, ?2) RETURNING id";
        Ok(OrderSlip { id: db.first(insert, (unix_seconds(), order), Row::one)?, db })
    }

    pub(crate) fn answer(&self) -> Result<Option<Answer>, DatabaseError> {
        let query = "SELECT answer FROM orders WHERE id = ?1 AND answer IS NOT NULL";
        Ok(self.db.first(query, [self.id], |row| row.json(0))?)
    }

    /// Takes the order out, and leaves neither it nor what it deleted in the database's log.
    pub(crate) fn purge(self) -> Result<(), DatabaseError> {
        self.take_out()?;
        Ok(self.db.purge_log()?)
    }

    fn take_out(&self) -> Result<usize, DatabaseError> {
        Ok(self.db.run("DELETE FROM orders WHERE id = ?1", [self.id])?)
    }
}

impl Drop for OrderSlip {
    fn drop(&mut self) {
        self.take_out().ok();
    }
}
