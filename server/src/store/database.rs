//! Naming a database, and what can go wrong in opening one.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::postgres;
use super::sql::Failure;

/// Where a server keeps everything. Printing one shows no password.
#[derive(Clone)]
#[non_exhaustive]
pub enum Database {
    /// A SQLite file. It and its folder are made if they are missing.
    Sqlite(PathBuf),
    /// A `postgres://` URL of a database that exists. Its tables are made if they are missing.
    Postgres(String),
}

impl<P: AsRef<Path>> From<P> for Database {
    fn from(file: P) -> Database {
        Database::Sqlite(file.as_ref().into())
    }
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

/// Why a database cannot be opened or copied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseError {
    /// Another server has it open, and the two are not nodes of one cluster.
    #[error("another Gridhall server is using this database; stop it, or choose another")]
    InUse,
    /// A later Gridhall wrote it. It has been left as it was.
    #[error(
        "a newer Gridhall wrote this database (format {found}, and this one reads up to {known}); \
         upgrade Gridhall"
    )]
    TooNew {
        /// The database's format.
        found: u32,
        /// The latest format that this version reads.
        known: u32,
    },
    /// It is another program's database. It has been left as it was.
    #[error("this is not a Gridhall database")]
    Foreign,
    /// A copy would be mixed with what it holds. It has been left as it was.
    #[error("the database to copy into already has players")]
    NotEmpty,
    /// The file or its folder cannot be used.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The database has failed, for the reason given.
    #[error("{0}")]
    Failed(String),
}

impl From<Failure> for DatabaseError {
    fn from(cause: Failure) -> DatabaseError {
        DatabaseError::Failed(cause.to_string())
    }
}
