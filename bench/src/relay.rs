//! The floor: a server that knows no rules and stores nothing. A connection's first message names
//! its room, and each later one goes to both members.

use std::sync::Arc;

use dashmap::DashMap;
use futures_util::{SinkExt, StreamExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio_tungstenite::accept_async_with_config;
use tokio_tungstenite::tungstenite::Message;

use crate::pair::small_buffers;

/// The first member of each room, who waits to swap mailboxes with the second.
type Waiting = DashMap<String, (Mailbox, tokio::sync::oneshot::Sender<Mailbox>)>;
type Mailbox = mpsc::Sender<Message>;

pub(crate) async fn serve() -> anyhow::Result<()> {
    let (listener, waiting) = (TcpListener::bind("127.0.0.1:0").await?, Arc::<Waiting>::default());
    println!("listening http={}", listener.local_addr()?);
    loop {
        tokio::spawn(relay(listener.accept().await?.0, Arc::clone(&waiting)));
    }
}

async fn relay(stream: TcpStream, waiting: Arc<Waiting>) -> anyhow::Result<()> {
    stream.set_nodelay(true)?;
    let mut socket = Box::pin(accept_async_with_config(stream, Some(small_buffers()))).await?;
    let Some(room) = socket.next().await.transpose()? else { return Ok(()) };
    let ((mine, mut inbox), (introduce, introduced)) =
        (mpsc::channel(8), tokio::sync::oneshot::channel());
    match waiting.remove(room.to_text()?) {
        Some((_, (theirs, first))) => drop((first.send(mine), introduce.send(theirs))),
        None => drop(waiting.insert(room.to_string(), (mine, introduce))),
    }
    socket.send(room).await?;
    let partner = introduced.await?;
    loop {
        let message = tokio::select! {
            Some(message) = inbox.recv() => message,
            received = socket.next() => {
                let Some(message) = received.transpose()? else { return Ok(()) };
                partner.send(message.clone()).await?;
                message
            }
        };
        socket.send(message).await?;
    }
}
