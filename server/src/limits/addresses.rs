//! Limits that are counted per network address.

use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use gridhall_protocol::{ErrorCode, Refusal};

use super::Limits;
use super::quota::{Allowance, Held, Tally};

/// Longer than any allowance takes to fill up again.
const REMEMBERED: Duration = Duration::from_secs(35 * 60);

/// What all clients behind one address share.
pub(crate) struct Address {
    pub(crate) identities: Allowance,
    pub(crate) wrong_codes: Allowance,
    pub(crate) passwords: Allowance,
    pub(crate) reviews: Allowance,
    pub(crate) lookups: Allowance,
}

impl Address {
    pub(crate) fn new(limits: &Limits) -> Address {
        Address {
            identities: Allowance::new(limits.identities_per_address),
            wrong_codes: Allowance::new(limits.wrong_codes_per_address),
            passwords: Allowance::new(limits.passwords_per_address),
            reviews: Allowance::new(limits.reviews_per_address),
            lookups: Allowance::new(limits.lookups_per_address),
        }
    }
}

pub(crate) struct Addresses {
    limits: Limits,
    /// With when each was last known to be in use.
    known: DashMap<IpAddr, (Arc<Address>, Instant)>,
    connections: Tally<IpAddr>,
}

/// One subscriber holds a whole IPv6 /64.
fn network(ip: IpAddr) -> IpAddr {
    match ip.to_canonical() {
        IpAddr::V6(ip) => Ipv6Addr::from_bits(ip.to_bits() >> 64 << 64).into(),
        ip => ip,
    }
}

impl Addresses {
    pub(crate) fn new(limits: Limits) -> Addresses {
        Addresses { limits, known: DashMap::new(), connections: Tally::new() }
    }

    pub(crate) fn get(&self, ip: IpAddr) -> Arc<Address> {
        let new = || (Arc::new(Address::new(&self.limits)), Instant::now());
        let (address, used) = &mut *self.known.entry(network(ip)).or_insert_with(new);
        *used = Instant::now();
        Arc::clone(address)
    }

    /// Counts a connection from `ip` for as long as the result is kept.
    pub(crate) fn connect(&self, ip: IpAddr) -> Result<Held<IpAddr>, Refusal> {
        let (held, most) =
            (self.connections.hold(network(ip)), self.limits.connections_per_address);
        if self.connections.count(network(ip)) > most {
            let message = format!("your address already has {most} connections open");
            return Err(Refusal::new(ErrorCode::RateLimited, message));
        }
        Ok(held)
    }

    pub(crate) fn forget_idle(&self) {
        self.known.retain(|_, (address, used)| {
            if Arc::strong_count(address) > 1 {
                *used = Instant::now();
            }
            used.elapsed() < REMEMBERED
        });
    }
}
