//! A network's weights, and the sums that are taken with them.

use super::row::{HIDDEN, Row, SUM_ONE, WEIGHT_ONE};
use super::vectors;
use crate::search::Score;
use crate::search::score::MAX_ESTIMATE;

/// Something true of a position, or of a move.
pub(crate) type Feature = u16;

/// Adds nothing, so that a change needs no branch.
pub(crate) const NO_FEATURE: Feature = Feature::MAX;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Network {
    /// The commands that made it, oldest first.
    pub(crate) commands: Vec<String>,
    pub(crate) features: Vec<Row>,
    /// What each view's sum starts from.
    pub(crate) bias: Row,
    pub(crate) hidden: [[Row; 2]; HIDDEN],
    pub(crate) hidden_bias: [i16; HIDDEN],
    pub(crate) output: [i16; HIDDEN],
    /// The policy's weight for each move feature.
    pub(crate) move_features: Vec<i16>,
}

impl Network {
    #[inline(always)]
    pub(crate) fn sum(&self, view: &[Feature]) -> Row {
        let mut sum = self.bias;
        for &feature in view {
            sum.add(&self.features[usize::from(feature)]);
        }
        sum
    }

    /// Its score, from the game's own `estimate`, when each `lead` triples the odds.
    #[inline(always)]
    pub(crate) fn corrected(&self, estimate: Score, sums: [&Row; 2], lead: Score) -> Score {
        let (dots, mut total) = (vectors::dots(sums, &self.hidden), 0);
        for (unit, dot) in dots.into_iter().enumerate() {
            let level = ((dot >> SUM_ONE.ilog2()) + i32::from(self.hidden_bias[unit])).max(0);
            total += i64::from(level) * i64::from(self.output[unit]);
        }
        let correction = total * i64::from(lead) / i64::from(WEIGHT_ONE * WEIGHT_ONE);
        (estimate + correction as Score).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// A move's rank for ordering: the sum of its features' weights.
    #[inline(always)]
    pub(crate) fn rank(&self, move_features: impl IntoIterator<Item = Feature>) -> i32 {
        move_features
            .into_iter()
            .map(|move_feature| i32::from(self.move_features[usize::from(move_feature)]))
            .sum()
    }
}
