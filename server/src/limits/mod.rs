//! What one client, player or address may ask, and counting what they do.

mod addresses;
mod quota;
mod settings;

pub(crate) use addresses::{Address, Addresses};
pub(crate) use quota::{Allowance, Allowances, Held, Tally, too_many};
pub use settings::Limits;
