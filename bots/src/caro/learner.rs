//! The game's [`Learner`] implementation: the inputs of its network.

use std::sync::Arc;

use super::Caro;
use super::cells::CellIndex;
use super::features::{links, of_cells, read_network, shape};
use super::move_features::MoveContext;
use crate::network::{Accumulator, Feature, Learner, Network, NetworkShape, Views, WeightsError};
use crate::search::Score;

impl Learner for Caro {
    fn shape(&self) -> NetworkShape {
        shape(&self.grid)
    }

    fn read_network(&self, file: &[u8]) -> Result<Network, WeightsError> {
        read_network(&self.grid, file)
    }

    fn set_network(&mut self, network: Arc<Network>) {
        self.accumulator = Some(Accumulator::of(network, &of_cells(&self.grid), self.grid.turn));
    }

    fn write_features(&self, views: &mut Views, _: bool) -> Score {
        let parts = of_cells(&self.grid).into_iter().zip(links(&self.grid));
        for (view, (cells, links)) in views.iter_mut().zip(parts) {
            view.extend(cells.iter().chain(links.features()));
        }
        self.baseline()
    }

    /// Fair openings lie near an edge.
    fn first_moves(&self) -> Vec<CellIndex> {
        self.grid.now.empty.iter().collect()
    }

    fn move_features(&mut self, index: CellIndex) -> impl IntoIterator<Item = Feature> {
        MoveContext::of(&self.grid, &self.stones).move_features(&self.grid, index)
    }
}
