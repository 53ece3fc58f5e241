//! Opening and closing the store, and handing work to its threads.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicI64, Ordering};
use std::thread::{self, JoinHandle};

use gridhall_protocol::{ErrorCode, Refusal};
use parking_lot::Mutex;
use tokio::runtime::Handle;
use tokio::sync::mpsc;

use super::backend::Db;
use super::damage::Damage;
use super::database::Database;
use super::error::DatabaseError;
use super::node_id::NodeId;
use super::pace::Pace;
use super::postgres::{Lease, Postgres, PostgresAddress, Renewal};
use super::sql;
use super::sqlite::{self, Backups, Sqlite};
use super::uptime::{Dependency, Time, Uptime};
use super::workers::Workers;
use super::writer::{self, Job, Writer};
use crate::metrics::Metrics;

const QUEUE: usize = 4096;
const READERS: usize = 4;

/// A handle to the database's threads: one that writes, some that read, and with PostgreSQL one
/// that keeps the lease.
pub(crate) struct Store {
    /// A `None` ends the writer.
    writes: mpsc::Sender<Option<Box<dyn Job>>>,
    writer: Mutex<Option<JoinHandle<()>>>,
    readers: Workers<Box<Db>>,
    lease: Option<Workers<Lease>>,
    damage: Arc<Damage>,
    database: Database,
    pub(super) lease_number: Arc<AtomicI64>,
    is_leader: AtomicBool,
    pub(crate) pace: Arc<Pace>,
    pub(crate) uptime: Arc<Uptime>,
    /// The same for all nodes on this database, and for no others.
    pub(crate) cluster_name: String,
}

fn unavailable(cause: impl std::fmt::Display) -> Refusal {
    let message = format!("the server cannot use its database just now ({cause}); try again");
    Refusal::new(ErrorCode::Unavailable, message)
}

fn stopping() -> Refusal {
    unavailable("it is stopping")
}

impl Store {
    /// Blocks the thread, which must belong to a runtime. Unless `is_alone`, other nodes may have
    /// the database open too.
    pub(crate) fn open(
        database: &Database,
        node: NodeId,
        is_alone: bool,
        backups: Backups,
        metrics: Arc<Metrics>,
    ) -> Result<Store, DatabaseError> {
        let (mut lease, mut lease_number, mut cluster_name) = Default::default();
        let (db, readers, now): (Box<Db>, Vec<Box<Db>>, _) = match database {
            Database::Sqlite(file) => {
                let writer = Sqlite::writer(file, backups)?;
                let now = writer.stored_uptime()?;
                let reader = |_| Ok(Box::new(Sqlite::reader(file)?) as Box<Db>);
                let readers = (0..READERS).map(reader).collect::<Result<_, DatabaseError>>()?;
                (Box::new(writer), readers, now)
            }
            Database::Postgres(url) => {
                let address = PostgresAddress::new(url)?;
                cluster_name = address.migrate()?;
                let mut held = Lease::new(address.clone(), node, is_alone);
                let now = held.renew(Time(0))?.now;
                lease_number = held.number();
                lease = Some(Workers::start("store-lease", vec![held])?);
                let connect = || -> sql::Result<Box<Db>> {
                    Ok(Box::new(Postgres::connect(address.clone(), Arc::clone(&lease_number))?))
                };
                let readers = std::iter::repeat_with(connect).take(READERS);
                (connect()?, readers.collect::<Result<_, _>>()?, now)
            }
        };
        let (uptime, stored_uptime) =
            (Arc::new(Uptime::running_from(now)), lease.is_none().then_some(now));
        let (runtime, damage, pace) = (Handle::current(), Arc::default(), Arc::default());
        let writer = Writer {
            db,
            runtime,
            stored_uptime,
            uptime: Arc::clone(&uptime),
            damage: Arc::clone(&damage),
            pace: Arc::clone(&pace),
            metrics,
        };
        let (writes, jobs) = mpsc::channel(QUEUE);
        let writer =
            thread::Builder::new().name("store-write".into()).spawn(|| writer.run(jobs))?;
        let (writer, readers) = (Mutex::new(Some(writer)), Workers::start("store-read", readers)?);
        let is_leader = AtomicBool::new(is_alone);
        Ok(Store {
            pace,
            is_leader,
            writes,
            writer,
            readers,
            lease,
            damage,
            database: database.clone(),
            lease_number,
            uptime,
            cluster_name,
        })
    }

