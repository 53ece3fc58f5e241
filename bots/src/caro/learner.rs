//! The game's [`Learner`] implementation: the inputs of its network.

use std::sync::Arc;

use gridhall_games::PerSeat;

use super::Caro;
use super::cells::CellIndex;
use super::features::{SHAPE, feature, move_features};
use crate::network::{Accumulator, Feature, Learner, NO_FEATURE, Network, NetworkShape, Views};
use crate::search::Score;

impl Learner for Caro {
    fn shape(&self) -> NetworkShape {
        SHAPE
    }

    fn set_network(&mut self, network: Arc<Network>) {
        self.accumulator = Some(Accumulator::new(network, self, self.grid.turn));
    }

    fn write_features(&self, views: &mut Views, _: bool) -> Score {
        let grid = &self.grid;
        for index in grid.now.empty.iter() {
            let patterns = PerSeat::from_fn(|seat| grid.pattern(index, seat));
            for (features, view) in views.iter_mut().zip([grid.turn, !grid.turn]) {
                features.extend(Some(feature(&patterns, view)).filter(|&it| it != NO_FEATURE));
            }
        }
        self.baseline()
    }

    /// Fair openings lie near an edge.
    fn first_moves(&self) -> Vec<CellIndex> {
        self.grid.now.empty.iter().collect()
    }

    fn move_features(&mut self, index: CellIndex) -> impl IntoIterator<Item = Feature> {
        move_features(&self.grid, &self.stones, index)
    }
}
