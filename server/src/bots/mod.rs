//! Where bots think: on this node's threads, or when those are busy on another's.

mod afar;
mod node;
mod pool;
mod question;

use std::sync::Arc;

use async_nats::Client;

use afar::{ask_afar, lend_bots};
pub use node::BotNode;
use pool::BotPool;
pub(crate) use question::{Answer, FULL_THOUGHT, Question, Thought, Topic, Verdict};

use crate::metrics::Metrics;
use crate::nats;

/// This node's own pool, and the way to the others'.
pub(crate) struct Bots {
    pool: Arc<BotPool>,
    nats: Option<Client>,
    metrics: Arc<Metrics>,
}

impl Bots {
    pub(crate) fn new(nats: Option<Client>, metrics: Arc<Metrics>) -> Bots {
        Bots { pool: Arc::new(BotPool::new(Arc::clone(&metrics))), nats, metrics }
    }

    /// In a cluster, thinks for the other nodes whenever a thread is free.
    pub(crate) async fn lend(&self) {
        if let Some(nats) = &self.nats {
            lend_bots(&self.pool, nats).await;
        }
    }

    pub(crate) fn ask(&self, question: Question) -> Thought {
        let nats =
            self.nats.as_ref().filter(|nats| !self.pool.has_room() && nats::is_connected(nats));
        let Some(nats) = nats.cloned() else { return self.pool.ask(question) };
        let (pool, lent) = (Arc::clone(&self.pool), self.metrics.bot_answers_from_afar.clone());
        Thought::of(async move {
            match ask_afar(&nats, &question).await {
                Some(answer) => {
                    lent.inc();
                    Some(answer)
                }
                None => (&mut pool.ask(question).answer).await.ok(),
            }
        })
    }
}
