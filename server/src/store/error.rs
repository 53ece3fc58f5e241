use std::io;

use super::sql::Failure;

/// Why a database cannot be opened or copied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseError {
    /// Another server has it open, and the two are not nodes of one cluster.
    #[error("another Gridhall server is using this database")]
    InUse,
    /// It must be upgraded, and a server of an earlier version has it open.
    #[error("an older Gridhall is using this database, and versions cannot share one")]
    OlderServer,
    /// A later Gridhall wrote it. It has been left as it was.
    #[error(
        "a newer Gridhall wrote this database (format {found}, and this one reads up to {known}); \
         upgrade Gridhall"
    )]
    #[non_exhaustive]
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
    /// There is no such file, and it is not to be made.
    #[error("there is no such file")]
    Missing,
    /// It is an empty file, which may have been truncated, or it has no tables and is not to be
    /// given any. It has been left as it was.
    #[error("it is empty")]
    Empty,
    /// The file is damaged, in the way given. It has been left as it was.
    #[error("it is damaged ({0})")]
    Damaged(String),
    /// A backup cannot be written where it was asked for.
    #[error(transparent)]
    Destination(io::Error),
    /// The file or its folder cannot be used.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The database has failed, for the reason given.
    #[error("{0}")]
    Failed(String),
}

impl DatabaseError {
    pub(crate) fn failed(cause: impl ToString) -> DatabaseError {
        DatabaseError::Failed(cause.to_string())
    }
}

impl From<Failure> for DatabaseError {
    fn from(cause: Failure) -> DatabaseError {
        DatabaseError::failed(cause)
    }
}
