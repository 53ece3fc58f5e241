//! What one player or address may ask, how long things wait, and counting what they do. A rate is
//! never counted by connection, which reconnecting would reset.

mod address;
mod code_guesses;
mod counts;
mod password_guesses;
mod rate;
mod settings;
mod timing;
mod turns;
mod usage;

pub(crate) use address::{Address, ConnectionKind, OpenConnections, Slot};
pub(crate) use counts::{Counts, Held};
pub(crate) use rate::too_many;
pub use settings::Limits;
pub use timing::Timing;
pub(crate) use turns::Turns;
pub(crate) use usage::{Caller, Usage};
