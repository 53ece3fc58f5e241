//! The two kinds of limit: how often, and how many at once.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use gridhall_protocol::{ErrorCode, Refusal};
use parking_lot::Mutex;

/// So many at once, and then one more at each interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(crate) burst: NonZeroU32,
    pub(crate) interval: Duration,
}

fn quota(rate: Rate) -> Option<Quota> {
    Some(Quota::with_period(rate.interval)?.allow_burst(rate.burst))
}

/// How often something may be done.
pub(crate) struct Allowance {
    limiter: Option<DefaultDirectRateLimiter>,
    /// When the wait that was last imposed ends.
    blocked_until: Mutex<Option<Instant>>,
}

impl Allowance {
    /// Endless without a `rate`.
    pub(crate) fn new(rate: Option<Rate>) -> Allowance {
        Allowance {
            limiter: rate.and_then(quota).map(RateLimiter::direct),
            blocked_until: Mutex::new(None),
        }
    }

    /// Uses one, or says how long to wait for it.
    pub(crate) fn take(&self) -> Result<(), Duration> {
        let Some(Err(denied)) = self.limiter.as_ref().map(RateLimiter::check) else {
            return Ok(());
        };
        *self.blocked_until.lock() = Some(denied.earliest_possible());
        Err(denied.wait_time_from(Instant::now()))
    }

    /// Uses one, as soon as there is one.
    pub(crate) async fn wait(&self) {
        while let Err(wait) = self.take() {
            Box::pin(tokio::time::sleep(wait)).await;
        }
    }

    /// Uses none, but says how long to wait if the last one was denied.
    pub(crate) fn peek(&self) -> Result<(), Duration> {
        let wait = |until: Instant| until.checked_duration_since(Instant::now());
        self.blocked_until.lock().and_then(wait).map_or(Ok(()), Err)
    }
}

/// An [`Allowance`] for each key.
pub(crate) struct Allowances<K: Clone + Eq + Hash>(Option<DefaultKeyedRateLimiter<K>>);

impl<K: Clone + Eq + Hash> Allowances<K> {
    pub(crate) fn new(rate: Option<Rate>) -> Self {
        Allowances(rate.and_then(quota).map(RateLimiter::keyed))
    }

    pub(crate) fn take(&self, key: &K) -> Result<(), Duration> {
        let checked = self.0.as_ref().map_or(Ok(()), |limiter| limiter.check_key(key));
        checked.map_err(|denied| denied.wait_time_from(Instant::now()))
    }

    /// Frees the memory of those that are full again.
    pub(crate) fn forget_idle(&self) {
        self.0.iter().for_each(RateLimiter::retain_recent);
    }
}

/// Turns an allowance's wait into the refusal for too many `things`.
pub(crate) fn too_many(things: &'static str) -> impl Fn(Duration) -> Refusal {
    move |wait| {
        let seconds = wait.as_millis().div_ceil(1000).max(1);
        Refusal::new(ErrorCode::RateLimited, format!("too many {things}; try again in {seconds} s"))
    }
}

/// How many of something each key holds. A key that holds none takes no memory.
pub(crate) struct Tally<K: Eq + Hash>(Arc<DashMap<K, usize>>);

/// One of a [`Tally`], given back when dropped.
pub(crate) struct Held<K: Eq + Hash> {
    counts: Arc<DashMap<K, usize>>,
    key: K,
}

impl<K: Eq + Hash + Copy> Tally<K> {
    pub(crate) fn new() -> Self {
        Tally(Arc::default())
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
