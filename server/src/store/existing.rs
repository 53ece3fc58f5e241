//! Reaching a database without being its server.

use super::backend::Db;
use super::database::Database;
use super::error::DatabaseError;
use super::postgres::{Postgres, PostgresAddress};
use super::sqlite::{Sqlite, require_file};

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
                Box::new(Postgres::connect(PostgresAddress::new(url)?, Default::default())?)
            }
        })
    }
}
