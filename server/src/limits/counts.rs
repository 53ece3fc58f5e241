//! Limits on how many of something are held at once.

use std::hash::Hash;
use std::sync::Arc;

use dashmap::DashMap;

/// How many of something each key holds. A key that holds none takes no memory.
pub(crate) struct Counts<K: Eq + Hash>(Arc<DashMap<K, usize>>);

/// One of a [`Counts`], given back when dropped.
pub(crate) struct Held<K: Eq + Hash> {
    counts: Arc<DashMap<K, usize>>,
    key: K,
}

impl<K: Eq + Hash + Copy> Counts<K> {
    pub(crate) fn new() -> Self {
        Counts(Arc::default())
    }

    pub(crate) fn count(&self, key: K) -> usize {
        self.0.get(&key).map_or(0, |count| *count)
    }

    pub(crate) fn hold(&self, key: K) -> Held<K> {
        *self.0.entry(key).or_default() += 1;
        Held { counts: Arc::clone(&self.0), key }
    }
}

impl<K: Eq + Hash> Drop for Held<K> {
    fn drop(&mut self) {
        self.counts.remove_if_mut(&self.key, |_, count| {
            *count -= 1;
            *count == 0
        });
    }
}
