//! PostgreSQL, for one server or the many nodes of one. Every commit is fenced: it holds its node's
//! row in `nodes`, so it either comes before that lease's end or fails.

mod connect;
mod copy;
mod event_log;
mod lease;
mod options;
mod tls;
mod value;

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Instant;

use postgres::error::Severity;
use postgres::types::ToSql;
use postgres::{Client, SimpleQueryMessage, Statement};

use super::backend::Backend;
use super::error::DatabaseError;
use super::sql::{Failure, Result, Row, Value};
use value::borrowed;

pub(super) use connect::{PostgresAddress, describe};
pub use copy::{Copied, copy_to_postgres};
pub(super) use event_log::{claim_room, release_room};
pub(crate) use lease::LEASE_TERM;
pub(super) use lease::{Lease, Renewal};

/// In place of a lease, for the operator's own connection. It owns no room, and needs no fence.
pub(super) const NO_NODE: i64 = -1;

/// A connection that is made again when it has broken.
pub(super) struct Postgres {
    address: PostgresAddress,
    link: RefCell<Option<Link>>,
    /// While connecting fails: when it may be tried next.
    retry_at: Cell<Option<Instant>>,
    /// The lease that this node holds.
    lease: Arc<AtomicI64>,
    transaction: Cell<Option<Transaction>>,
    new_events: RefCell<NewEvents>,
}

struct Link {
    client: Client,
    statements: HashMap<String, Statement>,
}

/// A whole batch's events, column by column, for one statement.
#[derive(Default)]
struct NewEvents {
    rooms: Vec<i64>,
    numbers: Vec<i64>,
    times: Vec<i64>,
    json: Vec<String>,
}

/// It begins with its first statement, so that a batch of moves alone takes one round trip.
#[derive(Clone, Copy)]
struct Transaction {
    lease: i64,
    has_begun: bool,
}

impl From<postgres::Error> for Failure {
    fn from(cause: postgres::Error) -> Failure {
        match (cause.as_db_error(), cause.source()) {
            (Some(refusal), _) => Failure::new(refusal.message()),
            (_, Some(source)) => Failure::new(format_args!("{cause}: {source}")),
            _ => Failure::new(cause),
        }
    }
}

#[doc(hidden)]
impl From<postgres::Error> for DatabaseError {
    fn from(cause: postgres::Error) -> DatabaseError {
        Failure::from(cause).into()
    }
}

pub(super) fn lease_lost() -> Failure {
    Failure::new("this node's lease has ended")
}

impl Link {
    fn to(address: &PostgresAddress) -> Result<Link> {
        Ok(Link { client: address.connect()?, statements: HashMap::new() })
    }

    fn prepared(&mut self, sql: &str) -> Result<Statement, postgres::Error> {
        if !self.statements.contains_key(sql) {
            self.statements.insert(sql.into(), self.client.prepare(sql)?);
        }
        Ok(self.statements[sql].clone())
    }

    fn change(
        &mut self,
        sql: &str,
        params: &[&(dyn ToSql + Sync)],
    ) -> Result<u64, postgres::Error> {
        let statement = self.prepared(sql)?;
        self.client.execute(&statement, params)
    }
}

impl Postgres {
    pub(super) fn connect(address: PostgresAddress, lease: Arc<AtomicI64>) -> Result<Postgres> {
        let link = Some(Link::to(&address)?).into();
        let (retry_at, transaction, new_events) = Default::default();
        Ok(Postgres { address, link, retry_at, lease, transaction, new_events })
    }

    /// After a slow failure it fails at once for a while, so that a queue of work does not wait for
    /// one timeout each. The cause names hosts and users, so only the log gets it.
    fn reconnect(&self) -> Result<Link> {
        let (began, last) = (Instant::now(), self.retry_at.get());
        if last.is_none_or(|retry_at| retry_at <= began) {
            match Link::to(&self.address) {
                Ok(link) => {
                    self.retry_at.set(None);
                    return Ok(link);
                }
                Err(cause) if last.is_none() => tracing::warn!(%cause, "cannot reach PostgreSQL"),
                Err(_) => {}
            }
            self.retry_at.set(Some(Instant::now() + began.elapsed() / 5));
        }
        Err(Failure::new("it cannot be reached"))
    }

