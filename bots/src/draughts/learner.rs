//! The game's [`Learner`] implementation: the inputs of its network.

use std::sync::Arc;

use gridhall_games::draughts::{Move, Square, squares};
use gridhall_games::{Position, Seat};

use super::Draughts;
use super::evaluation::material_lead;
use super::features::{SHAPE, feature};
use super::move_features::Perspective;
use crate::network::{Accumulator, Feature, Learner, Network, NetworkShape, Views, WeightsError};
use crate::search::Score;

impl Learner for Draughts {
    fn shape(&self) -> NetworkShape {
        SHAPE
    }

    /// A file may have no move features: those of version 1.0 have none.
    fn read_network(&self, file: &[u8]) -> Result<Network, WeightsError> {
        Network::read(file, SHAPE)
            .or_else(|_| Network::read(file, NetworkShape { move_features: 0, ..SHAPE }))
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

    fn move_features(&mut self, mv: Move) -> impl IntoIterator<Item = Feature> {
        Perspective::new(&self.board).move_features(mv)
    }
}
