//! What a server's operator can have done. A command goes through the database, so only those who
//! may write to that can give one.

mod command;
mod execute;
mod queue;
mod request;
mod store;

pub use command::{AdminCommand, AdminError};
pub(crate) use execute::Admin;
pub(crate) use request::AdminRequest;
