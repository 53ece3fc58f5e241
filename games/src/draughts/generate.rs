//! The move generator.

use super::square::{DIRECTIONS, Square, shift, squares};
use super::{Board, Move, capture};

#[inline]
pub(super) fn can_move(board: &Board) -> bool {
    let (own, kings) = (board.pieces(board.turn), board.kings(board.turn));
    let reach = |from, direction| shift(from, direction) & board.empty() != 0;
    let forwards = board.rules.forwards(board.turn);
    forwards.into_iter().any(|way| reach(own, way) || reach(kings, -way)) || board.must_capture()
}

/// Appends the legal moves.
#[inline]
pub(super) fn moves(board: &Board, moves: &mut Vec<Move>) {
    match capture::capturers(board) {
        0 => steps(board, moves),
        capturers => captures(board, capturers, moves),
    }
}

fn captures(board: &Board, capturers: u64, moves: &mut Vec<Move>) {
    let (first, mut most) = (moves.len(), 0);
    capture::each_path(board, capturers, |mv, path| {
        if board.rules.must_take_most() {
            if path.len() < most {
                return;
            } else if path.len() > most {
                most = path.len();
                moves.truncate(first);
            }
        }
        if path.len() == 2 || !moves[first..].contains(&mv) {
            moves.push(mv);
        }
    });
}

#[inline]
fn steps(board: &Board, moves: &mut Vec<Move>) {
    let (rules, turn, empty) = (board.rules, board.turn, board.empty());
    let last_row = rules.crowning_row(turn);
    for direction in rules.forwards(turn) {
        for to in squares(shift(board.men(turn), direction) & empty) {
            moves.push(Move::new(to.step(-direction), to, 0, to.bit() & last_row != 0));
        }
    }
    for from in squares(board.kings(turn)) {
        for direction in DIRECTIONS {
            let mut to = shift(from.bit(), direction) & empty;
            while to != 0 {
                moves.push(Move::new(from, Square::lowest(to), 0, false));
                to = if rules.kings_fly() { shift(to, direction) & empty } else { 0 };
            }
        }
    }
}
