use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use async_nats::Subscriber;
use parking_lot::Mutex;
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::bots::Bots;
use crate::cluster::{keep_lease, talk_to_peers};
use crate::config::Config;
use crate::gateway;
use crate::hub::Hub;
use crate::limits::{OpenConnections, Tally, Usage};
use crate::lobby::Lobby;
use crate::matchmaker::Matchmaker;
use crate::metrics::Metrics;
use crate::nats::NatsError;
use crate::node_id::NodeId;
use crate::operator::Clerk;
use crate::passwords::Passwords;
use crate::peers::Peers;
use crate::review::ReviewDesk;
use crate::room_tasks::Rooms;
use crate::services::Services;
use crate::store::{Database, DatabaseError, Store};
use crate::upkeep::upkeep;

/// A running server. Clones are cheap, and all are the same one. It runs on the Tokio runtime that
/// started it until [`Server::shutdown`]; dropping it does not stop it.
///
/// ```
/// use gridhall_server::{Config, Database, Server};
/// use tokio::net::TcpListener;
///
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let folder = tempfile::tempdir()?;
/// # let file = folder.path().join("club.db");
/// let server = Server::start(Config::new(Database::Sqlite(file))).await?;
/// server.serve_http(TcpListener::bind("127.0.0.1:0").await?);
/// server.serve_tcp(TcpListener::bind("127.0.0.1:0").await?);
/// server.shutdown().await;
/// # Ok(()) }
/// ```
#[derive(Clone)]
pub struct Server {
    pub(crate) hub: Arc<Hub>,
    pages: axum::Router,
    /// Cancelled once a shutdown has finished the requests under way, which may need other nodes.
    drained: CancellationToken,
}

impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").finish_non_exhaustive()
    }
}

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Its database cannot be used.
    #[error(transparent)]
    Database(#[from] DatabaseError),
    /// NATS cannot be used.
    #[error(transparent)]
    Nats(#[from] NatsError),
}

impl Server {
    /// Opens the database, and joins the cluster if there is one. Nobody can connect until the server
    /// is given a way in.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        if config.nats.is_some() && !matches!(config.database, Database::Postgres(_)) {
            return Err(NatsError::new("the nodes of a cluster need PostgreSQL").into());
        }
        let (node, metrics) = (NodeId::random(), Arc::new(Metrics::new()));
        let store = open_store(&config, node, &metrics).await?;
        let (peers, inbox) = match join_cluster(&config, node, &store).await {
            Ok(joined) => joined.unzip(),
            Err(cause) => {
                store.close().await;
                return Err(cause);
            }
        };
        let lobby = Lobby::default();
        lobby.set_chat(store.lobby_chat().await.map_err(DatabaseError::failed)?);
        let bots =
            Bots::new(peers.as_ref().map(|peers| peers.nats().clone()), Arc::clone(&metrics));
        let services = Arc::new(Services {
            store,
            lobby,
            directory: Default::default(),
            peers,
            bots,
            metrics,
            limits: config.limits.clone(),
            usage: Usage::new(&config.limits),
            timing: config.timing,
            open_bot_games: Tally::new(),
            public_url: Mutex::new(None),
            shutdown: Default::default(),
        });
        let rooms = Rooms::new(Arc::clone(&services));
        let hub = Arc::new(Hub {
            matchmaker: Matchmaker::new(Arc::clone(&services), rooms.clone()),
            reviews: ReviewDesk::new(Arc::clone(&services)),
            passwords: Passwords::new(),
            services,
            rooms,
            open_connections: OpenConnections::new(&config.limits),
            trusted_proxies: config.trusted_proxies,
            allowed_origins: config.allowed_origins,
            metrics_from: config.metrics_from,
            http_address: Mutex::new(None),
            tasks: Default::default(),
        });
        let server = Server { hub, pages: config.pages.0, drained: CancellationToken::new() };
        if let Some(url) = config.public_url {
            server.set_public_url(&url);
        }
        if let Some(inbox) = inbox {
            let talk = talk_to_peers(Arc::clone(&server.hub), inbox);
            tokio::spawn(server.drained.clone().run_until_cancelled_owned(talk));
        }
        server.spawn(async |hub| hub.services.store.uptime.keep_ticking().await);
        server.spawn(async |hub| hub.rooms.watch_deadlines().await);
        server.spawn(async |hub| keep_lease(&hub).await);
        server.spawn(async |hub| hub.rooms.keep_rescuing().await);
        server.spawn(async |hub| hub.services.lobby.publish().await);
        server.spawn(async |hub| Clerk(&hub).attend().await);
        server.spawn(async |hub| upkeep(&hub).await);
        Ok(server)
    }

    /// Serves the HTTP routes and WebSocket on `listener`.
    pub fn serve_http(&self, listener: TcpListener) {
        *self.hub.http_address.lock() = listener.local_addr().ok();
        self.hub.tasks.spawn(gateway::serve_http(
            Arc::clone(&self.hub),
            self.pages.clone(),
            listener,
        ));
    }

    /// Serves one message a line on `listener`.
    pub fn serve_tcp(&self, listener: TcpListener) {
        self.hub.tasks.spawn(gateway::serve_tcp(Arc::clone(&self.hub), listener));
    }

    /// A connection within this process, which speaks as one over TCP does.
    pub fn connect(&self) -> DuplexStream {
        gateway::connect_in_memory(&self.hub)
    }

    /// Sets what invites begin with from now on.
    pub fn set_public_url(&self, url: &str) {
        *self.hub.services.public_url.lock() = Some(url.trim_end_matches('/').to_owned());
    }

    /// Finishes the requests under way, closes every connection, and closes the database.
    pub async fn shutdown(&self) {
        self.hub.services.shutdown.cancel();
        self.hub.tasks.close();
        timeout(Duration::from_secs(3), self.hub.tasks.wait()).await.ok();
        self.drained.cancel();
        self.hub.rooms.unload_all();
        self.hub.services.store.close().await;
        if let Some(peers) = &self.hub.services.peers {
            peers.say_farewell().await;
        }
    }

    /// Runs a chore until the shutdown.
    fn spawn<F: Future<Output = ()> + Send + 'static>(&self, chore: impl FnOnce(Arc<Hub>) -> F) {
        let shutdown = self.hub.services.shutdown.clone();
        self.hub.tasks.spawn(shutdown.run_until_cancelled_owned(chore(Arc::clone(&self.hub))));
    }
}

async fn open_store(
    config: &Config,
    node: NodeId,
    metrics: &Arc<Metrics>,
) -> Result<Store, DatabaseError> {
    let (database, is_alone, metrics) =
        (config.database.clone(), config.nats.is_none(), Arc::clone(metrics));
    spawn_blocking(move || Store::open(&database, node, is_alone, metrics))
        .await
        .map_err(DatabaseError::failed)?
}

async fn join_cluster(
    config: &Config,
    node: NodeId,
    store: &Store,
) -> Result<Option<(Arc<Peers>, Subscriber)>, StartError> {
    let Some(urls) = &config.nats else { return Ok(None) };
    let (peers, inbox) = Peers::join(urls, &store.cluster_name, node).await?;
    peers.greet(store.renew_lease().await.map_err(DatabaseError::failed)?.nodes);
    Ok(Some((peers, inbox)))
}
