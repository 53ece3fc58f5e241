//! Many nodes as one server. PostgreSQL says which nodes live and which owns each room, and the
//! longest-standing one holds the lobby. All else is notes between two nodes, over NATS.
//!
//! A room or the lobby knows another node's client by a stand-in [`crate::connection::Connection`],
//! so neither cares where its clients are. When notes may have been lost, both nodes forget what
//! they knew of each other, and each brings its own clients back.

mod bots;
mod membership;
mod nats;
mod note;
mod peers;
mod reception;

pub use bots::BotNode;
pub(crate) use bots::{Bots, lend_bots};
pub(crate) use membership::keep_membership;
pub use nats::NatsError;
pub(crate) use note::{Call, Note, Reply};
pub(crate) use peers::{NodeId, Peers};
pub(crate) use reception::receive;
