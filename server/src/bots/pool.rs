//! The low-priority threads that bots think on. Their tables belong to the threads, and neither
//! exists until a bot is first asked to think.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use gridhall_bots::{Engine, Helpers, Limits};
use parking_lot::{Condvar, Mutex};
use tokio::sync::oneshot;

use super::request::{
    BotJob, BotReply, BotRequest, BotTask, Evaluation, MAX_THINKING_TIME, Priority,
};
use crate::metrics::Metrics;

const MIN_THINKING_TIME: Duration = Duration::from_millis(2);

/// The most threads of one search, since each further one gains less.
const MAX_SEARCH_THREADS: usize = 4;

/// It is called again if it was interrupted.
type Think = Box<dyn FnMut(&mut Engine, Limits<'_>) -> BotReply + Send>;

struct Job {
    think: Think,
    /// Whether no live game waits for it.
    can_wait: bool,
    stop: Arc<AtomicBool>,
    done: oneshot::Sender<BotReply>,
}

/// A job's deadline, and a number that tells it from any other.
type Place = (Instant, u64);

#[derive(Default)]
struct Queue {
    waiting: BTreeMap<Place, Job>,
    running: BTreeMap<Place, Arc<AtomicBool>>,
    asked: u64,
    threads: usize,
    /// Those last lent to a job that had the pool to itself.
    helpers: Helpers,
    is_closed: bool,
}

impl Queue {
    /// For the job that has just started: the idle threads' cores, if it is the only one.
    fn lend_helpers(&mut self) -> Helpers {
        if self.running.len() + self.waiting.len() > 1 {
            return Helpers::default();
        }
        self.helpers = Helpers::for_threads(self.threads.min(MAX_SEARCH_THREADS));
        self.helpers.clone()
    }
}

struct Shared {
    queue: Mutex<Queue>,
    filled: Condvar,
    metrics: Arc<Metrics>,
}

/// Serves the earliest deadline first. A room has a turn and a hint in it at most, and a few
/// reviews and analyses have one job each, which bounds the queue.
pub(crate) struct BotPool(Arc<Shared>);

impl BotPool {
    pub(crate) fn new(metrics: Arc<Metrics>) -> BotPool {
        BotPool(Arc::new(Shared { queue: Mutex::default(), filled: Condvar::new(), metrics }))
    }

    /// If the bot fails, the answer is an error: ask again later.
    pub(crate) fn ask(&self, request: BotRequest) -> BotJob {
        let (within, can_wait) = (request.within, request.can_wait());
        self.add(within, can_wait, Box::new(move |engine, limits| think(engine, &request, limits)))
    }

    /// Does `work` when no live game needs the thread. It must return soon once its flag is set, and
    /// is then called again later. Dropping the future cancels it. `None` if it has failed.
    pub(crate) async fn run<T: Send + 'static>(
        &self,
        priority: Priority,
        mut work: impl FnMut(&mut Engine, &AtomicBool) -> T + Send + 'static,
    ) -> Option<T> {
        let result = Arc::new(Mutex::new(None));
        let slot = Arc::clone(&result);
        let think: Think = Box::new(move |engine, limits| {
            *slot.lock() = Some(work(engine, limits.stop));
            BotReply::Done
        });
        (&mut self.add(priority.within(), true, think).answer).await.ok()?;
        result.lock().take()
    }

    fn add(&self, within: Duration, can_wait: bool, think: Think) -> BotJob {
        let ((done, answer), stop) = (oneshot::channel(), Arc::<AtomicBool>::default());
        let mut queue = self.0.queue.lock();
        if queue.threads == 0 {
            queue.threads = self.start();
        }
        queue.helpers.dismissed.store(true, Ordering::SeqCst);
        queue.asked += 1;
        let place = (Instant::now() + within, queue.asked);
        // A bot that is short of time does not wait for one that has plenty.
        if let Some((latest, stop)) = queue.running.last_key_value()
            && queue.running.len() == queue.threads
            && place < *latest
        {
            stop.store(true, Ordering::SeqCst);
        }
        queue.waiting.insert(place, Job { think, can_wait, stop: Arc::clone(&stop), done });
        self.0.metrics.bot_queue.set(queue.waiting.len() as i64);
        self.0.filled.notify_one();
        BotJob::on_thread(answer, stop)
    }

    /// One core is left for people's moves.
    pub(crate) fn threads() -> usize {
        static THREADS: LazyLock<usize> = LazyLock::new(|| {
            thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1))
        });
        *THREADS
    }

    /// Whether a request would find a thread free.
    pub(crate) fn has_room(&self) -> bool {
        let queue = self.0.queue.lock();
        queue.waiting.len() + queue.running.len() < BotPool::threads()
    }

    fn start(&self) -> usize {
        let spawn = |_| {
            let shared = Arc::clone(&self.0);
            let thread = thread::Builder::new().name("bot".into()).spawn(move || shared.work());
            thread.inspect_err(|cause| tracing::error!(%cause, "cannot start a bots' thread")).ok()
        };
        (0..BotPool::threads()).filter_map(spawn).count()
    }
}

