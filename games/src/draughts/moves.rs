use std::fmt;

use super::Square;

/// No piece on the first or last row can be taken, which frees those rows' bits for the rest.
const TAKEN: u64 = (1 << 50) - (1 << 6);
const TO_SHIFT: u32 = 56;
const CROWNS: u64 = 1 << 55;

/// A step or a whole capture. Paths with the same ends, taken pieces and crowning are one move.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move(u64);

impl Move {
    #[inline]
    pub(super) fn new(from: Square, to: Square, taken: u64, crowns: bool) -> Move {
        let ends = from.index() as u64 | (to.index() as u64) << TO_SHIFT;
        Move(ends | taken | if crowns { CROWNS } else { 0 })
    }

    /// Where the piece starts.
    #[inline]
    pub fn from(self) -> Square {
        Square::from_low_bits(self.0)
    }

    /// Where it ends; after a round trip, where it started.
    #[inline]
    pub fn to(self) -> Square {
        Square::from_low_bits(self.0 >> TO_SHIFT)
    }

    /// The bitboard of the pieces it takes.
    #[doc(hidden)]
    #[inline]
    pub fn taken(self) -> u64 {
        self.0 & TAKEN
    }

    /// Whether a man becomes a king.
    #[inline]
    pub fn crowns(self) -> bool {
        self.0 & CROWNS != 0
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{} taking {:#x}", self.from().cell(), self.to().cell(), self.taken())
    }
}
