//! What every client of a run does with its connection.

use std::time::Duration;

use anyhow::bail;
use gridhall_client::{Address, Link};
use gridhall_protocol::{Hello, Message, RoomCode};
use tokio::time::timeout;

use crate::network_advice::cannot_connect;

/// How many connections are being set up at once.
pub(super) const CONCURRENT_CONNECTS: usize = 64;

/// An answer that takes longer is an error.
const TIMEOUT: Duration = Duration::from_secs(20);

pub(super) async fn connect(server: &Address, detail: bool) -> anyhow::Result<Link> {
    let mut link = Link::dial(server).await.map_err(|cause| cannot_connect(server, &cause))?;
    link.hello(Hello::builder().name("load").detail(detail).build()).await?;
    Ok(link)
}

/// Reads until `pick` takes a message. An error, or none in time, fails.
pub(super) async fn expect<T>(
    link: &mut Link,
    pick: impl Fn(Message) -> Option<T>,
) -> anyhow::Result<T> {
    loop {
        match timeout(TIMEOUT, link.receive()).await?? {
            Message::Error(refusal) => bail!("the server refused: {refusal}"),
            message => match pick(message) {
                Some(picked) => return Ok(picked),
                None => continue,
            },
        }
    }
}

pub(super) fn room(message: Message) -> Option<RoomCode> {
    if let Message::Room(room) = message { Some(room.code) } else { None }
}