impl Drop for BotPool {
    fn drop(&mut self) {
        self.0.queue.lock().is_closed = true;
        self.0.filled.notify_all();
    }
}

impl Shared {
    fn work(&self) {
        lower_priority();
        let mut engine = Engine::default();
        while let Some((place, mut job, time)) = self.next_job(&mut engine) {
            let limits = Limits { time, stop: &job.stop, seed: rand::random() };
            let answer = catch_unwind(AssertUnwindSafe(|| (job.think)(&mut engine, limits)));
            let mut queue = self.queue.lock();
            queue.running.remove(&place);
            match answer {
                // Interrupted: it thinks on afterwards, unless it was cancelled.
                Ok(_) if job.stop.load(Ordering::SeqCst) => drop(queue.waiting.insert(place, job)),
                Ok(answer) => drop(job.done.send(answer)),
                Err(_) => engine = Engine::default(),
            }
        }
    }

    /// Waits for the most urgent job, and gives it a fair share of the time and of the cores.
    fn next_job(&self, engine: &mut Engine) -> Option<(Place, Job, Duration)> {
        let mut queue = self.queue.lock();
        while !queue.is_closed {
            let Some((place, job)) = queue.waiting.pop_first() else {
                self.filled.wait(&mut queue);
                continue;
            };
            self.metrics.bot_queue.set(queue.waiting.len() as i64);
            job.stop.store(false, Ordering::SeqCst);
            if !job.done.is_closed() {
                let idlers = queue.waiting.values().rev().take_while(|job| job.can_wait);
                let sharers = queue.waiting.len() - idlers.count() + 1;
                let share = MAX_THINKING_TIME * queue.threads as u32 / sharers as u32;
                let time = place.0.saturating_duration_since(Instant::now()).min(share);
                queue.running.insert(place, Arc::clone(&job.stop));
                engine.set_helpers(queue.lend_helpers());
                return Some((place, job, time.max(MIN_THINKING_TIME)));
            }
        }
        None
    }
}

fn think(engine: &mut Engine, request: &BotRequest, limits: Limits<'_>) -> BotReply {
    let game = &request.game;
    match request.task {
        BotTask::Turn(bot) => BotReply::Turn(engine.choose(bot, game, limits)),
        BotTask::Draw(seat) => BotReply::AcceptsDraw(engine.accepts_draw(game, seat, limits)),
        BotTask::Judgement => BotReply::Judgement(Evaluation::on(game, engine, limits.stop)),
    }
}

fn lower_priority() {
    // Only on Linux does a thread have a niceness of its own.
    #[cfg(target_os = "linux")]
    if let Err(cause) = rustix::process::nice(10) {
        tracing::warn!(%cause, "bots think at normal priority");
    }
}

#[cfg(test)]
mod tests {
    use gridhall_bots::Bot;
    use gridhall_games::Game;

    use super::*;

    #[tokio::test]
    async fn a_lone_job_has_the_idle_cores_until_another_comes() {
        let pool = BotPool::new(Arc::new(Metrics::new()));
        // As on a machine of four cores, but with the jobs taken here.
        pool.0.queue.lock().threads = 3;
        let start = || {
            let job = pool.add(MAX_THINKING_TIME, false, Box::new(|_, _| BotReply::Done));
            let mut engine = Engine::default();
            pool.0.next_job(&mut engine).unwrap();
            (job, engine.helpers().clone())
        };
        let (_first, helpers) = start();
        assert_eq!((helpers.count, helpers.dismissed.load(Ordering::SeqCst)), (2, false));
        assert_eq!(start().1.count, 0);
        assert!(helpers.dismissed.load(Ordering::SeqCst));
    }

    #[tokio::test]
    async fn a_bot_short_of_time_goes_ahead_of_those_that_are_thinking() {
        let pool = BotPool::new(Arc::new(Metrics::new()));
        let game = Game::new("draughts:rules=international".parse().unwrap());
        let ask = |name, within| {
            let (bot, game) = (Bot::named(name, game.spec()).unwrap(), game.clone());
            pool.ask(BotRequest { game, task: BotTask::Turn(bot), within })
        };
        let cores = thread::available_parallelism().unwrap().get();
        let mut patient: Vec<_> =
            (0..cores + 1).map(|_| ask("max", MAX_THINKING_TIME * 60)).collect();
        assert!((&mut ask("easy", MIN_THINKING_TIME).answer).await.is_ok());
        assert!(patient.iter().any(|job| job.answer.is_empty()));
        for job in &mut patient {
            assert!(matches!((&mut job.answer).await, Ok(BotReply::Turn(turn)) if turn.len() == 1));
        }
    }
}
