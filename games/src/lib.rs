//! The rules of Gridhall's games. No I/O, no async and no clock.
//!
//! A [`Spec`] names a game and its options. [`Game`] plays any of them by text and checks every
//! move. Search works on the concrete [`Position`] inside instead, unchecked and without
//! allocating.
//!
//! Items that are hidden from these pages, such as the layout of draughts' bitboards, serve
//! Gridhall's other crates and may change in any version.
//!
//! ```
//! use gridhall_games::{Game, Seat};
//!
//! let mut game = Game::new("caro:size=3".parse()?);
//! for cell in ["a1", "a2", "b2", "a3", "c3"] {
//!     game.play(cell)?;
//! }
//! assert_eq!(game.outcome().and_then(|outcome| outcome.winner), Some(Seat::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod caro;
mod cell;
mod disambiguate;
pub mod draughts;
mod error;
mod families;
mod game;
mod grid;
pub mod halma;
mod hash;
mod options;
mod outcome;
mod play;
mod position;
pub mod record;
mod replay;
mod seat;
pub mod soccer;

pub use cell::Cell;
pub use error::{MoveError, PositionError, SpecError, quoted};
pub use families::{Game, Spec};
pub use outcome::{Outcome, Reason};
pub use play::{Play, Ply};
pub use position::{Position, Trace, perft};
pub use replay::ReplayError;
pub use seat::{PerSeat, Seat};
