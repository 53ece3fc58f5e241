//! What a server's operator can have done. An order goes through the database, so only those who
//! may write to that can give one.

mod clerk;
mod order;
mod paper;

pub(crate) use clerk::Clerk;
pub use order::{Order, OrderError};
pub(crate) use paper::Paper;
