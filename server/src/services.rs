use std::sync::Arc;

use gridhall_protocol::{DEFAULT_HTTP_PORT, ErrorCode, PlayerId, Refusal};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::bots::Bots;
use crate::calendar::unix_seconds;
use crate::connection::{Connection, Directory};
use crate::limits::{Limits, Tally, Usage};
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::node_id::NodeId;
use crate::notes::{News, Note};
use crate::peers::Peers;
use crate::room::GameStamp;
use crate::store::Store;
use crate::timing::Timing;

/// What the rooms' tasks need, and share with all that is above them.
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
    pub(crate) usage: Usage,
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

    pub(crate) fn tell_lobby(&self, news: News) {
        match self.remote_lobby() {
            Some((peers, node)) => peers.send(node, &Note::News(news)),
            None => self.lobby.hear(None, news),
        }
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
    pub(crate) fn site_for(&self, connection: &Connection) -> String {
        let known = self.public_url.lock().clone().or_else(|| connection.site.clone());
        known.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_HTTP_PORT}"))
    }
}

pub(crate) fn new_game() -> GameStamp {
    GameStamp { id: Uuid::new_v4(), unix_seconds: unix_seconds() as u64 }
}
