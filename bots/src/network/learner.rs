use std::sync::Arc;

use super::{Feature, Network, WeightsError};
use crate::player::Player;
use crate::search::{Budget, Score};

/// A position's features. For most games, as the side to move sees them and as the other does.
pub(crate) type Views = [Vec<Feature>; 2];

/// How many features a game's positions are described with, and how many its moves are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NetworkShape {
    pub(crate) features: usize,
    pub(crate) move_features: usize,
}

/// The features for one value from each of several groups, which are numbered one after another.
#[inline(always)]
pub(crate) fn numbered<const N: usize>(sizes: [usize; N], values: [usize; N]) -> [Feature; N] {
    let mut first = 0;
    std::array::from_fn(|group| {
        first += sizes[group];
        (first - sizes[group] + values[group]) as Feature
    })
}

/// A game that can evaluate with a network, and be learned by one.
///
/// A game with no network implements nothing. One that has a network needs `shape`, `set_network`
/// and `write_features`.
pub(crate) trait Learner: Player {
    /// Whether a position's mirror image is as good, and has other features.
    const HAS_MIRROR: bool = false;

    fn shape(&self) -> NetworkShape {
        NetworkShape::default()
    }

    /// A weights file, as a network of the game's shape.
    fn read_network(&self, file: &[u8]) -> Result<Network, WeightsError> {
        Network::read(file, self.shape())
    }

    /// Evaluates with `network`, which has the game's shape, from here on.
    fn set_network(&mut self, _network: Arc<Network>) {}

    /// Appends the position's features, and gives the estimate that a network corrects. With
    /// `mirrored`, it describes the mirror image instead.
    fn write_features(&self, _views: &mut Views, _mirrored: bool) -> Score {
        0
    }

    /// The features of a move that bear on its being the best, if the game's order is learned.
    fn move_features(&mut self, _mv: Self::Move) -> impl IntoIterator<Item = Feature> {
        []
    }

    /// Where a game against itself may begin, if not only where the bot would.
    fn first_moves(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// The training target for a game that ended with `terminal_score`, where the winning margin
    /// matters.
    fn margin(&mut self, terminal_score: Score, _budget: &mut Budget<'_>) -> Score {
        terminal_score
    }
}
