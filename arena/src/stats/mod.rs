//! What a match's results show. The two games of a pair share an opening and are not independent,
//! so every variance here is taken over pairs.

mod elo;
mod sprt;
mod tally;

pub(crate) use elo::elo;
pub use sprt::Sprt;
pub use tally::Tally;
