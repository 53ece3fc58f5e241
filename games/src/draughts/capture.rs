//! The search for capturing paths, shared by the move generator and the notation.

use super::square::{DIRECTIONS, Square, shift, squares};
use super::{Board, Move, Rules};

/// A side has at most 20 pieces to lose, and a path holds its start too.
const LONGEST_PATH: usize = 21;

/// Decides which way round a ring of captures is written. py-draughts reads it only this way.
const SEARCH_ORDER: [i8; 4] = [-6, -5, 6, 5];

impl Board {
    /// Whether the side to move has a capture, and so must make one.
    #[inline]
    pub fn must_capture(&self) -> bool {
        capturers(self) != 0
    }

    /// Every order of landing squares by which a legal move can be made, the canonical one first.
    pub fn paths(&self, mv: Move) -> Vec<Vec<Square>> {
        if mv.taken() == 0 {
            return vec![vec![mv.from(), mv.to()]];
        }
        let mut paths = Vec::new();
        each_path(self, mv.from().bit(), |found, path| {
            if found == mv {
                paths.push(path.to_vec());
            }
        });
        paths
    }
}

/// The first square from `at` in `direction` that a king cannot pass, and so might take.
#[inline]
fn reach(rules: Rules, at: u64, direction: i8, empty: u64) -> u64 {
    let mut next = shift(at, direction);
    while rules.kings_fly() && next & empty != 0 {
        next = shift(next, direction);
    }
    next
}

/// The pieces of the side to move that can capture.
#[inline]
pub(super) fn capturers(board: &Board) -> u64 {
    let (rules, turn) = (board.rules, board.turn);
    let (enemies, empty) = (board.pieces(!turn), board.empty());
    let (men, kings) = (board.men(turn), board.kings(turn));
    let mut found = 0;
    for direction in DIRECTIONS {
        let mut behind = shift(shift(empty, -direction) & enemies, -direction);
        if rules.men_capture_backwards() || rules.forwards(turn).contains(&direction) {
            found |= behind & men;
        }
        while kings != 0 && behind != 0 {
            found |= behind & kings;
            behind = if rules.kings_fly() { shift(behind & empty, -direction) } else { 0 };
        }
    }
    found
}

/// Calls `found` with each finished capture by one of `pieces` and the squares it stops on. The
/// same move may come by several paths, and the rule of the most pieces is not applied.
#[inline]
pub(super) fn each_path(board: &Board, pieces: u64, mut found: impl FnMut(Move, &[Square])) {
    let (rules, turn) = (board.rules, board.turn);
    for from in squares(pieces) {
        let is_king = board.kings(turn) & from.bit() != 0;
        let mut walk = Walk {
            rules,
            forwards: rules.forwards(turn),
            enemies: board.pieces(!turn),
            empty: board.empty() | from.bit(),
            crowning_row: if is_king { 0 } else { rules.crowning_row(turn) },
            path: [from; LONGEST_PATH],
            found: &mut found,
        };
        if is_king {
            walk.as_king(from.bit(), 0, 1);
        } else {
            walk.as_man(from.bit(), 0, 1);
        }
    }
}

/// One piece's captures. Taken pieces stay in `enemies` and out of `empty`, as on a real board.
struct Walk<'a, F> {
    rules: Rules,
    forwards: [i8; 2],
    enemies: u64,
    empty: u64,
    /// Empty for a piece that is a king already.
    crowning_row: u64,
    path: [Square; LONGEST_PATH],
    found: &'a mut F,
}

impl<F: FnMut(Move, &[Square])> Walk<'_, F> {
    /// Goes on from `at`, the last of `stops` squares, and tells whether there was a way to.
    fn as_man(&mut self, at: u64, taken: u64, stops: usize) -> bool {
        let mut went_on = false;
        for direction in SEARCH_ORDER {
            let victim = shift(at, direction) & self.enemies & !taken;
            let landing = shift(victim, direction) & self.empty;
            if landing == 0
                || !(self.rules.men_capture_backwards() || self.forwards.contains(&direction))
            {
                continue;
            }
            went_on = true;
            self.path[stops] = Square::lowest(landing);
            let crowns = landing & self.crowning_row != 0;
            let goes_on = if crowns && self.rules.crowns_in_passing() {
                self.as_king(landing, taken | victim, stops + 1)
            } else {
                self.as_man(landing, taken | victim, stops + 1)
            };
            if !goes_on {
                self.finish(taken | victim, stops, crowns);
            }
        }
        went_on
    }

    fn as_king(&mut self, at: u64, taken: u64, stops: usize) -> bool {
        let mut went_on = false;
        for direction in SEARCH_ORDER {
            let victim = reach(self.rules, at, direction, self.empty) & self.enemies & !taken;
            let (mut landings, mut goes_on) = (0, false);
            let mut landing = shift(victim, direction) & self.empty;
            while landing != 0 {
                landings |= landing;
                self.path[stops] = Square::lowest(landing);
                goes_on |= self.as_king(landing, taken | victim, stops + 1);
                landing = if self.rules.kings_fly() { shift(landing, direction) } else { 0 };
                landing &= self.empty;
            }
            went_on |= landings != 0;
            // A king may stop only if it can capture on from none of its landing squares.
            for landing in squares(if goes_on { 0 } else { landings }) {
                self.path[stops] = landing;
                self.finish(taken | victim, stops, self.crowning_row != 0);
            }
        }
        went_on
    }

    #[inline]
    fn finish(&mut self, taken: u64, last: usize, crowns: bool) {
        let mv = Move::new(self.path[0], self.path[last], taken, crowns);
        (self.found)(mv, &self.path[..=last]);
    }
}
