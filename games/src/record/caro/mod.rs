//! Caro's formats: SGF, Piskvork's `.psq` and plain lists of cells.

mod lists;
mod parsed_game;
mod psq;
mod sgf;
mod write;

pub(super) use lists::{is_cell_list, next_cell_list};
pub(super) use psq::{next_psq, starts_psq};
pub(super) use sgf::{next_sgf, starts_sgf};
pub(super) use write::write;
