//! The table through which an operator reaches a running server. Whoever can write to the database
//! is an operator, and nobody else.

use std::path::Path;

use gridhall_protocol::Refusal;
use rusqlite::Connection;

use super::columns::{Statements, json, to_json};
use super::{DatabaseError, Store, schema};

/// An order whose operator has gone is not carried out long after.
const STALE: &str = "given < unixepoch() - 60";

/// What was done, or why it was not.
type Answer = Result<String, String>;

impl Store {
    /// The oldest order that has no answer, and its number.
    pub(crate) async fn next_order(&self) -> Result<Option<(i64, String)>, Refusal> {
        let query = format!("SELECT id, json FROM orders WHERE answer IS NULL AND NOT {STALE}");
        self.read(move |db| db.first(&query, [], |row| row.try_into())).await
    }

    pub(crate) async fn answer_order(&self, id: i64, answer: Answer) -> Result<(), Refusal> {
        let answer = to_json(&answer);
        self.write(move |db| {
            db.run(&format!("DELETE FROM orders WHERE id != ?1 AND {STALE}"), [id])?;
            db.run("UPDATE orders SET answer = ?2 WHERE id = ?1", (id, answer)).map(drop)
        })
        .await
    }
}

/// An order that another process has left in the database. Dropping it takes the order out.
pub(crate) struct OrderSlip {
    db: Connection,
    id: i64,
}

impl OrderSlip {
    pub(crate) fn hand_in(database: &Path, order: &str) -> Result<OrderSlip, DatabaseError> {
        let db = schema::open_beside_server(database)?;
        db.run("INSERT INTO orders (json) VALUES (?1)", [order])?;
        Ok(OrderSlip { id: db.last_insert_rowid(), db })
    }

    pub(crate) fn answer(&self) -> Result<Option<Answer>, DatabaseError> {
        let query = "SELECT answer FROM orders WHERE id = ?1 AND answer NOT NULL";
        Ok(self.db.first(query, [self.id], |row| json(row, 0))?)
    }
}

impl Drop for OrderSlip {
    fn drop(&mut self) {
        self.db.run("DELETE FROM orders WHERE id = ?1", [self.id]).ok();
    }
}
