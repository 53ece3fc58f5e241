//! Network addresses, and the connections that each has open.

use std::hash::Hash;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use gridhall_protocol::{ErrorCode, Refusal};

use super::counts::{Counts, Held};
use super::settings::Limits;

/// An IPv4 address or an IPv6 /64, since one subscriber holds all of that.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(IpAddr);

impl Address {
    /// That of the clients inside the server's own process.
    pub(crate) const IN_MEMORY: Address = Address(IpAddr::V4(Ipv4Addr::UNSPECIFIED));
}

impl From<IpAddr> for Address {
    fn from(ip: IpAddr) -> Address {
        Address(match ip.to_canonical() {
            IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
            ip => ip,
        })
    }
}

/// Counted apart, so that the six connections a browser keeps for its files cost no player a place.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum ConnectionKind {
    Http,
    /// WebSocket or plain TCP.
    Session,
}

pub(crate) struct OpenConnections {
    counts: Counts<(Address, ConnectionKind)>,
    most_http: usize,
    most_sessions: usize,
}

/// Counts a connection against its address until it is dropped.
pub(crate) struct Slot {
    _held: Held<(Address, ConnectionKind)>,
    /// Whether the address had over half of its connections in use.
    pub(crate) is_crowded: bool,
}

impl OpenConnections {
    pub(crate) fn new(limits: &Limits) -> OpenConnections {
        OpenConnections {
            counts: Counts::new(),
            most_http: limits.http_connections_per_address,
            most_sessions: limits.sessions_per_address,
        }
    }

    pub(crate) fn add(&self, address: Address, kind: ConnectionKind) -> Result<Slot, Refusal> {
        let most = match kind {
            ConnectionKind::Http => self.most_http,
            ConnectionKind::Session => self.most_sessions,
        };
        let (_held, count) =
            (self.counts.hold((address, kind)), self.counts.count((address, kind)));
        if count > most {
            let message = format!("your address already has {most} connections open");
            return Err(Refusal::new(ErrorCode::RateLimited, message));
        }
        Ok(Slot { _held, is_crowded: count > most / 2 })
    }
}
