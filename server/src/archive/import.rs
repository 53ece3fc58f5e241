//! Adding the games of a club's old records to the archive.

use std::collections::HashMap;
use std::{fmt, io};

use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Seat, quoted};
use gridhall_protocol::training::Analysis;
use gridhall_protocol::{PlayerId, text};
use sha2::{Digest, Sha256};
use uuid::Uuid;

use super::finished::{GameFacts, Origin, Side};
use super::game_view::{self, UNKNOWN};
use super::search::Entries;
use super::store::{STORED_COLUMNS, list_game, read_game, stored_row};
use crate::players::find_account;
use crate::store::{
    Database, DatabaseError, Db, Failure, OperatorDb, Params, Result, Row, to_json,
};

/// The tags of an export: a game's id, so that importing it again adds nothing, and that it is private.
pub(super) const ID_TAG: &str = "XI";
pub(super) const PRIVATE_TAG: &str = "XP";

/// The games and the rows of the index in one commit, for which a running server's moves may wait.
const GAMES_AT_ONCE: usize = 500;
const ROWS_AT_ONCE: usize = 8_000;
/// The games that are indexed together. The more, the fewer times each page of the index is written.
const GAMES_SORTED: usize = 25_000;

/// The reasons that the clients have words for, beside the board's own.
const REASONS: [&str; 4] = ["resign", "timeout", "agreement", "abandoned"];

/// Why games cannot be imported or exported.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArchiveError {
    /// The database cannot be used.
    #[error(transparent)]
    Database(#[from] DatabaseError),
    /// A filter or a name makes no sense, for the reason given.
    #[error("{0}")]
    Refused(String),
    /// The records cannot be written.
    #[error(transparent)]
    Output(io::Error),
}

/// What an [`Import`] has done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The games that are new.
    pub added: u64,
    /// Those that the archive had already.
    pub known: u64,
}

/// Adds games to a database, whether or not a server is running. They are never rated. It blocks, so
/// use it outside any async runtime.
pub struct Import {
    db: OperatorDb,
    /// By the name in the records, in lower case.
    accounts: HashMap<String, PlayerId>,
    /// Those of the names that no game has had yet. Until none is left, nothing is stored.
    unmet: Vec<String>,
    waiting: Vec<NewGame>,
    done: Imported,
}

impl fmt::Debug for Import {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Import").field("done", &self.done).finish_non_exhaustive()
    }
}

struct NewGame {
    id: Uuid,
    facts: GameFacts,
    moves: String,
    analysis: String,
}

pub(super) fn account_named(db: &Db, username: &str) -> Result<Option<PlayerId>, DatabaseError> {
    let Ok(username) = text::account_name(username) else { return Ok(None) };
    Ok(find_account(db, &username)?.map(|account| account.0))
}

impl Import {
    /// Each of `players` is a name in the records, and the username of the account that it means.
    pub fn new(database: &Database, players: &[(String, String)]) -> Result<Import, ArchiveError> {
        let (db, mut accounts) = (OperatorDb::open(database)?, HashMap::new());
        for (name, username) in players {
            let missing =
                || ArchiveError::Refused(format!("no account is called {}", quoted(username)));
            let account = account_named(&*db.db, username)?.ok_or_else(missing)?;
            accounts.insert(name.trim().to_lowercase(), account);
        }
        let unmet = accounts.keys().cloned().collect();
        Ok(Import { db, accounts, unmet, waiting: Vec::new(), done: Imported::default() })
    }

    /// It is stored by the time that [`Import::finish`] returns.
    pub fn add(&mut self, record: Record) -> Result<(), ArchiveError> {
        self.unmet.retain(|name| record.players.0.iter().all(|it| it.to_lowercase() != *name));
        self.waiting.push(self.new_game(record));
        if self.waiting.len() >= GAMES_AT_ONCE && self.unmet.is_empty() {
            self.store().map_err(DatabaseError::from)?;
        }
        Ok(())
    }

    /// Stores the last games, and makes them all searchable. If that is cut short, the next search
    /// or import finishes it. If one of the players' names was in no game, nothing is stored, since a
    /// second import could not put that right.
    pub fn finish(mut self) -> Result<Imported, ArchiveError> {
        if let Some(name) = self.unmet.iter().min() {
            let cause = format!("no game has a player called {}, so none was added", quoted(name));
            return Err(ArchiveError::Refused(cause));
        }
        self.store().and_then(|()| self.index()).map_err(DatabaseError::from)?;
        Ok(self.done)
    }

