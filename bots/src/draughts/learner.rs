//! Draughts for a network: each piece on its square, as each side sees the board.

use std::sync::Arc;

use gridhall_games::draughts::{Board, Colour, Move, Square, squares};
use gridhall_games::{Position, Seat};

use super::Draughts;
use super::evaluation::material_lead;
use crate::network::{Feature, Learner, Network, Reading, Shape, Views};
use crate::search::Score;

/// More than any square's index.
const SQUARES: usize = 55;

#[inline(always)]
fn feature(board: &Board, view: Seat, owner: Seat, square: Square, is_king: bool) -> Feature {
    let rules = board.rules();
    let place = match rules.colour(view) {
        Colour::White => square.index(),
        Colour::Black => rules.all_squares().ilog2() as usize - square.index(),
    };
    (4 * place + 2 * usize::from(is_king) + usize::from(owner != view)) as Feature
}

/// Brings `reading` up to date with a move that is about to be played.
#[inline]
pub(super) fn follow(reading: &mut Reading, board: &Board, mv: Move) {
    let seat = board.turn();
    let is_king = |owner, square: Square| board.kings(owner) & square.bit() != 0;
    reading.play(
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

impl Learner for Draughts {
    fn shape(&self) -> Shape {
        Shape { features: 4 * SQUARES, cues: 0 }
    }

    fn adopt(&mut self, network: Arc<Network>) {
        self.reading = Some(Reading::new(network, self, self.board.turn()));
    }

    fn describe(&self, views: &mut Views, _: bool) -> Score {
        let (board, turn) = (&self.board, self.board.turn());
        for (features, view) in views.iter_mut().zip([turn, !turn]) {
            for owner in Seat::BOTH {
                let is_king = |square: Square| board.kings(owner) & square.bit() != 0;
                let pieces = squares(board.pieces(owner));
                features.extend(pieces.map(|at| feature(board, view, owner, at, is_king(at))));
            }
        }
        material_lead(board)
    }
}
