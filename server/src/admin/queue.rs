//! The table through which an operator reaches a running server, and a moderator the leader. Whoever
//! can write to the database is an operator, and nobody else.

use std::time::Duration;

use gridhall_protocol::Refusal;
use tokio::time::sleep;

use super::request::AdminRequest;
use crate::store::{Database, DatabaseError, Db, Row, Store, to_json, unix_seconds};

/// A command whose operator has gone is not carried out long after.
const FRESH_SECONDS: i64 = 60;

/// What was done, or why it was not.
type CommandResult = Result<String, Refusal>;

const INSERT: &str = "INSERT INTO orders (given, json) VALUES ($1, $2) RETURNING id";
const ANSWER: &str = "SELECT answer FROM orders WHERE id = $1 AND answer IS NOT NULL";
const DELETE: &str = "DELETE FROM orders WHERE id = $1";

impl Store {
    /// Gives its number.
    pub(super) async fn queue_command(&self, request: &AdminRequest) -> Result<i64, Refusal> {
        let json = to_json(request);
        let id = self.write(move |db| db.first(INSERT, (unix_seconds(), &json), Row::one)).await?;
        Ok(id.unwrap_or_default())
    }

    pub(super) async fn await_answer(&self, id: i64) -> CommandResult {
        loop {
            sleep(Duration::from_millis(50)).await;
            if let Some(answer) =
                self.read(move |db| db.first(ANSWER, [id], |it| it.json(0))).await?
            {
                return answer;
            }
        }
    }

    pub(super) async fn remove_command(&self, id: i64) -> Result<(), Refusal> {
        self.write_serialised(move |db| db.run(DELETE, [id]).map(drop)).await
    }

    /// The oldest command that has no answer, and its number.
    pub(super) async fn next_command(&self) -> Result<Option<(i64, String)>, Refusal> {
        let query = "SELECT id, json FROM orders WHERE answer IS NULL AND given >= $1 ORDER BY id";
        self.read(move |db| db.first(query, [unix_seconds() - FRESH_SECONDS], Row::pair)).await
    }

    pub(super) async fn answer_command(
        &self,
        id: i64,
        answer: CommandResult,
    ) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            let stale = unix_seconds() - FRESH_SECONDS;
            db.run("DELETE FROM orders WHERE id != $1 AND given < $2", [id, stale])?;
            db.run("UPDATE orders SET answer = $2 WHERE id = $1", (id, to_json(&answer))).map(drop)
        })
        .await
    }
}

/// A command that another process has left in the database. Dropping it takes the command out. Using it
/// blocks the thread.
pub(crate) struct QueuedCommand {
    db: Box<Db>,
    id: Option<i64>,
}

impl QueuedCommand {
    pub(crate) fn submit(
        database: &Database,
        command: &str,
    ) -> Result<QueuedCommand, DatabaseError> {
        let db = database.connect()?;
        Ok(QueuedCommand { id: db.first(INSERT, (unix_seconds(), command), Row::one)?, db })
    }

    pub(crate) fn answer(&self) -> Result<Option<CommandResult>, DatabaseError> {
        Ok(self.db.first(ANSWER, [self.id], |row| row.json(0))?)
    }

    /// Takes the command out, and leaves neither it nor what it deleted in the database's log.
    pub(crate) fn purge(self) -> Result<(), DatabaseError> {
        self.take_out()?;
        Ok(self.db.purge_log()?)
    }

    fn take_out(&self) -> Result<usize, DatabaseError> {
        Ok(self.db.run(DELETE, [self.id])?)
    }
}

impl Drop for QueuedCommand {
    fn drop(&mut self) {
        self.take_out().ok();
    }
}
