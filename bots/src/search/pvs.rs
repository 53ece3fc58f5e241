use std::sync::Arc;

use super::budget::Budget;
use super::busy::BusyMoves;
use super::moves::NodeMoves;
use super::ordering::{MAX_PLY, MoveOrdering};
use super::score::{DRAW, INFINITE, Score, delayed, is_proven, loss_in, win_in};
use super::searchable::{Candidate, Depth, PLY, Pruning, Searchable};
use super::transposition::{Bound, TableEntry, TranspositionTable};

/// What a search may use beside plain alpha-beta.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SearchOptions {
    /// Prunes and reduces unpromising moves, and trusts deeper results from the table. Without
    /// it, the score is exactly minimax's.
    pub(crate) selective: bool,
    /// Answers threats at the leaves, and runs the game's own narrow search for a win there.
    pub(crate) proves: bool,
}

/// One search of one position.
pub(crate) struct Search<'a, 'b, S: Searchable> {
    pub(super) state: &'a mut S,
    pub(super) budget: &'a mut Budget<'b>,
    pub(super) table: &'a TranspositionTable,
    pub(super) options: SearchOptions,
    pub(super) pruning: Pruning,
    pub(super) ordering: MoveOrdering,
    /// The moves of every node on the current line.
    pub(super) stack: Vec<Candidate<S::Move>>,
    /// Set while it has helpers, in a game whose pruning `defers`.
    pub(super) busy: Option<Arc<BusyMoves>>,
}

/// The scores that matter at a node: above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
    /// Whether the score is likely to reach `beta`.
    pub(super) expects_cutoff: bool,
}

impl Window {
    pub(super) fn new(alpha: Score, beta: Score) -> Window {
        Window { alpha, beta, expects_cutoff: false }
    }

    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    pub(super) fn reply(self) -> Window {
        let expects_cutoff = !self.expects_cutoff && !self.is_open();
        Window { alpha: -self.beta, beta: -self.alpha, expects_cutoff }
    }
}

/// Where a move comes among a node's.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MoveOrdinal {
    pub(super) index: usize,
    /// How far its rank is below the best, if ranks are trusted.
    pub(super) gap: i32,
}

impl<'a, 'b, S: Searchable> Search<'a, 'b, S> {
    pub(crate) fn new(
        state: &'a mut S,
        table: &'a TranspositionTable,
        budget: &'a mut Budget<'b>,
        options: SearchOptions,
    ) -> Self {
        let pruning = state.pruning();
        Search {
            state,
            budget,
            table,
            options,
            pruning,
            ordering: MoveOrdering::new(),
            stack: Vec::new(),
            busy: None,
        }
    }

    /// Goes on from what the last search learned of the moves. That helps only where it corrects
    /// learned ranks.
    pub(crate) fn resume(&mut self, earlier: Option<MoveOrdering>) {
        if let Some(ordering) = earlier.filter(|_| self.pruning.trusts_ranks) {
            self.ordering = ordering;
        }
    }

    pub(crate) fn into_ordering(self) -> MoveOrdering {
        self.ordering
    }

    /// The score of `candidate`, which is tried at `ply` and leaves `depth` to search.
    /// Only the first move gets the whole window at once; the others must first beat alpha.
    pub(super) fn try_move(
        &mut self,
        candidate: Candidate<S::Move>,
        place: MoveOrdinal,
        depth: Depth,
        ply: usize,
        window: Window,
    ) -> Score {
        self.ordering.note(ply, Some(candidate.id));
        if let Some(hash) = self.state.hash_after(candidate.mv).filter(|_| depth > 0) {
            self.table.prefetch(hash);
        }
        self.state.play(candidate.mv);
        let mut score = INFINITE;
        if place.index > 0 {
            let scout = Window { beta: window.alpha + 1, ..window }.reply();
            let reduction = self.reduction(candidate, place, depth, window);
            if reduction > 0 {
                let doubtful = Window { expects_cutoff: true, ..scout };
                score = -self.node(depth - reduction, ply + 1, doubtful);
            }
            if score > window.alpha {
                score = -self.node(depth, ply + 1, scout);
            }
        }
        if place.index == 0 || (score > window.alpha && score < window.beta) {
            score = -self.node(depth, ply + 1, window.reply());
        }
        self.state.undo(candidate.mv);
        score
    }