    fn new_game(&self, mut record: Record) -> NewGame {
        let mut take = |name: &str| {
            let at = record.tags.iter().position(|tag| tag.0 == name)?;
            Some(record.tags.remove(at).1)
        };
        let (id, is_private) =
            (take(ID_TAG).and_then(|id| id.parse().ok()), take(PRIVATE_TAG).is_some());
        let (spec, start) = (record.game.spec().to_string(), record.game.start_text());
        let moves = game_view::moves(&record.game).join(" ");
        let (Record { event, date, round, .. }, names) = (&record, &record.players.0);
        let winner = record.result.winner().map(Seat::index);
        let same =
            Sha256::digest(to_json(&(&spec, &start, &moves, names, event, date, round, winner)));
        let side = |seat: Seat| match self.accounts.get(&record.players[seat].to_lowercase()) {
            Some(account) => Side::Player { id: account.0, bot: false },
            None => Side::Named(record.players[seat].clone()),
        };
        let facts = GameFacts {
            spec,
            start,
            clock_ms: None,
            public: !is_private,
            rated: false,
            sides: Seat::BOTH.map(side),
            winner: record.result.winner().map(Into::into),
            reason: reason(&record).into(),
            unix_seconds: 0,
            plies: record.game.plies().len(),
            tournament: None,
            imported: Some(Origin { event: event.clone(), date: date.clone() }),
        };
        (record.players, record.annotations.end) = (Default::default(), Some(facts.plies));
        let analysis = to_json(&Analysis::new(&record, &record.annotations));
        let id = id.unwrap_or(Uuid::from_bytes(std::array::from_fn(|index| same[index])));
        NewGame { id, facts, moves, analysis }
    }

    fn store(&mut self) -> Result<()> {
        let waiting = std::mem::take(&mut self.waiting);
        waiting.chunks(GAMES_AT_ONCE).try_for_each(|games| self.commit(games))
    }

    /// Their numbers go down from zero, so that histories have them after the games played here.
    fn commit(&mut self, games: &[NewGame]) -> Result<()> {
        let insert =
            "INSERT INTO games (number, id, facts, moves, imported) VALUES ($1, $2, $3, $4, $5)
                      ON CONFLICT (id) DO NOTHING";
        let annotate =
            "UPDATE games SET imported = $2 WHERE id = $1 AND length(imported) < length($2)";
        let mut added = 0;
        self.db.write(|db| {
            let lowest: Option<Option<i64>> =
                db.first("SELECT min(number) FROM games", (), Row::one)?;
            for NewGame { id, facts, moves, analysis } in games {
                let number = lowest.flatten().unwrap_or(0).min(0) - 1 - added as i64;
                if db.run(insert, (number, *id, to_json(facts), moves, analysis))? > 0 {
                    list_game(db, number, facts)?;
                    added += 1;
                } else {
                    db.run(annotate, (*id, analysis))?;
                }
            }
            Ok(())
        })?;
        self.done.added += added;
        self.done.known += games.len() as u64 - added;
        Ok(())
    }

    fn index(&self) -> Result<(), Failure> {
        let query = format!(
            "SELECT {STORED_COLUMNS} FROM games WHERE number IN (
                 SELECT game FROM unindexed WHERE game < $1 ORDER BY game DESC LIMIT $2)"
        );
        let mut below = 0;
        loop {
            let (mut entries, mut numbers) = (Entries::default(), Vec::new());
            while numbers.len() < GAMES_SORTED {
                let rows = self.db.db.rows(&query, &[below, GAMES_AT_ONCE as i64].values())?;
                let read = rows.iter().map(Row::one).collect::<Result<Vec<i64>>>()?;
                let Some(&lowest) = read.iter().min() else { break };
                let games = rows.iter().flat_map(|row| read_game(row, stored_row));
                games.for_each(|game| entries.add(&game));
                numbers.extend(read);
                below = lowest;
            }
            let Some(&highest) = numbers.iter().max() else { return Ok(()) };
            entries.sort();
            entries.parts(ROWS_AT_ONCE).try_for_each(|part| self.db.write(part))?;
            let delete = "DELETE FROM unindexed WHERE game BETWEEN $1 AND $2";
            self.db.write(|db| db.run(delete, [below, highest]).map(drop))?;
        }
    }
}

/// Never a file's own words, which its record keeps.
fn reason(record: &Record) -> &'static str {
    let on_board = record.game.outcome().map(|outcome| outcome.reason.name());
    let known =
        REASONS.into_iter().chain(on_board).find(|&it| Some(it) == record.reason.as_deref());
    match record.result {
        Verdict::Unfinished | Verdict::BothLost => UNKNOWN,
        _ => known.unwrap_or("recorded"),
    }
}
