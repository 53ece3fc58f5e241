use std::sync::Arc;
use std::time::Duration;

use async_nats::Subscriber;
use parking_lot::Mutex;
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tokio::task::spawn_blocking;
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::addresses::Addresses;
use crate::bot_pool::BotPool;
use crate::cluster::{Bots, NatsError, NodeId, Peers, keep_membership, lend_bots, receive};
use crate::config::Config;
use crate::gateway;
use crate::hub::Hub;
use crate::lobby::Lobby;
use crate::matchmaker::Matchmaker;
use crate::metrics::Metrics;
use crate::operator::{Clerk, Order, OrderError, Paper};
use crate::passwords::Passwords;
use crate::quota::{Allowances, Tally};
use crate::review::ReviewDesk;
use crate::rooms::{Rooms, Services};
use crate::store::{Database, DatabaseError, Store};

/// A running server. Clones are cheap, and all are the same one.
#[derive(Clone)]
pub struct Server {
    hub: Arc<Hub>,
    pages: axum::Router,
    /// Cancelled once a shutdown has finished the requests under way, which may need other nodes.
    drained: CancellationToken,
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
        let lobby = Lobby::new();
        lobby.set_chat(store.lobby_chat().await.map_err(failed)?);
        let bots = Bots {
            pool: Arc::new(BotPool::new(Arc::clone(&metrics))),
            nats: peers.as_ref().map(|peers| peers.nats().clone()),
            metrics: Arc::clone(&metrics),
        };
        let services = Arc::new(Services {
            store,
            lobby,
            directory: Default::default(),
            peers,
            bots,
            metrics,
            limits: config.limits,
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
            logins: Allowances::new(config.limits.logins_per_account),
            services,
            rooms,
            addresses: Addresses::new(config.limits),
            trusted_proxies: config.trusted_proxies,
            http_address: Mutex::new(None),
            tasks: Default::default(),
        });
        let server = Server { hub, pages: config.pages, drained: CancellationToken::new() };
        if let Some(url) = config.public_url {
            server.set_public_url(url);
        }
        if let Some(inbox) = inbox {
            let talk = talk_to_peers(Arc::clone(&server.hub), inbox);
            tokio::spawn(server.drained.clone().run_until_cancelled_owned(talk));
        }
        server.spawn(async |hub| keep_membership(&hub).await);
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
    pub fn set_public_url(&self, url: String) {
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

fn failed(cause: impl ToString) -> DatabaseError {
    DatabaseError::Failed(cause.to_string())
}

async fn open_store(
    config: &Config,
    node: NodeId,
    metrics: &Arc<Metrics>,
) -> Result<Store, DatabaseError> {
    let (database, is_alone, metrics) =
        (config.database.clone(), config.nats.is_none(), Arc::clone(metrics));
    spawn_blocking(move || Store::open(&database, node, is_alone, metrics)).await.map_err(failed)?
}

async fn join_cluster(
    config: &Config,
    node: NodeId,
    store: &Store,
) -> Result<Option<(Arc<Peers>, Subscriber)>, StartError> {
    let Some(urls) = &config.nats else { return Ok(None) };
    let (peers, inbox) = Peers::join(urls, &store.cluster_name, node).await?;
    peers.greet(store.renew_lease().await.map_err(failed)?.nodes);
    Ok(Some((peers, inbox)))
}

async fn talk_to_peers(hub: Arc<Hub>, inbox: Subscriber) {
    let Some(peers) = &hub.services.peers else { return };
    let lending = lend_bots(&hub.services.bots.pool, peers.nats());
    tokio::join!(receive(&hub, peers, inbox), peers.keep_sending(), lending);
}

/// Has an order carried out by the server that is using `database`, or if none is, by one that runs
/// just for that. Gives the answer as text for the operator.
pub async fn give_order(database: Database, order: Order) -> Result<String, OrderError> {
    if let Database::Sqlite(file) = &database {
        std::fs::metadata(file).map_err(DatabaseError::from)?;
    }
    let (paper, postscript) = Paper::draw_up(order).await?;
    let answer = match Server::start(Config::new(database.clone())).await {
        Err(StartError::Database(DatabaseError::InUse)) => {
            spawn_blocking(move || paper.hand_in(&database)).await.map_err(failed)??
        }
        Err(StartError::Database(cause)) => return Err(cause.into()),
        started => {
            let server = started.map_err(failed)?;
            let answer = Clerk(&server.hub).carry_out(paper).await;
            server.shutdown().await;
            answer.map_err(|refusal| OrderError::Refused(refusal.message))?
        }
    };
    Ok(answer + &postscript)
}

/// Records the uptime while games may need it, which also finds out when a failing disk has
/// recovered, and clears out what has expired.
async fn upkeep(hub: &Hub) {
    let Services { store, timing, .. } = &*hub.services;
    let record_uptime = async {
        for second in 1u64.. {
            sleep(Duration::from_secs(1)).await;
            let every = if hub.rooms.in_memory() > 0 { 5 } else { 60 };
            if second % every == 0 || !store.is_healthy() {
                store.save_uptime().await.ok();
            }
        }
    };
    let sweep = async {
        loop {
            sleep(timing.waiting_room.min(Duration::from_secs(60))).await;
            hub.addresses.forget_idle();
            hub.logins.forget_idle();
            hub.services.directory.sweep();
            hub.reviews.per_player.forget_idle();
            if hub.services.remote_lobby().is_none() {
                hub.rooms.expire_waiting().await.ok();
            }
        }
    };
    tokio::join!(record_uptime, sweep);
}
