//! Writing a server's finished games as records.

use std::io::Write;

use gridhall_protocol::Search;
use uuid::Uuid;

use super::import::{ArchiveError, ID_TAG, PRIVATE_TAG, account_named};
use super::search::Filter;
use super::store::{STORED_COLUMNS, StoredGame, read_game, stored_row};
use crate::store::{Database, DatabaseError, OperatorDb};

/// The games in memory at a time.
const PAGE: i64 = 200;

/// Which games [`export_games`] writes: those that fit all that is given.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ExportFilter {
    /// As a search has them. Its position and its `next` must be absent.
    pub search: Search,
    /// The tournament that they were played in.
    pub tournament: Option<Uuid>,
}

/// Writes finished games, the private ones too, whether or not a server is running. Imported games
/// come first, and the rest in the order that they ended. Gives how many were written, and the ids
/// of any that are damaged. It blocks, so call it outside any async runtime.
pub fn export_games(
    database: &Database,
    ExportFilter { search, tournament }: &ExportFilter,
    out: &mut dyn Write,
) -> Result<(u64, Vec<Uuid>), ArchiveError> {
    let db = &*OperatorDb::open(database)?.db;
    let account = account_named(db, search.player.as_deref().unwrap_or_default())?;
    let filter =
        Filter::new(search, account).map_err(|cause| ArchiveError::Refused(cause.message))?;
    let query =
        format!("SELECT {STORED_COLUMNS} FROM games WHERE number > $1 ORDER BY number LIMIT $2");
    let (mut last, mut written, mut damaged) = (i64::MIN, 0, Vec::new());
    loop {
        let page = db.rows(&query, &[last.into(), PAGE.into()]).map_err(DatabaseError::from)?;
        let Some(end) = page.last() else { return Ok((written, damaged)) };
        last = end.one().map_err(DatabaseError::from)?;
        for row in page {
            let id = row.get(1).unwrap_or_default();
            let Ok(stored) = read_game(&row, stored_row) else {
                damaged.push(id);
                continue;
            };
            let facts = &stored.row.facts;
            let (own, is_listed) = (facts.tournament.as_ref().map(|it| it.id), facts.is_listed());
            if facts.is_unplayed() || !filter.admits(facts) || tournament.or(own) != own {
                continue;
            }
            let Ok(mut record) = StoredGame::new(db, stored).map_err(DatabaseError::from)?.record()
            else {
                damaged.push(id);
                continue;
            };
            record.tags.push((ID_TAG.into(), id.to_string()));
            record.tags.extend((!is_listed).then(|| (PRIVATE_TAG.into(), "1".into())));
            writeln!(out, "{record}").map_err(ArchiveError::Output)?;
            written += 1;
        }
    }
}
