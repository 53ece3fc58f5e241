//! Going through a finished game with the bot.

mod analysis;
mod queue;

use std::sync::atomic::{AtomicBool, Ordering};

use gridhall_bots::Engine;
use gridhall_games::Game;
use gridhall_protocol::Review;

use crate::bots::Evaluation;
use analysis::Analysis;

pub(crate) use queue::Reviews;

/// Reviews a game on this thread, as a server would. `progress` hears of the turns done and the
/// turns in all. `None` if `stop` was set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use gridhall_games::Game;
///
/// let mut game = Game::new("caro:size=3".parse()?);
/// game.play("b2")?;
/// let review = gridhall_server::review_game(&game, &AtomicBool::new(false), &mut |_, _| {});
/// assert_eq!(review.map(|review| review.chances.len()), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review_game(
    game: &Game,
    stop: &AtomicBool,
    progress: &mut dyn FnMut(usize, usize),
) -> Option<Review> {
    let (mut analysis, mut engine) = (Analysis::new(game.clone()), Engine::default());
    while let Some(position) = analysis.next_position() {
        progress(analysis.done(), analysis.total());
        analysis.add(Evaluation::on(&position, &mut engine, stop)?);
        if stop.load(Ordering::Relaxed) {
            return None;
        }
    }
    Some(analysis.review())
}
