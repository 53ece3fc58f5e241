//! A search on several threads. Each searches the whole position, and they share the table, so that
//! each finds much of its work done.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use super::budget::Budget;
use super::busy::BusyMoves;
use super::pvs::Search;
use super::root::{MAX_DEPTH, RootMove};
use super::searchable::Searchable;

/// Further threads for a search that is bounded only by time. The default is none.
#[derive(Clone, Debug, Default)]
pub struct Helpers {
    /// How many. Each takes about 300 KB.
    pub count: usize,
    /// Set from another thread to have the search go on without them.
    pub dismissed: Arc<AtomicBool>,
}

impl Helpers {
    /// The most threads that one search can have.
    pub const MAX_THREADS: usize = 256;

    /// Those that give a search this many threads in all.
    pub fn for_threads(threads: usize) -> Helpers {
        Helpers { count: threads.clamp(1, Helpers::MAX_THREADS) - 1, ..Helpers::default() }
    }
}

/// What helpers search: the best `lines` of `moves`, from this `depth` on.
pub(crate) struct Root<M> {
    pub(crate) moves: Vec<RootMove<M>>,
    pub(crate) lines: usize,
    pub(crate) depth: i32,
}

/// Sets a flag even if the thread panics, since its helpers would otherwise never end.
struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl<S: Searchable> Search<'_, '_, S> {
    /// Does `work` while `helpers` search `root`. Their nodes count once it is done.
    pub(crate) fn with_helpers<T>(
        &mut self,
        helpers: &Helpers,
        root: Root<S::Move>,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (is_done, table, options) = (AtomicBool::new(false), self.table, self.options);
        let defers = self.pruning.defers && helpers.count > 0;
        self.busy = defers.then(|| Arc::new(BusyMoves::new()));
        thread::scope(|scope| {
            let done = SetOnDrop(&is_done);
            let spawn = |number: usize| {
                let (mut state, mut moves) = (self.state.clone(), root.moves.clone());
                let mut budget = Budget::until([&is_done, &helpers.dismissed]);
                // Every other one keeps a depth ahead, so that they do not all go in step.
                let (lines, depth) = (root.lines, root.depth + (number % 2) as i32);
                let busy = self.busy.clone();
                let help = move || {
                    Search { busy, ..Search::new(&mut state, table, &mut budget, options) }
                        .help(&mut moves, lines, depth);
                    budget.nodes()
                };
                // A thread that the system refuses is only missed.
                thread::Builder::new().name("helper".into()).spawn_scoped(scope, help).ok()
            };
            let threads: Vec<_> = (1..=helpers.count).map_while(spawn).collect();
            let result = work(self);
            drop(done);
            self.busy = None;
            for thread in threads {
                self.budget.add_nodes(thread.join().expect("a helper failed"));
            }
            result
        })
    }

    fn help(&mut self, moves: &mut [RootMove<S::Move>], lines: usize, first_depth: i32) {
        while self.budget.has_time() && self.table.touch_next_page() {}
        let mut scores = vec![None; lines];
        for depth in first_depth..=MAX_DEPTH {
            for (line, score) in scores.iter_mut().enumerate() {
                *score = self.iterate(&mut moves[line..], depth, *score);
                if self.is_spent() {
                    return;
                }
            }
        }
    }
}
