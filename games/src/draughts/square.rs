//! Dark squares as bits. One layout serves both board sizes: the square in column `c` and row `r`
//! is bit `(11r + c) / 2`, so that each diagonal step is one shift and a step off a side lands on
//! a bit that is no square.

use crate::Cell;

/// The diagonal steps, for [`shift`]: up and left, up and right, down and right, down and left.
#[doc(hidden)]
pub const DIRECTIONS: [i8; 4] = [5, 6, -5, -6];

/// Moves every square of a bitboard one step. Mask the result with squares of the board.
#[doc(hidden)]
#[inline]
pub const fn shift(bits: u64, direction: i8) -> u64 {
    // The top nine bits are no squares, so whatever wraps round is masked away.
    bits.rotate_left(direction as u32 & 63)
}

/// The squares of a bitboard, from the bottom left.
#[doc(hidden)]
#[inline]
pub fn squares(mut bits: u64) -> impl Iterator<Item = Square> {
    std::iter::from_fn(move || {
        let square = (bits != 0).then(|| Square::lowest(bits))?;
        bits &= bits - 1;
        Some(square)
    })
}

/// A dark square. [`Rules`](super::Rules) finds one by its cell or number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    #[inline]
    pub(super) const fn at(cell: Cell) -> Square {
        Square((cell.row * 11 + cell.column) / 2)
    }

    #[inline]
    pub(super) const fn lowest(bits: u64) -> Square {
        Square(bits.trailing_zeros() as u8)
    }

    #[inline]
    pub(super) const fn from_low_bits(bits: u64) -> Square {
        Square(bits as u8 % 64)
    }

    /// The next square in `direction`, which must be on the board.
    #[inline]
    pub(super) const fn step(self, direction: i8) -> Square {
        Square(self.0.wrapping_add_signed(direction))
    }

    /// The place of its bit, below 55.
    #[doc(hidden)]
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The bitboard of this square alone.
    #[doc(hidden)]
    #[inline]
    pub const fn bit(self) -> u64 {
        1 << self.0
    }

    /// Where it is, as White sees the board.
    #[inline]
    pub const fn cell(self) -> Cell {
        Cell::new(self.0 * 2 % 11, self.0 * 2 / 11)
    }
}

/// The dark squares in rows `first..end` of a board of this size.
pub(super) const fn rows(size: u8, first: u8, end: u8) -> u64 {
    let (mut bits, mut index) = (0, first * size);
    while index < end * size {
        let cell = Cell::new(index % size, index / size);
        if (cell.column + cell.row).is_multiple_of(2) {
            bits |= Square::at(cell).bit();
        }
        index += 1;
    }
    bits
}
