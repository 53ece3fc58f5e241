//! What a network needs of the player, to judge for it and to learn from it.

use std::sync::Arc;

use super::Soccer;
use super::cues::cues;
use super::features::{Bearing, Learned, shape};
use crate::network::{Feature, Learner, Network, Shape, Views};
use crate::search::{Score, Searchable};

impl Learner for Soccer {
    const HAS_MIRROR: bool = true;

    fn shape(&self) -> Shape {
        shape(self.pitch.rules)
    }

    fn adopt(&mut self, network: Arc<Network>) {
        self.learned = Some(Box::new(Learned::new(network, &self.pitch)));
    }

    fn describe(&self, views: &mut Views, mirrored: bool) -> Score {
        let bearing = Bearing::new(&self.pitch, self.seat, mirrored);
        bearing.each(&self.pitch, self.pitch.reach(), |view, feature| views[view].push(feature));
        0
    }

    fn cues(&mut self, turn: Self::Move) -> impl IntoIterator<Item = Feature> {
        let (seat, steps, fresh) = (self.seat, self.path(turn).len(), self.pitch.fresh);
        self.play(turn);
        // As when it is listed.
        self.pitch.fresh = fresh;
        let cues = cues(&self.pitch, seat, steps);
        self.undo(turn);
        cues
    }
}
