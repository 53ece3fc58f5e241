use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{DEFAULT_HTTP_PORT, ErrorCode, Message, PlayerId, Refusal};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::cluster::{Bots, Call, NodeId, Note, Peers};
use crate::config::{Limits, Timing};
use crate::connection::{Connection, Directory, Refresh, Whom};
use crate::lobby::{Lobby, News};
use crate::metrics::Metrics;
use crate::names;
use crate::quota::Tally;
use crate::room::GameStamp;
use crate::store::Store;
use crate::uptime::unix_seconds;

/// What all rooms and sessions share.
pub(crate) struct Services {
    pub(crate) store: Store,
    /// In a cluster, only one node's is in use.
    pub(crate) lobby: Lobby,
    pub(crate) directory: Directory,
    /// The other nodes, in a cluster.
    pub(crate) peers: Option<Arc<Peers>>,
    pub(crate) bots: Bots,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) limits: Limits,
    pub(crate) timing: Timing,
    pub(crate) open_bot_games: Tally<PlayerId>,
    pub(crate) public_url: Mutex<Option<String>>,
    pub(crate) shutdown: CancellationToken,
}

impl Services {
    /// The node that holds the lobby, if it is another.
    pub(crate) fn remote_lobby(&self) -> Option<(&Peers, NodeId)> {
        let peers = self.peers.as_deref()?;
        Some((peers, peers.lobby()?))
    }

    pub(super) fn tell_lobby(&self, news: News) {
        match self.remote_lobby() {
            Some((peers, node)) => peers.send(node, &Note::News(news)),
            None => self.lobby.hear(None, news),
        }
    }

    /// Makes what the store now says of these players hold for their connections on every node, and
    /// then tells them something.
    pub(crate) async fn refresh(&self, whom: Whom, tell: Option<Message>) -> Result<(), Refusal> {
        let refresh = Refresh { whom, tell };
        if let Some(peers) = &self.peers {
            peers.call_all(|| Call::Refresh(refresh.clone())).await;
        }
        self.refresh_here(&refresh).await
    }

    /// For what another node has already stored, and nobody would ask for again.
    pub(crate) async fn refresh_without_fail(&self, refresh: &Refresh) {
        while self.refresh_here(refresh).await.is_err() {
            tokio::time::sleep(Duration::from_millis(500)).await;
        }
    }

    async fn refresh_here(&self, Refresh { whom, tell }: &Refresh) -> Result<(), Refusal> {
        let connections = match whom {
            Whom::Player(player) => self.directory.of(*player),
            _ => self.directory.all(),
        };
        for connection in connections {
            tokio::task::consume_budget().await;
            if let (Whom::GuestsLike(look), player) = (whom, connection.player())
                && (player.registered || names::look(&player.name) != *look)
            {
                continue;
            }
            connection.refresh(&self.store).await?;
            tell.iter()
                .filter(|_| connection.home().is_none())
                .for_each(|told| connection.send(told));
            self.lobby.note_renaming();
        }
        Ok(())
    }

    /// Refuses a player who has as many bot games open as they may.
    pub(crate) fn bot_game_limit(&self, player: PlayerId) -> Result<(), Refusal> {
        let most = self.limits.open_bot_games_per_player;
        if self.open_bot_games.count(player) < most {
            return Ok(());
        }
        let message = format!("you have {most} games against bots open; finish or leave one first");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }

    /// What this connection's invites begin with.
    pub(super) fn site_for(&self, connection: &Connection) -> String {
        let known = self.public_url.lock().clone().or_else(|| connection.site.clone());
        known.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_HTTP_PORT}"))
    }
}

pub(crate) fn new_game() -> GameStamp {
    GameStamp { id: Uuid::new_v4(), unix_seconds: unix_seconds() as u64 }
}
