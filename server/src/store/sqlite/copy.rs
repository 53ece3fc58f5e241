use std::io;
use std::path::Path;

use tempfile::NamedTempFile;

use super::check::check_pages;
use super::file::{folder_of, open_reader, require_file, version_of};
use crate::store::error::DatabaseError;

/// Copies a SQLite database, which may be in use, to a new file. The copy is of one moment. A
/// damaged one is refused. It blocks.
pub fn backup(database: &Path, to: &Path) -> Result<(), DatabaseError> {
    require_file(database)?;
    let source = open_reader(database)?;
    version_of(&source)?;
    check_pages(&source)?;
    // Only the kind, since the rest names the temporary file.
    let unwritten = |cause: io::Error| DatabaseError::Destination(cause.kind().into());
    // Under its real name only once it is whole, and never in place of another file.
    let copy = NamedTempFile::new_in(folder_of(to)).map_err(unwritten)?;
    source.execute("VACUUM INTO ?", [copy.path().to_string_lossy()])?;
    copy.as_file().sync_all().map_err(unwritten)?;
    copy.persist_noclobber(to).map(drop).map_err(|failed| unwritten(failed.error))
}
