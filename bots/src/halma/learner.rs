//! Halma for a network: each piece on its cell, as each side sees the board.

use std::sync::Arc;

use gridhall_games::halma::Rules;
use gridhall_games::{Cell, PerSeat, Seat};

use super::Halma;
use super::finish::Finish;
use super::jumps::{SPOTS, Spot, cell_of, spot_of};
use super::player::LEAD;
use crate::network::{Feature, Learner, Network, Reading, Shape, Views};
use crate::search::{Budget, Score};

/// What each move of a winning margin is worth.
const MOVE: Score = LEAD * 2 / 3;

/// On the largest board, two moves share each cue.
const MOST_PAIRS: Feature = 1 << 15;

/// Each cell's number, counted from each side's own corner.
pub(super) struct Places(PerSeat<[Feature; SPOTS]>);

impl Places {
    pub(super) fn new(rules: Rules) -> Places {
        let mut places = PerSeat([[0; SPOTS]; 2]);
        for (cell, number) in rules.cells().zip(0..) {
            places[Seat::First][spot_of(cell)] = number;
            places[Seat::Second][spot_of(rules.turned(cell))] = number;
        }
        Places(places)
    }

    #[inline(always)]
    fn feature(&self, view: Seat, owner: Seat, spot: Spot) -> Feature {
        2 * self.0[view][spot] + Feature::from(owner != view)
    }

    /// Brings `reading` up to date with a move of `seat`.
    #[inline]
    pub(super) fn follow(&self, reading: &mut Reading, seat: Seat, from: Spot, to: Spot) {
        reading.play(
            #[inline(always)]
            |change| {
                for view in Seat::BOTH {
                    change.remove(view, self.feature(view, seat, from));
                    change.add(view, self.feature(view, seat, to));
                }
            },
        );
    }

    /// Where a move starts, where it ends, and both.
    #[inline]
    pub(super) fn cues(&self, seat: Seat, cells: usize, from: Spot, to: Spot) -> [Feature; 3] {
        let (from, to, cells) = (self.0[seat][from], self.0[seat][to], cells as Feature);
        [from, cells + to, 2 * cells + (from * cells + to) % MOST_PAIRS]
    }
}

/// The cell across the line that both sides race along.
fn mirror(rules: Rules, spot: Spot) -> Spot {
    let Cell { column, row } = cell_of(spot);
    spot_of(match rules {
        Rules::Pomppis => Cell::new(rules.width() - 1 - column, row),
        _ => Cell::new(row, column),
    })
}

impl Halma {
    #[inline]
    pub(super) fn cells(&self) -> usize {
        usize::from(self.rules.width()) * usize::from(self.rules.height())
    }
}

impl Learner for Halma {
    const HAS_MIRROR: bool = true;

    fn shape(&self) -> Shape {
        let cells = self.cells();
        Shape { features: 2 * cells, cues: 2 * cells + (cells * cells).min(MOST_PAIRS.into()) }
    }

    fn adopt(&mut self, network: Arc<Network>) {
        self.reading = Some(Reading::new(network, self, self.seat));
    }

    fn describe(&self, views: &mut Views, mirrored: bool) -> Score {
        let seen = |spot| if mirrored { mirror(self.rules, spot) } else { spot };
        for (features, view) in views.iter_mut().zip([self.seat, !self.seat]) {
            for owner in Seat::BOTH {
                let pieces = self.pieces[owner].iter().map(seen);
                features.extend(pieces.map(|spot| self.places.feature(view, owner, spot)));
            }
        }
        self.estimate()
    }

    fn cues(&mut self, (from, to): Self::Move) -> impl IntoIterator<Item = Feature> {
        self.places.cues(self.seat, self.cells(), from.into(), to.into())
    }

    /// By the moves that the loser had yet to make, so that a lost race is still run.
    fn margin(&mut self, verdict: Score, budget: &mut Budget<'_>) -> Score {
        let loser = if verdict < 0 { self.seat } else { !self.seat };
        let (own, others) = (self.pieces[loser], self.pieces[!loser]);
        let finish = Finish { layout: &self.layout, course: &self.courses[loser], own, others };
        let way = finish.shortest(0, budget);
        way.map_or(verdict, |way| verdict.signum() * (way.moves as Score * MOVE - MOVE / 2))
    }
}
