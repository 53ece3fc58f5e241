use std::sync::Arc;

use gridhall_protocol::PlayerId;
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::bot_pool::BotPool;
use crate::config::{Limits, Timing};
use crate::lobby::Lobby;
use crate::metrics::Metrics;
use crate::quota::Tally;
use crate::store::Store;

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
