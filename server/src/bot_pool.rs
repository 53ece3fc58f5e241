//! The low-priority threads that bots think on. Their tables belong to the threads, and neither
//! exists until a bot is first asked to think.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use gridhall_bots::{Bot, Brain, Limits};
use gridhall_games::{Game, Seat};
use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

use crate::metrics::Metrics;

/// The most that a bot thinks, and about the longest that it keeps anyone waiting under load.
pub(crate) const FULL_THOUGHT: Duration = Duration::from_secs(1);
const LEAST_THOUGHT: Duration = Duration::from_millis(2);
const QUEUE: usize = 16_384;

pub(crate) struct Question {
    pub(crate) bot: Bot,
    pub(crate) game: Game,
    pub(crate) seat: Seat,
    /// Whether it is about a draw offer rather than the next turn.
    pub(crate) about_draw: bool,
    /// From now, the wait in the queue included.
    pub(crate) within: Duration,
}

pub(crate) enum Answer {
    Turn(Vec<String>),
    AcceptsDraw(bool),
}

/// A question being thought about. Dropping it cancels the work.
pub(crate) struct Thought {
    pub(crate) answer: oneshot::Receiver<Answer>,
    stop: Arc<AtomicBool>,
}

impl Drop for Thought {
    fn drop(&mut self) {
        self.stop.store(true, Ordering::Relaxed);
    }
}

struct Job {
    question: Question,
    deadline: Instant,
    stop: Arc<AtomicBool>,
    done: oneshot::Sender<Answer>,
}

pub(crate) struct BotPool {
    jobs: OnceLock<mpsc::Sender<Box<Job>>>,
    metrics: Arc<Metrics>,
}

impl BotPool {
    pub(crate) fn new(metrics: Arc<Metrics>) -> BotPool {
        BotPool { jobs: OnceLock::new(), metrics }
    }

    /// If the queue is full or the bot fails, the answer is an error: ask again later.
    pub(crate) fn ask(&self, question: Question) -> Thought {
        let ((done, answer), stop) = (oneshot::channel(), Arc::<AtomicBool>::default());
        let deadline = Instant::now() + question.within;
        let job = Box::new(Job { question, deadline, stop: Arc::clone(&stop), done });
        self.metrics.bot_queue.inc();
        if self.jobs.get_or_init(|| self.start()).try_send(job).is_err() {
            self.metrics.bot_queue.dec();
        }
        Thought { answer, stop }
    }

    fn start(&self) -> mpsc::Sender<Box<Job>> {
        let (jobs, queue) = mpsc::channel(QUEUE);
        let queue = Arc::new(Mutex::new(queue));
        // One core is left for people's moves.
        let threads = thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
        for _ in 0..threads {
            let (queue, metrics) = (Arc::clone(&queue), Arc::clone(&self.metrics));
            let worker = move || work(&queue, &metrics, threads as u32);
            if let Err(cause) = thread::Builder::new().name("bot".into()).spawn(worker) {
                tracing::error!(%cause, "cannot start a thread for the bots");
            }
        }
        jobs
    }
}

fn work(queue: &Mutex<mpsc::Receiver<Box<Job>>>, metrics: &Metrics, threads: u32) {
    lower_priority();
    let mut brain = Brain::default();
    let next_job = || queue.lock().blocking_recv();
    while let Some(job) = next_job() {
        let waiting = metrics.bot_queue.dec().max(1) as u32;
        if job.stop.load(Ordering::Relaxed) {
            continue;
        }
        let fair_share = FULL_THOUGHT * threads / waiting;
        let time = job.deadline.saturating_duration_since(Instant::now()).min(fair_share);
        let limits =
            Limits { time: time.max(LEAST_THOUGHT), stop: &job.stop, seed: rand::random() };
        match catch_unwind(AssertUnwindSafe(|| think(&mut brain, &job.question, limits))) {
            Ok(answer) => drop(job.done.send(answer)),
            Err(_) => brain = Brain::default(),
        }
    }
}

fn think(brain: &mut Brain, question: &Question, limits: Limits<'_>) -> Answer {
    let Question { bot, game, seat, .. } = question;
    if question.about_draw {
        Answer::AcceptsDraw(brain.accepts_draw(*bot, game, *seat, limits))
    } else {
        Answer::Turn(brain.choose(*bot, game, limits))
    }
}

fn lower_priority() {
    // Only on Linux does a thread have a niceness of its own.
    #[cfg(target_os = "linux")]
    if let Err(cause) = rustix::process::nice(10) {
        tracing::warn!(%cause, "bots think at normal priority");
    }
}
