use std::fmt;
use std::net::{IpAddr, Ipv6Addr};
use std::str::FromStr;
use std::sync::Arc;

use gridhall_protocol::{DEFAULT_HTTP_PORT, DEFAULT_TCP_PORT, Uuid};
use tokio::io::{AsyncRead, AsyncWrite};
use url::{Host, ParseError, Url};

/// The scheme given to an address that is typed without one. It has no default port.
const BARE: &str = "gridhall";

const LOOPBACK: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// Where a server is: `ws://`, `wss://`, `http(s)://`, `tcp://`, a bare host, or an invite link.
///
/// A path is a proxy's prefix. A bare host means WebSocket on the usual port. Every spelling of one
/// address displays alike, so tokens can be kept by it.
///
/// ```
/// let address: gridhall_client::Address = "https://Example.org/games/".parse()?;
/// assert_eq!(address.to_string(), "wss://example.org/games/ws");
/// # Ok::<(), gridhall_client::BadAddress>(())
/// ```
#[derive(Clone)]
pub struct Address(pub(super) Endpoint);

#[derive(Clone)]
pub(super) enum Endpoint {
    WebSocket { secure: bool, host: String, port: u16, prefix: String },
    Tcp { host: String, port: u16 },
    Memory(Arc<dyn Fn() -> Box<dyn Stream> + Send + Sync>),
}

pub(super) trait Stream: AsyncRead + AsyncWrite + Send + Sync + Unpin {}

impl<S: AsyncRead + AsyncWrite + Send + Sync + Unpin> Stream for S {}

/// Text that names no server, or no room. The message says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadAddress(pub(super) String);

impl Address {
    /// A server in this process. Each call of `connect` gives a new stream of JSON lines.
    pub fn in_memory<S>(connect: impl Fn() -> S + Send + Sync + 'static) -> Address
    where
        S: AsyncRead + AsyncWrite + Send + Sync + Unpin + 'static,
    {
        Address(Endpoint::Memory(Arc::new(move || Box::new(connect()))))
    }

    /// The same server under each usual name of this machine, if it goes by one of them.
    pub(crate) fn loopback_aliases(&self) -> impl Iterator<Item = Address> {
        LOOPBACK.into_iter().filter_map(|name| {
            let mut alias = self.clone();
            let (Endpoint::WebSocket { host, .. } | Endpoint::Tcp { host, .. }) = &mut alias.0
            else {
                return None;
            };
            let old = std::mem::replace(host, name.into());
            LOOPBACK.contains(&old.as_str()).then_some(alias)
        })
    }

    /// Whether what is sent there leaves this machine unencrypted.
    pub(crate) fn is_exposed(&self) -> bool {
        let host = match &self.0 {
            Endpoint::WebSocket { secure: false, host, .. } | Endpoint::Tcp { host, .. } => host,
            Endpoint::WebSocket { secure: true, .. } | Endpoint::Memory(_) => return false,
        };
        let ip = host.trim_matches(['[', ']']).parse::<IpAddr>();
        host != "localhost" && !ip.is_ok_and(|ip| ip.to_canonical().is_loopback())
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Address, BadAddress> {
        Ok(parse(text)?.0)
    }
}

/// The server, and what follows `/r/` in an invite link.
pub(super) fn parse(text: &str) -> Result<(Address, Option<String>), BadAddress> {
    let url = parse_url(text.trim())?;
    let (host, port) = (canonical_host(&url)?, url.port());
    let path = url.path().trim_end_matches('/');
    let (prefix, code) = match path.rsplit_once("/r/").filter(|(_, code)| !code.contains('/')) {
        Some((prefix, code)) if code != "ws" => (prefix, Some(code.to_owned())),
        _ => (path.strip_suffix("/ws").unwrap_or(path), None),
    };
    let mut pages =
        ["/t/", "/study/", "/i/"].into_iter().filter_map(|page| prefix.rsplit_once(page));
    let prefix = pages.find(|(_, id)| id.parse::<Uuid>().is_ok()).map_or(prefix, |page| page.0);
    let web = |secure, usual| {
        let (host, port, prefix) = (host.clone(), port.unwrap_or(usual), prefix.to_owned());
        Endpoint::WebSocket { secure, host, port, prefix }
    };
    let endpoint = match url.scheme() {
        BARE if port == Some(DEFAULT_TCP_PORT) => Endpoint::Tcp { host, port: DEFAULT_TCP_PORT },
        BARE if port == Some(443) => web(true, 443),
        BARE => web(false, DEFAULT_HTTP_PORT),
        "ws" | "http" => web(false, 80),
        "wss" | "https" => web(true, 443),
        "tcp" => Endpoint::Tcp { host, port: port.unwrap_or(DEFAULT_TCP_PORT) },
        other => {
            let valid = "ws://, wss://, http://, https:// or tcp://";
            return Err(BadAddress(format!("an address starts with {valid}, not {other}://")));
        }
    };
    Ok((Address(endpoint), code))
}

fn parse_url(text: &str) -> Result<Url, BadAddress> {
    let before_query = text.split(['?', '#']).next().unwrap_or_default();
    if !before_query.chars().all(|symbol| symbol.is_ascii_graphic()) {
        return Err(BadAddress("an address is written in ASCII, with no spaces".into()));
    }
    let url = Url::parse(&match text.parse::<Ipv6Addr>() {
        Ok(ip) => format!("{BARE}://[{ip}]"),
        Err(_) if before_query.contains("://") => text.to_owned(),
        Err(_) => format!("{BARE}://{text}"),
    })
    .map_err(bad_url)?;
    if !url.username().is_empty() || url.password().is_some() {
        return Err(BadAddress("a name with @ in it is not a host".into()));
    }
    if url.port() == Some(0) {
        return Err(bad_url(ParseError::InvalidPort));
    }
    Ok(url)
}

/// In lower case, with IPv6 in brackets. Saved tokens are found by this spelling.
fn canonical_host(url: &Url) -> Result<String, BadAddress> {
    // `Url` leaves the host as it was typed under a scheme that is not the web's.
    Ok(match Host::parse(url.host_str().unwrap_or_default()).map_err(bad_url)? {
        Host::Ipv6(ip) => format!("[{ip}]"),
        host => host.to_string(),
    })
}

fn bad_url(cause: ParseError) -> BadAddress {
    BadAddress(match cause {
        ParseError::EmptyHost => "the address has no host".into(),
        ParseError::InvalidPort => "a port is 1 to 65535".into(),
        cause => format!("that is not a host: {cause}"),
    })
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Endpoint::WebSocket { secure, host, port, prefix } => {
                let (scheme, usual) = if *secure { ("wss", 443) } else { ("ws", 80) };
                let port = if *port == usual { String::new() } else { format!(":{port}") };
                write!(f, "{scheme}://{host}{port}{prefix}/ws")
            }
            Endpoint::Tcp { host, port } => write!(f, "tcp://{host}:{port}"),
            Endpoint::Memory(_) => f.write_str("this computer"),
        }
    }
}

