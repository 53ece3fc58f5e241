//! Draughts for a network: each piece on its square, as each side sees the board.

use gridhall_games::draughts::{Board, Colour, Move, Rules, Square, squares};
use gridhall_games::{Position, Seat};

use super::move_features::MOVE_FEATURES;
use crate::network::{Accumulator, Feature, NetworkShape};

/// More than any square's index.
pub(super) const SQUARES: usize = 55;

pub(super) const SHAPE: NetworkShape =
    NetworkShape { features: 4 * SQUARES, move_features: MOVE_FEATURES };

#[inline(always)]
pub(super) fn feature(
    board: &Board,
    view: Seat,
    owner: Seat,
    square: Square,
    is_king: bool,
) -> Feature {
    let rules = board.rules();
    let place = match rules.colour(view) {
        Colour::White => square.index(),
        Colour::Black => rules.all_squares().ilog2() as usize - square.index(),
    };
    (4 * place + 2 * usize::from(is_king) + usize::from(owner != view)) as Feature
}

/// Brings `accumulator` up to date with a move that is about to be played.
#[inline]
pub(super) fn update(accumulator: &mut Accumulator, board: &Board, mv: Move) {
    let seat = board.turn();
    let is_king = |owner, square: Square| board.kings(owner) & square.bit() != 0;
    accumulator.play(
        #[inline(always)]
        |change| {
            let by_king = is_king(seat, mv.from());
            for view in Seat::BOTH {
                change.remove(view, feature(board, view, seat, mv.from(), by_king));
                change.add(view, feature(board, view, seat, mv.to(), by_king || mv.crowns()));
                for taken in squares(mv.taken()) {
                    change.remove(view, feature(board, view, !seat, taken, is_king(!seat, taken)));
                }
            }
        },
    );
}

/// A bitboard as the other side sees it.
#[inline]
pub(super) fn turned(rules: Rules, set: u64) -> u64 {
    set.reverse_bits() >> rules.all_squares().leading_zeros()
}
