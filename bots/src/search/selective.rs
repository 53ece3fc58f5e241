//! Selective search: futility pruning, razoring, ProbCut, null moves and late-move reductions.

use super::pvs::{MoveOrdinal, Search, Window};
use super::score::{Score, is_proven};
use super::searchable::{Candidate, Depth, PLY, Searchable};
use super::transposition::{Bound, TableEntry};

/// The deepest that a node is cut for standing well above beta, and well below alpha.
const FUTILITY_DEPTH: Depth = 3 * PLY;
const RAZOR_DEPTH: Depth = 2 * PLY;
/// The least depth of a node that is tried with a shallow search, and that search's share of it.
const PROBCUT_DEPTH: Depth = 5 * PLY;
const PROBCUT_PERCENT: Depth = 55;
/// The least depth of a node that is tried with a pass.
const NULL_MOVE_DEPTH: Depth = 3 * PLY;
/// The gap in rank that is tolerated for each turn left, and the one that costs a turn of depth.
const WIDEST_GAP: i32 = 640;
const GAP_PER_TURN: i32 = 1024;
/// The gap below the highest rank that is tolerated beyond that, before history has its say.
const SHORTLIST_GAP: i32 = 1000;
/// So few moves are all worth ranking.
const FEW_MOVES: usize = 6;

/// 16 ln `number`, to within a few hundredths.
fn log(number: usize) -> Depth {
    let sixteenths = 16 * number.ilog2() as usize + (number << 4 >> number.ilog2()) - 16;
    (sixteenths * 7 / 10) as Depth
}

/// The table's score in place of `estimate`, if it is known to be nearer the truth.
fn refined(estimate: Score, known: Option<TableEntry>) -> Score {
    let is_nearer = |&TableEntry { score, bound, .. }: &TableEntry| {
        !is_proven(score) && bound != if score > estimate { Bound::AtMost } else { Bound::AtLeast }
    };
    known.filter(is_nearer).map_or(estimate, |entry| entry.score)
}

impl<S: Searchable> Search<'_, '_, S> {
    /// A score for a calm node that has only to be told from beta, if that is plain without
    /// searching it in full.
    pub(super) fn try_prune(
        &mut self,
        known: Option<TableEntry>,
        depth: Depth,
        ply: usize,
        window: Window,
    ) -> Option<Score> {
        let (pruning, beta) = (self.pruning, window.beta);
        if depth > FUTILITY_DEPTH && !pruning.passes && pruning.probcut.is_none() {
            return None;
        }
        let estimate = refined(self.state.evaluate(), known);
        let floor = estimate - pruning.margin * depth / PLY;
        if depth <= FUTILITY_DEPTH && floor >= beta {
            return Some(floor);
        }
        let is_hopeless = |razor| estimate + razor * (depth + PLY / 2) / PLY < beta;
        if depth <= RAZOR_DEPTH && pruning.razor.is_some_and(is_hopeless) {
            return Some(self.leaf(estimate, ply, window));
        }
        if let Some(score) = self.probcut(estimate, depth, ply, window) {
            return Some(score);
        }
        if pruning.passes
            && depth >= NULL_MOVE_DEPTH
            && estimate >= beta
            && !self.ordering.passed(ply)
        {
            self.ordering.note(ply, None);
            self.state.pass();
            let score = -self.node(depth * 3 / 4 - 3 * PLY, ply + 1, window.reply());
            self.state.pass();
            if score >= beta {
                return Some(if is_proven(score) { beta } else { score });
            }
        }
        None
    }

    /// A score that reaches beta, if a shallow search passes beta by a wide margin.
    fn probcut(
        &mut self,
        estimate: Score,
        depth: Depth,
        ply: usize,
        window: Window,
    ) -> Option<Score> {
        let (base, growth) = self.pruning.probcut.filter(|_| depth >= PROBCUT_DEPTH)?;
        let margin = base + growth * depth / PLY;
        if estimate < window.beta + margin / 2 {
            return None;
        }
        let raised = Window { alpha: window.alpha + margin, beta: window.beta + margin, ..window };
        let score = self.node(depth * PROBCUT_PERCENT / 100, ply, raised);
        (score >= raised.beta).then(|| if is_proven(score) { score } else { score - margin })
    }

    /// Whether the table keeps what it has in place of `new`, which ProbCut's shallow searches
    /// would otherwise write over it. It is read afresh, since another thread may have written it.
    pub(super) fn has_deeper_entry(&self, hash: u64, new: TableEntry) -> bool {
        self.pruning.probcut.is_some()
            && new.bound != Bound::Exact
            && self.table.get(hash).is_some_and(|known| known.depth >= new.depth + 2 * PLY)
    }

    /// Ranks the moves on the stack from `first` on that are worth it, brings them to the front and
    /// counts them. The rest are tried only if all of those lose.
    pub(super) fn rank(
        &mut self,
        first: usize,
        depth: Depth,
        ply: usize,
        best: Option<u16>,
    ) -> usize {
        let moves = &mut self.stack[first..];
        let mut count = moves.len();
        if self.options.selective && self.pruning.trusts_ranks && count > FEW_MOVES {
            let reach = SHORTLIST_GAP + WIDEST_GAP * depth / PLY;
            count = self.ordering.shortlist(moves, ply, best, reach);
        }
        self.ordering.rank(&mut moves[..count], ply, best, self.pruning.killer);
        count
    }

    /// How far the move picked at `index` ranks below the second, and half of that one's distance
    /// from the first. The first may be the table's, whose rank says nothing.
    pub(super) fn gap(&self, first: usize, index: usize) -> i32 {
        if index == 0 || !self.pruning.trusts_ranks {
            return 0;
        }
        let [best, second, own] = [0, 1, index].map(|index| self.stack[first + index].rank);
        second - own + if best == i32::MAX { 0 } else { (best - second) / 2 }
    }

    /// Whether a quiet move in this place is not tried at all.
    pub(super) fn is_late_move_pruned(&self, place: MoveOrdinal, depth: Depth) -> bool {
        let (base, growth) = self.pruning.breadth;
        let breadth = base + growth * (depth * depth / (PLY * PLY)) as usize;
        self.options.selective
            && (place.index >= breadth || place.gap > WIDEST_GAP * (depth + PLY) / PLY)
    }

    /// How much less deeply a late, quiet move is searched at first.
    pub(super) fn reduction(
        &self,
        candidate: Candidate<S::Move>,
        MoveOrdinal { index, gap }: MoveOrdinal,
        depth: Depth,
        window: Window,
    ) -> Depth {
        let late = index >= self.pruning.unreduced && !candidate.sharp;
        if !self.options.selective || !late || depth < 2 * PLY {
            return 0;
        }
        let (base, growth) = self.pruning.reduction;
        let grown = growth * log(index + 1) * log((depth / PLY) as usize + 1) / (4 * 16 * 16);
        let doubt = (gap * PLY / GAP_PER_TURN).min(2 * PLY);
        let by_node = match window.expects_cutoff {
            _ if window.is_open() => -PLY,
            true => PLY / 2,
            false => 0,
        };
        (base + grown + doubt + by_node).min(depth - PLY)
    }
}
