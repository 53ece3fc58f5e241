use super::backend::Db;
use super::postgres::{Address, Postgres};
use super::sqlite::require_file;
use super::{Database, DatabaseError};

impl Database {
    /// Refuses one that starting a server would create. It blocks.
    pub(crate) fn require_existing(&self) -> Result<(), DatabaseError> {
        match self {
            Database::Sqlite(file) => require_file(file),
            Database::Postgres(url) => {
                let db: &Db = &Postgres::connect(Address::new(url)?, Default::default())?;
                let tables = "SELECT 1 FROM pg_tables WHERE schemaname = current_schema";
                db.has(tables, ())?.then_some(()).ok_or(DatabaseError::Empty)
            }
        }
    }
}
