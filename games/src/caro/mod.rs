//! Caro, or gomoku: place stones in turn until someone has enough in a row.
//!
//! A position's text is the rows from the top, parted by `/`, then the side to move. `x` is seat
//! 0, `o` is seat 1 and a number is that many empty cells: `3/1x1/o2 x`.

mod board;
mod notation;
mod position;
mod rules;

pub use board::{Board, DIRECTIONS, Move};
pub(crate) use rules::FAMILY;
pub use rules::{LineRule, Rules};
