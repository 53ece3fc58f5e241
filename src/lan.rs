//! Where friends can reach this machine.

use std::net::IpAddr;

/// This machine's address on its local network, if it has one.
pub(crate) fn lan_address() -> Option<IpAddr> {
    const VIRTUAL: [&str; 7] = ["docker", "br-", "veth", "virbr", "vmnet", "tun", "utun"];
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable =
        interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    let is_virtual = |name: &str| VIRTUAL.iter().any(|prefix| name.starts_with(prefix));
    usable.min_by_key(|it| (!it.is_oper_up(), is_virtual(&it.name))).map(|it| it.ip())
}
