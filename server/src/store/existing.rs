//! Reaching a database without being its server.

use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::backend::Db;
use super::database::Database;
use super::error::DatabaseError;
use super::postgres::{NO_NODE, Postgres, PostgresAddress};
use super::sql;
use super::sqlite::{Backups, Sqlite, require_file};

/// A connection for a long task of the operator's, whether or not a server is running.
pub(crate) struct OperatorDb {
    pub(crate) db: Box<Db>,
    /// Whether a server may be waiting to write.
    is_shared: bool,
}

impl OperatorDb {
    /// Upgrades the database first, if it needs that. It blocks.
    pub(crate) fn open(database: &Database) -> Result<OperatorDb, DatabaseError> {
        database.require_existing()?;
        let is_shared = match database {
            Database::Sqlite(file) => match Sqlite::writer(file, Backups(usize::MAX)) {
                Ok(db) => return Ok(OperatorDb { db: Box::new(db), is_shared: false }),
                Err(DatabaseError::InUse) => true,
                Err(cause) => return Err(cause),
            },
            Database::Postgres(url) => PostgresAddress::new(url)?.migrate().map(|_| false)?,
        };
        Ok(OperatorDb { db: database.connect()?, is_shared })
    }

    /// Commits `work`, which should be short.
    pub(crate) fn write(&self, mut work: impl FnMut(&Db) -> sql::Result<()>) -> sql::Result<()> {
        let began = Instant::now();
        self.db.transact(&mut || self.db.take_write_lock().and_then(|()| work(&*self.db)))?;
        if self.is_shared {
            // SQLite has no queue for its lock: a waiting writer looks for it at growing intervals.
            sleep(began.elapsed().min(Duration::from_millis(30)));
        }
        Ok(())
    }
}

impl Database {
    /// Refuses one that starting a server would create. It blocks.
    pub(crate) fn require_existing(&self) -> Result<(), DatabaseError> {
        if let Database::Sqlite(file) = self {
            return require_file(file);
        }
        let tables = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema";
        self.connect()?.has(tables, ())?.then_some(()).ok_or(DatabaseError::Empty)
    }

    /// A connection beside those of the server that has it open. It blocks.
    pub(crate) fn connect(&self) -> Result<Box<Db>, DatabaseError> {
        Ok(match self {
            Database::Sqlite(file) => Box::new(Sqlite::beside_server(file)?),
            Database::Postgres(url) => {
                Box::new(Postgres::connect(PostgresAddress::new(url)?, Arc::new(NO_NODE.into()))?)
            }
        })
    }
}
