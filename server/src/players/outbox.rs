//! What is waiting to be sent to one client.

use std::sync::Arc;

use gridhall_protocol::{Message, RoomCode};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;

/// A client this far behind has stopped reading. It is dropped, and can resume.
const MOST_BYTES: usize = 1024 * 1024;

/// A message's JSON, shared by all who get it.
pub(crate) type Frame = Utf8Bytes;

pub(crate) fn frame(message: &Message) -> Frame {
    message.to_json().into()
}

/// A bounded queue that never makes its senders wait.
#[derive(Default)]
pub(crate) struct Outbox {
    queue: Mutex<Queue>,
    filled: Notify,
    /// A proxy's queues nothing, and hands everything to this.
    forward: Option<Box<dyn Fn(ConnectionEvent) + Send + Sync>>,
}

/// What happens to a proxy, and so must happen to the connection that it stands for.
#[derive(Serialize, Deserialize)]
pub(crate) enum ConnectionEvent {
    Message(String),
    Followed(RoomCode),
    Unfollowed(RoomCode),
    NeedsResync(RoomCode),
    Matched(RoomCode),
    IsSeeking(bool),
}

#[derive(Default)]
struct Queue {
    frames: Vec<Frame>,
    bytes: usize,
    closed: bool,
}

impl Outbox {
    pub(crate) fn proxy(forward: impl Fn(ConnectionEvent) + Send + Sync + 'static) -> Outbox {
        Outbox { forward: Some(Box::new(forward)), ..Outbox::default() }
    }

    pub(super) fn is_proxy(&self) -> bool {
        self.forward.is_some()
    }

    /// Does nothing unless it is an open proxy's.
    pub(super) fn forward(&self, event: ConnectionEvent) {
        if let Some(forward) = self.forward.as_ref().filter(|_| !self.is_closed()) {
            forward(event);
        }
    }

    pub(crate) fn send(&self, message: &Message) {
        self.push(frame(message));
        self.wake();
    }

    pub(crate) fn send_json(&self, json: &str) {
        self.push(json.into());
        self.wake();
    }

    /// Queues a frame, which leaves after the next [`Outbox::wake`]. Says whether it is the first,
    /// so that nobody else owes that wake.
    pub(crate) fn push(&self, frame: Frame) -> bool {
        if self.is_proxy() {
            self.forward(ConnectionEvent::Message(frame.to_string()));
            return false;
        }
        let mut queue = self.queue.lock();
        if queue.closed {
            return false;
        }
        queue.bytes += frame.len();
        if queue.bytes > MOST_BYTES {
            *queue = Queue { closed: true, ..Queue::default() };
            return true;
        }
        queue.frames.push(frame);
        queue.frames.len() == 1
    }

    pub(crate) fn wake(&self) {
        self.filled.notify_one();
    }

    /// Ends the connection.
    pub(crate) fn close(&self) {
        *self.queue.lock() = Queue { closed: true, ..Queue::default() };
        self.wake();
    }

    /// Ends the connection once what is queued and `last` have been sent.
    pub(crate) fn close_with(&self, last: &Message) {
        self.push(frame(last));
        self.queue.lock().closed = true;
        self.wake();
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.queue.lock().closed
    }

    /// Resolves after a wake.
    pub(crate) async fn woken(&self) {
        self.filled.notified().await;
    }

    /// All that is queued, and whether that is the last.
    pub(crate) fn take(&self) -> (Vec<Frame>, bool) {
        let mut queue = self.queue.lock();
        queue.bytes = 0;
        (std::mem::take(&mut queue.frames), queue.closed)
    }
}

/// Wakes a crowd a few at a time, so that players' moves never queue behind all of its writes.
pub(crate) fn wake_gently(crowd: Vec<Arc<Outbox>>) {
    const AT_ONCE: usize = 4;
    if crowd.len() <= AT_ONCE {
        return crowd.iter().for_each(|outbox| outbox.wake());
    }
    tokio::spawn(async move {
        for few in crowd.chunks(AT_ONCE) {
            tokio::task::yield_now().await;
            few.iter().for_each(|outbox| outbox.wake());
        }
    });
}
