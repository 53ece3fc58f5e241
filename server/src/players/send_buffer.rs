//! The bytes on their way to one socket. Whoever sends a message writes it there and then, so that no
//! task is woken for it. Only what the socket does not take is left to the session.

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker, ready};

use futures_util::FutureExt;
use parking_lot::Mutex;
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::protocol::frame::FrameHeader;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

/// A client this far behind has stopped reading. It is dropped, and can resume.
const MAX_BYTES: usize = 1024 * 1024;

type Socket = Pin<Box<dyn AsyncWrite + Send>>;

/// How messages are told apart.
#[derive(Clone, Copy)]
pub(crate) enum Framing {
    Lines,
    WebSocket,
}

/// A bounded buffer that never makes its senders wait.
pub(crate) struct SendBuffer {
    framing: Framing,
    state: Mutex<State>,
    /// Notified when the session must drain it, or end.
    pub(crate) wants_session: Notify,
}

struct State {
    /// `None` once it has failed or been shut down.
    socket: Option<Socket>,
    bytes: Vec<u8>,
    /// Whether the socket is full, so that only the session writes.
    is_blocked: bool,
    is_corked: bool,
}

impl State {
    fn poll_write_all(&mut self, context: &mut Context<'_>) -> Poll<()> {
        while let Some(socket) = self.socket.as_mut().filter(|_| !self.bytes.is_empty()) {
            match ready!(socket.as_mut().poll_write(context, &self.bytes)) {
                Ok(written @ 1..) => drop(self.bytes.drain(..written)),
                _ => self.socket = None,
            }
        }
        // An idle connection holds no memory for it.
        self.bytes = Vec::new();
        // TLS keeps what the socket does not take.
        if let Some(socket) = &mut self.socket
            && ready!(socket.as_mut().poll_flush(context)).is_err()
        {
            self.socket = None;
        }
        self.is_blocked = false;
        Poll::Ready(())
    }
}

impl SendBuffer {
    pub(crate) fn new(
        socket: impl AsyncWrite + Send + 'static,
        framing: Framing,
    ) -> Arc<SendBuffer> {
        let state = State {
            socket: Some(Box::pin(socket)),
            bytes: Vec::new(),
            is_blocked: false,
            is_corked: false,
        };
        Arc::new(SendBuffer { framing, state: Mutex::new(state), wants_session: Notify::new() })
    }

    /// Adds a message, which leaves with the next [`SendBuffer::flush`]. Says whether it is the first,
    /// so that nobody else owes that flush.
    pub(crate) fn push(&self, json: &str) -> bool {
        const LONGEST_HEADER: usize = 10;
        self.append(|bytes| {
            bytes.reserve(json.len() + LONGEST_HEADER);
            if let Framing::WebSocket = self.framing {
                let text =
                    FrameHeader { opcode: OpCode::Data(Data::Text), ..FrameHeader::default() };
                text.format(json.len() as u64, bytes).expect("writing to memory cannot fail");
            }
            bytes.extend_from_slice(json.as_bytes());
            if let Framing::Lines = self.framing {
                bytes.push(b'\n');
            }
        })
    }

    /// Does nothing while it is corked.
    pub(crate) fn flush(&self) {
        let mut state = self.state.lock();
        if !state.is_corked {
            self.write(&mut state);
        }
    }

    /// Holds everything back until [`SendBuffer::uncork`].
    pub(crate) fn cork(&self) {
        self.state.lock().is_corked = true;
    }

    pub(crate) fn uncork(&self) {
        let mut state = self.state.lock();
        state.is_corked = false;
        self.write(&mut state);
    }

    pub(crate) fn is_blocked(&self) -> bool {
        self.state.lock().is_blocked
    }

    pub(super) fn is_busy(&self) -> bool {
        let state = self.state.lock();
        state.is_blocked || state.is_corked
    }

    pub(crate) fn is_broken(&self) -> bool {
        self.state.lock().socket.is_none()
    }

    /// Waits until all has been written, or the socket has failed. Only the session may call it.
    pub(crate) async fn drain(&self) {
        poll_fn(|context| {
            let mut state = self.state.lock();
            state.is_blocked = true;
            state.poll_write_all(context)
        })
        .await;
    }

    /// Ends the sending side, and discards what has not been written.
    pub(crate) fn shut_down(&self) {
        let socket = self.state.lock().socket.take();
        if let Some(mut socket) = socket {
            // TLS would wait for a client that does not read.
            socket.shutdown().now_or_never();
        }
    }

    fn write(&self, state: &mut State) {
        if !state.is_blocked {
            let written = state.poll_write_all(&mut Context::from_waker(Waker::noop()));
            state.is_blocked = written.is_pending();
            if state.is_blocked || state.socket.is_none() {
                self.wants_session.notify_one();
            }
        }
    }

    fn append(&self, write: impl FnOnce(&mut Vec<u8>)) -> bool {
        let mut state = self.state.lock();
        let is_first = state.bytes.is_empty();
        if state.socket.is_none() {
            return false;
        }
        write(&mut state.bytes);
        if state.bytes.len() > MAX_BYTES {
            (state.socket, state.bytes) = (None, Vec::new());
            self.wants_session.notify_one();
        }
        is_first
    }
}

/// How the WebSocket library writes its own frames, each whole, in order with the messages.
pub(crate) struct ControlFrames(pub(crate) Arc<SendBuffer>);

impl AsyncWrite for ControlFrames {
    fn poll_write(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        frames: &[u8],
    ) -> Poll<io::Result<usize>> {
        self.0.append(|bytes| bytes.extend_from_slice(frames));
        self.0.flush();
        Poll::Ready(Ok(frames.len()))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
