//! Going through a finished game with the bot.

mod analysis;
mod desk;

use std::sync::atomic::{AtomicBool, Ordering};

use gridhall_bots::Brain;
use gridhall_games::Game;
use gridhall_protocol::Review;

use analysis::Analysis;
pub(crate) use desk::ReviewDesk;

use crate::bots::Verdict;

/// Reviews a game on this thread, as a server would. `progress` hears of the turns done and the
/// turns in all. `None` if `stop` was set.
pub fn review_game(
    game: &Game,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Review> {
    let (mut analysis, mut brain) = (Analysis::new(game.clone()), Brain::default());
    while let Some(position) = analysis.next_position() {
        progress(analysis.done(), analysis.total());
        analysis.add(Verdict::on(&position, &mut brain, stop)?);
        if stop.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some(analysis.review())
}
