//! Puzzles: choosing one, judging a turn in it, and finding more in the server's own games.
//!
//! Nothing is kept of an attempt under way, since each turn comes with those before it.

mod found;
mod mistakes;
mod store;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gridhall_bots::Engine;
use gridhall_games::{Game, Seat, Spec};
use gridhall_protocol::training::{Attempt, Puzzle, Verdict};
use gridhall_protocol::{Advice, ErrorCode, PlayerId, Refusal};

use super::board::position;
use crate::archive::Archive;
use crate::bots::{Bots, Priority};
use crate::store::Store;
use mistakes::MistakeId;
use store::PuzzleRow;

pub use found::FoundPuzzle;

/// What `server/puzzles/make` has found in our bots' games against each other.
const SHIPPED: &str = include_str!("../../../puzzles/puzzles.jsonl");

pub(crate) struct Puzzles {
    store: Arc<Store>,
    bots: Arc<Bots>,
    /// Whether the store is known to have the shipped ones.
    has_shipped: AtomicBool,
}

fn no_such_puzzle() -> Refusal {
    Refusal::new(ErrorCode::PuzzleNotFound, "there is no such puzzle")
}

/// Refuses moves that do not end with a whole turn of the solver's.
fn require_whole_turn(game: &Game, solver: Seat) -> Result<(), Refusal> {
    let is_solvers = game.plies().last().is_some_and(|last| last.seat == solver);
    if is_solvers && (game.turn() != solver || game.outcome().is_some()) {
        return Ok(());
    }
    Err(Refusal::new(ErrorCode::BadMessage, "`moves` must end with a whole turn of yours"))
}

fn attempt(puzzle_id: &str, verdict: Verdict) -> Attempt {
    let (reply, solution, game_id, rating) = Default::default();
    Attempt { puzzle_id: puzzle_id.into(), verdict, reply, solution, game_id, rating }
}

impl Puzzles {
    pub(crate) fn new(store: Arc<Store>, bots: Arc<Bots>) -> Puzzles {
        Puzzles { store, bots, has_shipped: AtomicBool::new(false) }
    }

    /// They are added when first needed, so that a server's start does not wait for it.
    async fn add_shipped(&self) -> Result<(), Refusal> {
        if !self.has_shipped.load(Ordering::SeqCst) {
            let puzzles = SHIPPED.lines().filter_map(|line| serde_json::from_str(line).ok());
            self.store.add_puzzles(puzzles.collect(), None).await?;
            self.has_shipped.store(true, Ordering::SeqCst);
        }
        Ok(())
    }

    pub(crate) async fn next(&self, player: PlayerId, spec: Spec) -> Result<Puzzle, Refusal> {
        self.add_shipped().await?;
        let row = self.store.puzzle_for(player, spec).await?.ok_or_else(no_such_puzzle)?;
        self.describe(player, row).await
    }

    pub(crate) async fn by_id(&self, player: PlayerId, id: &str) -> Result<Puzzle, Refusal> {
        match MistakeId::parse(id) {
            Some(id) => self.mistake(id).await,
            None => self.describe(player, self.row(id).await?).await,
        }
    }

    async fn row(&self, id: &str) -> Result<PuzzleRow, Refusal> {
        let id = id.parse().map_err(|_| no_such_puzzle())?;
        self.add_shipped().await?;
        self.store.puzzle(id).await?.ok_or_else(no_such_puzzle)
    }

    async fn describe(&self, player: PlayerId, row: PuzzleRow) -> Result<Puzzle, Refusal> {
        let own = self.store.puzzle_rating(player, row.family.clone()).await?;
        Ok(Puzzle {
            puzzle_id: row.id.to_string(),
            position: position(&row.puzzle.after(&[])?),
            win_in: row.puzzle.win_in,
            rating: Some(row.skill.to_seat_rating().rating),
            your_rating: Some(own.to_seat_rating()),
            played: None,
            grade: None,
        })
    }

    /// Without `moves`, it is given up.
    pub(crate) async fn solve(
        &self,
        player: PlayerId,
        id: &str,
        moves: Option<Vec<String>>,
    ) -> Result<Attempt, Refusal> {
        if let Some(mistake) = MistakeId::parse(id) {
            return self.solve_mistake(mistake, moves).await;
        }
        let row = self.row(id).await?;
        let (verdict, reply) = match moves {
            Some(moves) => self.judge(&row.puzzle, &moves).await?,
            None => (Verdict::GivenUp, None),
        };
        let mut attempt = Attempt { reply, ..attempt(id, verdict) };
        if matches!(verdict, Verdict::Solved | Verdict::GivenUp) {
            (attempt.solution, attempt.game_id) = (row.puzzle.turns()?, row.game);
        }
        if verdict != Verdict::Right {
            attempt.rating =
                self.store.rate_puzzle(player, row.id, verdict == Verdict::Solved).await?;
        }
        Ok(attempt)
    }

    /// A turn is right if it reaches the solution's position, or wins as fast.
    async fn judge(
        &self,
        puzzle: &FoundPuzzle,
        moves: &[String],
    ) -> Result<(Verdict, Option<Advice>), Refusal> {
        let (mut game, solver) = (puzzle.after(moves)?, puzzle.after(&[])?.turn());
        require_whole_turn(&game, solver)?;
        let (played, solution) =
            (found::turns(&game), found::turns(&puzzle.after(&puzzle.solution)?));
        let has_won = |game: &Game| game.outcome().is_some_and(|end| end.winner == Some(solver));
        if played.len() > solution.len() {
            return Ok((Verdict::Wrong, None));
        }
        // Every turn is judged, since the client could have made up the replies between them.
        let mut reply = None;
        for count in (1..=played.len()).step_by(2) {
            let now = puzzle.after(&played[..count].concat())?;
            reply = if has_won(&now) {
                None
            } else if puzzle.after(&solution[..count].concat())?.position_text()
                == now.position_text()
            {
                solution.get(count).cloned()
            } else {
                let left = solution.len().div_ceil(2) - count.div_ceil(2);
                let search = move |_: &mut Engine, stop: &AtomicBool| {
                    gridhall_bots::Puzzle::defence(&now, left, stop)
                };
                let defence =
                    if puzzle.win_in.is_some() { self.think(search).await? } else { None };
                let Some(defence) = defence else { return Ok((Verdict::Wrong, None)) };
                Some(defence)
            };
        }
        let reply = reply.map(|turn| Advice::play(&mut game, turn));
        Ok((
            if reply.is_none() || has_won(&game) { Verdict::Solved } else { Verdict::Right },
            reply,
        ))
    }

    async fn think<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut Engine, &AtomicBool) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let failed = || Refusal::new(ErrorCode::Unavailable, "the engine has failed");
        self.bots.pool.run(Priority::Prompt, work).await.ok_or_else(failed)
    }

    /// Searches the next finished game that anyone may see. False if there is none.
    pub(crate) async fn mine_one(&self) -> Result<bool, Refusal> {
        let Some((number, id)) = self.store.next_to_mine().await? else { return Ok(false) };
        if let Some(id) = id
            && let Ok((_, game)) = Archive(&self.store).replay(id).await
        {
            let search =
                move |_: &mut Engine, stop: &AtomicBool| gridhall_bots::Puzzle::all_in(&game, stop);
            let puzzles = self.bots.pool.run(Priority::Idle, search).await.unwrap_or_default();
            self.store.add_puzzles(puzzles.iter().map(Into::into).collect(), Some(id)).await?;
        }
        self.store.set_mined(number).await.map(|()| true)
    }
}
