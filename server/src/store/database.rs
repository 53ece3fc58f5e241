use std::fmt;
use std::path::PathBuf;

use super::postgres;

/// Where a server keeps everything. Printing one shows no password.
#[derive(Clone)]
#[non_exhaustive]
pub enum Database {
    /// A SQLite file. It and its folder are made if they are missing; an empty one is refused.
    Sqlite(PathBuf),
    /// A `postgres://` URL of a database that exists. Its tables are made if they are missing.
    Postgres(String),
}

impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Database::Sqlite(file) => file.display().fmt(f),
            Database::Postgres(url) => f.write_str(&postgres::describe(url)),
        }
    }
}

impl fmt::Debug for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
