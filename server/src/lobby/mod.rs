//! Who is online, who wants to play whom, the public rooms and the lobby's chat.

mod challenges;
mod online;
mod seeks;

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{
    self as wire, ChatLine, ListedRoom, Message, Player, PlayerId, RoomCode, Status,
};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

pub(crate) use challenges::OpenChallenge;
use online::Online;
pub(crate) use seeks::{Seek, Terms};

use crate::cluster::NodeId;
use crate::connection::Connection;
use crate::outbox::{frame, wake_gently};
use crate::store::LOBBY_CHAT_KEPT;

/// The most entries in each list that is sent.
const LISTED: usize = 100;

#[derive(Default)]
struct State {
    online: HashMap<PlayerId, Online>,
    seeks: Vec<Seek>,
    /// By challenger.
    challenges: HashMap<PlayerId, OpenChallenge>,
    waiting: BTreeMap<RoomCode, ListedRoom>,
    playing: BTreeMap<RoomCode, ListedRoom>,
    /// The other nodes whose rooms those are.
    listed_by: HashMap<RoomCode, NodeId>,
    chat: VecDeque<ChatLine>,
    /// By the connection's address in memory.
    followers: HashMap<usize, Arc<Connection>>,
}

/// What a room tells the lobby.
#[derive(Serialize, Deserialize)]
pub(crate) enum News {
    /// Shows a public room, or with `None` hides it.
    Listed(RoomCode, Option<Box<ListedRoom>>),
    /// This player's game is starting.
    Seated(PlayerId),
}

pub(crate) struct Lobby {
    state: Mutex<State>,
    changed: Notify,
}

fn key(connection: &Arc<Connection>) -> usize {
    Arc::as_ptr(connection).addr()
}

impl Lobby {
    pub(crate) fn new() -> Lobby {
        Lobby { state: Mutex::default(), changed: Notify::new() }
    }

    pub(crate) fn set_chat(&self, chat: Vec<ChatLine>) {
        self.state.lock().chat = chat.into();
    }

    /// Another node holds the lobby now.
    pub(crate) fn clear(&self) {
        let state = std::mem::take(&mut *self.state.lock());
        state.seeks.iter().for_each(|seek| seek.seeker.send(&Message::Cancelled));
    }

    /// Sends the lobby to its followers after changes, less often the more followers there are.
    pub(crate) async fn publish(&self) {
        loop {
            self.changed.notified().await;
            let followers = {
                let state = self.state.lock();
                state.broadcast(&Message::Lobby(state.snapshot()), |_| true);
                state.followers.len() as u32
            };
            tokio::time::sleep(Duration::from_millis(250) + Duration::from_millis(2) * followers)
                .await;
        }
    }

    pub(crate) fn follow(&self, connection: &Arc<Connection>) {
        let mut state = self.state.lock();
        let heard = state.chat.iter().filter(|line| !connection.blocks(line.from.id));
        let mut lobby = state.snapshot();
        lobby.chat = Some(heard.cloned().collect());
        connection.send(&Message::Lobby(lobby));
        state.followers.insert(key(connection), Arc::clone(connection));
    }

    pub(crate) fn unfollow(&self, connection: &Arc<Connection>) {
        self.state.lock().followers.remove(&key(connection));
    }

    pub(crate) fn say(&self, speaker: &Arc<Connection>, line: ChatLine) {
        let mut state = self.state.lock();
        if state.chat.len() >= LOBBY_CHAT_KEPT {
            state.chat.pop_front();
        }
        state.chat.push_back(line.clone());
        let message = Message::Chatted { code: None, line };
        state.broadcast(&message, |follower| !follower.blocks(speaker.id));
        if !state.followers.contains_key(&key(speaker)) {
            speaker.send(&message);
        }
    }

    pub(crate) fn erase_chat(&self, speaker: PlayerId) {
        self.state.lock().chat.retain(|line| line.from.id != speaker);
    }

    /// `from` is the room's node, if it is another.
    pub(crate) fn hear(&self, from: Option<NodeId>, news: News) {
        match news {
            News::Seated(player) => self.note_seated(player),
            News::Listed(code, listing) => self.change(|state| state.list(from, code, listing)),
        }
    }

    pub(crate) fn unlist_rooms_of(&self, node: NodeId) {
        self.change(|state| {
            for (code, _) in state.listed_by.extract_if(|_, by| *by == node) {
                state.waiting.remove(&code);
                state.playing.remove(&code);
            }
        });
    }

    /// Ends whatever else might seat a player whose game is starting.
    pub(crate) fn note_seated(&self, player: PlayerId) {
        self.cancel_seek(player, None);
        self.withdraw_challenge(player);
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        if !state.followers.is_empty() {
            self.changed.notify_one();
        }
        change(&mut state)
    }
}

impl State {
    fn list(&mut self, from: Option<NodeId>, code: RoomCode, listing: Option<Box<ListedRoom>>) {
        // A room's last node may be heard after its next.
        if listing.is_none() && self.listed_by.get(&code) != from.as_ref() {
            return;
        }
        self.waiting.remove(&code);
        self.playing.remove(&code);
        self.listed_by.remove(&code);
        let Some(room) = listing else { return };
        self.listed_by.extend(from.map(|node| (code, node)));
        let list =
            if room.status == Status::Waiting { &mut self.waiting } else { &mut self.playing };
        list.insert(code, *room);
    }

    fn snapshot(&self) -> wire::Lobby {
        let mut players: Vec<Player> =
            self.online.values().take(LISTED).filter_map(Online::player).collect();
        players.sort_by_cached_key(|player| player.name.to_lowercase());
        let seeks = self.seeks.iter().take(LISTED).map(Seek::listing).collect();
        // Many waiting rooms must not hide every game in progress.
        let waiting = self.waiting.values().take(LISTED - self.playing.len().min(LISTED / 2));
        let rooms = waiting.chain(self.playing.values()).take(LISTED).cloned().collect();
        wire::Lobby::new(self.online.len(), players, seeks, rooms)
    }

    fn broadcast(&self, message: &Message, is_for: impl Fn(&Connection) -> bool) {
        let frame = frame(message);
        let readers = self.followers.values().filter(|follower| is_for(follower));
        let asleep = readers.filter(|reader| reader.outbox.push(frame.clone()));
        wake_gently(asleep.map(|reader| Arc::clone(&reader.outbox)).collect());
    }
}
