//! One message a text frame.

use std::io;

use futures_util::{SinkExt, StreamExt};
use gridhall_protocol::{Envelope, ErrorCode, MAX_REQUEST_BYTES, Refusal};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Error, Message};

use super::accept::hang_up;
use super::session::{Incoming, Transport};
use crate::players::Frame;

/// Up to this size a message that is too large is read and refused. A larger one cannot be
/// skipped, so it also ends the connection.
const LARGEST_READ: usize = 8 * MAX_REQUEST_BYTES;

pub(super) struct WebSocket(WebSocketStream<TcpStream>);

impl WebSocket {
    /// `unread` is what came after the handshake.
    pub(super) async fn new(stream: TcpStream, unread: Vec<u8>) -> WebSocket {
        // The read buffer is zero-filled on every read, so a small one is also the fastest.
        let config = WebSocketConfig::default()
            .read_buffer_size(512)
            .write_buffer_size(4096)
            .max_write_buffer_size(2 * 1024 * 1024)
            .max_message_size(Some(LARGEST_READ))
            .max_frame_size(Some(LARGEST_READ));
        WebSocket(
            WebSocketStream::from_partially_read(stream, unread, Role::Server, Some(config)).await,
        )
    }
}

impl Transport for WebSocket {
    const PINGS: bool = true;

    async fn receive(&mut self) -> Incoming {
        let not_text = || Refusal::new(ErrorCode::BadMessage, "a message is a text frame of UTF-8");
        match self.0.next().await {
            Some(Ok(Message::Text(text))) => Incoming::Text(text),
            Some(Ok(Message::Binary(_))) => Incoming::Bad(not_text()),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Incoming::KeepAlive,
            Some(Err(Error::Capacity(_))) => Incoming::Fatal(Envelope::too_large()),
            Some(Err(Error::Utf8(_))) => Incoming::Fatal(not_text()),
            _ => Incoming::Closed,
        }
    }

    async fn send(&mut self, frames: Vec<Frame>) -> io::Result<()> {
        for frame in frames {
            self.0.feed(Message::Text(frame)).await.map_err(io::Error::other)?;
        }
        self.0.flush().await.map_err(io::Error::other)
    }

    async fn ping(&mut self) -> io::Result<()> {
        self.0.send(Message::Ping(Bytes::new())).await.map_err(io::Error::other)
    }

    async fn close(&mut self, restarting: bool) {
        let code = if restarting { CloseCode::Restart } else { CloseCode::Normal };
        self.0.close(Some(CloseFrame { code, reason: "".into() })).await.ok();
        // If the peer closed first, our answer is only queued.
        self.0.flush().await.ok();
        hang_up(self.0.get_mut()).await;
    }
}