    /// The position's score, which is meaningless once the budget is spent.
    pub(super) fn node(&mut self, depth: Depth, ply: usize, window: Window) -> Score {
        let turns = ply as i32;
        if !self.budget.tick() {
            return DRAW;
        }
        if let Some(score) = self.state.terminal_score() {
            return delayed(score, turns);
        }
        // A threat is answered only where the depth has just run out, or that could go on for ever.
        let is_past_threats = depth <= -PLY / 2;
        let extends = self.options.proves && depth <= 0 && !is_past_threats;
        let forced = self.state.is_forced() || (extends && self.state.is_threatened());
        let depth = depth.max(0);
        if ply >= MAX_PLY || (depth == 0 && !forced) {
            let estimate = self.state.evaluate();
            return self.leaf(estimate, ply, window);
        }
        if window.alpha >= win_in(turns + 1) {
            return window.alpha;
        }
        if window.beta <= loss_in(turns + 1) {
            return window.beta;
        }

        let hash = self.state.hash();
        let known = self.table.get(hash);
        if let Some(score) = known.and_then(|entry| self.table_cutoff(entry, depth, turns, window))
        {
            return score;
        }
        let prunes = self.options.selective && depth > 0 && !forced && !window.is_open();
        if prunes
            && !is_proven(window.beta)
            && let Some(score) = self.try_prune(known, depth, ply, window)
        {
            return score;
        }

        let first = self.stack.len();
        match self.options.selective {
            true => self.state.generate_for(depth, &mut self.stack),
            false => self.state.generate(&mut self.stack),
        }
        let hint = known.map(|entry| entry.best);
        let ranked = self.rank(first, depth, ply, hint);
        // Internal iterative reduction: a node with no table entry is searched less deeply.
        let is_unseen = self.options.selective && known.is_none() && depth >= 4 * PLY && !forced;
        let depth = if is_unseen { depth - PLY } else { depth };
        let cost = self.state.cost(self.stack.len() - first) + PLY * Depth::from(is_past_threats);
        let moves = NodeMoves { hash, first, ranked, depth };
        let (score, best) = self.best_move(moves, depth - cost, ply, window);
        self.stack.truncate(first);

        if !self.budget.is_spent() {
            let (bound, best) = match score {
                _ if score >= window.beta => (Bound::AtLeast, best),
                _ if score > window.alpha => (Bound::Exact, best),
                _ => (Bound::AtMost, hint.unwrap_or(best)),
            };
            let entry = TableEntry { score: delayed(score, -turns), bound, depth, best };
            if !self.has_deeper_entry(hash, entry) {
                self.table.put(hash, entry);
            }
        }
        score
    }

    pub(super) fn leaf(&mut self, estimate: Score, ply: usize, window: Window) -> Score {
        if self.options.proves
            && estimate < window.beta
            && let Some(win) = self.state.prove_win(self.budget)
        {
            return delayed(win, ply as i32);
        }
        estimate
    }

    /// The table's score, if it settles this node.
    fn table_cutoff(
        &self,
        entry: TableEntry,
        depth: Depth,
        turns: i32,
        window: Window,
    ) -> Option<Score> {
        let score = delayed(entry.score, turns);
        let deep_enough = match self.options.selective {
            true => entry.depth >= depth && !window.is_open(),
            false => entry.depth == depth,
        };
        let settles = match entry.bound {
            Bound::Exact => true,
            Bound::AtLeast => score >= window.beta,
            Bound::AtMost => score <= window.alpha,
        };
        (deep_enough && settles).then_some(score)
    }
}
