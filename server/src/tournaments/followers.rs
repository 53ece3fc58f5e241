//! Sending a tournament and its chat to the connections that follow it, again after each change.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{ErrorCode, Message, Refusal};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};

use super::registry::{Slot, Tournaments};
use super::replica::Replica;
use crate::players::Connection;

/// It keeps the largest tournament's message well within what a connection may have waiting.
pub(super) const MAX_GAMES_SENT: usize = 2000;

const BETWEEN_UPDATES: Duration = Duration::from_millis(100);

/// A change that nobody has announced, as after a crash elsewhere, is found within this.
const POLL_INTERVAL: Duration = Duration::from_secs(3);

/// A crowd is sent about so much in each millisecond, so that games do not wait behind it.
const BYTES_PER_TICK: usize = 100_000;

#[derive(Default)]
pub(super) struct Followers {
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
struct State {
    /// By their connections' numbers.
    all: HashMap<u64, Follower>,
    has_publisher: bool,
}

struct Follower {
    connection: Arc<Connection>,
    /// The replica's, when it was last sent the tournament.
    version: u64,
    /// The generation and the number of the last line that it has been sent.
    chat: Option<(i64, i64)>,
}

/// A connection follows a tournament for as long as this is kept.
pub(crate) struct Following {
    slot: Arc<Slot>,
    number: u64,
}

impl Drop for Following {
    fn drop(&mut self) {
        self.slot.followers.state.lock().all.remove(&self.number);
    }
}

impl Follower {
    fn send_chat(&mut self, replica: &Replica) {
        let now = (replica.head.generation, replica.chat.last().map_or(0, |line| line.0));
        let known = self.chat.replace(now).filter(|known| known.0 == now.0);
        let new = replica.chat.iter().filter(|line| known.is_none_or(|known| line.0 > known.1));
        let heard = new.map(|line| &line.1).filter(|line| !self.connection.blocks(line.from.id));
        let (lines, whole): (Vec<_>, _) = (heard.cloned().collect(), known.is_none());
        if whole || !lines.is_empty() {
            self.connection.send(&Message::TournamentChat {
                tournament_id: replica.state.id,
                lines,
                whole,
            });
        }
    }
}

impl Followers {
    pub(super) fn note_change(&self) {
        self.changed.notify_one();
    }

    /// Records the version just sent, so that no older one is sent after it.
    pub(super) fn note_sent(&self, to: &Connection, version: u64) {
        if let Some(follower) = self.state.lock().all.get_mut(&to.number) {
            follower.version = version;
        }
    }

    /// False if it does not follow.
    pub(super) fn send_chat_to(&self, to: &Connection, replica: &Replica) -> bool {
        self.state.lock().all.get_mut(&to.number).map(|it| it.send_chat(replica)).is_some()
    }

    /// Sends each the chat that it lacks, and gives those who lack the tournament and can take it.
    fn send_chat(&self, replica: &Replica) -> Vec<u64> {
        let mut state = self.state.lock();
        state.all.values_mut().for_each(|follower| follower.send_chat(replica));
        let behind =
            state.all.iter().filter(|(_, it)| it.version < replica.version && self.can_take(it));
        behind.map(|(&number, _)| number).collect()
    }

    fn send_unless_sent(&self, number: u64, version: u64, json: &str) {
        let mut state = self.state.lock();
        if let Some(follower) =
            state.all.get_mut(&number).filter(|it| it.version < version && self.can_take(it))
        {
            follower.version = version;
            follower.connection.outbox.send_json(json);
        }
    }

    /// One that cannot is tried again with the next update.
    fn can_take(&self, follower: &Follower) -> bool {
        let is_busy = follower.connection.outbox.is_busy();
        if is_busy {
            self.note_change();
        }
        !is_busy
    }

    /// Once this is false, the next follower starts another publisher.
    fn needs_publisher(&self) -> bool {
        let mut state = self.state.lock();
        state.has_publisher = !state.all.is_empty();
        state.has_publisher
    }

    fn drop_all(&self, refusal: Refusal) {
        let message = Message::Error(refusal);
        self.state.lock().all.drain().for_each(|(_, follower)| follower.connection.send(&message));
    }
}

impl Tournaments {
    /// The connection must follow no other.
    pub(super) fn follow(
        self: &Arc<Self>,
        slot: &Arc<Slot>,
        connection: &Arc<Connection>,
    ) -> Following {
        let (mut state, number) = (slot.followers.state.lock(), connection.number);
        state.all.insert(
            number,
            Follower { connection: Arc::clone(connection), version: 0, chat: None },
        );
        if !std::mem::replace(&mut state.has_publisher, true) {
            let publisher = Arc::clone(self).keep_publishing(Arc::clone(slot));
            tokio::spawn(self.rooms.shutdown.child_token().run_until_cancelled_owned(publisher));
        }
        Following { slot: Arc::clone(slot), number }
    }

    async fn keep_publishing(self: Arc<Self>, slot: Arc<Slot>) {
        while slot.followers.needs_publisher() {
            timeout(POLL_INTERVAL, slot.followers.changed.notified()).await.ok();
            match self.publish(&slot).await {
                Err(gone) if gone.error == ErrorCode::TournamentNotFound => {
                    slot.followers.drop_all(gone)
                }
                _ => sleep(BETWEEN_UPDATES).await,
            }
        }
    }

    async fn publish(&self, slot: &Slot) -> Result<(), Refusal> {
        let replica = self.lock(slot).await?;
        let (behind, version) = (slot.followers.send_chat(&replica), replica.version);
        if behind.is_empty() {
            return Ok(());
        }
        let view = replica.view(&self.store, MAX_GAMES_SENT);
        drop(replica);
        let json = Message::Tournament(Box::new(view)).to_json();
        let ticks = (json.len() / BYTES_PER_TICK) as u64;
        for few in behind.chunks(BYTES_PER_TICK.div_ceil(json.len())) {
            few.iter().for_each(|&number| slot.followers.send_unless_sent(number, version, &json));
            sleep(Duration::from_millis(ticks.max(1))).await;
        }
        Ok(())
    }
}
