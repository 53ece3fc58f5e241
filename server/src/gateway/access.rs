//! Who may open a WebSocket, and who may read the metrics.

use std::net::IpAddr;
use std::sync::Once;

use axum::http::{HeaderMap, HeaderName, header};
use gridhall_protocol::{ErrorCode, Refusal};

use super::app_state::AppState;
use super::forwarded::{client_ip, host, is_trusted};
use super::network::Network;
use super::web_origin::WebOrigin;

/// Refuses another site's page, which could use its visitors' browsers to reach a private server.
/// Programs send no `Origin`.
pub(super) fn check_origin(
    app: &AppState,
    peer: IpAddr,
    headers: &HeaderMap,
) -> Result<(), Refusal> {
    static LOGGED: Once = Once::new();
    let Some(origin) = headers.get(header::ORIGIN) else { return Ok(()) };
    let public_url = app.connections.public_url.lock().as_ref().and_then(|url| url.parse().ok());
    // DNS rebinding: the other site gives its own name this machine's address, so `Host` agrees.
    let is_from_here = peer.is_loopback() && !headers.keys().any(is_forwarding);
    let is_ours = |origin: WebOrigin| {
        let asked_for = host(&app.trusted_proxies, peer, headers);
        asked_for.is_some_and(|host| origin.is_at(host))
            && !(is_from_here && origin.can_be_rebound())
            || app.allowed_origins.iter().chain(&public_url).any(|allowed| *allowed == origin)
    };
    if origin.to_str().ok().and_then(|text| text.parse().ok()).is_some_and(is_ours) {
        return Ok(());
    }
    // Once, since anyone can cause it.
    LOGGED.call_once(|| {
        tracing::warn!(
            ?origin,
            "refused a page of another site; if it is yours, set --public-url or --allow-origin"
        );
    });
    Err(Refusal::new(ErrorCode::NotAllowed, "a page of another site may not connect here"))
}

/// A request that a proxy has passed on is judged by its client, if the proxy is trusted to name one.
pub(super) fn check_metrics(
    proxies: &[Network],
    named: &[Network],
    peer: IpAddr,
    headers: &HeaderMap,
) -> Result<(), Refusal> {
    let is_named = |ip| named.iter().any(|network| network.contains(ip));
    let is_allowed = if headers.keys().any(is_forwarding) {
        let client = client_ip(proxies, peer, headers);
        client != peer && !is_trusted(proxies, client) && is_named(client)
    } else {
        peer.is_loopback() || is_named(peer)
    };
    let message = "the metrics are only for this machine, and the addresses in --metrics-from";
    is_allowed.then_some(()).ok_or_else(|| Refusal::new(ErrorCode::NotAllowed, message))
}

fn is_forwarding(name: &HeaderName) -> bool {
    let name = name.as_str();
    name.starts_with("x-forwarded-") || matches!(name, "forwarded" | "x-real-ip" | "via")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_machine_gets_the_metrics_only_if_it_is_named_and_asks_for_itself() {
        let named = ["192.0.2.0/28".parse().unwrap()];
        let gets = |peer: &str, headers: &HeaderMap| {
            check_metrics(&[], &named, peer.parse().unwrap(), headers).is_ok()
        };
        let direct = HeaderMap::new();
        assert!(gets("192.0.2.7", &direct) && gets("::1", &direct) && !gets("192.0.2.99", &direct));
        let forwarded = [("x-forwarded-for".parse().unwrap(), "192.0.2.8".parse().unwrap())];
        assert!(!gets("192.0.2.7", &HeaderMap::from_iter(forwarded)));
    }
}
