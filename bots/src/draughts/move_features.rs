//! The features that order moves: where one goes, and what stands around its two ends.

use gridhall_games::Position;
use gridhall_games::draughts::{Board, Colour, Move};

use super::features::{SQUARES, turned};
use crate::network::{Feature, numbered};

/// How many values each feature has. A square is empty, the mover's, the opponent's or missing.
const SIZES: [usize; 4] = [3 * SQUARES, 4usize.pow(6), 4usize.pow(5), 2 * 4usize.pow(4)];

pub(super) const MOVE_FEATURES: usize = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3];

/// The board as the side to move sees it, which moves towards the higher bits.
pub(super) struct Perspective {
    /// Its own pieces and the opponent's, both with every missing square.
    sides: [u64; 2],
    kings: u64,
    /// The index of the last square, if the board is turned round.
    last: Option<usize>,
}

impl Perspective {
    #[inline]
    pub(super) fn new(board: &Board) -> Perspective {
        let (all, turn) = (board.rules().all_squares(), board.turn());
        let last = (board.rules().colour(turn) == Colour::Black).then_some(all.ilog2() as usize);
        let seen = |bits: u64| if last.is_some() { turned(board.rules(), bits) } else { bits };
        let sides = [turn, !turn].map(|seat| seen(board.pieces(seat)) | !seen(all));
        Perspective { sides, kings: board.kings(turn), last }
    }

    #[inline]
    pub(super) fn move_features(&self, mv: Move) -> [Feature; 4] {
        let [from, to] =
            [mv.from(), mv.to()].map(|it| self.last.map_or(it.index(), |last| last - it.index()));
        let is_king = self.kings & mv.from().bit() != 0;
        let is_right = to == from + 6;
        // Along the step and across it, so that a position and its mirror image share features.
        let (along, across) = if is_right { (6, 5) } else { (5, 6) };
        let around = |square: usize, steps: &[isize]| {
            steps.iter().fold(0, |code, &step| {
                let bit = |side: u64| side >> (square.wrapping_add_signed(step) % 64) & 1;
                4 * code + (bit(self.sides[0]) + 2 * bit(self.sides[1])) as usize
            })
        };
        let is_step = !is_king && mv.taken() == 0;
        let values = [
            3 * to + if is_step { usize::from(is_right) } else { 2 },
            around(to, &[along, across, -across, 2 * along, 2 * across, along + across]),
            around(from, &[across, -across, -along, -2 * along, -along - across]),
            2 * around(to, &[along, across, -across, -2 * along]) + 1,
        ];
        let others = [values[0], 0, 0, 2 * around(to, &[5, 6, -5, -6])];
        numbered(SIZES, if is_step { values } else { others })
    }
}
