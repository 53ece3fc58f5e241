//! Threads that each own something which blocks, and take turns at one queue of work.

use std::sync::Arc;
use std::{io, thread};

use parking_lot::Mutex;
use tokio::sync::{mpsc, oneshot};

const QUEUE: usize = 4096;

type Work<T> = Box<dyn FnOnce(&mut T) + Send>;

pub(super) struct Workers<T> {
    /// A `None` ends one thread.
    queue: mpsc::Sender<Option<Work<T>>>,
    threads: usize,
}

impl<T: Send + 'static> Workers<T> {
    /// One thread for each of `resources`.
    pub(super) fn start(name: &str, resources: Vec<T>) -> io::Result<Workers<T>> {
        let (queue, waiting) = mpsc::channel::<Option<Work<T>>>(QUEUE);
        let (waiting, threads) = (Arc::new(Mutex::new(waiting)), resources.len());
        for mut resource in resources {
            let waiting = Arc::clone(&waiting);
            thread::Builder::new().name(name.into()).spawn(move || {
                let next = || waiting.lock().blocking_recv().flatten();
                while let Some(work) = next() {
                    work(&mut resource);
                }
                // Before the queue, whose end `stop` waits for.
                drop(resource);
            })?;
        }
        Ok(Workers { queue, threads })
    }

    /// `None` once they have stopped.
    pub(super) async fn run<A: Send + 'static>(
        &self,
        work: impl FnOnce(&mut T) -> A + Send + 'static,
    ) -> Option<A> {
        let (done, answer) = oneshot::channel();
        self.queue
            .send(Some(Box::new(move |resource| drop(done.send(work(resource))))))
            .await
            .ok()?;
        answer.await.ok()
    }

    /// Returns once what was queued is done and the resources are dropped.
    pub(super) async fn stop(&self) {
        for _ in 0..self.threads {
            self.queue.send(None).await.ok();
        }
        self.queue.closed().await;
    }
}
