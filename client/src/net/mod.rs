//! From an address to a connection that survives the network.

mod address;
mod backoff;
mod connection;
mod destination;
mod invite;
mod link;
mod logout;
mod resume;
#[cfg(test)]
mod tests;
mod topic;

pub use address::{Address, BadAddress};
pub(crate) use connection::is_ban;
pub use connection::{Connection, Event};
pub use destination::{Destination, InvitationLink, StudyLink, TournamentLink};
pub use invite::Invite;
pub use link::{Link, LinkError};
pub(crate) use logout::Logouts;
pub(crate) use resume::is_transient;
pub(crate) use topic::Topic;
