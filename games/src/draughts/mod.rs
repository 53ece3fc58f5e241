//! Draughts under Brazilian, International, Russian and English rules.
//!
//! A position's text is a PDN FEN: the side to move, White's squares, then Black's, with `K`
//! before a king, as in `W:Wc3,Kd4:Bb6` or `B:W31,K32:B19`. It is written with numbered squares
//! under International and English rules and with cells otherwise; either kind is read under any
//! rules. It holds no move counters, so a game from a position counts its draws from there.
//!
//! [`Cell`](crate::Cell)s are as White sees the board, also in English draughts, where the first
//! seat is Black.

mod board;
mod capture;
mod draws;
mod fen;
mod generate;
mod moves;
mod notation;
mod position;
mod rules;
mod square;

pub use board::{Board, Piece};
pub use moves::Move;
pub use position::Undo;
pub(crate) use rules::FAMILY;
pub use rules::{Colour, Rules};
pub use square::{DIRECTIONS, Square, shift, squares};
