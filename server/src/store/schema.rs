//! Opening a database: the lock, the settings and the migrations.

use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::{Connection, OpenFlags};

/// Marks a SQLite file as ours: "GRID".
const APPLICATION_ID: i32 = 0x4752_4944;

/// Each brings a database from the version of its index to the next. Released ones never change.
const MIGRATIONS: &[&str] = &[include_str!("migrations/1.sql")];

/// More than the store has, so that none is prepared twice.
const STATEMENTS: usize = 100;

/// Why a database cannot be opened or copied.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum DatabaseError {
    /// Another server has it open.
    #[error("another Gridhall server is using this database; stop it, or choose another file")]
    InUse,
    /// A later Gridhall wrote it. It has been left as it was.
    #[error(
        "a newer Gridhall wrote this database (format {found}, and this one reads up to {known}); \
         upgrade Gridhall"
    )]
    TooNew {
        /// The file's format.
        found: u32,
        /// The latest format that this version reads.
        known: u32,
    },
    /// It is another program's database. It has been left as it was.
    #[error("this is not a Gridhall database")]
    Foreign,
    /// The file or its folder cannot be used.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// SQLite has failed, for the reason given.
    #[error("{0}")]
    Sqlite(String),
}

impl From<rusqlite::Error> for DatabaseError {
    fn from(cause: rusqlite::Error) -> DatabaseError {
        DatabaseError::Sqlite(cause.to_string())
    }
}

/// Opens the database to write, making or upgrading it. No other server can while the returned
/// lock is kept.
pub(super) fn open_writer(path: &Path) -> Result<(Connection, File), DatabaseError> {
    fs::create_dir_all(folder_of(path))?;
    create_private(path)?;
    let lock = lock(path)?;
    let version = version_of(&open_reader(path)?)?;
    let mut connection = open_to_write(path, Duration::from_secs(2))?;
    for (done, migration) in (1..).zip(MIGRATIONS).skip(version as usize) {
        let transaction = connection.transaction()?;
        transaction.execute_batch(migration)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", done)?;
        transaction.commit()?;
    }
    Ok((connection, lock))
}

/// Opens a database that a server of this version has open, to write a little.
pub(super) fn open_beside_server(path: &Path) -> Result<Connection, DatabaseError> {
    version_of(&open_reader(path)?)?;
    open_to_write(path, Duration::from_secs(20))
}

fn open_to_write(path: &Path, patience: Duration) -> Result<Connection, DatabaseError> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(patience)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    // `fullfsync` matters on macOS, whose plain fsync leaves data in the drive's cache.
    // `secure_delete` leaves no trace of a deleted player in the file's free pages.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON;",
    )?;
    Ok(connection)
}

pub(super) fn open_reader(path: &Path) -> Result<Connection, DatabaseError> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    Ok(connection)
}

/// Copies a database, which may be in use, to a new file. The copy is of one moment.
pub fn backup(database: &Path, to: &Path) -> Result<(), DatabaseError> {
    fs::metadata(database)?;
    let source = open_reader(database)?;
    if version_of(&source)? == 0 {
        return Err(DatabaseError::Foreign);
    }
    // Under its real name only once it is whole, and never in place of another file.
    let copy = tempfile::NamedTempFile::new_in(folder_of(to))?;
    source.execute("VACUUM INTO ?1", [copy.path().to_string_lossy()])?;
    copy.as_file().sync_all()?;
    copy.persist_noclobber(to).map_err(|failed| failed.error)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file holds private chat, so only its owner may read it. SQLite's side files follow suit.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    // Closing an existing file would drop the locks of any SQLite connection in this process.
    match options.write(true).create_new(true).open(path) {
        Err(cause) if cause.kind() != io::ErrorKind::AlreadyExists => Err(cause),
        _ => Ok(()),
    }
}

fn lock(database: &Path) -> Result<File, DatabaseError> {
    let mut name = fs::canonicalize(database)?.into_os_string();
    name.push("-lock");
    let file = File::create(PathBuf::from(name))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
        Err(TryLockError::Error(cause)) => Err(cause.into()),
    }
}

/// 0 for an empty database.
fn version_of(connection: &Connection) -> Result<u32, DatabaseError> {
    let (id, found, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    let known = MIGRATIONS.len() as u32;
    match id {
        APPLICATION_ID if found > known => Err(DatabaseError::TooNew { found, known }),
        APPLICATION_ID => Ok(found),
        _ if tables == 0 => Ok(0),
        _ => Err(DatabaseError::Foreign),
    }
}
