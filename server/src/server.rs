use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tokio::task::spawn_blocking;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::admin::Admin;
use crate::archive::{Index, Reviews};
use crate::bots::Bots;
use crate::cluster::{Cluster, NatsError, keep_lease};
use crate::config::Config;
use crate::gateway::{
    AppState, Certificate, connect_in_memory, redirect_to_https, serve_http, serve_https, serve_tcp,
};
use crate::hook::Hook;
use crate::limits::{Counts, OpenConnections, Usage};
use crate::lobby::Lobby;
use crate::maintenance::{keep_backing_up, keep_expiring, keep_saving_uptime, use_idle_time};
use crate::metrics::Metrics;
use crate::players::{Accounts, Connections, Passwords, Pushes};
use crate::rooms::Rooms;
use crate::store::{Backups, Database, DatabaseError, NodeId, Store};
use crate::tournaments::Tournaments;
use crate::training::{Analyses, Puzzles, Studies};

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
    app: Arc<AppState>,
    cluster: Option<Arc<Cluster>>,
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
        let server = Server::open(&config).await?;
        server.start_chores();
        if let (Database::Sqlite(file), kept @ 1..) = (config.database, config.backups)
            && config.timing.backup < Duration::MAX
        {
            server.spawn(async move |app| keep_backing_up(&app, file, Backups(kept)).await);
        }
        Ok(server)
    }

    /// One that only holds the database and carries out commands.
    pub(crate) async fn open(config: &Config) -> Result<Server, StartError> {
        if config.nats.is_some() && !matches!(config.database, Database::Postgres(_)) {
            return Err(NatsError::new("the nodes of a cluster need PostgreSQL").into());
        }
        let (node, metrics) = (NodeId::random(), Arc::new(Metrics::new()));
        let store = Arc::new(open_store(config, node, &metrics).await?);
        let app = Arc::new(assemble(config, store, metrics));
        let (pages, drained) = (config.pages.0.clone(), CancellationToken::new());
        let mut server = Server { app, cluster: None, pages, drained };
        if let Some(url) = &config.public_url {
            server.set_public_url(url);
        }
        if let Err(cause) = server.connect_parts(config.nats.as_deref(), node).await {
            server.shutdown().await;
            return Err(cause);
        }
        let cluster = server.cluster.clone();
        server.spawn(async move |app| keep_lease(&app.store, &app.rooms, cluster.as_deref()).await);
        server.spawn(async |app| app.admin.poll().await);
        Ok(server)
    }

    /// Joins the cluster, or else has the rooms tell this server's own lobby.
    async fn connect_parts(&mut self, nats: Option<&str>, node: NodeId) -> Result<(), StartError> {
        let AppState { store, accounts, rooms, lobby, tournaments, studies, metrics, .. } =
            &*self.app;
        lobby.load_chat().await.map_err(DatabaseError::failed)?;
        let weak = Arc::downgrade(lobby);
        accounts.on_refresh.set(move |()| weak.upgrade().iter().for_each(|it| it.note_renaming()));
        let Some(urls) = nats else {
            let weak = Arc::downgrade(lobby);
            rooms.lobby_hook.set(move |event| weak.upgrade().map_or((), |it| it.notify(event)));
            metrics.nodes.set(1);
            return Ok(());
        };
        let cluster = Cluster::join(
            urls,
            node,
            accounts,
            rooms,
            lobby,
            (tournaments, studies),
            self.drained.clone(),
        )
        .await?;
        cluster.greet(store.renew_lease().await.map_err(DatabaseError::failed)?.nodes);
        self.cluster = Some(cluster);
        Ok(())
    }

    fn start_chores(&self) {
        self.spawn(async |app| app.store.uptime.keep_ticking().await);
        self.spawn(async |app| app.rooms.watch_deadlines().await);
        self.spawn(async |app| app.tournaments.watch_deadlines().await);
        self.spawn(async |app| app.rooms.keep_resyncing().await);
        self.spawn(async |app| app.connections.flush_queue.keep_flushing().await);
        self.spawn(async |app| app.pushes.keep_sending().await);
        self.spawn(async |app| app.lobby.publish().await);
        self.spawn(async |app| app.lobby.keep_pairing_ladder().await);
        self.spawn(async |app| keep_saving_uptime(&app).await);
        self.spawn(async |app| keep_expiring(&app).await);
        self.spawn(async |app| app.index.keep_up().await);
        self.spawn(async |app| use_idle_time(&app).await);
    }

    /// Serves the HTTP routes and WebSocket on `listener`.
    pub fn serve_http(&self, listener: TcpListener) {
        *self.app.web_address.lock() = listener.local_addr().ok().map(|address| ("http", address));
        self.app.tasks.spawn(serve_http(Arc::clone(&self.app), self.pages.clone(), listener));
    }

    /// The same over TLS. Plain HTTP to that port is redirected.
    pub fn serve_https(&self, listener: TcpListener, certificate: Certificate) {
        *self.app.web_address.lock() = listener.local_addr().ok().map(|address| ("https", address));
        let (app, pages) = (Arc::clone(&self.app), self.pages.clone());
        self.app.tasks.spawn(serve_https(app, pages, listener, certificate));
    }

    /// Redirects plain HTTP on `listener` to what [`Server::serve_https`] serves.
    pub fn redirect_to_https(&self, listener: TcpListener) {
        self.app.tasks.spawn(redirect_to_https(Arc::clone(&self.app), listener));
    }

    /// Serves one message a line on `listener`.
    pub fn serve_tcp(&self, listener: TcpListener) {
        self.app.tasks.spawn(serve_tcp(Arc::clone(&self.app), listener));
    }

    /// A connection within this process, which speaks as one over TCP does.
    pub fn connect(&self) -> DuplexStream {
        connect_in_memory(&self.app)
    }

    /// Sets what invites begin with from now on.
    pub fn set_public_url(&self, url: &str) {
        *self.app.connections.public_url.lock() = Some(url.trim_end_matches('/').to_owned());
    }

    /// Finishes the requests under way, closes every connection, and closes the database.
    pub async fn shutdown(&self) {
        self.app.shutdown.cancel();
        self.app.tasks.close();
        timeout(Duration::from_secs(3), self.app.tasks.wait()).await.ok();
        self.drained.cancel();
        self.app.rooms.unload_all();
        self.app.store.close().await;
        if let Some(cluster) = &self.cluster {
            cluster.leave().await;
        }
    }

    pub(crate) fn admin(&self) -> &Admin {
        &self.app.admin
    }

    /// Runs a chore until the shutdown.
    fn spawn<F: Future<Output = ()> + Send + 'static>(
        &self,
        chore: impl FnOnce(Arc<AppState>) -> F,
    ) {
        let shutdown = self.app.shutdown.clone();
        self.app.tasks.spawn(shutdown.run_until_cancelled_owned(chore(Arc::clone(&self.app))));
    }
}

