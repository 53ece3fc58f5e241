use std::net::SocketAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;

use crate::limits::OpenConnections;
use crate::matchmaker::Matchmaker;
use crate::network::Network;
use crate::passwords::Passwords;
use crate::review::ReviewDesk;
use crate::room_tasks::Rooms;
use crate::services::Services;
use crate::web_origin::WebOrigin;

/// Everything that a session can reach: the [`Services`], and what is built on them.
pub(crate) struct Hub {
    pub(crate) services: Arc<Services>,
    pub(crate) rooms: Rooms,
    pub(crate) matchmaker: Matchmaker,
    pub(crate) reviews: Arc<ReviewDesk>,
    pub(crate) passwords: Passwords,
    pub(crate) open_connections: OpenConnections,
    pub(crate) trusted_proxies: Vec<Network>,
    pub(crate) allowed_origins: Vec<WebOrigin>,
    pub(crate) metrics_from: Vec<Network>,
    /// Where HTTP is served, for the invites of TCP clients.
    pub(crate) http_address: Mutex<Option<SocketAddr>>,
    /// The tasks that a shutdown waits for.
    pub(crate) tasks: TaskTracker,
}
