//! Bringing clients back to the rooms that have lost them, wherever those are by now.

use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use gridhall_protocol::{ErrorCode, Left, Message, RoomCode};

use super::{Errand, Rooms};
use crate::connection::Connection;

const AT_ONCE: usize = 256;
const BETWEEN_TRIES: Duration = Duration::from_millis(250);

impl Rooms {
    pub(crate) async fn keep_rescuing(&self) {
        let directory = &self.services.directory;
        loop {
            directory.drifting.notified().await;
            let mut adrift = Vec::new();
            for client in directory.all().iter().filter(|client| !client.outbox.is_closed()) {
                adrift.extend(
                    client.take_adrift().into_iter().map(|room| (Arc::clone(client), room)),
                );
            }
            let rescue = |(client, (code, is_told))| self.rescue(client, code, is_told);
            stream::iter(adrift).for_each_concurrent(AT_ONCE, rescue).await;
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
    }

    /// The client gets the whole room again, or hears once that it must wait.
    async fn rescue(&self, client: Arc<Connection>, code: RoomCode, is_told: bool) {
        if !client.follows(code) {
            return;
        }
        match self.ask(code, Errand::Resync(Arc::clone(&client))).await {
            Ok(()) => {}
            Err(refusal) if refusal.error == ErrorCode::Unavailable => {
                if !is_told {
                    client.send(&Message::Error(refusal.answering(None, Some(code))));
                }
                self.services.directory.leave_adrift(&client, code);
            }
            Err(_) => {
                client.unfollow(code);
                client.send(&Message::Left(Left::new(code)));
            }
        }
    }
}