    /// The lease that what is being written will be fenced by.
    fn lease(&self) -> i64 {
        self.transaction.get().map_or_else(|| self.lease.load(Ordering::SeqCst), |open| open.lease)
    }

    /// Outside a transaction, it tries once more if the connection turns out to have broken.
    fn call<T>(&self, call: impl Fn(&mut Link) -> Result<T, postgres::Error>) -> Result<T> {
        let has_begun = self.transaction.get().is_some_and(|open| open.has_begun);
        let mut slot = self.link.borrow_mut();
        loop {
            let is_new = slot.is_none();
            let link = match &mut *slot {
                Some(link) => link,
                None if has_begun => return Err(Failure::new("the connection has broken")),
                none => none.insert(self.reconnect()?),
            };
            let cause = match call(link) {
                Ok(answer) => return Ok(answer),
                Err(cause) => cause,
            };
            let severity = cause.as_db_error().and_then(|refusal| refusal.parsed_severity());
            let has_broken = severity != Some(Severity::Error);
            slot.take_if(|_| has_broken);
            if !has_broken || is_new || has_begun {
                return Err(cause.into());
            }
        }
    }

    fn begin_if_wanted(&self) -> Result<()> {
        let Some(Transaction { lease, has_begun: false }) = self.transaction.get() else {
            return Ok(());
        };
        let begin = format!("BEGIN; SELECT 1 FROM nodes WHERE lease = {lease} FOR KEY SHARE");
        let answer = self.call(|link| link.client.simple_query(&begin));
        self.transaction.set(Some(Transaction { lease, has_begun: true }));
        let is_held = answer?.iter().any(|message| matches!(message, SimpleQueryMessage::Row(_)));
        (is_held || lease == NO_NODE).then_some(()).ok_or_else(lease_lost)
    }

    fn insert_new_events(&self) -> Result<()> {
        let NewEvents { rooms, numbers, times, json } = self.new_events.take();
        if rooms.is_empty() {
            return Ok(());
        }
        let insert = "INSERT INTO events
                      SELECT * FROM unnest($1::bigint[], $2::bigint[], $3::bigint[], $4::text[])
                      WHERE EXISTS (SELECT 1 FROM nodes WHERE lease = $5 FOR KEY SHARE)";
        let lease = self.lease();
        let added =
            self.call(|link| link.change(insert, &[&rooms, &numbers, &times, &json, &lease]))?;
        (added > 0).then_some(()).ok_or_else(lease_lost)
    }

    fn end(&self, how: &str) -> Result<()> {
        match self.transaction.get() {
            Some(Transaction { has_begun: true, .. }) => {
                self.call(|link| link.client.batch_execute(how))
            }
            _ => Ok(()),
        }
    }
}

impl Backend for Postgres {
    fn rows(&self, sql: &str, params: &[Value]) -> Result<Vec<Row>> {
        self.begin_if_wanted()?;
        self.call(|link| {
            let statement = link.prepared(sql)?;
            link.client.query(&statement, &borrowed(params))?.iter().map(value::row).collect()
        })
    }

    fn change(&self, sql: &str, params: &[Value]) -> Result<usize> {
        self.begin_if_wanted()?;
        Ok(self.call(|link| link.change(sql, &borrowed(params)))? as usize)
    }

    fn transact(&self, work: &mut dyn FnMut() -> Result<()>) -> Result<()> {
        self.transaction.set(Some(Transaction { lease: self.lease(), has_begun: false }));
        let outcome =
            work().and_then(|()| self.insert_new_events()).and_then(|()| self.end("COMMIT"));
        if outcome.is_err() {
            self.new_events.take();
            self.end("ROLLBACK").ok();
        }
        self.transaction.set(None);
        outcome
    }

    fn probe(&self) -> Result<()> {
        self.change("INSERT INTO events VALUES (0, 0, 0, repeat(' ', 1500))", &[])?;
        self.change("DELETE FROM events WHERE room = 0", &[]).map(drop)
    }

    /// Its log and old rows are PostgreSQL's own to clear.
    fn purge_log(&self) -> Result<()> {
        Ok(())
    }

    fn take_write_lock(&self) -> Result<()> {
        self.rows("SELECT 1 FROM pg_advisory_xact_lock('gridhall'::regclass::oid::int, 1)", &[])
            .map(drop)
    }

    fn rows_per_insert(&self) -> usize {
        512
    }
}
