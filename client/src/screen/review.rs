//! The bot's review of the game on a desk.

use gridhall_games::Cell;
use gridhall_protocol::Review;

#[derive(Clone)]
pub(crate) enum ReviewState {
    /// In turns. There are none in all until the bot has begun.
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
