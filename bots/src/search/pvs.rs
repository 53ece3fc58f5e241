use super::budget::Budget;
use super::order::{MAX_PLY, Order, pick};
use super::score::{DRAW, INFINITE, Score, delayed, is_loss, is_proven, loss_in, win_in};
use super::searchable::{Candidate, Depth, PLY, Searchable};
use super::table::{Bound, Entry, Table};

/// The deepest that a node is cut for standing well above beta.
const FUTILE_DEPTH: Depth = 4 * PLY;

/// What a search may use beside plain alpha-beta.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// Prunes and reduces unpromising moves, and trusts deeper results from the table. Without
    /// it, the score is exactly minimax's.
    pub(crate) selective: bool,
    /// Runs the game's own narrow search for a win at the leaves.
    pub(crate) proves: bool,
}

/// One search of one position.
pub(crate) struct Search<'a, 'b, S: Searchable> {
    pub(super) state: &'a mut S,
    pub(super) budget: &'a mut Budget<'b>,
    table: &'a mut Table,
    sight: Sight,
    order: Order,
    /// The moves of every node on the current line.
    stack: Vec<Candidate<S::Move>>,
}

/// The scores that matter at a node: above `alpha` and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Window {
    pub(super) alpha: Score,
    pub(super) beta: Score,
}

impl Window {
    fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn reply(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }
}

impl<'a, 'b, S: Searchable> Search<'a, 'b, S> {
    pub(crate) fn new(
        state: &'a mut S,
        table: &'a mut Table,
        budget: &'a mut Budget<'b>,
        sight: Sight,
    ) -> Self {
        Search { state, budget, table, sight, order: Order::new(), stack: Vec::new() }
    }

    /// The score of `candidate`, which is tried `index`-th at `ply` and leaves `depth` to search.
    /// Only the first move gets the whole window at once; the others must first beat alpha.
    pub(super) fn try_move(
        &mut self,
        candidate: Candidate<S::Move>,
        index: usize,
        depth: Depth,
        ply: usize,
        window: Window,
    ) -> Score {
        self.state.play(candidate.mv);
        let mut score = INFINITE;
        if index > 0 {
            let scout = Window { beta: window.alpha + 1, ..window }.reply();
            let reduction = self.reduction(candidate, index, depth, window);
            if reduction > 0 {
                score = -self.node(depth - reduction, ply + 1, scout);
            }
            if score > window.alpha {
                score = -self.node(depth, ply + 1, scout);
            }
        }
        if index == 0 || (score > window.alpha && score < window.beta) {
            score = -self.node(depth, ply + 1, window.reply());
        }
        self.state.undo(candidate.mv);
        score
    }

    /// The position's score, which is meaningless once the budget is spent.
    fn node(&mut self, depth: Depth, ply: usize, window: Window) -> Score {
        let turns = ply as i32;
        if !self.budget.tick() {
            return DRAW;
        }
        if let Some(score) = self.state.verdict() {
            return delayed(score, turns);
        }
        let (depth, forced) = (depth.max(0), self.state.is_forced());
        if ply >= MAX_PLY || (depth == 0 && !forced) {
            return self.leaf(turns, window);
        }
        if window.alpha >= win_in(turns + 1) {
            return window.alpha;
        }
        if window.beta <= loss_in(turns + 1) {
            return window.beta;
        }

        let hash = self.state.hash();
        let known = self.table.get(hash);
        if let Some(score) = known.and_then(|entry| self.recall(entry, depth, turns, window)) {
            return score;
        }
        let prunes = self.sight.selective && !forced && !window.is_open();
        if prunes && depth <= FUTILE_DEPTH && !is_proven(window.beta) {
            let floor = self.state.evaluate() - S::PRUNING.margin * depth / PLY;
            if floor >= window.beta {
                return floor;
            }
        }

        let first = self.stack.len();
        self.state.generate(&mut self.stack);
        let hint = known.map(|entry| entry.best);
        self.order.rank(&mut self.stack[first..], ply, hint, S::PRUNING.killer);
        let (score, best) = self.best_move(first, depth, ply, window);
        self.stack.truncate(first);

        if !self.budget.is_spent() {
            let (bound, best) = match score {
                _ if score >= window.beta => (Bound::AtLeast, best),
                _ if score > window.alpha => (Bound::Exact, best),
                _ => (Bound::AtMost, hint.unwrap_or(best)),
            };
            self.table.put(hash, Entry { score: delayed(score, -turns), bound, depth, best });
        }
        score
    }

    /// The best score among the moves on the stack from `first` on, and that move's id.
    fn best_move(
        &mut self,
        first: usize,
        depth: Depth,
        ply: usize,
        mut window: Window,
    ) -> (Score, u16) {
        let count = self.stack.len() - first;
        let next_depth = depth - self.state.cost(count);
        let breadth = self.breadth(depth);
        let mut best = (-INFINITE, 0);
        for index in 0..count {
            // A loss is never claimed before every move has been tried.
            if index >= breadth
                && !is_loss(best.0)
                && !self.stack[first + index..].iter().any(|c| c.sharp)
            {
                break;
            }
            let candidate = pick(&mut self.stack[first + index..]);
            if index >= breadth && !is_loss(best.0) && !candidate.sharp {
                continue;
            }
            let score = self.try_move(candidate, index, next_depth, ply, window);
            if self.budget.is_spent() {
                break;
            }
            if score > best.0 {
                best = (score, candidate.id);
                window.alpha = window.alpha.max(score);
            }
            if score >= window.beta {
                if count > 1 {
                    self.order.reward(&self.stack[first..=first + index], ply, depth);
                }
                break;
            }
        }
        best
    }

    fn leaf(&mut self, turns: i32, window: Window) -> Score {
        let estimate = self.state.evaluate();
        if self.sight.proves
            && estimate < window.beta
            && let Some(win) = self.state.prove_win(self.budget)
        {
            return delayed(win, turns);
        }
        estimate
    }

    /// The table's score, if it settles this node.
    fn recall(&self, entry: Entry, depth: Depth, turns: i32, window: Window) -> Option<Score> {
        let score = delayed(entry.score, turns);
        let deep_enough = match self.sight.selective {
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

    fn breadth(&self, depth: Depth) -> usize {
        let (base, growth) = S::PRUNING.breadth;
        match self.sight.selective {
            true => base + growth * (depth * depth / (PLY * PLY)) as usize,
            false => usize::MAX,
        }
    }

    /// How much less deeply a late, quiet move is searched at first.
    fn reduction(
        &self,
        candidate: Candidate<S::Move>,
        index: usize,
        depth: Depth,
        window: Window,
    ) -> Depth {
        let late = index >= S::PRUNING.unreduced && !candidate.sharp;
        if !self.sight.selective || !late || depth < 2 * PLY {
            return 0;
        }
        let steps = ((index + 1).ilog2() * (depth / PLY + 1).ilog2()) as Depth;
        let reduction = PLY * (1 + steps / 3 - Depth::from(window.is_open()));
        reduction.min(depth - PLY)
    }
}
