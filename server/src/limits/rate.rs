//! Limits on how often something is done.

use std::fmt::Display;
use std::hash::Hash;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use gridhall_protocol::{ErrorCode, Refusal};

/// So many at once, and then one more at each interval.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate {
    pub(super) burst: u32,
    pub(super) interval: Duration,
}

/// A token bucket for each key. Unlike a library's, it can give a token back, so that attempts can
/// be counted before they are made and only the failures kept.
pub(crate) struct RateLimit<K> {
    rate: Option<Rate>,
    /// When each bucket will be full again. A full one needs no entry.
    full_at: DashMap<K, Instant>,
}

/// Tokens that go back to their buckets when this is dropped, unless they are spent.
#[must_use]
pub(crate) struct Reserved<'a>(Vec<Box<dyn FnOnce() + Send + 'a>>);

impl<K: Clone + Eq + Hash + Send + Sync> RateLimit<K> {
    /// Endless without a `rate`.
    pub(super) fn new(rate: Option<Rate>) -> Self {
        RateLimit { rate, full_at: DashMap::new() }
    }

    /// Spends a token, or says how long to wait for one.
    pub(crate) fn take(&self, key: K) -> Result<(), Duration> {
        let Some(Rate { burst, interval }) = self.rate else { return Ok(()) };
        let now = Instant::now();
        let mut full_at = self.full_at.entry(key).or_insert(now);
        let owed = full_at.saturating_duration_since(now) + interval;
        if owed > interval * burst {
            return Err(owed - interval * burst);
        }
        *full_at = now + owed;
        Ok(())
    }

    /// Spends a token as soon as there is one.
    pub(crate) async fn wait(&self, key: K) {
        while let Err(wait) = self.take(key.clone()) {
            Box::pin(tokio::time::sleep(wait)).await;
        }
    }

    /// Sets a token aside, or says how long to wait for one.
    pub(crate) fn reserve(&self, key: K) -> Result<Reserved<'_>, Duration> {
        self.take(key.clone())?;
        Ok(Reserved(vec![Box::new(move || self.give_back(&key))]))
    }

    fn give_back(&self, key: &K) {
        let Some(rate) = self.rate else { return };
        self.full_at.remove_if_mut(key, |_, full_at| {
            *full_at -= rate.interval;
            *full_at <= Instant::now()
        });
    }

    pub(super) fn forget_idle(&self) {
        let now = Instant::now();
        self.full_at.retain(|_, full_at| *full_at > now);
    }
}

impl<'a> Reserved<'a> {
    pub(crate) fn and(mut self, mut more: Reserved<'a>) -> Reserved<'a> {
        self.0.append(&mut more.0);
        self
    }

    pub(crate) fn spend(mut self) {
        self.0.clear();
    }
}

impl Drop for Reserved<'_> {
    fn drop(&mut self) {
        self.0.drain(..).for_each(|give_back| give_back());
    }
}

/// Turns a wait for a token into the refusal for too many `things`.
pub(crate) fn too_many(things: impl Display) -> impl Fn(Duration) -> Refusal {
    move |wait| {
        let seconds = wait.as_millis().div_ceil(1000).max(1);
        Refusal::new(ErrorCode::RateLimited, format!("too many {things}; try again in {seconds} s"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOUR: Duration = Duration::from_hours(1);

    #[test]
    fn each_key_gets_its_burst_and_then_waits_one_interval() {
        let limit = RateLimit::new(Some(Rate { burst: 2, interval: HOUR }));
        assert_eq!([limit.take('a'), limit.take('a'), limit.take('b')], [Ok(()); 3]);
        limit.forget_idle();
        assert!((HOUR / 2..=HOUR).contains(&limit.take('a').unwrap_err()));
    }

    #[test]
    fn a_reserved_token_counts_until_it_is_given_back() {
        let limit = RateLimit::new(Some(Rate { burst: 1, interval: HOUR }));
        let reserved = limit.reserve('a').unwrap();
        assert!(limit.take('a').is_err());
        drop(reserved);
        assert!(limit.full_at.is_empty());
        limit.reserve('a').unwrap().spend();
        assert!(limit.take('a').is_err());
    }

    #[tokio::test]
    async fn an_empty_bucket_fills_again() {
        let (interval, began) = (Duration::from_millis(5), Instant::now());
        let limit = RateLimit::new(Some(Rate { burst: 1, interval }));
        for _ in 0..3 {
            limit.wait('a').await;
        }
        assert!(began.elapsed() >= interval * 2);
    }
}
