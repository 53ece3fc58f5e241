//! Opening a database: the lock, the settings and the migrations.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OpenFlags, TransactionBehavior};
use tempfile::NamedTempFile;

use super::Sqlite;
use super::backups::Backups;
use super::check::{check_pages, require_header, require_no_log};
use crate::store::backend::Backend;
use crate::store::error::DatabaseError;
use crate::store::migrations::{LATEST_FORMAT, migrations_from};

/// Marks a SQLite file as ours: "GRID".
const APPLICATION_ID: i32 = 0x4752_4944;

/// More than the store has, so that none is prepared twice.
const STATEMENTS: usize = 250;

impl Sqlite {
    /// Opens the database to write, making or upgrading it. No other server can while this is kept.
    pub(in crate::store) fn writer(path: &Path, backups: Backups) -> Result<Sqlite, DatabaseError> {
        match require_file(path) {
            Err(DatabaseError::Missing) => create(path)?,
            Err(cause) => return Err(cause),
            // Looked at first, so that no side file is left beside one that is refused.
            Ok(()) => {
                open_writable(path)?;
                version_of(&open_reader(path)?)?;
            }
        }
        let lock = lock(path)?;
        let version = {
            let reader = open_reader(path)?;
            let version = version_of(&reader)?;
            check_pages(&reader)?;
            version
        };
        let mut connection = open_to_write(path, Duration::from_secs(2))?;
        // Only beginning to write shows whether the side files may be written too.
        connection.transaction()?.rollback()?;
        if version < LATEST_FORMAT
            && let Some(file) = backups.make(path).map_err(no_backup)?
        {
            tracing::info!(
                "the database is being upgraded, and {} has it as it was",
                file.display()
            );
        }
        migrate(&mut connection, version)?;
        Ok(Sqlite { connection, _lock: Some(lock) })
    }

    pub(in crate::store) fn reader(path: &Path) -> Result<Sqlite, DatabaseError> {
        Ok(Sqlite { connection: open_reader(path)?, _lock: None })
    }

    /// Opens a database that a server of this version has open, to write a little.
    pub(in crate::store) fn beside_server(path: &Path) -> Result<Sqlite, DatabaseError> {
        version_of(&open_reader(path)?)?;
        Ok(Sqlite { connection: open_to_write(path, Duration::from_secs(20))?, _lock: None })
    }

    /// For the server itself. Its moves wait meanwhile, so it soon gives up on a long reader.
    pub(in crate::store) fn purge_log_of(path: &Path) -> Result<(), DatabaseError> {
        let connection = open_to_write(path, Duration::from_millis(50))?;
        Ok(Sqlite { connection, _lock: None }.purge_log()?)
    }
}

fn no_backup(cause: DatabaseError) -> DatabaseError {
    let message = format!("it must be upgraded, and no backup can be made first: {cause}");
    DatabaseError::Destination(io::Error::other(message))
}

fn migrate(connection: &mut Connection, version: u32) -> Result<(), DatabaseError> {
    if version == LATEST_FORMAT {
        return Ok(());
    }
    let transaction = connection.transaction()?;
    for migration in migrations_from(version)? {
        transaction.execute_batch(migration.sqlite)?;
    }
    transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
    transaction.pragma_update(None, "user_version", LATEST_FORMAT)?;
    Ok(transaction.commit()?)
}

/// SQLite itself settles for reading a file that it may not write.
fn open_writable(path: &Path) -> Result<Connection, DatabaseError> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    if connection.is_readonly(MAIN_DB)? {
        return Err(io::Error::from(ErrorKind::PermissionDenied).into());
    }
    Ok(connection)
}

fn open_to_write(path: &Path, busy_timeout: Duration) -> Result<Connection, DatabaseError> {
    let mut connection = open_writable(path)?;
    connection.busy_timeout(busy_timeout)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    // `fullfsync` matters on macOS, whose plain fsync leaves data in the drive's cache.
    // `secure_delete` leaves no trace of a deleted player in the file's free pages.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
         PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;",
    )?;
    Ok(connection)
}

pub(super) fn open_reader(path: &Path) -> Result<Connection, DatabaseError> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
    let connection = Connection::open_with_flags(path, flags)?;
    connection.set_prepared_statement_cache_capacity(STATEMENTS);
    Ok(connection)
}

/// Refuses a path with no file or an empty one, more clearly than SQLite would.
pub(crate) fn require_file(path: &Path) -> Result<(), DatabaseError> {
    let (kind, problem) = match fs::metadata(path) {
        Ok(found) if found.is_dir() => (ErrorKind::IsADirectory, "it is a folder, not a file"),
        Ok(_) => return require_header(path),
        Err(cause) => match cause.kind() {
            ErrorKind::NotFound => return Err(DatabaseError::Missing),
            kind @ ErrorKind::NotADirectory => (kind, "a file is where its folder should be"),
            _ => return Err(cause.into()),
        },
    };
    Err(io::Error::new(kind, problem).into())
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The file gets its name only once it has its tables, so an empty one is never our own doing. It
/// holds private chat, so only its owner may read it. SQLite's side files follow suit.
fn create(path: &Path) -> Result<(), DatabaseError> {
    require_no_log(path)?;
    fs::create_dir_all(folder_of(path))?;
    // Only the kind, since the rest names the temporary file.
    let unwritten = |cause: io::Error| io::Error::from(cause.kind());
    let (file, draft) = NamedTempFile::new_in(folder_of(path)).map_err(unwritten)?.into_parts();
    let mut connection = open_writable(&draft)?;
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
    migrate(&mut connection, 0)?;
    connection.execute_batch("PRAGMA journal_mode = WAL")?;
    drop(connection);
    file.sync_all()?;
    // Closing it later would drop the locks of any SQLite connection in this process.
    drop(file);
    match draft.persist_noclobber(path) {
        Err(failed) if failed.error.kind() != ErrorKind::AlreadyExists => Err(failed.error.into()),
        _ => Ok(()),
    }
}

pub(super) fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn lock(database: &Path) -> Result<File, DatabaseError> {
    let name = with_suffix(&fs::canonicalize(database)?, "-lock");
    // Reading is enough, so one that `sudo gridhall admin` has made does not shut the owner out.
    let file = File::open(&name).or_else(|_| File::create(&name))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(DatabaseError::InUse),
        Err(TryLockError::Error(cause)) => Err(cause.into()),
    }
}

pub(super) fn version_of(connection: &Connection) -> Result<u32, DatabaseError> {
    let (id, found, tables): (i32, u32, u32) = connection.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match id {
        APPLICATION_ID => migrations_from(found).map(|_| found),
        _ if tables == 0 => Err(DatabaseError::Empty),
        _ => Err(DatabaseError::Foreign),
    }
}
