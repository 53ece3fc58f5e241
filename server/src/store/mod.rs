//! The database: SQLite in WAL mode with full sync. A write that has returned survives a power cut.

mod read;
mod schema;
mod write;
mod writer;

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use gridhall_protocol::{ChatLine, ErrorCode, Player, PlayerId, Refusal, RoomCode, Token};
use parking_lot::Mutex;
use rusqlite::Connection;
use sha2::{Digest, Sha256};
use tokio::runtime::Handle;
use tokio::sync::{mpsc, oneshot};

pub use schema::{DatabaseError, backup};
use write::Write;
pub(crate) use write::{Head, LOBBY_CHAT_KEPT, Standing};
use writer::{Job, Writer};

use crate::metrics::Metrics;
use crate::room::{Entry, Person};
use crate::uptime::{Time, Uptime};

const QUEUE: usize = 4096;

type Query = Box<dyn FnOnce(&Connection) + Send>;

/// A handle to the database's two threads, one that writes and one that reads. A `None` in its
/// queue ends a thread.
pub(crate) struct Store {
    writes: mpsc::Sender<Option<Job>>,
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

/// Tokens are long and random, so a plain hash is enough to make a stolen database useless.
fn hash(token: &Token) -> [u8; 32] {
    Sha256::digest(&token.0).into()
}

fn to_json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("stored values have only string keys")
}

impl Store {
    pub(crate) fn open(path: &Path, metrics: Arc<Metrics>) -> Result<Store, DatabaseError> {
        let (db, lock) = schema::open_writer(path)?;
        let reader = schema::open_reader(path)?;
        let uptime = Arc::new(Uptime::running_from(read::uptime(&db)?));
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
        self.write(Write::Uptime(self.now())).await.map(drop)
    }

    /// The token's owner.
    pub(crate) async fn player(&self, token: &Token) -> Result<Option<Player>, Refusal> {
        let token_hash = hash(token);
        self.read(move |db| read::player(db, token_hash)).await
    }

    pub(crate) async fn save_player(&self, player: Player, token: &Token) -> Result<(), Refusal> {
        self.write(Write::Player { player, token_hash: hash(token) }).await.map(drop)
    }

    /// Newest first.
    pub(crate) async fn unfinished_rooms(
        &self,
        player: PlayerId,
    ) -> Result<Vec<RoomCode>, Refusal> {
        self.read(move |db| read::unfinished_rooms(db, player)).await
    }

    /// The waiting rooms with no event after `time`.
    pub(crate) async fn rooms_waiting_since(&self, time: Time) -> Result<Vec<RoomCode>, Refusal> {
        self.read(move |db| read::rooms_waiting_since(db, time)).await
    }

    pub(crate) async fn room(&self, code: RoomCode) -> Result<Option<(Head, Vec<Entry>)>, Refusal> {
        self.read(move |db| {
            let Some((room, last_event)) = read::head(db, code)? else { return Ok(None) };
            Ok(Some((Head { room, last_event }, read::entries(db, last_event)?)))
        })
        .await
    }

    /// Adds to a room's events, all or none; with no `after`, it is a new room. Give `standing`
    /// when it has changed, and always while the room is waiting.
    pub(crate) async fn append(
        &self,
        code: RoomCode,
        after: Option<Head>,
        entries: &[Entry],
        standing: Option<Standing>,
    ) -> Result<Head, Refusal> {
        let events = entries.iter().map(|entry| (entry.at, to_json(&entry.event))).collect();
        let head = self.write(Write::Events { code, after, events, standing }).await?;
        Ok(head.expect("writing events gives a head"))
    }

    pub(crate) async fn delete_room(
        &self,
        head: Head,
        players: [Option<PlayerId>; 2],
    ) -> Result<(), Refusal> {
        self.write(Write::DeleteRoom { head, players }).await.map(drop)
    }

    /// Oldest first.
    pub(crate) async fn lobby_chat(&self) -> Result<Vec<ChatLine>, Refusal> {
        self.read(read::lobby_chat).await
    }

    pub(crate) async fn save_lobby_chat(&self, line: &ChatLine) -> Result<(), Refusal> {
        let person = to_json(&Person::from(&line.from));
        self.write(Write::LobbyChat { person, text: line.text.clone() }).await.map(drop)
    }

    async fn write(&self, write: Write) -> Result<Option<Head>, Refusal> {
        let (done, committed) = oneshot::channel();
        self.writes.send(Some((write, done))).await.map_err(stopping)?;
        committed.await.map_err(stopping)?.map_err(|cause| unavailable(&cause))
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (done, answer) = oneshot::channel();
        let query: Query = Box::new(move |db| drop(done.send(query(db))));
        self.reads.send(Some(query)).await.map_err(stopping)?;
        answer.await.map_err(stopping)?.map_err(|cause| {
            tracing::error!(%cause, "a read from the database failed");
            unavailable(&cause.to_string())
        })
    }
}
