//! The shortest way home once the other side is out of the way.
//!
//! A beam search finds some way, and ever wider beams look for a shorter one. A beam that never
//! had to drop a position has proven the way shortest, as happens for the last few moves.

use std::collections::HashSet;

use super::course::Course;
use super::jumps::{Layout, Spot, Spots};
use crate::search::{Budget, Score};

/// With more moves than this to go, going far back is not worth a place in the beam.
const NEAR_END: usize = 6;
/// The last cells, which every level fills as quickly as it can find.
const EXACT_CELLS: usize = 2;
const WIDEST: usize = 512;

/// One side's pieces, some moves into a way home.
#[derive(Clone, Copy)]
struct Stage {
    own: Spots,
    cost: Score,
    /// The cost, less the bonus for closing in.
    estimate: Score,
    first: Option<(Spot, Spot)>,
}

/// A way home.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub(super) first: (Spot, Spot),
    pub(super) moves: usize,
}

/// One side racing alone, among pieces that stand still.
pub(super) struct Finish<'a> {
    pub(super) layout: &'a Layout,
    pub(super) course: &'a Course,
    pub(super) own: Spots,
    pub(super) others: Spots,
}

impl Finish<'_> {
    /// The shortest way found. Before the last cells, it settles for a way that starts forwards
    /// once `nodes` positions have been expanded. Settling for any way could go round in circles.
    pub(super) fn shortest(&self, nodes: u64, budget: &mut Budget<'_>) -> Option<Way> {
        let needed = self.course.moves_needed(self.own, self.own | self.others);
        let will_do =
            |way: Way| needed > EXACT_CELLS && self.course.gain(way.first.0, way.first.1) > 0;
        // If no way is this short, the other side has walled in a cell.
        let longest = 16 + 6 * needed;
        let (mut best, mut width) = (None::<Way>, 2);
        loop {
            let most = best.map_or(longest, |way| way.moves - 1);
            let (way, complete) = self.beam(width, most, budget);
            best = way.or(best);
            width *= 2;
            let content = complete || (best.is_some_and(will_do) && budget.nodes() >= nodes);
            if content || width > WIDEST || !budget.allows_iteration() {
                return best;
            }
        }
    }

    /// A way of at most `most` moves, and whether no position was dropped in looking for it.
    fn beam(&self, width: usize, most: usize, budget: &mut Budget<'_>) -> (Option<Way>, bool) {
        let cost = self.course.cost_of(self.own);
        let mut beam = vec![Stage { own: self.own, cost, estimate: cost, first: None }];
        let (mut seen, mut next, mut complete) = (HashSet::from([self.own]), Vec::new(), true);
        for moves in 1..=most {
            for stage in beam.drain(..) {
                if !budget.tick() {
                    return (None, false);
                }
                if let Some(first) = self.expand(stage, most - moves, &mut next) {
                    return (Some(Way { first, moves }), complete);
                }
            }
            // Many orders of moves lead to one position, so several times the width are kept.
            if next.len() > 4 * width {
                next.select_nth_unstable_by_key(4 * width, |stage| stage.estimate);
                next.truncate(4 * width);
                complete = false;
            }
            next.sort_by_key(|stage| stage.estimate);
            let mut unseen = next.drain(..).filter(|stage| seen.insert(stage.own));
            beam.extend(unseen.by_ref().take(width));
            complete &= unseen.next().is_none();
        }
        (None, complete)
    }

    /// Adds the stages after `stage` that may win within `spare` more moves. If one has won, gives
    /// its first move.
    fn expand(&self, stage: Stage, spare: usize, next: &mut Vec<Stage>) -> Option<(Spot, Spot)> {
        let (course, mut winner) = (self.course, None);
        self.layout.each_reach(stage.own, stage.own | self.others, |from, reach| {
            for to in reach.iter() {
                let (gain, mut own) = (course.gain(from, to), stage.own);
                if course.rows[to] > course.rows[from] + 1 && spare > NEAR_END {
                    continue;
                }
                own.toggle(from);
                own.toggle(to);
                let (held, first) = (own | self.others, stage.first.or(Some((from, to))));
                if course.is_won(own, held) {
                    winner = first;
                } else if course.moves_needed(own, held) <= spare {
                    let cost = stage.cost - gain;
                    next.push(Stage {
                        own,
                        cost,
                        estimate: cost - course.closing(own, held),
                        first,
                    });
                }
            }
        });
        winner
    }
}
