//! Writing to a crowd a few sockets at a time, so that no player's move waits behind it. Messages
//! that come for a watcher meanwhile leave in the same write.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::Notify;

use super::outbox::Outbox;

const TICK: Duration = Duration::from_millis(1);

/// A crowd up to this size is written to at once.
const FEW: usize = 4;

/// Each tick takes at least this share of the queue, so nobody waits many more ticks than this.
const TICKS_PER_ROUND: usize = 128;

#[derive(Default)]
pub(crate) struct FlushQueue {
    waiting: Mutex<VecDeque<Arc<Outbox>>>,
    filled: Notify,
}

impl FlushQueue {
    pub(crate) fn add(&self, crowd: Vec<Arc<Outbox>>) {
        if crowd.len() <= FEW {
            return crowd.iter().for_each(|outbox| outbox.flush());
        }
        self.waiting.lock().extend(crowd);
        self.filled.notify_one();
    }

    pub(crate) async fn keep_flushing(&self) {
        loop {
            self.filled.notified().await;
            let mut per_tick = FEW;
            loop {
                let due: Vec<_> = {
                    let mut waiting = self.waiting.lock();
                    per_tick = per_tick.max(waiting.len() / TICKS_PER_ROUND);
                    let count = per_tick.min(waiting.len());
                    waiting.drain(..count).collect()
                };
                if due.is_empty() {
                    break;
                }
                for outbox in due {
                    tokio::task::consume_budget().await;
                    outbox.flush();
                }
                tokio::time::sleep(TICK).await;
            }
        }
    }
}
