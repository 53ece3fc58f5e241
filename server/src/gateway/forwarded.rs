//! What a request says about where it came from, and how much of that is believed.

use std::net::{IpAddr, SocketAddr};

use axum::http::HeaderMap;
use axum::http::uri::Authority;

use super::accept::Permit;
use super::network::Network;

pub(super) fn is_trusted(proxies: &[Network], ip: IpAddr) -> bool {
    proxies.iter().any(|proxy| proxy.contains(ip))
}

/// The nearest hop that is not one of our proxies. Whatever is left of it, the client wrote.
pub(super) fn client_ip(proxies: &[Network], peer: IpAddr, headers: &HeaderMap) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter().rev();
    // As bytes, since a proxy adds its hop to a line that the client may have made invalid as text.
    let mut hops = lines.flat_map(|line| line.as_bytes().rsplit(|&byte| byte == b','));
    let parse = |hop: &[u8]| {
        let hop = str::from_utf8(hop).ok()?.trim();
        hop.parse().or_else(|_| hop.parse().map(|with_port: SocketAddr| with_port.ip())).ok()
    };
    let mut client = peer;
    while is_trusted(proxies, client)
        && let Some(earlier) = hops.next().and_then(parse)
    {
        client = earlier.to_canonical();
    }
    client
}

fn header<'a>(headers: &'a HeaderMap, name: &str) -> Option<&'a str> {
    headers.get(name)?.to_str().ok()
}

/// The host and port that the client asked for. Of a chain of proxies, the first heard that.
pub(super) fn host<'a>(
    proxies: &[Network],
    peer: IpAddr,
    headers: &'a HeaderMap,
) -> Option<&'a str> {
    let forwarded = header(headers, "x-forwarded-host").filter(|_| is_trusted(proxies, peer));
    forwarded.and_then(|hosts| hosts.split(',').next()).or_else(|| header(headers, "host"))
}

/// Whether the client has used TLS, with this server or with a trusted proxy.
pub(super) fn is_https(permit: &Permit, headers: &HeaderMap) -> bool {
    let scheme = header(headers, "x-forwarded-proto").and_then(|all| all.split(',').next());
    permit.is_encrypted
        || scheme == Some("https") && is_trusted(&permit.app.trusted_proxies, permit.ip)
}

/// The address that the client asked for. It goes only into that client's own invites.
pub(super) fn site(permit: &Permit, headers: &HeaderMap) -> Option<String> {
    let (proxies, peer) = (&permit.app.trusted_proxies, permit.ip);
    let forwarded = |name| header(headers, name).filter(|_| is_trusted(proxies, peer));
    let host: Authority = host(proxies, peer, headers)?.parse().ok()?;
    let scheme = if is_https(permit, headers) { "https" } else { "http" };
    let prefix = forwarded("x-forwarded-prefix").filter(|prefix| prefix.starts_with('/'));
    let site = format!("{scheme}://{host}{}", prefix.unwrap_or_default().trim_end_matches('/'));
    (site.len() <= 300).then_some(site)
}

#[cfg(test)]
mod tests {
    use axum::http::HeaderValue;

    use super::*;

    fn client(peer: &str, forwarded: &str) -> String {
        let headers = HeaderMap::from_iter([(
            "x-forwarded-for".parse().unwrap(),
            HeaderValue::from_bytes(forwarded.as_bytes()).unwrap(),
        )]);
        client_ip(&["127.0.0.0/30".parse().unwrap()], peer.parse().unwrap(), &headers).to_string()
    }

    #[test]
    fn only_a_named_proxy_is_believed() {
        assert_eq!(client("127.0.0.9", "192.0.2.1"), "127.0.0.9");
        assert_eq!(client("127.0.0.1", "192.0.2.1"), "192.0.2.1");
    }

    #[test]
    fn what_the_client_wrote_ahead_of_the_proxies_is_ignored() {
        assert_eq!(client("127.0.0.1", "192.0.2.66, 192.0.2.1:4000, 127.0.0.2"), "192.0.2.1");
        assert_eq!(client("127.0.0.1", "nonsense"), "127.0.0.1");
        assert_eq!(client("127.0.0.1", "zażółć, 192.0.2.1"), "192.0.2.1");
    }
}
