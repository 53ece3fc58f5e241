//! Puzzles in the store, with their ratings and their solvers'.

use gridhall_games::{PerSeat, Seat, Spec};
use gridhall_protocol::{PlayerId, Refusal, SeatRating};
use rand::seq::IteratorRandom;
use uuid::Uuid;

use super::found::FoundPuzzle;
use crate::archive::{GameFacts, Glicko, read_glicko};
use crate::store::{Db, Result, Row, Store, Value, to_json, unix_seconds};

const COLUMNS: &str = "id, family, rating, deviation, volatility, games, played_at, game, json";

/// A puzzle is chosen among so many of the nearest, on each side of the solver's rating.
const NEAREST: u32 = 6;
/// The games looked through at a time for one that anyone may see.
const GAMES_AT_ONCE: u32 = 200;

pub(crate) struct PuzzleRow {
    pub(super) id: Uuid,
    pub(super) family: String,
    pub(super) skill: Glicko,
    pub(super) game: Option<Uuid>,
    pub(super) puzzle: FoundPuzzle,
}

fn puzzle_row(row: &Row) -> Result<PuzzleRow> {
    let (id, family, game, puzzle) = (row.get(0)?, row.get(1)?, row.get(7)?, row.json(8)?);
    Ok(PuzzleRow { id, family, skill: read_glicko(row)?, game, puzzle })
}

fn read_puzzle(db: &Db, id: Uuid) -> Result<Option<PuzzleRow>> {
    db.first(&format!("SELECT {COLUMNS} FROM puzzles WHERE id = $1"), [id], puzzle_row)
}

fn solver_rating(db: &Db, player: PlayerId, family: &str) -> Result<Glicko> {
    let query = "SELECT player, family, rating, deviation, volatility, games, played_at
                 FROM puzzle_ratings WHERE player = $1 AND family = $2";
    Ok(db.first(query, (player, family), read_glicko)?.unwrap_or_default())
}

/// A longer one starts with a higher rating, which its solvers then correct.
fn new_row(puzzle: &FoundPuzzle, game: Option<Uuid>) -> Option<Vec<Value>> {
    let solved = puzzle.after(&puzzle.solution).ok()?;
    let rating = 900.0 + 200.0 * solved.turns().count().div_ceil(2) as f64;
    let Glicko { deviation, volatility, games, played_at, .. } = Glicko::default();
    let skill =
        [rating.into(), deviation.into(), volatility.into(), games.into(), played_at.into()];
    let names = [puzzle.id().into(), solved.spec().family().into()];
    Some(
        [&names[..], &skill, &[(&puzzle.game).into(), game.into(), to_json(puzzle).into()]]
            .concat(),
    )
}

impl Store {
    /// Those that it has already stay as they are.
    pub(super) async fn add_puzzles(
        &self,
        puzzles: Vec<FoundPuzzle>,
        game: Option<Uuid>,
    ) -> Result<(), Refusal> {
        let rows: Vec<_> = puzzles.iter().filter_map(|puzzle| new_row(puzzle, game)).collect();
        self.write_serialised(move |db| {
            db.insert_all("puzzles", "ON CONFLICT DO NOTHING", &rows).map(drop)
        })
        .await
    }

    pub(super) async fn puzzle(&self, id: Uuid) -> Result<Option<PuzzleRow>, Refusal> {
        self.read(move |db| read_puzzle(db, id)).await
    }

    /// One near their rating that they have not tried: of that game, or else of its family. If they
    /// have tried them all, one of those again.
    pub(super) async fn puzzle_for(
        &self,
        player: PlayerId,
        spec: Spec,
    ) -> Result<Option<PuzzleRow>, Refusal> {
        self.read(move |db| {
            let (family, spec) = (spec.family(), spec.to_string());
            let rating = solver_rating(db, player, family)?.rating;
            for (column, value, again) in
                [("spec", &*spec, false), ("family", family, false), ("family", family, true)]
            {
                let mut near = Vec::new();
                for side in [">= $3 ORDER BY rating", "< $3 ORDER BY rating DESC"] {
                    let query = format!(
                        "SELECT {COLUMNS} FROM puzzles WHERE {column} = $1 AND ($5 OR NOT EXISTS (
                             SELECT 1 FROM puzzles_tried WHERE player = $2 AND puzzle = id))
                         AND rating {side} LIMIT $4"
                    );
                    let most = if again { 20 * NEAREST } else { NEAREST };
                    near.extend(db.all(
                        &query,
                        (value, player, rating, most, again),
                        puzzle_row,
                    )?);
                }
                if let Some(puzzle) = near.into_iter().choose(&mut rand::rng()) {
                    return Ok(Some(puzzle));
                }
            }
            Ok(None)
        })
        .await
    }

    pub(super) async fn puzzle_rating(
        &self,
        player: PlayerId,
        family: String,
    ) -> Result<Glicko, Refusal> {
        self.read(move |db| solver_rating(db, player, &family)).await
    }

    /// Rates a player's first try at a puzzle as a game between them. `None` for a later one.
    pub(super) async fn rate_puzzle(
        &self,
        player: PlayerId,
        id: Uuid,
        is_solved: bool,
    ) -> Result<Option<SeatRating>, Refusal> {
        let first_try = "INSERT INTO puzzles_tried SELECT id, $2 FROM players WHERE id = $1 ON CONFLICT DO NOTHING";
        self.write_serialised(move |db| {
            let Some(PuzzleRow { family, skill, .. }) = read_puzzle(db, id)? else { return Ok(None) };
            if db.run(first_try, (player, id))? == 0 {
                return Ok(None);
            }
            let before = solver_rating(db, player, &family)?;
            let winner = if is_solved { Seat::First } else { Seat::Second };
            let PerSeat([own, puzzle]) = Glicko::after_game(PerSeat([before, skill]), Some(winner), unix_seconds());
            db.run("DELETE FROM puzzle_ratings WHERE player = $1 AND family = $2", (player, &family))?;
            db.run(
                "INSERT INTO puzzle_ratings VALUES ($1, $2, $3, $4, $5, $6, $7)",
                (player, &family, own.rating, own.deviation, own.volatility, own.games, own.played_at),
            )?;
            db.run(
                "UPDATE puzzles SET rating = $2, deviation = $3, volatility = $4, games = $5, played_at = $6 WHERE id = $1",
                (id, puzzle.rating, puzzle.deviation, puzzle.volatility, puzzle.games, puzzle.played_at),
            )?;
            Ok(Some(before.change_to(&own).into()))
        })
        .await
    }

    /// The number of the next public or rated game, and its id. Past many others, it is only the
    /// number to go on from.
    pub(super) async fn next_to_mine(&self) -> Result<Option<(i64, Option<Uuid>)>, Refusal> {
        let query =
            "SELECT number, id, facts FROM games WHERE number > (SELECT mined FROM settings)
                     ORDER BY number LIMIT $1";
        let read = |row: &Row| {
            let is_listed = row.json::<GameFacts>(2).is_ok_and(|facts| facts.is_listed());
            Ok((row.get(0)?, Some(row.get(1)?).filter(|_| is_listed)))
        };
        let games = self.read(move |db| db.all(query, [GAMES_AT_ONCE], read)).await?;
        Ok(games.iter().find(|game| game.1.is_some()).or(games.last()).copied())
    }

    pub(super) async fn set_mined(&self, number: i64) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            db.run("UPDATE settings SET mined = $1", [number]).map(drop)
        })
        .await
    }
}
