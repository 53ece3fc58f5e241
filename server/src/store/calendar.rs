//! The calendar's time, for dates. No game is timed by it.

use std::time::SystemTime;

pub(crate) fn unix_seconds() -> i64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64
}
