//! The database: SQLite in WAL mode with full sync. A write that has returned survives a power cut.

mod accounts;
mod columns;
mod games;
mod lobby_chat;
mod moderation;
mod orders;
mod players;
mod ratings;
mod rooms;
mod schema;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use gridhall_protocol::{ErrorCode, Refusal};
use parking_lot::Mutex;
use rusqlite::Connection;
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

pub(crate) use games::StoredGame;
pub(crate) use lobby_chat::LOBBY_CHAT_KEPT;
pub(crate) use moderation::KnownPlayer;
pub(crate) use orders::OrderSlip;
pub(crate) use players::{Identity, TokenHash};
pub(crate) use rooms::{Append, Head, Standing};
pub use schema::{DatabaseError, backup};
use writer::{Job, Writer};

use crate::metrics::Metrics;
use crate::uptime::{Time, Uptime};

const QUEUE: usize = 4096;

type Query = Box<dyn FnOnce(&Connection) + Send>;

/// A handle to the database's two threads, one that writes and one that reads. A `None` in its
/// queue ends a thread.
pub(crate) struct Store {
    writes: mpsc::Sender<Option<Box<dyn Job>>>,
    reads: mpsc::Sender<Option<Query>>,
    writer: Mutex<Option<JoinHandle<()>>>,
    uptime: Arc<Uptime>,
}

fn unavailable(cause: &str) -> Refusal {
    let message = format!("the server cannot use its database just now ({cause}); try again");
    Refusal::new(ErrorCode::Unavailable, message)
}

fn stopping<E>(_: E) -> Refusal {
    unavailable("it is stopping")
}

impl Store {
    pub(crate) fn open(path: &Path, metrics: Arc<Metrics>) -> Result<Store, DatabaseError> {
        let (db, lock) = schema::open_writer(path)?;
        let reader = schema::open_reader(path)?;
        let uptime = Arc::new(Uptime::running_from(writer::stored_uptime(&db)?));
        let writer = Writer {
            db,
            runtime: Handle::current(),
            stored_uptime: uptime.now(),
            uptime: Arc::clone(&uptime),
            metrics,
        };
        let (writes, jobs) = mpsc::channel(QUEUE);
        let (reads, mut queries) = mpsc::channel::<Option<Query>>(QUEUE);
        thread::Builder::new().name("store-read".into()).spawn(move || {
            while let Some(Some(query)) = queries.blocking_recv() {
                query(&reader);
            }
            // Before the queue, whose end `close` waits for.
            drop(reader);
        })?;
        let writer = thread::Builder::new().name("store-write".into()).spawn(move || {
            writer.run(jobs);
            drop(lock);
        })?;
        Ok(Store { writes, reads, writer: Mutex::new(Some(writer)), uptime })
    }

    /// Commits what is queued and lets go of the file. The writer goes last, so that it folds the
    /// log into the main file.
    pub(crate) async fn close(&self) {
        self.save_uptime().await.ok();
        self.reads.send(None).await.ok();
        self.reads.closed().await;
        self.writes.send(None).await.ok();
        let writer = self.writer.lock().take();
        if let Some(writer) = writer {
            tokio::task::spawn_blocking(|| writer.join()).await.ok();
        }
    }

    pub(crate) fn now(&self) -> Time {
        self.uptime.now()
    }

    /// Whether the latest commit succeeded.
    pub(crate) fn is_healthy(&self) -> bool {
        self.uptime.is_running()
    }

    pub(crate) async fn save_uptime(&self) -> Result<(), Refusal> {
        let now = self.now();
        self.write(move |db| writer::save_uptime(db, now)).await
    }

    /// Returns once `change` is committed. An error from it fails everyone's writes in the same
    /// commit, so it must give an expected refusal as a value.
    async fn write<T: Send + 'static>(
        &self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (job, committed) = writer::job(change);
        self.writes.send(Some(job)).await.map_err(stopping)?;
        committed.await.map_err(stopping)?.map_err(|cause| unavailable(&cause))
    }

    /// `query` sees the database at one moment.
    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (done, answer) = oneshot::channel();
        let query: Query = Box::new(move |db| {
            drop(done.send(db.unchecked_transaction().and_then(|moment| query(&moment))));
        });
        self.reads.send(Some(query)).await.map_err(stopping)?;
        answer.await.map_err(stopping)?.map_err(|cause| {
            tracing::error!(%cause, "a read from the database failed");
            unavailable(&cause.to_string())
        })
    }
}
