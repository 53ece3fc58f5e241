//! Who is playing: guests, accounts and blocks, and the connections that they have open.

mod accounts;
mod connection;
mod connections;
mod flush_queue;
mod identity;
pub(crate) mod names;
mod outbox;
mod passwords;
mod refresh;
mod send_buffer;
mod store;
mod subscriptions;
mod token;

pub(crate) use accounts::{Account, Accounts};
pub(crate) use connection::{Connection, ConnectionInfo};
pub(crate) use connections::Connections;
pub(crate) use identity::banned;
pub(crate) use outbox::{ConnectionEvent, Outbox};
pub(crate) use passwords::{HashedPassword, Passwords};
pub(crate) use refresh::{Refresh, RefreshTarget};
pub(crate) use send_buffer::{ControlFrames, Framing, SendBuffer};
pub(crate) use store::{Identity, read_identity, read_player};
pub(crate) use subscriptions::Seeking;
pub(crate) use token::new_token;
