//! What a bot can be asked, and what it answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridhall_bots::{Assessment, Bot, Engine, Limits};
use gridhall_games::{Game, Seat};
use serde::{Deserialize, Serialize};
use tokio::sync::oneshot;
use tokio_util::task::AbortOnDropHandle;

/// The most that a bot thinks, and about the longest that it keeps anyone waiting under load.
pub(crate) const MAX_THINKING_TIME: Duration = Duration::from_secs(1);

/// A judgement is bounded by its nodes long before this.
const LONGEST_JUDGEMENT: Duration = Duration::from_secs(10);

/// The order of the work that no live game waits for.
#[derive(Clone, Copy)]
pub(crate) enum Priority {
    /// Someone waits for a first answer. It gets only a head start, so that it starves nothing.
    Prompt,
    Usual,
    Idle,
}

impl Priority {
    pub(super) fn within(self) -> Duration {
        let usual = Duration::from_hours(24);
        match self {
            Priority::Prompt => usual - Duration::from_secs(2),
            Priority::Usual => usual,
            Priority::Idle => usual * 2,
        }
    }
}

pub(crate) struct BotRequest {
    pub(crate) game: Game,
    pub(crate) task: BotTask,
    /// From now, the wait in the queue included.
    pub(crate) within: Duration,
}

pub(crate) enum BotTask {
    /// This bot's next turn.
    Turn(Bot),
    /// Whether this bot, in this seat, accepts a draw.
    Draw(Seat),
    /// What the position is worth, for a review.
    Judgement,
}

#[derive(Serialize, Deserialize)]
pub(crate) enum BotReply {
    Turn(Vec<String>),
    AcceptsDraw(bool),
    Judgement(Option<Evaluation>),
    /// For work given to `BotPool::run`, which hands its result back itself.
    Done,
}

/// The best turn in a position, and the chances of the side to move, from 0 to 1.
#[derive(Serialize, Deserialize)]
pub(crate) struct Evaluation {
    pub(crate) turn: Vec<String>,
    pub(crate) chances: f64,
    /// The turns that are expected after it.
    pub(crate) replies: Vec<Vec<String>>,
}

impl Evaluation {
    /// With one seed, so that a game has one review wherever it is made. `None` if the game is over.
    pub(crate) fn on(game: &Game, engine: &mut Engine, stop: &AtomicBool) -> Option<Evaluation> {
        let assessment = engine.assess(game, Limits { time: LONGEST_JUDGEMENT, stop, seed: 0 })?;
        let Assessment { turn, chances, replies, .. } = assessment;
        Some(Evaluation { turn, chances, replies })
    }
}

impl BotRequest {
    /// Its deadline puts it behind every request of a live game.
    pub(crate) fn judgement(game: Game) -> BotRequest {
        BotRequest { game, task: BotTask::Judgement, within: Priority::Usual.within() }
    }

    pub(super) fn can_wait(&self) -> bool {
        matches!(self.task, BotTask::Judgement)
    }
}

/// A request being worked on. Dropping it cancels the work.
pub(crate) struct BotJob {
    pub(crate) answer: oneshot::Receiver<BotReply>,
    stop: Arc<AtomicBool>,
    _task: Option<AbortOnDropHandle<()>>,
}

impl BotJob {
    /// One that a pool's thread answers, unless `stop` is set.
    pub(super) fn on_thread(answer: oneshot::Receiver<BotReply>, stop: Arc<AtomicBool>) -> BotJob {
        BotJob { answer, stop, _task: None }
    }

    /// One that is answered in some other way than by a pool.
    pub(crate) fn of(work: impl Future<Output = Option<BotReply>> + Send + 'static) -> BotJob {
        let (done, answer) = oneshot::channel();
        let task = tokio::spawn(async move { drop(work.await.map(|answer| done.send(answer))) });
        BotJob { answer, stop: Arc::default(), _task: Some(AbortOnDropHandle::new(task)) }
    }
}

impl Drop for BotJob {
    fn drop(&mut self) {
        self.answer.close();
        self.stop.store(true, Ordering::SeqCst);
    }
}