    /// Commits what is queued and lets go of the database. SQLite's writer goes after its readers,
    /// so that it folds the log into the main file, unless that is damaged.
    pub(crate) async fn close(&self) {
        self.save_uptime().await.ok();
        if !self.is_damaged() {
            self.readers.stop().await;
        }
        self.writes.send(None).await.ok();
        let writer = self.writer.lock().take();
        if let Some(writer) = writer {
            tokio::task::spawn_blocking(|| writer.join()).await.ok();
        }
        self.readers.stop().await;
        if let Some(lease) = &self.lease {
            let now = self.now();
            lease.run(move |lease| lease.end(now)).await;
            lease.stop().await;
        }
    }

    pub(crate) fn now(&self) -> Time {
        self.uptime.now()
    }

    /// Whether games can go on.
    pub(crate) fn is_healthy(&self) -> bool {
        self.uptime.is_healthy()
    }

    pub(crate) fn is_damaged(&self) -> bool {
        self.damage.check().is_err()
    }

    /// Whether this is the one server that does the chores of the whole database.
    pub(crate) fn is_leader(&self) -> bool {
        self.is_leader.load(Ordering::SeqCst)
    }

    pub(crate) fn set_leader(&self, is_leader: bool) {
        self.is_leader.store(is_leader, Ordering::SeqCst);
    }

    pub(crate) fn has_lease(&self) -> bool {
        self.lease.is_some()
    }

    pub(crate) async fn renew_lease(&self) -> Result<Renewal, Refusal> {
        let lease = self.lease.as_ref().ok_or_else(|| unavailable("it has no leases"))?;
        let now = self.now();
        let renewal = lease.run(move |lease| lease.renew(now)).await;
        let renewal = renewal.ok_or_else(stopping)?.map_err(unavailable)?;
        self.uptime.catch_up(renewal.now);
        Ok(renewal)
    }

    /// Whether the other nodes are known to have ended this one's lease.
    pub(crate) async fn has_lost_lease(&self) -> bool {
        let lease = self.lease_number.load(Ordering::SeqCst);
        let is_held = self.read(move |db| db.has("SELECT 1 FROM nodes WHERE lease = $1", [lease]));
        is_held.await.is_ok_and(|is_held| !is_held)
    }

    /// Also finds out whether the database takes writes. Where leases store the time, it does only that.
    pub(crate) async fn save_uptime(&self) -> Result<(), Refusal> {
        let now = self.now();
        match self.has_lease() {
            true if self.uptime.has_failed(Dependency::Writes) => self.write(|_| Ok(())).await,
            true => Ok(()),
            false => self.write(move |db| sqlite::save_uptime(db, now)).await,
        }
    }

    /// Leaves nothing that has been deleted in SQLite's log, and says whether that has worked.
    pub(crate) async fn purge_log(&self) -> bool {
        let Database::Sqlite(file) = self.database.clone() else { return true };
        let purge = || tokio::task::spawn_blocking(move || Sqlite::purge_log_of(&file));
        !self.is_damaged() && matches!(purge().await, Ok(Ok(())))
    }

    /// Returns once `change` is committed. It may be run more than once. An error from it
    /// rolls back and repeats a whole batch, so it must give an expected refusal as a value.
    pub(crate) async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&Db) -> sql::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.write_at_pace(true, change).await
    }

    /// Unless it `is_urgent`, it may wait for others to share its commit.
    pub(crate) async fn write_at_pace<T: Send + 'static>(
        &self,
        is_urgent: bool,
        change: impl Fn(&Db) -> sql::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let (job, committed) = writer::job(change);
        self.writes.send(Some(job)).await.map_err(|_| stopping())?;
        if is_urgent {
            self.pace.hurry();
        }
        committed.await.map_err(|_| stopping())?.map_err(unavailable)
    }

    /// For a change that another node's could conflict with.
    pub(crate) async fn write_serialised<T: Send + 'static>(
        &self,
        change: impl Fn(&Db) -> sql::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.write(move |db| db.take_write_lock().and_then(|()| change(db))).await
    }

    pub(crate) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&Db) -> sql::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let answer = self.readers.run(|db| query(&**db)).await.ok_or_else(stopping)?;
        answer.map_err(|cause| {
            self.damage.note(&cause);
            if cause.is_damage {
                self.uptime.set(Dependency::Writes, false);
            }
            // An outage is logged once, by whatever noticed it.
            if self.is_healthy() {
                tracing::error!(%cause, "a read from the database failed");
            }
            unavailable(cause)
        })
    }
}
