use std::time::Duration;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{self as wire, TimeControl};

/// Up to this much of each turn is put down to the network and not charged.
pub(super) const LAG_ALLOWANCE: Duration = Duration::from_millis(200);

/// A game's two clocks. The room says when time passes, and whose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Clock {
    pub(super) control: TimeControl,
    /// Each side's time when its latest turn began.
    left: PerSeat<Duration>,
    /// Spent on the current turn.
    spent: Duration,
}

impl Clock {
    pub(super) fn new(control: TimeControl) -> Clock {
        let left = PerSeat([Duration::from_millis(control.base_ms); 2]);
        Clock { control, left, spent: Duration::ZERO }
    }

    pub(super) fn run(&mut self, time: Duration) {
        self.spent += time;
    }

    /// Charges the turn so far to `seat`.
    pub(super) fn charge(&mut self, seat: Seat) {
        let charged = std::mem::take(&mut self.spent).saturating_sub(LAG_ALLOWANCE);
        self.left[seat] = self.left[seat].saturating_sub(charged);
    }

    pub(super) fn add_increment(&mut self, seat: Seat) {
        self.left[seat] += Duration::from_millis(self.control.increment_ms);
    }

    /// How much longer the side to move has before its flag falls.
    pub(super) fn until_flag(&self, turn: Seat) -> Duration {
        (self.left[turn] + LAG_ALLOWANCE).saturating_sub(self.spent)
    }

    pub(super) fn view(mut self, turn: Seat, running: bool) -> wire::Clock {
        self.left[turn] = self.left[turn].saturating_sub(self.spent);
        let left_ms = self.left.0.map(|left| left.as_millis() as u64);
        wire::Clock::new(self.control, left_ms, running)
    }
}
