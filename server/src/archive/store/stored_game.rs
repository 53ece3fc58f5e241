//! A finished game in full, and its record.

use gridhall_games::record::Record;
use gridhall_games::{Game, PerSeat};
use gridhall_protocol::training::Analysis;
use gridhall_protocol::{GameSummary, Refusal, Review};
use uuid::Uuid;

use super::damaged::{damaged, read_game};
use super::games::{GameRow, game_row, summary};
use crate::archive::finished::TournamentRound;
use crate::archive::game_view;
use crate::archive::queries::no_such_game;
use crate::store::{Db, Result, Row, Store};

/// The columns of `games` that [`stored_row`] reads.
pub(crate) const STORED_COLUMNS: &str = "number, id, facts, ratings, moves, review, imported";

pub(crate) struct StoredRow {
    pub(crate) row: GameRow,
    /// Parted by spaces.
    pub(crate) moves: String,
    review: Option<Review>,
    imported: Option<String>,
}

/// A finished game, with its players as they are now.
pub(crate) struct StoredGame {
    pub(crate) summary: GameSummary,
    pub(crate) start: Option<String>,
    /// Parted by spaces.
    pub(crate) moves: String,
    pub(crate) review: Option<Review>,
    tournament: Option<TournamentRound>,
    /// An [`Analysis`] without the players' names, and with only the moves that are annotated.
    imported: Option<String>,
}

pub(crate) fn stored_row(row: &Row) -> Result<StoredRow> {
    // A damaged review counts as none, since it can be made again.
    let review = read_game(row, |row| row.json(5)).unwrap_or(None);
    let (moves, imported) = (row.get(4)?, row.get(6)?);
    Ok(StoredRow { row: game_row(row)?, moves, review, imported })
}

impl Store {
    /// The inner refusal is for a game that is missing or damaged, and the outer for the database.
    pub(crate) async fn game(&self, id: Uuid) -> Result<Result<StoredGame, Refusal>, Refusal> {
        let query = format!("SELECT {STORED_COLUMNS} FROM games WHERE id = $1");
        let read = move |db: &Db| {
            let found = db.first(&query, [id], |row| Ok(read_game(row, stored_row)))?;
            match found.unwrap_or_else(|| Err(no_such_game())) {
                Ok(stored) => StoredGame::new(db, stored).map(Ok),
                Err(refusal) => Ok(Err(refusal)),
            }
        };
        self.read(read).await
    }
}

impl StoredGame {
    pub(crate) fn new(db: &Db, stored: StoredRow) -> Result<StoredGame> {
        let StoredRow { row, moves, review, imported } = stored;
        let (start, tournament) = (row.facts.start.clone(), row.facts.tournament.clone());
        Ok(StoredGame { summary: summary(db, row)?, start, moves, review, tournament, imported })
    }

    pub(crate) fn replay(&self) -> Result<Game, Refusal> {
        let replay = || -> Result<Game, Box<dyn std::error::Error>> {
            let mut game = Game::starting_at(self.summary.game.parse()?, self.start.as_deref())?;
            self.moves.split_whitespace().try_for_each(|text| game.play_on(text).map(drop))?;
            Ok(game)
        };
        replay().map_err(|cause| damaged(self.summary.id, cause))
    }

    /// With the annotations that it was imported with, but not its review.
    pub(crate) fn plain_record(&self) -> Result<Record, Refusal> {
        let (game, GameSummary { players, began, result, .. }) = (self.replay()?, &self.summary);
        let names = players.each_ref().map(|player| player.name.clone());
        let Some(json) = &self.imported else {
            let (result, tournament) = (Some(result.clone()), self.tournament.as_ref());
            return Ok(game_view::record(game, names, *began, result, tournament));
        };
        let analysis: Analysis =
            serde_json::from_str(json).map_err(|cause| damaged(self.summary.id, cause))?;
        let mut record = analysis.record().map_err(|cause| damaged(self.summary.id, cause))?;
        (record.game, record.players) = (game, PerSeat(names));
        Ok(record)
    }

    pub(crate) fn record(&self) -> Result<Record, Refusal> {
        let mut record = self.plain_record()?;
        self.review.iter().for_each(|review| review.annotate(&mut record));
        Ok(record)
    }
}
