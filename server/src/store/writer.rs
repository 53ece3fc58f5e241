//! The one thread that writes. Whatever has queued up during a commit goes into the next one, so
//! batches grow with load and a lone write waits for no timer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::backend::Db;
use super::sql::Result;
use super::sqlite;
use crate::metrics::Metrics;
use crate::uptime::{Need, Time, Uptime};

const LARGEST_BATCH: usize = 1024;

/// A commit also records the uptime if the stored one is this old.
const UPTIME_STALE: Duration = Duration::from_millis(100);

/// A change, and who waits for it.
pub(super) trait Job: Send {
    fn perform(&mut self, db: &Db) -> Result<()>;

    /// Tells the one who waits whether the commit succeeded.
    fn finish(self: Box<Self>, commit: Result<()>);
}

struct Waited<F, T> {
    change: Option<F>,
    value: Option<T>,
    done: oneshot::Sender<Result<T>>,
}

pub(super) fn job<T: Send + 'static>(
    change: impl FnOnce(&Db) -> Result<T> + Send + 'static,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
    let (done, committed) = oneshot::channel();
    (Box::new(Waited { change: Some(change), value: None, done }), committed)
}

impl<T: Send, F: FnOnce(&Db) -> Result<T> + Send> Job for Waited<F, T> {
    fn perform(&mut self, db: &Db) -> Result<()> {
        self.value = self.change.take().map(|change| change(db)).transpose()?;
        Ok(())
    }

    fn finish(self: Box<Self>, commit: Result<()>) {
        let Waited { value, done, .. } = *self;
        if let Some(outcome) = commit.map(|()| value).transpose() {
            done.send(outcome).ok();
        }
    }
}

pub(super) struct Writer {
    pub(super) db: Box<Db>,
    pub(super) runtime: Handle,
    pub(super) uptime: Arc<Uptime>,
    /// `None` where the leases keep the time.
    pub(super) stored_uptime: Option<Time>,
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
        let has_changed = self.uptime.set(Need::Writes, committed.is_ok());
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
                batch.into_iter().for_each(|job| job.finish(Err(cause.clone())));
            }
        }
    }

    fn commit(&mut self, batch: &mut [Box<dyn Job>]) -> Result<()> {
        let db = &*self.db;
        db.transact(&mut || {
            batch.iter_mut().try_for_each(|job| job.perform(db))?;
            let now = self.uptime.now();
            if self.stored_uptime.is_some_and(|stored| now.since(stored) >= UPTIME_STALE) {
                sqlite::save_uptime(db, now)?;
                self.stored_uptime = Some(now);
            }
            Ok(())
        })
    }
}
