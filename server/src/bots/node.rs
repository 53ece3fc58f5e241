use std::sync::Arc;

use tokio_util::task::AbortOnDropHandle;

use super::afar::lend_bots;
use super::pool::BotPool;
use crate::metrics::Metrics;
use crate::nats::{self, NatsError};

/// A node that only thinks for a cluster's bots and reviews, until it is dropped. It needs no
/// database.
#[derive(Debug)]
#[must_use = "it stops when it is dropped"]
pub struct BotNode {
    _lending: AbortOnDropHandle<()>,
}

impl BotNode {
    /// Connects to NATS at these URLs, which are parted by commas.
    pub async fn start(nats_urls: &str) -> Result<BotNode, NatsError> {
        let (nats, pool) =
            (nats::connect(nats_urls).await?, BotPool::new(Arc::new(Metrics::new())));
        let lending = tokio::spawn(async move { lend_bots(&pool, &nats).await });
        Ok(BotNode { _lending: AbortOnDropHandle::new(lending) })
    }
}
