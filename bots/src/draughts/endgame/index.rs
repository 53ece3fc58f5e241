//! Numbers the positions of one material.

use std::array;

use gridhall_games::draughts::{Colour, Rules, squares};

use super::MAX_PIECES;
use super::pieces::{Material, Pieces};

/// An index is a number of four digits: the rank of each of [`Pieces`] among the sets of its size.
/// About one in eight puts two pieces on a square, and is unused.
pub(super) struct Index {
    digits: [Digit; 4],
    len: usize,
}

struct Digit {
    /// Every set of squares, by rank.
    sets: Vec<u64>,
    /// What a set's lowest, second and third square add to the index.
    terms: [[u32; 64]; MAX_PIECES as usize - 1],
}

impl Digit {
    /// Ranks the sets of `count` of the `allowed` squares by the combinatorial number system.
    fn new(allowed: u64, count: u8, stride: usize) -> Digit {
        let (mut sets, mut terms) = (vec![0], [[0; 64]; MAX_PIECES as usize - 1]);
        for terms in &mut terms[..count.into()] {
            let mut larger = Vec::new();
            for square in squares(allowed) {
                terms[square.index()] = (larger.len() * stride) as u32;
                let below = sets.iter().take_while(|&&set| set < square.bit());
                larger.extend(below.map(|set| set | square.bit()));
            }
            sets = larger;
        }
        Digit { sets, terms }
    }
}

impl Index {
    pub(super) fn new(rules: Rules, material: Material) -> Index {
        let all = rules.all_squares();
        let men = |colour| all & !rules.crowning_row(rules.seat(colour));
        let (allowed, mut len) = ([men(Colour::White), all, men(Colour::Black), all], 1);
        let digits = array::from_fn(|set| {
            let digit = Digit::new(allowed[set], material.0[set], len);
            len *= digit.sets.len();
            digit
        });
        Index { digits, len }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// What one of the four sets adds to the index.
    #[inline]
    pub(super) fn term(&self, set: usize, bits: u64) -> usize {
        let terms = squares(bits).zip(&self.digits[set].terms);
        terms.map(|(square, terms)| terms[square.index()] as usize).sum()
    }

    #[inline]
    pub(super) fn of(&self, pieces: Pieces) -> usize {
        (0..4).map(|set| self.term(set, pieces.0[set])).sum()
    }

    /// `None` for an unused index.
    #[inline]
    pub(super) fn pieces(&self, index: usize) -> Option<Pieces> {
        let (mut rest, mut sets, mut occupied) = (index as u32, [0; 4], 0);
        for (set, digit) in sets.iter_mut().zip(&self.digits) {
            let base = digit.sets.len() as u32;
            if base > 1 {
                (*set, rest) = (digit.sets[(rest % base) as usize], rest / base);
                if occupied & *set != 0 {
                    return None;
                }
                occupied |= *set;
            }
        }
        Some(Pieces(sets))
    }
}
