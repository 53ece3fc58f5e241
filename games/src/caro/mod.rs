//! Caro, or gomoku: place stones in turn until someone has enough in a row.

mod board;
mod rules;
mod text;

pub use board::{Board, DIRECTIONS, Move};
pub use rules::{LineRule, Rules};

pub(crate) const FAMILY: &str = "caro";
