//! What one player or address may ask, and counting what they do. A rate is never counted by
//! connection, which reconnecting would reset.

mod address;
mod code_guesses;
mod password_guesses;
mod rate;
mod settings;
mod tally;
mod turns;
mod usage;

pub(crate) use address::{Address, ConnectionKind, OpenConnections, Slot};
use code_guesses::CodeGuesses;
use password_guesses::PasswordGuesses;
pub(crate) use rate::too_many;
pub use settings::Limits;
pub(crate) use tally::{Held, Tally};
pub(crate) use turns::Turns;
pub(crate) use usage::{Caller, Usage};
