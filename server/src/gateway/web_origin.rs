use std::str::FromStr;

use url::{Host, Origin, Url};

/// The scheme, host and port of a site, by which a browser tells whose page is connecting.
///
/// ```
/// use gridhall_server::WebOrigin;
///
/// let club: WebOrigin = "https://example.org".parse()?;
/// assert_eq!(club, "https://Example.org:443/games".parse()?);
/// # Ok::<(), gridhall_server::WebOriginError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WebOrigin {
    scheme: String,
    host: Host,
    port: u16,
}

/// Text that is no [`WebOrigin`].
#[derive(Debug, thiserror::Error)]
#[error("write http:// or https:// and a host, such as https://example.org")]
#[non_exhaustive]
pub struct WebOriginError;

impl WebOrigin {
    /// Whether a `Host` header names this site. That header does not give the scheme, and the names
    /// of loopback count as one.
    pub(super) fn is_at(&self, host_header: &str) -> bool {
        format!("{}://{host_header}", self.scheme).parse().is_ok_and(|other: WebOrigin| {
            let is_same_host = self.host == other.host || self.is_loopback() && other.is_loopback();
            is_same_host && self.port == other.port
        })
    }

    /// Whether a stranger could own this site's name and point it at any address. With https, no
    /// server of ours would have the certificate.
    pub(super) fn can_be_rebound(&self) -> bool {
        const PRIVATE_TLDS: [&str; 8] =
            ["arpa", "home", "internal", "lan", "local", "localdomain", "localhost", "test"];
        let Host::Domain(name) = &self.host else { return false };
        let ending = name.rsplit_once('.').map(|(_, ending)| ending);
        self.scheme == "http" && ending.is_some_and(|ending| !PRIVATE_TLDS.contains(&ending))
    }

    fn is_loopback(&self) -> bool {
        match &self.host {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(ip) => ip.is_loopback(),
            Host::Ipv6(ip) => ip.is_loopback(),
        }
    }
}

impl FromStr for WebOrigin {
    type Err = WebOriginError;

    fn from_str(text: &str) -> Result<WebOrigin, WebOriginError> {
        let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        match url.map(|url| url.origin()) {
            Some(Origin::Tuple(scheme, host, port)) => Ok(WebOrigin { scheme, host, port }),
            _ => Err(WebOriginError),
        }
    }
}
