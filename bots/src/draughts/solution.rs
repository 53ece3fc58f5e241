//! How `max` and analysis use the endgame tables.

use std::time::Duration;

use gridhall_games::Position;
use gridhall_games::draughts::Move;

use super::Draughts;
use super::endgame::{Endgame, MAX_PIECES, Ranking, Tables, Unsolved, piece_count};
use super::player::lead_after;
use crate::player::Solution;
use crate::search::score::DRAW;
use crate::search::{Budget, LONGEST_LINE, Score, Searchable};

/// The tables are made from so many pieces down, when searches begin to reach them.
const NEAR_PIECES: u32 = 8;

/// Of a turn, since a step that allocates or frees a table can take some milliseconds.
const LEAST_KEPT: Duration = Duration::from_millis(10);

impl Draughts {
    /// Within tables that are ready in half of the time, the moves that keep the exact result: the
    /// quickest win, the slowest loss, or all that draw.
    pub(super) fn best_moves(&mut self, budget: &mut Budget<'_>) -> Option<Vec<Move>> {
        let kept = budget.time_left() / 2;
        if !self.make_tables(budget, kept.max(LEAST_KEPT)) || piece_count(&self.board) > MAX_PIECES
        {
            return None;
        }
        let moves = self.moves_by_evaluation();
        // The search that follows does not probe. To the tables all draws are alike, but the
        // evaluation prefers those that leave the opponent room for a slip.
        let endgame = &mut self.endgame.take()?;
        let mut ranking = Ranking::new(endgame, &self.board, &moves);
        let mut best = match ranking.take_best(endgame, &mut || budget.tick()) {
            Ok(Some((first, DRAW))) => vec![first],
            Ok(best) => return best.map(|(mv, _)| vec![mv]),
            Err(_) => return ranking.likeliest_best(endgame).map(|mv| vec![mv]),
        };
        let goes_on = &mut || budget.tick() && budget.time_left() > kept;
        while let Ok(Some((mv, DRAW))) = ranking.take_best(endgame, goes_on) {
            best.push(mv);
        }
        Some(best)
    }

    /// Within the tables it takes all of the time, since a search could show only an estimate.
    pub(super) fn best_lines(&mut self, count: usize, budget: &mut Budget<'_>) -> Solution {
        if piece_count(&self.board) > MAX_PIECES {
            self.make_tables(budget, budget.time_left() / 2);
            return Solution::Unknown;
        }
        if !self.make_tables(budget, Duration::ZERO) {
            return Solution::Pending;
        }
        // A result that is read off counts as one position.
        budget.tick();
        let goes_on = &mut || budget.tick();
        let lines = self.ranked(count, goes_on).and_then(|ranked| {
            let line = |(mv, score)| Ok((score, self.line(mv, LONGEST_LINE, goes_on)?));
            ranked.into_iter().map(line).collect()
        });
        match lines {
            Ok(lines) => Solution::Exact(lines),
            Err(Unsolved::OutOfTime) => Solution::Pending,
            Err(Unsolved::TooLarge) => Solution::Unknown,
        }
    }

    /// Lets the search probe the tables. Near the ending, it works on them until only `kept` is left
    /// of the budget, and tells whether they are ready.
    fn make_tables(&mut self, budget: &Budget<'_>, kept: Duration) -> bool {
        self.endgame.get_or_insert_with(|| Endgame::new(&self.board, &self.hashes));
        let has_time = || budget.has_time() && budget.time_left() > kept;
        piece_count(&self.board) <= NEAR_PIECES
            && Tables::shared(self.board.rules()).make(&self.board, has_time)
    }

    /// The order among moves of the same result: first those that keep the most material.
    fn moves_by_evaluation(&mut self) -> Vec<Move> {
        let mut moves = Vec::new();
        self.board.generate(&mut moves);
        moves.sort_by_cached_key(|&mv| {
            self.play(mv);
            let for_opponent = (lead_after(2, &self.board), self.evaluate());
            self.undo(mv);
            for_opponent
        });
        moves
    }

    /// The best `count` moves with their exact scores.
    fn ranked(
        &mut self,
        count: usize,
        goes_on: &mut impl FnMut() -> bool,
    ) -> Result<Vec<(Move, Score)>, Unsolved> {
        let moves = self.moves_by_evaluation();
        let Some(endgame) = &mut self.endgame else { return Ok(Vec::new()) };
        let mut ranking = Ranking::new(endgame, &self.board, &moves);
        (0..count).map_while(|_| ranking.take_best(endgame, goes_on).transpose()).collect()
    }

    /// `first` and the best play after it, for `turns` at most.
    fn line(
        &mut self,
        first: Move,
        turns: usize,
        goes_on: &mut impl FnMut() -> bool,
    ) -> Result<Vec<Vec<String>>, Unsolved> {
        let mut line = vec![vec![self.board.move_text(first)]];
        self.play(first);
        let ends = turns == 1 || self.board.outcome().is_some() || self.repeats();
        let rest = match if ends { Ok(Vec::new()) } else { self.ranked(1, goes_on) }.as_deref() {
            Ok(&[(next, _)]) => self.line(next, turns - 1, goes_on),
            Ok(_) | Err(Unsolved::TooLarge) => Ok(Vec::new()),
            Err(Unsolved::OutOfTime) => Err(Unsolved::OutOfTime),
        };
        self.undo(first);
        line.extend(rest?);
        Ok(line)
    }
}
