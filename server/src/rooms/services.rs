use std::sync::Arc;

use gridhall_protocol::{DEFAULT_HTTP_PORT, ErrorCode, PlayerId, Refusal};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use crate::bot_pool::BotPool;
use crate::config::{Limits, Timing};
use crate::connection::Connection;
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::quota::Tally;
use crate::room::GameStamp;
use crate::store::Store;
use crate::uptime::unix_seconds;

/// What all rooms and sessions share.
pub(crate) struct Services {
    pub(crate) store: Store,
    pub(crate) lobby: Lobby,
    pub(crate) bots: BotPool,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) limits: Limits,
    pub(crate) timing: Timing,
    pub(crate) open_bot_games: Tally<PlayerId>,
    pub(crate) public_url: Mutex<Option<String>>,
    pub(crate) shutdown: CancellationToken,
}

impl Services {
    /// Makes what the store now says of a player hold for all their connections.
    pub(crate) async fn refresh(&self, player: PlayerId) -> Result<(), Refusal> {
        for connection in self.lobby.connections_of(player) {
            connection.refresh(&self.store).await?;
        }
        self.lobby.note_renaming();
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
