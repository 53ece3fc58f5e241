//! The time that games are measured in. It runs only while moves can be stored, so neither a
//! restart nor a full disk is charged to anybody.

use std::ops::{Add, Sub};
use std::time::{Duration, SystemTime};

use parking_lot::Mutex;
use tokio::time::Instant;

/// The calendar's time, for dates. No game is timed by it.
pub(crate) fn unix_seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}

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

/// A stopwatch: the time when it was last started or stopped, and the instant if it is running.
#[derive(Debug)]
pub(crate) struct Uptime(Mutex<(Time, Option<Instant>)>);

impl Uptime {
    pub(crate) fn running_from(time: Time) -> Uptime {
        Uptime(Mutex::new((time, Some(Instant::now()))))
    }

    pub(crate) fn now(&self) -> Time {
        let (time, started) = *self.0.lock();
        started.map_or(time, |started| time + started.elapsed())
    }

    pub(crate) fn is_running(&self) -> bool {
        self.0.lock().1.is_some()
    }

    /// Starts or stops it, and says whether that was a change.
    pub(crate) fn set_running(&self, running: bool) -> bool {
        let (time, started) = &mut *self.0.lock();
        match (*started, running) {
            (Some(since), false) => (*time, *started) = (*time + since.elapsed(), None),
            (None, true) => *started = Some(Instant::now()),
            _ => return false,
        }
        true
    }
}
