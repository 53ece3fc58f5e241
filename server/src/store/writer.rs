//! The one thread that writes. Whatever has queued up during a commit goes into the next one, so
//! batches grow with load and a lone write waits for no timer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::columns::Statements;
use crate::metrics::Metrics;
use crate::uptime::{Time, Uptime};

const LARGEST_BATCH: usize = 1024;

/// A commit also records the uptime if the stored one is this old.
const UPTIME_STALE: Duration = Duration::from_millis(100);

/// Why the database failed, in SQLite's words.
pub(super) type Failure = Arc<str>;

/// A change, and who waits for it.
pub(super) trait Job: Send {
    fn perform(&mut self, db: &Connection) -> rusqlite::Result<()>;

    /// Tells the one who waits whether the commit succeeded.
    fn finish(self: Box<Self>, commit: Result<(), Failure>);
}

struct Waited<F, T> {
    change: Option<F>,
    value: Option<T>,
    done: oneshot::Sender<Result<T, Failure>>,
}

pub(super) fn job<T: Send + 'static>(
    change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T, Failure>>) {
    let (done, committed) = oneshot::channel();
    (Box::new(Waited { change: Some(change), value: None, done }), committed)
}

impl<T: Send, F: FnOnce(&Connection) -> rusqlite::Result<T> + Send> Job for Waited<F, T> {
    fn perform(&mut self, db: &Connection) -> rusqlite::Result<()> {
        self.value = self.change.take().map(|change| change(db)).transpose()?;
        Ok(())
    }

    fn finish(self: Box<Self>, commit: Result<(), Failure>) {
        let Waited { value, done, .. } = *self;
        if let Some(outcome) = commit.map(|()| value).transpose() {
            done.send(outcome).ok();
        }
    }
}

pub(super) struct Writer {
    pub(super) db: Connection,
    pub(super) runtime: Handle,
    pub(super) uptime: Arc<Uptime>,
    pub(super) stored_uptime: Time,
    pub(super) metrics: Arc<Metrics>,
}

impl Writer {
    /// Serves until a `None` arrives or every sender has gone.
    pub(super) fn run(mut self, mut jobs: mpsc::Receiver<Option<Box<dyn Job>>>) {
        let mut received = Vec::new();
        while jobs.blocking_recv_many(&mut received, LARGEST_BATCH) > 0 {
            if received.iter().any(Option::is_none) {
                jobs.close();
            }
            self.serve(received.drain(..).flatten().collect());
        }
    }

    fn serve(&mut self, mut batch: Vec<Box<dyn Job>>) {
        let started = Instant::now();
        let committed = self.commit(&mut batch);
        let has_changed = self.uptime.set_running(committed.is_ok());
        match committed {
            Ok(()) => {
                if has_changed {
                    tracing::info!("the database takes writes again; play resumes");
                }
                self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
                // One task wakes them all: from this thread, each would cost a system call.
                self.runtime.spawn(async { batch.into_iter().for_each(|job| job.finish(Ok(()))) });
            }
            Err(cause) => {
                if has_changed {
                    tracing::error!(%cause, "the database takes no writes; play and clocks stop");
                }
                self.metrics.commit_failures.inc();
                let failure = Failure::from(cause.to_string());
                batch.into_iter().for_each(|job| job.finish(Err(Arc::clone(&failure))));
            }
        }
    }

    fn commit(&mut self, batch: &mut [Box<dyn Job>]) -> rusqlite::Result<()> {
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        batch.iter_mut().try_for_each(|job| job.perform(&transaction))?;
        let now = self.uptime.now();
        if now.since(self.stored_uptime) >= UPTIME_STALE {
            save_uptime(&transaction, now)?;
            self.stored_uptime = now;
        }
        transaction.commit()
    }
}

/// The latest time on record.
pub(super) fn stored_uptime(db: &Connection) -> rusqlite::Result<Time> {
    let latest = "SELECT max(ms, coalesce((SELECT at FROM events ORDER BY id DESC LIMIT 1), 0))
                  FROM uptime";
    db.query_row(latest, [], |row| row.get(0).map(Time))
}

/// It always differs from the stored value, or SQLite would skip the write and this would prove
/// nothing about the disk.
pub(super) fn save_uptime(db: &Connection, time: Time) -> rusqlite::Result<()> {
    db.run("UPDATE uptime SET ms = max(ms + 1, ?1)", [time.0]).map(drop)
}
