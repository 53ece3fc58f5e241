//! The network's sizes, and the whole numbers that it is made of.

pub(crate) const WIDTH: usize = 64;
pub(crate) const HIDDEN: usize = 16;

/// The fixed-point 1.0 of an accumulator, of a later layer's weight, and of a move feature's.
pub(crate) const SUM_ONE: i32 = 256;
pub(crate) const WEIGHT_ONE: i32 = 1024;
pub(crate) const POLICY_ONE: i32 = 512;

/// One feature's weights, or a sum of them. Aligned so that no vector straddles a cache line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(crate) struct Row(pub(crate) [i16; WIDTH]);

impl Row {
    /// Sums wrap, so that only the final one has to be in range.
    #[inline(always)]
    pub(super) fn add(&mut self, other: &Row) {
        self.0 = std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane]));
    }

    #[inline(always)]
    pub(super) fn subtract(&mut self, other: &Row) {
        self.0 = std::array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane]));
    }
}
