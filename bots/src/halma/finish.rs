//! The shortest way home once the other side is out of the way.
//!
//! A beam search finds some way, and ever wider beams look for a shorter one. A beam that never
//! had to drop a position has proven the way shortest, as happens for the last few moves.

use std::collections::HashSet;

use super::distance::Distances;
use super::jumps::{CellIndex, CellSet, Layout};
use crate::search::{Budget, Score};

/// With more moves than this to go, going far back is not worth a place in the beam.
const NEAR_END: usize = 6;
/// The last cells, which every level fills as quickly as it can find.
const EXACT_CELLS: usize = 2;
const WIDEST: usize = 512;

/// One side's pieces, some moves into a way home.
#[derive(Clone, Copy)]
struct BeamNode {
    own: CellSet,
    cost: Score,
    /// The cost, less the bonus for closing in.
    estimate: Score,
    first: Option<(CellIndex, CellIndex)>,
}

/// A way home.
#[derive(Clone, Copy, Debug)]
pub(super) struct Solution {
    pub(super) first: (CellIndex, CellIndex),
    pub(super) moves: usize,
}

/// One side racing alone, among pieces that stand still.
pub(super) struct Finish<'a> {
    pub(super) layout: &'a Layout,
    pub(super) distances: &'a Distances,
    pub(super) own: CellSet,
    pub(super) others: CellSet,
}

impl Finish<'_> {
    /// The shortest way found. Before the last cells, it settles for a way that starts forwards
    /// once `nodes` positions have been expanded. Settling for any way could go round in circles.
    pub(super) fn shortest(&self, nodes: u64, budget: &mut Budget<'_>) -> Option<Solution> {
        let needed = self.distances.moves_needed(self.own, self.own | self.others);
        let will_do = |solution: Solution| {
            needed > EXACT_CELLS && self.distances.gain(solution.first.0, solution.first.1) > 0
        };
        // If no way is this short, the other side has walled in a cell.
        let longest = 16 + 6 * needed;
        let (mut best, mut width) = (None::<Solution>, 2);
        loop {
            let most = best.map_or(longest, |solution| solution.moves - 1);
            let (solution, complete) = self.beam(width, most, budget);
            best = solution.or(best);
            width *= 2;
            let content = complete || (best.is_some_and(will_do) && budget.nodes() >= nodes);
            if content || width > WIDEST || !budget.allows_iteration() {
                return best;
            }
        }
    }

    /// A way of at most `most` moves, and whether no position was dropped in looking for it.
    fn beam(&self, width: usize, most: usize, budget: &mut Budget<'_>) -> (Option<Solution>, bool) {
        let cost = self.distances.cost_of(self.own);
        let mut beam = vec![BeamNode { own: self.own, cost, estimate: cost, first: None }];
        let (mut seen, mut next, mut complete) = (HashSet::from([self.own]), Vec::new(), true);
        for moves in 1..=most {
            for node in beam.drain(..) {
                if !budget.tick() {
                    return (None, false);
                }
                if let Some(first) = self.expand(node, most - moves, &mut next) {
                    return (Some(Solution { first, moves }), complete);
                }
            }
            // Many orders of moves lead to one position, so several times the width are kept.
            if next.len() > 4 * width {
                next.select_nth_unstable_by_key(4 * width, |node| node.estimate);
                next.truncate(4 * width);
                complete = false;
            }
            next.sort_by_key(|node| node.estimate);
            let mut unseen = next.drain(..).filter(|node| seen.insert(node.own));
            beam.extend(unseen.by_ref().take(width));
            complete &= unseen.next().is_none();
        }
        (None, complete)
    }

    /// Adds the children of `node` that may win within `spare` more moves. If one has won, gives
    /// its first move.
    fn expand(
        &self,
        node: BeamNode,
        spare: usize,
        next: &mut Vec<BeamNode>,
    ) -> Option<(CellIndex, CellIndex)> {
        let (distances, mut winner) = (self.distances, None);
        self.layout.each_reach(node.own, node.own | self.others, |from, reach| {
            for to in reach.iter() {
                let (gain, mut own) = (distances.gain(from, to), node.own);
                if distances.rows[to] > distances.rows[from] + 1 && spare > NEAR_END {
                    continue;
                }
                own.toggle(from);
                own.toggle(to);
                let (occupied, first) = (own | self.others, node.first.or(Some((from, to))));
                if distances.is_won(own, occupied) {
                    winner = first;
                } else if distances.moves_needed(own, occupied) <= spare {
                    let cost = node.cost - gain;
                    next.push(BeamNode {
                        own,
                        cost,
                        estimate: cost - distances.closing(own, occupied),
                        first,
                    });
                }
            }
        });
        winner
    }
}