impl fmt::Debug for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_has_one_canonical_form() {
        for (typed, canonical) in [
            ("Example.org", "ws://example.org:7420/ws"),
            (" example.org:9000 ", "ws://example.org:9000/ws"),
            ("example.org:7421", "tcp://example.org:7421"),
            ("example.org:443", "wss://example.org/ws"),
            ("tcp://example.org", "tcp://example.org:7421"),
            ("ws://example.org:7420/ws", "ws://example.org:7420/ws"),
            ("HTTP://example.org/", "ws://example.org/ws"),
            ("https://example.org/games/", "wss://example.org/games/ws"),
            ("wss://example.org:443/games/ws", "wss://example.org/games/ws"),
            ("https://example.org/games/r/K7MQ2X?from=chat", "wss://example.org/games/ws"),
            ("example.org/t/0b9e7c52-3f41-4d6a-9c1e-5a7d2b8f6e03", "ws://example.org:7420/ws"),
            ("example.org/i/0b9e7c523f414d6a9c1e5a7d2b8f6e03", "ws://example.org:7420/ws"),
            ("::1", "ws://[::1]:7420/ws"),
            ("[::1]", "ws://[::1]:7420/ws"),
            ("tcp://[0:0::1]:99", "tcp://[::1]:99"),
            ("example.org:80", "ws://example.org/ws"),
            ("TCP://Club_PC.local", "tcp://club_pc.local:7421"),
            ("::ffff:192.0.2.7", "ws://[::ffff:192.0.2.7]:7420/ws"),
            ("example.org/r/K7MQ2X?from=https://example.com", "ws://example.org:7420/ws"),
        ] {
            assert_eq!(typed.parse::<Address>().unwrap().to_string(), canonical);
            assert_eq!(canonical.parse::<Address>().unwrap().to_string(), canonical);
        }
    }

    #[test]
    fn a_bad_address_names_its_cause() {
        for (typed, cause) in [
            ("", "no host"),
            ("ftp://example.org", "not ftp://"),
            ("example.org:70000", "a port"),
            ("example.org:0", "a port"),
            ("ws://[::g]", "not a host"),
            ("ws://ola@example.org", "not a host"),
            ("exa\u{1b}mple.org", "ASCII"),
        ] {
            let message = typed.parse::<Address>().unwrap_err().to_string();
            assert!(message.contains(cause), "{typed}: {message}");
        }
    }

    #[test]
    fn only_tls_and_this_machine_keep_a_secret() {
        let is_exposed = |typed: &str| typed.parse::<Address>().unwrap().is_exposed();
        for typed in ["https://example.org", "LocalHost", "tcp://127.0.0.2", "::1"] {
            assert!(!is_exposed(typed), "{typed}");
        }
        for typed in ["example.org", "tcp://192.0.2.7", "127.0.0.1.example.org", "2001:db8::1"] {
            assert!(is_exposed(typed), "{typed}");
        }
    }
}
