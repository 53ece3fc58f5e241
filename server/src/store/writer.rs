//! The one thread that writes. Whatever has queued up during a commit goes into the next one, so
//! batches grow with load. On a quiet server a write waits for no timer.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

use super::backend::Db;
use super::damage::Damage;
use super::pace::Pace;
use super::sql::Result;
use super::sqlite;
use super::uptime::{Dependency, Time, Uptime};
use crate::metrics::Metrics;

const LARGEST_BATCH: usize = 1024;

/// A commit also records the uptime if the stored one is this old.
const UPTIME_STALE: Duration = Duration::from_secs(1);

/// Clocks stop while a commit takes longer than this, since the moves in it have not been seen.
const SLOW_COMMIT: Duration = Duration::from_millis(300);

/// A change, and who waits for it.
pub(super) trait Job: Send {
    /// It is performed again if its commit is rolled back through another's fault.
    fn perform(&mut self, db: &Db) -> Result<()>;

    /// Tells the one who waits whether the commit succeeded.
    fn finish(self: Box<Self>, commit: Result<()>);
}

struct PendingWrite<F, T> {
    change: F,
    value: Option<T>,
    done: oneshot::Sender<Result<T>>,
}

pub(super) fn job<T: Send + 'static>(
    change: impl Fn(&Db) -> Result<T> + Send + 'static,
) -> (Box<dyn Job>, oneshot::Receiver<Result<T>>) {
    let (done, committed) = oneshot::channel();
    (Box::new(PendingWrite { change, value: None, done }), committed)
}

impl<T: Send, F: Fn(&Db) -> Result<T> + Send> Job for PendingWrite<F, T> {
    fn perform(&mut self, db: &Db) -> Result<()> {
        self.value = Some((self.change)(db)?);
        Ok(())
    }

    fn finish(self: Box<Self>, commit: Result<()>) {
        let PendingWrite { value, done, .. } = *self;
        if let Some(outcome) = commit.map(|()| value).transpose() {
            done.send(outcome).ok();
        }
    }
}

pub(super) struct Writer {
    pub(super) db: Box<Db>,
    pub(super) runtime: Handle,
    pub(super) uptime: Arc<Uptime>,
    /// `None` where the leases store the time.
    pub(super) stored_uptime: Option<Time>,
    pub(super) pace: Arc<Pace>,
    pub(super) damage: Arc<Damage>,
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
            let began = Instant::now();
            self.serve(received.drain(..).flatten().collect());
            self.pace.wait_after(began);
        }
    }

    /// A batch that fails on a working database is halved until the job at fault is alone.
    fn serve(&mut self, mut batch: Vec<Box<dyn Job>>) {
        let started = Instant::now();
        // After a failure, a write that happens to fit must not start the clocks.
        let Err(cause) = self.commit(&mut batch, self.uptime.has_failed(Dependency::Writes)) else {
            self.note_health(&Ok(()));
            self.metrics.commit_seconds.observe(started.elapsed().as_secs_f64());
            // One task wakes them all: from this thread, each would cost a system call.
            self.runtime.spawn(async { batch.into_iter().for_each(|job| job.finish(Ok(()))) });
            return;
        };
        self.metrics.commit_failures.inc();
        let probed = self.commit(&mut [], true);
        self.note_health(&probed);
        if probed.is_ok() && batch.len() > 1 {
            let later = batch.split_off(batch.len() / 2);
            self.serve(batch);
            return self.serve(later);
        }
        if probed.is_ok() {
            tracing::error!(%cause, "the database has refused one write; all others go on");
        }
        batch.into_iter().for_each(|job| job.finish(Err(cause.clone())));
    }

    fn note_health(&self, outcome: &Result<()>) {
        match (self.uptime.set(Dependency::Writes, outcome.is_ok()), outcome) {
            (true, Ok(())) => tracing::info!("the database takes writes again; play resumes"),
            (true, Err(cause)) => {
                tracing::error!(%cause, "the database takes no writes; play and clocks stop")
            }
            (false, _) => {}
        }
    }

    fn commit(&mut self, batch: &mut [Box<dyn Job>], with_probe: bool) -> Result<()> {
        self.damage.check()?;
        let db = &*self.db;
        self.uptime.expect_by(Dependency::Writes, Some(Instant::now() + SLOW_COMMIT));
        db.transact(&mut || {
            if with_probe {
                db.probe()?;
            }
            batch.iter_mut().try_for_each(|job| job.perform(db))?;
            let now = self.uptime.now();
            if self.stored_uptime.is_some_and(|stored| now.since(stored) >= UPTIME_STALE) {
                sqlite::save_uptime(db, now)?;
                self.stored_uptime = Some(now);
            }
            Ok(())
        })
        .inspect_err(|cause| self.damage.note(cause))
    }
}
