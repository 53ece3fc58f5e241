//! Trying a node's moves in turn.

use std::collections::VecDeque;
use std::ops::Range;

use super::busy::{BusyMoves, MoveKey};
use super::ordering::pick;
use super::pvs::{MoveOrdinal, Search, Window};
use super::score::{INFINITE, Score, is_loss};
use super::searchable::{Candidate, Depth, PLY, Searchable};

/// Below this depth, a move is searched too quickly for another thread to gain by avoiding it.
const DEFER_DEPTH: Depth = 3 * PLY;

/// A node's moves: those on the stack from `first` on.
#[derive(Clone, Copy)]
pub(super) struct NodeMoves {
    pub(super) hash: u64,
    pub(super) first: usize,
    /// How many have been ranked, and brought to the front.
    pub(super) ranked: usize,
    /// What they are chosen for.
    pub(super) depth: Depth,
}

impl<S: Searchable> Search<'_, '_, S> {
    /// The best score among `moves`, each of which leaves `next_depth`, and that move's id.
    pub(super) fn best_move(
        &mut self,
        moves: NodeMoves,
        next_depth: Depth,
        ply: usize,
        mut window: Window,
    ) -> (Score, u16) {
        let NodeMoves { hash, first, depth, .. } = moves;
        let count = self.stack.len() - first;
        let (mut untried, mut deferred) = (0..count, VecDeque::new());
        let mut best = (-INFINITE, 0);
        loop {
            // A loss is never claimed before every move has been tried.
            let fresh = self.next_move(moves, &mut untried, !is_loss(best.0));
            let Some((candidate, place)) = fresh.or_else(|| deferred.pop_front()) else { break };
            let key = MoveKey::new(hash, candidate.id);
            if let Some(busy) = self.busy_moves(depth) {
                if fresh.is_some() && place.index > 0 && busy.contains(key) {
                    deferred.push_back((candidate, place));
                    continue;
                }
                busy.insert(key);
            }
            let score = self.try_move(candidate, place, next_depth, ply, window);
            if let Some(busy) = self.busy_moves(depth) {
                busy.remove(key);
            }
            if self.budget.is_spent() {
                break;
            }
            if score > best.0 {
                best = (score, candidate.id);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                if count > 1 {
                    self.ordering.reward(&self.stack[first..=first + place.index], ply, depth);
                }
                break;
            }
        }
        best
    }

    /// What other threads are on, if that matters at this depth.
    fn busy_moves(&self, depth: Depth) -> Option<&BusyMoves> {
        self.busy.as_deref().filter(|_| depth >= DEFER_DEPTH)
    }

    /// Takes the highest-ranked move out of `untried`, unless none is left that is worth trying.
    #[inline]
    fn next_move(
        &mut self,
        NodeMoves { first, ranked, depth, .. }: NodeMoves,
        untried: &mut Range<usize>,
        may_prune: bool,
    ) -> Option<(Candidate<S::Move>, MoveOrdinal)> {
        while let Some(index) = untried.next() {
            if may_prune && index >= ranked {
                break;
            }
            let left = first + index..first + if index < ranked { ranked } else { untried.end };
            let candidate = pick(&mut self.stack[left.clone()]);
            let place = MoveOrdinal { index, gap: self.gap(first, index) };
            if !may_prune || candidate.sharp || !self.is_late_move_pruned(place, depth) {
                return Some((candidate, place));
            }
            if !self.stack[left].iter().any(|later| later.sharp) {
                break;
            }
        }
        untried.start = untried.end;
        None
    }
}
