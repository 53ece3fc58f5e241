//! Where friends can reach this machine.

use std::net::IpAddr;

/// How the adapters of containers, virtual machines and tunnels begin, in lower case. On Windows
/// WSL's and Hyper-V's are `vEthernet (…)`.
const VIRTUAL: [&str; 14] = [
    "br-",
    "bridge",
    "docker",
    "lxc",
    "lxd",
    "tailscale",
    "tun",
    "utun",
    "vboxnet",
    "veth",
    "virbr",
    "virtualbox",
    "vmnet",
    "vmware",
];

/// VirtualBox's own network, whose adapter Windows may call just `Ethernet 2`.
const HOST_ONLY: [u8; 3] = [192, 168, 56];

/// This machine's address on its local network, if it has one.
pub(crate) fn lan_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable =
        interfaces.filter(|it| it.ip().is_ipv4() && !it.is_loopback() && !it.is_link_local());
    usable.min_by_key(|it| (!it.is_oper_up(), is_virtual(&it.name, it.ip()))).map(|it| it.ip())
}

fn is_virtual(name: &str, address: IpAddr) -> bool {
    let name = name.to_lowercase();
    VIRTUAL.iter().any(|prefix| name.starts_with(prefix))
        || matches!(address, IpAddr::V4(address) if address.octets().starts_with(&HOST_ONLY))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_virtual_adapters_are_known() {
        let home = [192, 168, 1, 20].into();
        for name in ["vEthernet (WSL)", "VMware Network Adapter VMnet8", "bridge100", "docker0"] {
            assert!(is_virtual(name, home), "{name}");
        }
        for name in ["Wi-Fi", "Ethernet 2", "en0", "wlp3s0", "br0"] {
            assert!(!is_virtual(name, home), "{name}");
        }
        assert!(is_virtual("Ethernet 2", [192, 168, 56, 1].into()));
    }
}
