use std::hint::select_unpredictable;
use std::sync::Arc;

use gridhall_games::{PerSeat, Seat};

use super::{Feature, Learner, NO_FEATURE, Network, Row, Views, vectorised};
use crate::search::Score;

/// A network's sums for each side's view, kept up to date along a line of play.
pub(crate) struct Accumulator {
    pub(crate) network: Arc<Network>,
    /// Before each move, and now.
    sums: Vec<PerSeat<Row>>,
}

/// The sums, while a move changes them.
pub(crate) struct AccumulatorUpdate<'a> {
    rows: &'a [Row],
    sums: PerSeat<Row>,
}

#[inline(always)]
fn row(rows: &[Row], feature: Feature) -> &Row {
    let index = usize::from(feature).min(rows.len() - 1);
    select_unpredictable(feature == NO_FEATURE, &Row([0; _]), &rows[index])
}

impl AccumulatorUpdate<'_> {
    #[inline(always)]
    pub(crate) fn add(&mut self, view: Seat, feature: Feature) {
        self.sums[view].add(row(self.rows, feature));
    }

    #[inline(always)]
    pub(crate) fn remove(&mut self, view: Seat, feature: Feature) {
        self.sums[view].subtract(row(self.rows, feature));
    }

    /// Removes the first of each pair, and adds the second.
    #[inline(always)]
    pub(crate) fn swap(&mut self, view: Seat, pairs: &[[Feature; 2]]) {
        let mut sum = self.sums[view];
        for &[old, new] in pairs {
            sum.subtract(row(self.rows, old));
            sum.add(row(self.rows, new));
        }
        self.sums[view] = sum;
    }
}

impl Accumulator {
    pub(crate) fn new(network: Arc<Network>, player: &impl Learner, turn: Seat) -> Accumulator {
        let mut views = Views::default();
        player.write_features(&mut views, false);
        let sums = PerSeat::from_fn(|seat| network.sum(&views[usize::from(seat != turn)]));
        Accumulator { network, sums: vec![sums] }
    }

    /// Follows a move. `changes` should be inlined.
    #[inline]
    pub(crate) fn play(&mut self, changes: impl FnOnce(&mut AccumulatorUpdate<'_>)) {
        vectorised(
            #[inline(always)]
            || {
                let mut change =
                    AccumulatorUpdate { rows: &self.network.features, sums: *self.now() };
                changes(&mut change);
                self.sums.push(change.sums);
            },
        );
    }

    #[inline]
    pub(crate) fn undo(&mut self) {
        self.sums.pop();
    }

    /// As [`Network::corrected`], for `turn`, which is to move.
    pub(crate) fn corrected(&self, estimate: Score, turn: Seat, lead: Score) -> Score {
        let sums = [&self.now()[turn], &self.now()[!turn]];
        vectorised(
            #[inline(always)]
            || self.network.corrected(estimate, sums, lead),
        )
    }

    #[inline(always)]
    fn now(&self) -> &PerSeat<Row> {
        &self.sums[self.sums.len() - 1]
    }
}
