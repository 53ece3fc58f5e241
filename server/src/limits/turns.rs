//! Sharing a queue fairly.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

/// A semaphore for each key. Ahead of a first-come queue, it lets only a few of each key's jobs
/// stand in that at a time, so the keys take turns however many jobs each has.
pub(crate) struct Turns<K> {
    at_once: usize,
    queues: Mutex<HashMap<K, Weak<Semaphore>>>,
}

impl<K: Eq + Hash> Turns<K> {
    pub(crate) fn new(at_once: usize) -> Self {
        Turns { at_once, queues: Mutex::default() }
    }

    /// The turn lasts until the result is dropped.
    pub(crate) async fn wait(&self, key: K) -> OwnedSemaphorePermit {
        self.queue(key).acquire_owned().await.expect("the semaphore is never closed")
    }

    fn queue(&self, key: K) -> Arc<Semaphore> {
        let mut queues = self.queues.lock();
        queues.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            let queue = Arc::new(Semaphore::new(self.at_once));
            queues.retain(|_, queue| queue.strong_count() > 0);
            queues.insert(key, Arc::downgrade(&queue));
            queue
        })
    }
}
