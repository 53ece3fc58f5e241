//! The queries about players.

mod accounts;
mod guests;
mod identities;

pub(crate) use identities::{Identity, read_identity, read_player};
