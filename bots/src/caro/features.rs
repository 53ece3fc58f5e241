//! Caro for a network: what each empty cell offers a side, wherever on the board it is, and the
//! links between its threats.

use std::hint::select_unpredictable;

use gridhall_games::{PerSeat, Seat};

use super::grid::Grid;
use super::links::{LINKS, Links};
use super::move_features::{BASIC_MOVE_FEATURES, MOVE_FEATURES, PER_THREAT_LEVEL};
use super::pattern::{Pattern, Threat};
use crate::network::{
    Accumulator, Feature, NO_FEATURE, Network, NetworkShape, Views, WeightsError,
};

/// By the opponent's threat on a cell: whether it is nothing, a three or a four.
const CONTEST: [Feature; Threat::COUNT] = [0, 1, 1, 2, 2, 2, 2, 2];
const CONTESTS: usize = 3;

/// The features of the cells, which come before the links'.
const CELL_FEATURES: usize = CONTESTS * Pattern::KINDS;

const SHAPE: NetworkShape =
    NetworkShape { features: CELL_FEATURES + LINKS, move_features: MOVE_FEATURES };

/// That of version 1.0, which knew only whether a cell was contested, and neither links nor what the
/// mover was threatened with.
const FIRST_SHAPE: NetworkShape =
    NetworkShape { features: 2 * Pattern::KINDS, move_features: BASIC_MOVE_FEATURES as usize };

/// In Renju the colours are not alike, so Black has a second set of features, after White's.
pub(super) fn shape(grid: &Grid) -> NetworkShape {
    let sets = 1 + usize::from(grid.restricted.is_some());
    NetworkShape { features: sets * SHAPE.features, move_features: sets * SHAPE.move_features }
}

/// A weights file of the game's shape, or of one from which that is refined.
pub(super) fn read_network(grid: &Grid, file: &[u8]) -> Result<Network, WeightsError> {
    let wanted = shape(grid);
    let (features, move_features) = (0..wanted.features, 0..wanted.move_features);
    let (features, move_features) = (
        features.map(|feature| feature % SHAPE.features),
        move_features.map(|feature| feature % SHAPE.move_features),
    );
    if let Ok(network) = Network::read(file, wanted) {
        Ok(network)
    } else if let Ok(network) = Network::read(file, SHAPE) {
        Ok(network.refined(features.map(Some), move_features.map(Some)))
    } else {
        let basic = |it| {
            Some(it % usize::from(PER_THREAT_LEVEL)).filter(|&it| it < BASIC_MOVE_FEATURES.into())
        };
        Ok(Network::read(file, FIRST_SHAPE)?.refined(
            features.map(|it| {
                (it < CELL_FEATURES).then(|| 2 * (it / CONTESTS) + (it % CONTESTS).min(1))
            }),
            move_features.map(basic),
        ))
    }
}

/// Where the set of `seat` starts, if each set has `count` features.
#[inline(always)]
pub(super) fn first(grid: &Grid, seat: Seat, count: usize) -> Feature {
    count as Feature * Feature::from(grid.restricted == Some(seat))
}

/// A cell's kind, and what the opponent threatens there. Most cells have no feature.
#[inline(always)]
fn feature(grid: &Grid, patterns: &PerSeat<Pattern>, view: Seat) -> Feature {
    let (kind, contest) = (patterns[view].kind, CONTEST[patterns[!view].threat as usize]);
    select_unpredictable(
        kind >= Pattern::FIRST_NOTABLE,
        first(grid, view, SHAPE.features) + CONTESTS as Feature * kind + contest,
        NO_FEATURE,
    )
}

/// The cells' features, as the side to move sees them and as the other does.
pub(super) fn of_cells(grid: &Grid) -> Views {
    let patterns = |index| PerSeat::from_fn(|seat| grid.pattern(index, seat));
    [grid.turn, !grid.turn].map(|view| {
        let features = grid.now.empty.iter().map(|index| feature(grid, &patterns(index), view));
        features.filter(|&feature| feature != NO_FEATURE).collect()
    })
}

/// The links of the side to move and of the other. They are found afresh for each evaluation.
#[inline(always)]
pub(super) fn links(grid: &Grid) -> [Links; 2] {
    let first = |view| first(grid, view, SHAPE.features) + CELL_FEATURES as Feature;
    [Links::of(grid, grid.turn, first(grid.turn)), Links::of(grid, !grid.turn, first(!grid.turn))]
}

/// Brings `accumulator` up to date with the move that has just been played.
#[inline]
pub(super) fn update(accumulator: &mut Accumulator, grid: &Grid) {
    // Most cells keep their feature, and no branch could tell which.
    let (mut swaps, mut counts) = (PerSeat([[[0; 2]; 64]; 2]), PerSeat([0; 2]));
    for [before, after] in grid.changes() {
        for view in Seat::BOTH {
            let swap = [feature(grid, before, view), feature(grid, after, view)];
            swaps[view][counts[view] % 64] = swap;
            counts[view] += usize::from(swap[0] != swap[1]);
        }
    }
    accumulator.play(
        #[inline(always)]
        |change| {
            for view in Seat::BOTH {
                change.swap(view, &swaps[view][..counts[view]]);
            }
        },
    );
}
