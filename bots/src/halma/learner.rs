//! The game's [`Learner`] implementation: the inputs of its network.

use std::sync::Arc;

use gridhall_games::Seat;

use super::features::{mirror, shape};
use super::finish::Finish;
use super::player::{Halma, LEAD};
use crate::network::{Accumulator, Feature, Learner, Network, NetworkShape, Views};
use crate::search::{Budget, Score};

/// What each move of a winning margin is worth.
const MOVE: Score = LEAD * 2 / 3;

impl Learner for Halma {
    const HAS_MIRROR: bool = true;

    fn shape(&self) -> NetworkShape {
        shape(self.cells())
    }

    fn set_network(&mut self, network: Arc<Network>) {
        self.accumulator = Some(Accumulator::new(network, self, self.seat));
    }

    fn write_features(&self, views: &mut Views, mirrored: bool) -> Score {
        let seen = |index| if mirrored { mirror(self.rules, index) } else { index };
        for (features, view) in views.iter_mut().zip([self.seat, !self.seat]) {
            for owner in Seat::BOTH {
                let pieces = self.pieces[owner].iter().map(seen);
                features.extend(pieces.map(|index| self.places.feature(view, owner, index)));
            }
        }
        self.estimate()
    }

    fn move_features(&mut self, (from, to): Self::Move) -> impl IntoIterator<Item = Feature> {
        self.places.move_features(self.seat, self.cells(), from.into(), to.into())
    }

    /// By the moves that the loser had yet to make, so that a lost race is still run.
    fn margin(&mut self, terminal_score: Score, budget: &mut Budget<'_>) -> Score {
        let loser = if terminal_score < 0 { self.seat } else { !self.seat };
        let (own, others) = (self.pieces[loser], self.pieces[!loser]);
        let finish =
            Finish { layout: &self.layout, distances: &self.distances_by_seat[loser], own, others };
        let solution = finish.shortest(0, budget);
        solution.map_or(terminal_score, |solution| {
            terminal_score.signum() * (solution.moves as Score * MOVE - MOVE / 2)
        })
    }
}
