//! The line that a search expects.

use super::pvs::Search;
use super::searchable::{PLY, Searchable};
use super::transposition::Bound;

pub(crate) const LONGEST_LINE: usize = 12;

impl<S: Searchable> Search<'_, '_, S> {
    /// `first` and the best replies to it, as far as the table knows them. `describe` gets each
    /// turn in the position where it is played.
    pub(crate) fn principal_variation<T>(
        &mut self,
        first: S::Move,
        describe: impl Fn(&S, S::Move) -> T,
    ) -> Vec<T> {
        let (mut played, mut line, mut next) = (Vec::new(), Vec::new(), Some(first));
        while let Some(mv) = next.filter(|_| line.len() < LONGEST_LINE) {
            line.push(describe(self.state, mv));
            self.state.play(mv);
            played.push(mv);
            next = self.expected_move();
        }
        played.into_iter().rev().for_each(|mv| self.state.undo(mv));
        line
    }

    fn expected_move(&mut self) -> Option<S::Move> {
        if self.state.terminal_score().is_some() {
            return None;
        }
        let (known, mut moves) = (self.table.get(self.state.hash()), Vec::new());
        // The best move may be one that only so deep a search lists.
        self.state.generate_for(known.map_or(PLY, |entry| entry.depth + PLY), &mut moves);
        if let [only] = moves[..] {
            return Some(only.mv);
        }
        let best = known.filter(|entry| entry.bound != Bound::AtMost)?.best;
        moves.into_iter().find(|candidate| candidate.id == best).map(|candidate| candidate.mv)
    }
}
