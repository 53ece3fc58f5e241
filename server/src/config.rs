use ipnet::IpNet;

use crate::limits::Limits;
use crate::store::Database;
use crate::timing::Timing;

/// How a server is set up. Start from [`Config::new`] and change what you need.
#[non_exhaustive]
pub struct Config {
    /// Where everything is kept.
    pub database: Database,
    /// NATS's URLs, parted by commas. With them, and PostgreSQL, this is one node of a cluster.
    pub nats: Option<String>,
    /// What invites begin with. Without it, each client gets the address that it came by.
    pub public_url: Option<String>,
    /// What one client may ask.
    pub limits: Limits,
    /// How long things wait.
    pub timing: Timing,
    /// The proxies whose `X-Forwarded-*` headers are believed.
    pub trusted_proxies: Vec<IpNet>,
    /// More HTTP routes, such as the browser client's.
    pub pages: axum::Router,
}

impl Config {
    /// The defaults, with this database.
    pub fn new(database: impl Into<Database>) -> Config {
        Config {
            database: database.into(),
            nats: None,
            public_url: None,
            limits: Limits::default(),
            timing: Timing::default(),
            trusted_proxies: Vec::new(),
            pages: axum::Router::new(),
        }
    }
}
