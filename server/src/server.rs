use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::DuplexStream;
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};

use crate::addresses::Addresses;
use crate::bot_pool::BotPool;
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
use crate::store::{DatabaseError, Store};

/// A running server. Clones are cheap, and all are the same one.
#[derive(Clone)]
pub struct Server {
    hub: Arc<Hub>,
    pages: axum::Router,
}

impl Server {
    /// Opens the database. Nobody can connect until the server is given a way in.
    pub async fn start(config: Config) -> Result<Server, DatabaseError> {
        let metrics = Arc::new(Metrics::new());
        let store = Store::open(&config.database, Arc::clone(&metrics))?;
        let chat =
            store.lobby_chat().await.map_err(|cause| DatabaseError::Sqlite(cause.message))?;
        let services = Arc::new(Services {
            store,
            lobby: Lobby::new(chat),
            bots: BotPool::new(Arc::clone(&metrics)),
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
        let server = Server { hub: Arc::clone(&hub), pages: config.pages };
        if let Some(url) = config.public_url {
            server.set_public_url(url);
        }
        server.hub.tasks.spawn(async move {
            let (lobby, clerk) = (&hub.services.lobby, Clerk(&hub));
            let chores = async { tokio::join!(lobby.publish(), upkeep(&hub), clerk.attend()) };
            hub.services.shutdown.run_until_cancelled(chores).await;
        });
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
        self.hub.rooms.unload_all();
        self.hub.services.store.close().await;
    }
}

/// Has an order carried out by the server that is using `database`, or if none is, by one that runs
/// just for that. Gives the answer as text for the operator.
pub async fn give_order(database: &Path, order: Order) -> Result<String, OrderError> {
    std::fs::metadata(database).map_err(DatabaseError::from)?;
    let (paper, postscript) = Paper::draw_up(order).await?;
    let answer = match Server::start(Config::new(database)).await {
        Err(DatabaseError::InUse) => paper.hand_in(database).await?,
        started => {
            let server = started?;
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
            hub.reviews.per_player.forget_idle();
            hub.rooms.expire_waiting().await.ok();
        }
    };
    tokio::join!(record_uptime, sweep);
}
