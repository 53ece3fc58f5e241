//! The one thread that writes. Whatever has queued up during a commit goes into the next one, so
//! batches grow with load and a lone write waits for no timer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use rusqlite::{Connection, TransactionBehavior};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::write::{Head, Write};
use crate::metrics::Metrics;
use crate::uptime::{Time, Uptime};

const LARGEST_BATCH: usize = 1024;

/// A commit also records the uptime if the stored one is this old.
const UPTIME_STALE: Duration = Duration::from_millis(100);

/// Why the database failed, in SQLite's words.
pub(super) type Failure = Arc<str>;

pub(super) type Job = (Write, oneshot::Sender<Result<Option<Head>, Failure>>);

pub(super) struct Writer {
    pub(super) db: Connection,
    pub(super) runtime: Handle,
    pub(super) uptime: Arc<Uptime>,
    pub(super) stored_uptime: Time,
    pub(super) metrics: Arc<Metrics>,
}

impl Writer {
    /// Serves until a `None` arrives or every sender has gone.
    pub(super) fn run(mut self, mut jobs: mpsc::Receiver<Option<Job>>) {
        let mut received = Vec::new();
        while jobs.blocking_recv_many(&mut received, LARGEST_BATCH) > 0 {
            if received.iter().any(Option::is_none) {
                jobs.close();
            }
            self.serve(received.drain(..).flatten().collect());
        }
    }

    fn serve(&mut self, batch: Vec<Job>) {
        let started = Instant::now();
        let committed = self.commit(&batch);
        let has_changed = self.uptime.set_running(committed.is_ok());
        match committed {
            Ok(heads) => {
                if has_changed {
                    tracing::info!("the database takes writes again; play resumes");
                }
                self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
                // One task wakes them all: from this thread, each would cost a system call.
                self.runtime.spawn(async move {
                    for ((_, done), head) in batch.into_iter().zip(heads) {
                        done.send(Ok(head)).ok();
                    }
                });
            }
            Err(cause) => {
                if has_changed {
                    tracing::error!(%cause, "the database takes no writes; play and clocks stop");
                }
                self.metrics.commit_failures.inc();
                let failure = Failure::from(cause.to_string());
                for (_, done) in batch {
                    done.send(Err(Arc::clone(&failure))).ok();
                }
            }
        }
    }

    fn commit(&mut self, batch: &[Job]) -> rusqlite::Result<Vec<Option<Head>>> {
        let transaction = self.db.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let heads = batch.iter().map(|(write, _)| write.perform(&transaction));
        let heads = heads.collect::<Result<_, _>>()?;
        let now = self.uptime.now();
        if now.since(self.stored_uptime) >= UPTIME_STALE {
            Write::Uptime(now).perform(&transaction)?;
            self.stored_uptime = now;
        }
        transaction.commit()?;
        Ok(heads)
    }
}
