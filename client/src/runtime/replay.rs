//! The viewer's loop, and the thread that reviews the game on its screen.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use gridhall_games::Game;
use gridhall_games::record::{Record, RecordError};
use gridhall_protocol::Review;
use tokio::sync::watch;

use super::console::Console;
use crate::app::{App, Effect};
use crate::language;
use crate::profile::SavedProfile;
use crate::screen::{Replay, ReviewState, Screen};
use crate::theme::Theme;

/// What reviews a game for [`replay`], on a thread of its own. Any method added later will have a
/// default.
pub trait Reviewer: Send + Sync + 'static {
    /// Tells `progress` of the turns done and the turns in all, and gives up once `stop` is set.
    fn review(
        &self,
        game: &Game,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(usize, usize),
    ) -> Option<Review>;
}

/// How [`replay`] shows its games.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ReplayOptions {
    /// What the games are called, such as their file's name.
    pub title: String,
    /// What the terminal can show.
    pub theme: Theme,
    /// Whether to review each game as it is shown, or only when the user asks.
    pub review_all: bool,
}

impl Default for ReplayOptions {
    fn default() -> ReplayOptions {
        ReplayOptions { title: String::new(), theme: Theme::detect(), review_all: false }
    }
}

/// A review under way. Dropping it stops the work.
struct Job {
    /// The game's index in the file.
    index: usize,
    stop: Arc<AtomicBool>,
    state: watch::Receiver<ReviewState>,
}

impl Job {
    fn start(reviewer: Arc<impl Reviewer>, index: usize, game: Game) -> Job {
        let (stop, (sender, state)) =
            (Arc::<AtomicBool>::default(), watch::channel(ReviewState::ASKED));
        let job = Job { index, stop: stop.clone(), state };
        std::thread::spawn(move || {
            let mut progress =
                |done, total| drop(sender.send(ReviewState::Working { done, total }));
            reviewer
                .review(&game, &stop, &mut progress)
                .map(|review| sender.send(ReviewState::Done(review)))
        });
        job
    }

    /// `None` if the reviewer has given up.
    async fn next(job: &mut Option<Job>) -> Option<ReviewState> {
        let Some(Job { state, .. }) = job else { return std::future::pending().await };
        state.changed().await.ok().map(|()| state.borrow_and_update().clone())
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

/// Shows the games of a file on the whole screen, until the user quits.
pub async fn replay(
    options: ReplayOptions,
    games: impl IntoIterator<Item = Result<Record, RecordError>>,
    reviewer: impl Reviewer,
) -> io::Result<()> {
    let ReplayOptions { title, theme, review_all } = options;
    let (games, reviewer) = (Vec::from_iter(games), Arc::new(reviewer));
    let mut app = App::new(theme, SavedProfile::default(), Instant::now());
    app.system_language = language::of_system();
    app.apply_language();
    app.screen = Screen::Replay(Box::new(Replay::new(title, games, review_all)));
    let (mut console, mut job) = (Console::take()?, None::<Job>);
    while !app.effects.drain(..).any(|effect| matches!(effect, Effect::Quit)) {
        let wanted = app.replay().and_then(Replay::to_review);
        if wanted.map(|(index, _)| index) != job.as_ref().map(|job| job.index) {
            job = wanted.map(|(index, game)| Job::start(reviewer.clone(), index, game.clone()));
        }
        console.draw(&mut app)?;
        tokio::select! {
            fed = console.next_input(&mut app) => fed?,
            state = Job::next(&mut job) => app.set_review(state),
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    struct Endless;

    impl Reviewer for Endless {
        fn review(
            &self,
            _: &Game,
            stop: &AtomicBool,
            progress: &mut dyn FnMut(usize, usize),
        ) -> Option<Review> {
            while !stop.load(Ordering::Relaxed) {
                progress(1, 2);
                std::thread::yield_now();
            }
            None
        }
    }

    #[tokio::test]
    async fn dropping_a_job_stops_its_thread() {
        let mut job = Some(Job::start(Arc::new(Endless), 0, Game::new("caro".parse().unwrap())));
        assert!(matches!(Job::next(&mut job).await, Some(ReviewState::Working { done: 1, .. })));
        let mut state = job.take().unwrap().state.clone();
        let ended = state.wait_for(|_| false);
        assert!(tokio::time::timeout(std::time::Duration::from_secs(10), ended).await.is_ok());
    }
}
