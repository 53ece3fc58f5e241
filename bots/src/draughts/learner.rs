//! The game's [`Learner`] implementation: the inputs of its network.

use std::sync::Arc;

use gridhall_games::draughts::{Square, squares};
use gridhall_games::{Position, Seat};

use super::Draughts;
use super::evaluation::material_lead;
use super::features::{SHAPE, feature};
use crate::network::{Accumulator, Learner, Network, NetworkShape, Views};
use crate::search::Score;

impl Learner for Draughts {
    fn shape(&self) -> NetworkShape {
        SHAPE
    }

    fn set_network(&mut self, network: Arc<Network>) {
        self.accumulator = Some(Accumulator::new(network, self, self.board.turn()));
    }

    fn write_features(&self, views: &mut Views, _: bool) -> Score {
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
