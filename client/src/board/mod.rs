//! What a game paints its board with. A picture is as large as fits and never stretched: a square is
//! twice as many columns as it is rows.

mod grid;
mod paper;
mod picture;
mod pieces;
mod scene;
mod sprite;

pub(crate) use grid::Grid;
pub(crate) use paper::squared_paper;
pub(crate) use picture::{Picture, fits};
pub(crate) use pieces::{Pieces, SCALES, Set};
pub(crate) use scene::{ADVICE_INK, BLACK, CURSOR, Hints, INK, Mark, PAPER, Scene};
