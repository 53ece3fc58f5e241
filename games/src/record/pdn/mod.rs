//! Tags and moves: PDN for draughts, and the same text for soccer and Halma.

mod lexer;
mod read;
mod split;
mod tags;
mod write;

pub(super) use lexer::{starts_moves, starts_tag};
pub(super) use read::{RulesInFile, next};
pub(super) use write::write;
