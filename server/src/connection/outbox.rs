//! What is waiting to be sent to one client.

use std::sync::Arc;

use gridhall_protocol::{Message, PlayerId};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::node_id::NodeId;
use crate::notes::{Note, Tiding};
use crate::peers::Peers;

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
    /// A stand-in's queues nothing, and passes all on to here.
    home: Option<Box<Home>>,
}

/// The way to a client of another node.
pub(crate) struct Home {
    pub(crate) peers: Arc<Peers>,
    pub(crate) node: NodeId,
    pub(crate) player: PlayerId,
    pub(crate) number: u64,
}

#[derive(Default)]
struct Queue {
    frames: Vec<Frame>,
    bytes: usize,
    closed: bool,
}

impl Outbox {
    pub(crate) fn standing_in(home: Home) -> Outbox {
        Outbox { home: Some(Box::new(home)), ..Outbox::default() }
    }

    pub(crate) fn home(&self) -> Option<&Home> {
        self.home.as_deref()
    }

    /// Does nothing unless it is an open stand-in's.
    pub(crate) fn pass_on(&self, tiding: Tiding) {
        if let Some(home) = self.home().filter(|_| !self.is_closed()) {
            home.peers.send(home.node, &Note::Tiding(home.player, home.number, tiding));
        }
    }

    pub(crate) fn send(&self, message: &Message) {
        self.push(frame(message));
        self.wake();
    }

    /// Queues a frame, which leaves after the next [`Outbox::wake`]. Says whether it is the first,
    /// so that nobody else owes that wake.
    pub(crate) fn push(&self, frame: Frame) -> bool {
        if self.home.is_some() {
            self.pass_on(Tiding::Frame(frame.to_string()));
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
