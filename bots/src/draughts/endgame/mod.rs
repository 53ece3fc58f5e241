//! Endgame tables: the exact result of every position of up to four pieces.
//!
//! A table holds the plies to the end as if no rule drew a game, and marks the few wins that a move
//! limit may cut short. Draw rules only take wins away, so most results can be read off. For the
//! rest, and where the game's own counts or repetitions matter, [`Endgame`] searches the real rules
//! with the table's distances as bounds.

mod generator;
mod index;
mod limits;
mod pieces;
mod proofs;
mod ranking;
mod solver;
mod steps;
mod table;
mod tables;
#[cfg(test)]
mod tests;

use gridhall_games::draughts::Board;
use gridhall_games::{Game, Position};

pub(super) use ranking::Ranking;
pub(super) use solver::{Endgame, Unsolved};
pub(super) use tables::Tables;

/// The most pieces in a position of the tables.
pub(super) const MAX_PIECES: u32 = 4;

#[inline]
pub(super) fn piece_count(board: &Board) -> u32 {
    (board.rules().all_squares() ^ board.empty()).count_ones()
}

/// If endgame tables cover the position, makes those that it needs, which can take seconds.
/// Otherwise `max` and analysis make them a part at a time, and search until they are ready.
pub fn make_endgame_tables(game: &Game) {
    if let Game::Draughts(play) = game
        && piece_count(play.position()) <= MAX_PIECES
    {
        Tables::shared(play.position().rules()).make(play.position(), || true);
    }
}
