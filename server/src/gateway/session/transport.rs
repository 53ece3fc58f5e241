//! What a gateway hands to a session.

use std::io;

use gridhall_protocol::Refusal;

use crate::limits::Address;
use crate::players::Frame;

/// Where a client comes from.
pub(crate) struct Origin {
    pub(crate) address: Address,
    /// The server's address as the client reached it.
    pub(crate) site: Option<String>,
}

pub(crate) enum Incoming {
    Text(Frame),
    /// Something that cannot be a request. The connection goes on.
    Bad(Refusal),
    /// Something after which the stream makes no sense.
    Fatal(Refusal),
    /// A sign of life and no more.
    KeepAlive,
    Closed,
}

/// A way of carrying messages.
pub(crate) trait Transport: Send + 'static {
    /// Whether the peer must answer pings. If not, the operating system finds a dead one.
    const PINGS: bool;

    /// Safe to cancel.
    fn receive(&mut self) -> impl Future<Output = Incoming> + Send;

    fn send(&mut self, frames: Vec<Frame>) -> impl Future<Output = io::Result<()>> + Send;

    fn ping(&mut self) -> impl Future<Output = io::Result<()>> + Send;

    /// Says goodbye, and waits for the peer to, so that no reset discards the last message.
    fn close(&mut self, restarting: bool) -> impl Future<Output = ()> + Send;
}
