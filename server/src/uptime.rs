//! The time that games are measured in. It runs only while moves can be stored, so neither a
//! restart nor a full disk is charged to anybody.

use std::ops::{Add, Sub};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

/// Milliseconds of service since the database was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Time(pub(crate) i64);

impl Time {
    /// Zero if `earlier` is later.
    pub(crate) fn since(self, earlier: Time) -> Duration {
        Duration::from_millis((self.0 - earlier.0).max(0) as u64)
    }
}

impl Add<Duration> for Time {
    type Output = Time;

    fn add(self, span: Duration) -> Time {
        Time(self.0 + span.as_millis() as i64)
    }
}

impl Sub<Duration> for Time {
    type Output = Time;

    fn sub(self, span: Duration) -> Time {
        Time(self.0 - span.as_millis() as i64)
    }
}

/// What must work for the time to run.
#[derive(Clone, Copy)]
pub(crate) enum Need {
    Writes,
    /// Reaching the other nodes, and holding a lease among them.
    Cluster,
}

/// A stopwatch.
#[derive(Debug)]
pub(crate) struct Uptime(Mutex<Watch>);

#[derive(Debug)]
struct Watch {
    /// Its reading at `since`.
    time: Time,
    since: Instant,
    /// By [`Need`].
    met: [bool; 2],
    /// Where nodes share the time, the reading that it stops at unless they confirm it again.
    limit: Option<Time>,
}

impl Watch {
    fn is_running(&self) -> bool {
        self.met == [true; 2] && Some(self.now()) != self.limit
    }

    fn now(&self) -> Time {
        let now = if self.met == [true; 2] { self.time + self.since.elapsed() } else { self.time };
        self.limit.map_or(now, |limit| now.min(limit))
    }
}

impl Uptime {
    pub(crate) fn running_from(time: Time) -> Uptime {
        Uptime(Mutex::new(Watch { time, since: Instant::now(), met: [true; 2], limit: None }))
    }

    pub(crate) fn now(&self) -> Time {
        self.0.lock().now()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.0.lock().is_running()
    }

    pub(crate) fn has(&self, need: Need) -> bool {
        self.0.lock().met[need as usize]
    }

    /// Notes whether a need is met, and says whether that was a change.
    pub(crate) fn set(&self, need: Need, is_met: bool) -> bool {
        let mut watch = self.0.lock();
        let has_changed = watch.met[need as usize] != is_met;
        if has_changed {
            (watch.time, watch.since) = (watch.now(), Instant::now());
            watch.met[need as usize] = is_met;
        }
        has_changed
    }

    /// Takes the time that all nodes share, unless it is near enough already. From now on it runs
    /// only a little past the last such time, since a database that hangs reports no failure.
    pub(crate) fn follow(&self, shared: Time) {
        const NEAR_ENOUGH_MS: u64 = 100;
        let mut watch = self.0.lock();
        watch.limit = Some(shared + Duration::from_secs(2));
        if watch.now().0.abs_diff(shared.0) > NEAR_ENOUGH_MS {
            (watch.time, watch.since) = (shared, Instant::now());
        }
    }
}
