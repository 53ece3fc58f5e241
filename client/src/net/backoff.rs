//! The waits between tries.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(100);
/// The usual cap.
pub(super) const LONGEST_WAIT: Duration = Duration::from_secs(4);

/// Waits that double, with jitter.
pub(super) struct Backoff(Duration);

impl Backoff {
    pub(super) fn new() -> Backoff {
        Backoff(FIRST)
    }

    pub(super) fn next_wait(&mut self, cap: Duration) -> Duration {
        let most = self.0.min(cap);
        self.0 = most * 2;
        most.mul_f64(rand::random_range(0.5..=1.0))
    }
}
