//! What a network needs of the player, to judge for it and to learn from it.

use std::sync::Arc;

use gridhall_games::PerSeat;

use super::Caro;
use super::cells::Spot;
use super::features::{SHAPE, cues, feature};
use crate::network::{Feature, Learner, NO_FEATURE, Network, Reading, Shape, Views};
use crate::search::Score;

impl Learner for Caro {
    fn shape(&self) -> Shape {
        SHAPE
    }

    fn adopt(&mut self, network: Arc<Network>) {
        self.reading = Some(Reading::new(network, self, self.grid.turn));
    }

    fn describe(&self, views: &mut Views, _: bool) -> Score {
        let grid = &self.grid;
        for spot in grid.now.empty.iter() {
            let prospects = PerSeat::from_fn(|seat| grid.prospect(spot, seat));
            for (features, view) in views.iter_mut().zip([grid.turn, !grid.turn]) {
                features.extend(Some(feature(&prospects, view)).filter(|&it| it != NO_FEATURE));
            }
        }
        self.baseline()
    }

    /// Fair openings lie near an edge.
    fn first_moves(&self) -> Vec<Spot> {
        self.grid.now.empty.iter().collect()
    }

    fn cues(&mut self, spot: Spot) -> impl IntoIterator<Item = Feature> {
        cues(&self.grid, &self.stones, spot)
    }
}
