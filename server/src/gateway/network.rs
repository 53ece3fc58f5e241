use std::net::IpAddr;
use std::str::FromStr;

use ipnet::IpNet;

/// One IP address, or a range of them.
///
/// ```
/// use gridhall_server::Network;
///
/// let office: Network = "192.0.2.0/24".parse()?;
/// assert!(office.contains([192, 0, 2, 7].into()));
/// # Ok::<(), gridhall_server::NetworkError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Network(IpNet);

/// Text that is no [`Network`].
#[derive(Debug, thiserror::Error)]
#[error("write an address or a network, such as 127.0.0.1 or 127.0.0.0/8")]
#[non_exhaustive]
pub struct NetworkError;

impl Network {
    /// Whether `ip` is one of its addresses.
    pub fn contains(&self, ip: IpAddr) -> bool {
        self.0.contains(&ip)
    }
}

impl From<IpAddr> for Network {
    fn from(ip: IpAddr) -> Network {
        Network(ip.into())
    }
}

impl FromStr for Network {
    type Err = NetworkError;

    fn from_str(text: &str) -> Result<Network, NetworkError> {
        let single = |_| text.trim().parse::<IpAddr>().map(IpNet::from);
        text.trim().parse().or_else(single).map(Network).map_err(|_| NetworkError)
    }
}
