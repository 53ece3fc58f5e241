//! No look-ahead: the biggest capture, or else the move to the best square.

use gridhall_games::Position;
use gridhall_games::draughts::{Board, Move};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

use super::timer::Timer;

pub(super) fn choose(board: Board, _: &Timer<'_>, rng: &mut SmallRng) -> Option<Move> {
    let mut moves = Vec::new();
    board.generate(&mut moves);
    moves.shuffle(rng);
    match board.must_capture() {
        true => moves.into_iter().max_by_key(|mv| mv.taken().count_ones()),
        false => moves.into_iter().max_by_key(|&mv| worth(&board, mv)),
    }
}

/// (ring + safety + advance) × piece.
fn worth(board: &Board, mv: Move) -> i32 {
    let (rules, seat, to) = (board.rules(), board.turn(), mv.to().cell());
    let last = rules.size() - 1;
    let from_edge = to.column.min(to.row).min(last - to.column.max(to.row));
    let ring = (8 >> from_edge).max(1);
    let safety = match can_be_taken(board, mv) {
        true => 0,
        false if from_edge == 0 => 8,
        false => 4,
    };
    let rows_left = if rules.forwards(seat)[0] > 0 { last - to.row } else { to.row };
    let piece = if board.kings(seat) & mv.from().bit() == 0 { 1 } else { 5 };
    (ring + safety + 8 - i32::from(rows_left)) * piece
}

fn can_be_taken(board: &Board, mv: Move) -> bool {
    let (mut after, mut replies) = (board.clone(), Vec::new());
    after.play(mv);
    after.generate(&mut replies);
    replies.iter().any(|reply| reply.taken() & mv.to().bit() != 0)
}
