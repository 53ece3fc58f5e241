//! Selective search: futility pruning, razoring, null moves and late-move reductions.

use super::pvs::{MoveOrdinal, Search, Window};
use super::score::{Score, is_proven};
use super::searchable::{Candidate, Depth, PLY, Searchable};

/// The deepest that a node is cut for standing well above beta, and well below alpha.
const FUTILITY_DEPTH: Depth = 4 * PLY;
const RAZOR_DEPTH: Depth = 2 * PLY;
/// The least depth of a node that is tried with a pass.
const NULL_MOVE_DEPTH: Depth = 3 * PLY;
/// The gap in rank that is tolerated for each turn left, and the one that costs a turn of depth.
const WIDEST_GAP: i32 = 640;
const GAP_PER_TURN: i32 = 1024;

/// 16 ln `number`, to within a few hundredths.
fn log(number: usize) -> Depth {
    let sixteenths = 16 * number.ilog2() as usize + (number << 4 >> number.ilog2()) - 16;
    (sixteenths * 7 / 10) as Depth
}

impl<S: Searchable> Search<'_, '_, S> {
    /// A score for a calm node that has only to be told from `beta`, if that is plain without
    /// searching it in full.
    pub(super) fn try_prune(&mut self, depth: Depth, ply: usize, beta: Score) -> Option<Score> {
        let (pruning, scout) = (self.pruning, Window::around(beta));
        if depth > FUTILITY_DEPTH && !pruning.passes {
            return None;
        }
        let estimate = self.state.evaluate();
        let floor = estimate - pruning.margin * depth / PLY;
        if depth <= FUTILITY_DEPTH && floor >= beta {
            return Some(floor);
        }
        let is_hopeless = |razor| estimate + razor * (depth + PLY / 2) / PLY < beta;
        if depth <= RAZOR_DEPTH && pruning.razor.is_some_and(is_hopeless) {
            return Some(self.leaf(estimate, ply, scout));
        }
        if pruning.passes
            && depth >= NULL_MOVE_DEPTH
            && estimate >= beta
            && !self.ordering.passed(ply)
        {
            self.ordering.note(ply, None);
            self.state.pass();
            let score = -self.node(depth * 3 / 4 - 3 * PLY, ply + 1, scout.reply());
            self.state.pass();
            if score >= beta {
                return Some(if is_proven(score) { beta } else { score });
            }
        }
        None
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
        (base + grown + doubt - PLY * Depth::from(window.is_open())).min(depth - PLY)
    }
}
