use std::sync::atomic::Ordering;
use std::time::Instant;

use crate::Limits;

/// Tells a strategy when to settle for the best that it has found.
pub(super) struct Timer<'a> {
    limits: Limits<'a>,
    started: Instant,
}

impl<'a> Timer<'a> {
    pub(super) fn start(limits: Limits<'a>) -> Timer<'a> {
        Timer { limits, started: Instant::now() }
    }

    pub(super) fn is_up(&self) -> bool {
        self.limits.stop.load(Ordering::Relaxed) || self.started.elapsed() >= self.limits.time
    }
}
