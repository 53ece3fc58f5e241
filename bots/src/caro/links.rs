//! Two of a side's threats that share a further line, so that playing one strengthens the other.
//! That is how one threat leads to the next, and no single cell shows it.

use gridhall_games::Seat;
use gridhall_games::caro::DIRECTIONS;

use super::cells::{CellIndex, MIDDLE, difference, spaced};
use super::grid::Grid;
use super::pattern::Threat;
use super::shape::Shape;
use crate::network::Feature;

const FARTHEST: usize = 4;
/// The shapes that the shared line may have: alive, and no threat itself.
const SHAPES: usize = Shape::SplitThree as usize - Shape::One as usize;
const THREAT_PAIRS: usize = (Threat::COUNT - 1) * Threat::COUNT / 2;

pub(super) const LINKS: usize = THREAT_PAIRS * SHAPES * FARTHEST;

/// More threats than these are passed over, and so are more pairs in line.
const MAX_THREATS: usize = 32;
const MAX_PAIRS: usize = 64;

/// By the difference of two spaced cells, the later first: four times the steps between them plus
/// their direction, or 0 if they are not in line.
static LINE: [u8; 2 * MIDDLE + 1] = {
    let (mut lines, mut index) = ([0; _], 0);
    while index < (2 * MIDDLE + 1) * 4 {
        let ((right, up), (across, along)) = (difference(index / 4), DIRECTIONS[index % 4]);
        let steps = if across == 0 { up.unsigned_abs() } else { right.unsigned_abs() };
        if right * along == up * across && steps > 0 && steps as usize <= FARTHEST {
            lines[index / 4] = 4 * steps + (index % 4) as u8;
        }
        index += 1;
    }
    lines
};

/// A side's links, as features.
pub(super) struct Links {
    features: [Feature; MAX_PAIRS],
    count: usize,
}

impl Links {
    /// Their features are numbered from `first`.
    #[inline(always)]
    pub(super) fn of(grid: &Grid, seat: Seat, first: Feature) -> Links {
        // Which pairs count is not to be foreseen, so each is written and only those are kept.
        let (mut cells, mut pairs, mut count) = ([[0; 2]; MAX_THREATS], [[0; 3]; MAX_PAIRS], 0);
        let threats = grid.threat_totals(seat).threats.iter().take(MAX_THREATS);
        for (known, index) in threats.enumerate() {
            let place = spaced(index);
            for &[earlier, its_place] in &cells[..known] {
                let line = LINE[MIDDLE + place - usize::from(its_place)];
                pairs[count] = [earlier, index as u16, line.into()];
                count = (count + usize::from(line != 0)).min(MAX_PAIRS - 1);
            }
            cells[known] = [index as u16, place as u16];
        }
        let mut links = Links { features: [0; _], count: 0 };
        for pair in &pairs[..count] {
            let [one, other, line] = pair.map(usize::from);
            let shape = grid.shape(one, seat, line % 4).min(grid.shape(other, seat, line % 4));
            let shape = (shape as usize).wrapping_sub(Shape::One as usize);
            let link = (threat_pair(grid, seat, [one, other]) * FARTHEST + line / 4 - 1) * SHAPES;
            links.features[links.count] = first + (link + shape.min(SHAPES)) as Feature;
            links.count += usize::from(shape < SHAPES);
        }
        links
    }

    #[inline(always)]
    pub(super) fn features(&self) -> &[Feature] {
        &self.features[..self.count]
    }
}

#[inline(always)]
fn threat_pair(grid: &Grid, seat: Seat, cells: [CellIndex; 2]) -> usize {
    let [one, other] = cells.map(|index| grid.pattern(index, seat).threat as usize - 1);
    one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
}
