//! Spacing commits out on a busy server. A commit costs far more than the moves in it, so with many
//! rooms open a move waits a few milliseconds for others to share one. Any other write ends the wait.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

const GAP_PER_ROOM: Duration = Duration::from_micros(20);

/// Less than one frame of a screen.
const LONGEST_GAP: Duration = Duration::from_millis(15);

#[derive(Default)]
pub(crate) struct Pace {
    rooms: AtomicUsize,
    is_hurried: Mutex<bool>,
    hurried: Condvar,
}

impl Pace {
    pub(crate) fn add_room(&self) {
        self.rooms.fetch_add(1, Ordering::Relaxed);
    }

    pub(crate) fn remove_room(&self) {
        self.rooms.fetch_sub(1, Ordering::Relaxed);
    }

    pub(super) fn hurry(&self) {
        *self.is_hurried.lock() = true;
        self.hurried.notify_one();
    }

    /// Blocks until the commit after one that began then may begin.
    pub(super) fn wait_after(&self, began: Instant) {
        let rooms = u32::try_from(self.rooms.load(Ordering::Relaxed)).unwrap_or(u32::MAX);
        let until = began + (GAP_PER_ROOM * rooms).min(LONGEST_GAP);
        let mut is_hurried = self.is_hurried.lock();
        self.hurried.wait_while_until(&mut is_hurried, |is_hurried| !*is_hurried, until);
        *is_hurried = false;
    }
}
