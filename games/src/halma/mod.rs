//! Halma and its kin: race every piece into the far camp, by steps and chains of jumps.
//!
//! A position's text is the rows from the top, parted by `/`, then the side to move and the number
//! of moves that both sides have made (0 if left out). `x` is seat 0, which starts at `a1`; `o` is
//! seat 1; a number is that many empty cells: `4oooo/5ooo/6oo/7o/x7/xx6/xxx5/xxxx4 x 0`.

mod board;
mod notation;
mod position;
mod rules;

pub use board::{Board, Move};
pub(crate) use rules::FAMILY;
pub use rules::Rules;