async fn open_store(
    config: &Config,
    node: NodeId,
    metrics: &Arc<Metrics>,
) -> Result<Store, DatabaseError> {
    let (database, is_alone, metrics) =
        (config.database.clone(), config.nats.is_none(), Arc::clone(metrics));
    let backups = Backups(config.backups);
    spawn_blocking(move || Store::open(&database, node, is_alone, backups, metrics))
        .await
        .map_err(DatabaseError::failed)?
}

/// Builds each part on those below it.
fn assemble(config: &Config, store: Arc<Store>, metrics: Arc<Metrics>) -> AppState {
    let (limits, timing) = (config.limits.clone(), config.timing);
    let (usage, shutdown) = (Arc::new(Usage::new(&limits)), CancellationToken::new());
    let connections = Arc::<Connections>::default();
    let bots = Arc::new(Bots::new(Arc::clone(&metrics)));
    let accounts = Arc::new(Accounts {
        store: Arc::clone(&store),
        usage: Arc::clone(&usage),
        connections: Arc::clone(&connections),
        passwords: Passwords::new(),
        on_refresh: Hook::default(),
    });
    let rooms = Arc::new(Rooms {
        store: Arc::clone(&store),
        bots: Arc::clone(&bots),
        connections: Arc::clone(&connections),
        usage: Arc::clone(&usage),
        metrics: Arc::clone(&metrics),
        limits: limits.clone(),
        timing,
        shutdown: shutdown.clone(),
        open_bot_games: Counts::new(),
        started_at: store.now(),
        lost_connections_at: Mutex::new(None),
        loaded: Default::default(),
        request_hook: Hook::default(),
        lobby_hook: Hook::default(),
        tournament_hook: Hook::default(),
    });
    let lobby = Arc::new(Lobby::new(Arc::clone(&store), Arc::clone(&rooms), timing));
    let tournaments = Tournaments::new(&rooms, &lobby);
    AppState {
        admin: Admin {
            store: Arc::clone(&store),
            accounts: Arc::clone(&accounts),
            rooms: Arc::clone(&rooms),
            lobby: Arc::clone(&lobby),
            tournaments: Arc::clone(&tournaments),
            must_purge_log: false.into(),
        },
        tournaments,
        lobby,
        index: Index::new(Arc::clone(&store)),
        analyses: Analyses::new(Arc::clone(&rooms)),
        studies: Studies::new(Arc::clone(&store), Arc::clone(&connections), shutdown.clone()),
        puzzles: Puzzles::new(Arc::clone(&store), Arc::clone(&bots)),
        reviews: Reviews::new(Arc::clone(&store), bots, Arc::clone(&usage), shutdown.clone()),
        pushes: Pushes::new(
            Arc::clone(&store),
            Arc::clone(&metrics),
            config.push_hosts.clone(),
            timing.push,
        ),
        store,
        connections,
        accounts,
        rooms,
        metrics,
        open_connections: OpenConnections::new(&limits),
        limits,
        timing,
        usage,
        sockets: AtomicUsize::new(0),
        trusted_proxies: config.trusted_proxies.clone(),
        allowed_origins: config.allowed_origins.clone(),
        metrics_from: config.metrics_from.clone(),
        web_address: Mutex::new(None),
        shutdown,
        tasks: TaskTracker::new(),
    }
}
