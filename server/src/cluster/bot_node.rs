use std::sync::Arc;

use tokio_util::task::AbortOnDropHandle;

use super::bots::serve_other_nodes;
use super::nats::{self, NatsError};
use crate::bots::BotPool;
use crate::metrics::Metrics;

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
        let lending = tokio::spawn(async move { serve_other_nodes(&pool, &nats).await });
        Ok(BotNode { _lending: AbortOnDropHandle::new(lending) })
    }
}
