//! The time that games are measured in. It runs only while every player could move, so no trouble
//! of the server's is charged to anybody.

use std::ops::{Add, Sub};
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use serde::{Deserialize, Serialize};

/// Milliseconds of service since the database was made.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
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

/// How often [`Uptime::keep_ticking`] reads the time.
const TICK: Duration = Duration::from_millis(100);

/// A longer gap between two readings means that the process did not run, and is not counted.
const STALL: Duration = Duration::from_millis(300);

/// What must work for the time to run.
#[derive(Clone, Copy)]
pub(crate) enum Dependency {
    Writes,
    /// Holding a lease in PostgreSQL.
    Lease,
    /// Hearing that every other node has the first two.
    Peers,
}

impl Dependency {
    /// How long it may be overdue before the server counts as unhealthy.
    fn tolerance(self) -> Duration {
        match self {
            Dependency::Writes | Dependency::Lease => Duration::from_secs(2),
            // A node that has failed loses its lease well before this.
            Dependency::Peers => Duration::from_secs(15),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Condition {
    has_failed: bool,
    /// The time stops here unless the dependency is met again first. What hangs reports no failure.
    due: Option<Instant>,
}

/// A stopwatch.
#[derive(Debug)]
pub(crate) struct Uptime(Mutex<State>);

#[derive(Debug)]
struct State {
    /// Its reading at `read_at`.
    time: Duration,
    read_at: Instant,
    /// By [`Dependency`].
    dependencies: [Condition; 3],
}

impl Uptime {
    pub(super) fn running_from(time: Time) -> Uptime {
        let (time, read_at) = (time.since(Time(0)), Instant::now());
        Uptime(Mutex::new(State { time, read_at, dependencies: Default::default() }))
    }

    /// Reads the time often enough to tell an idle server from a stalled one.
    pub(crate) async fn keep_ticking(&self) {
        loop {
            tokio::time::sleep(TICK).await;
            self.now();
        }
    }

    pub(crate) fn now(&self) -> Time {
        Time(0) + self.read().time
    }

    pub(crate) fn is_healthy(&self) -> bool {
        let dependencies = [Dependency::Writes, Dependency::Lease, Dependency::Peers];
        dependencies
            .into_iter()
            .all(|dependency| self.is_met_within(dependency, dependency.tolerance()))
    }

    /// Whether nothing on this node stops the time.
    pub(crate) fn is_in_order(&self) -> bool {
        [Dependency::Writes, Dependency::Lease]
            .into_iter()
            .all(|dependency| self.is_met_within(dependency, Duration::ZERO))
    }

    pub(super) fn has_failed(&self, dependency: Dependency) -> bool {
        self.0.lock().dependencies[dependency as usize].has_failed
    }

    /// Stops the time at `due`, unless this or [`Uptime::set`] is called again before.
    pub(crate) fn expect_by(&self, dependency: Dependency, due: Option<Instant>) {
        self.read().dependencies[dependency as usize].due = due;
    }

    /// Notes whether a dependency is met, and says whether that was a change.
    pub(crate) fn set(&self, dependency: Dependency, is_met: bool) -> bool {
        let now = Condition { has_failed: !is_met, due: None };
        std::mem::replace(&mut self.read().dependencies[dependency as usize], now).has_failed
            == is_met
    }

    /// Takes another node's time if it is ahead. Nodes stop together, so it never is by much.
    pub(crate) fn catch_up(&self, other: Time) {
        let mut state = self.read();
        state.time = state.time.max(other.since(Time(0)));
    }

    fn is_met_within(&self, dependency: Dependency, tolerance: Duration) -> bool {
        let Condition { has_failed, due } = self.0.lock().dependencies[dependency as usize];
        !has_failed && due.is_none_or(|due| due.elapsed() <= tolerance)
    }

    /// Counts the time since the last reading.
    fn read(&self) -> MutexGuard<'_, State> {
        let mut state = self.0.lock();
        let now = Instant::now();
        let last = std::mem::replace(&mut state.read_at, now);
        if now - last <= STALL && state.dependencies.iter().all(|dependency| !dependency.has_failed)
        {
            let until = state
                .dependencies
                .iter()
                .filter_map(|dependency| dependency.due)
                .fold(now, Instant::min);
            state.time += until.saturating_duration_since(last);
        }
        state
    }
}
