//! The state of the bot's review of the game on the screen.

use gridhall_games::Cell;
use gridhall_protocol::Review;

#[derive(Clone)]
pub(crate) enum ReviewState {
    /// Progress in turns. `total` is 0 until the bot has begun.
    Working {
        done: usize,
        total: usize,
    },
    Done(Review),
}

impl ReviewState {
    pub(crate) const ASKED: ReviewState = ReviewState::Working { done: 0, total: 0 };
}

pub(crate) fn cells(names: &[String]) -> Vec<Cell> {
    names.iter().filter_map(|name| Cell::parse(name)).collect()
}
