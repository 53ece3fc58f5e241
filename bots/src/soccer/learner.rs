//! The game's [`Learner`] implementation: the inputs of its network.

use std::sync::Arc;

use super::Soccer;
use super::features::{Learned, Perspective, shape};
use super::move_features::move_features;
use crate::network::{Feature, Learner, Network, NetworkShape, Views};
use crate::search::{Score, Searchable};

impl Learner for Soccer {
    const HAS_MIRROR: bool = true;

    fn shape(&self) -> NetworkShape {
        shape(self.pitch.rules)
    }

    fn set_network(&mut self, network: Arc<Network>) {
        self.learned = Some(Box::new(Learned::new(network, &self.pitch)));
    }

    fn write_features(&self, views: &mut Views, mirrored: bool) -> Score {
        let perspective = Perspective::new(&self.pitch, self.seat, mirrored);
        perspective
            .each(&self.pitch, self.pitch.reach(), |view, feature| views[view].push(feature));
        0
    }

    fn move_features(&mut self, turn: Self::Move) -> impl IntoIterator<Item = Feature> {
        let (seat, steps, fresh) = (self.seat, self.path(turn).len(), self.pitch.fresh);
        self.play(turn);
        // As when it is listed.
        self.pitch.fresh = fresh;
        let move_features = move_features(&self.pitch, seat, steps);
        self.undo(turn);
        move_features
    }
}
