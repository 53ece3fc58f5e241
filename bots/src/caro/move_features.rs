//! The features that order moves: what one makes and spoils, and where it is from the last two.

use super::cells::{CellIndex, CellSet, MIDDLE, difference, spaced};
use super::features::first;
use super::grid::Grid;
use super::pattern::{Pattern, Threat};
use super::shape::Shape;
use crate::network::Feature;

const KINDS: Feature = Pattern::KINDS as Feature;
const THREATS: Feature = Threat::COUNT as Feature;

/// How many ways two cells can lie to each other.
const OFFSETS: Feature = 7 * 7;

/// The features that need only the cell, and all those of one threat level.
pub(super) const BASIC_MOVE_FEATURES: Feature = 2 * KINDS + 2 * OFFSETS;
pub(super) const PER_THREAT_LEVEL: Feature = BASIC_MOVE_FEATURES + 3 * THREATS * THREATS;
pub(super) const MOVE_FEATURES: usize = 3 * PER_THREAT_LEVEL as usize;

/// By the difference of two spaced cells, how they lie to each other.
static OFFSET: [u8; 2 * MIDDLE + 1] = {
    let (mut offsets, mut index) = ([0; _], 0);
    while index <= 2 * MIDDLE {
        let (right, up) = difference(index);
        let (columns, rows) = (right.unsigned_abs(), up.unsigned_abs());
        let (far, near) = if columns > rows { (columns, rows) } else { (rows, columns) };
        offsets[index] = if far > 6 { 0 } else { 7 * far + near };
        index += 1;
    }
    offsets
};

/// What a position's moves share. What makes one good depends on the threat level: whether the side
/// to move faces nothing, a double threat, or a win.
pub(super) struct MoveContext {
    /// Where its features start.
    first: Feature,
    /// The cells that spoil any of the opponent's double threats, and those that spoil them all.
    spoilers: Option<[CellSet; 2]>,
    /// What a spaced cell is added to, for its offset from the last stone and from the one before.
    origins: [usize; 2],
}

impl MoveContext {
    #[inline]
    pub(super) fn of(grid: &Grid, stones: &[CellIndex]) -> MoveContext {
        let other = grid.threat_totals(!grid.turn);
        let (level, spoilers) = if other.has(Threat::Five) || other.has(Threat::Unstoppable) {
            (2, None)
        } else if other.has(Threat::FourAndThree) || other.has(Threat::DoubleThree) {
            (1, Some(spoilers(grid)))
        } else {
            (0, None)
        };
        let origins = [1, 2].map(|back| MIDDLE - spaced(stones[stones.len() - back]));
        MoveContext {
            first: first(grid, grid.turn, MOVE_FEATURES) + level * PER_THREAT_LEVEL,
            spoilers,
            origins,
        }
    }

    #[inline(always)]
    pub(super) fn move_features(&self, grid: &Grid, index: CellIndex) -> [Feature; 5] {
        let (own, other) = (grid.pattern(index, grid.turn), grid.pattern(index, !grid.turn));
        let offset = |back: usize| Feature::from(OFFSET[self.origins[back] + spaced(index)]);
        let spoils = match &self.spoilers {
            Some([any, all]) => {
                Feature::from(any.contains(index)) + Feature::from(all.contains(index))
            }
            None => 0,
        };
        let threats =
            (spoils * THREATS + own.threat as Feature) * THREATS + other.threat as Feature;
        [
            self.first + own.kind,
            self.first + KINDS + other.kind,
            self.first + 2 * KINDS + offset(0),
            self.first + 2 * KINDS + OFFSETS + offset(1),
            self.first + BASIC_MOVE_FEATURES + threats,
        ]
    }
}

fn spoilers(grid: &Grid) -> [CellSet; 2] {
    let is_double = |&index: &CellIndex| {
        let threat = grid.pattern(index, !grid.turn).threat;
        matches!(threat, Threat::FourAndThree | Threat::DoubleThree)
    };
    let doubles = grid.threat_totals(!grid.turn).threats.iter().filter(is_double);
    let each = doubles.map(|index| grid.spoilers(index, Shape::SplitThree));
    each.fold([CellSet::EMPTY, grid.now.empty], |[any, all], cells| [any | cells, all & cells])
}
