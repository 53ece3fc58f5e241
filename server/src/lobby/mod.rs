//! Who is online, who wants to play whom, the public rooms and the lobby's chat.

mod absences;
mod challenges;
mod challenging;
mod ladder;
mod listings;
mod matchmaker;
mod online;
mod open_rooms;
mod request;
mod seeks;
mod state_changes;
mod store;
mod stored_challenges;

use std::collections::{HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_protocol::{self as wire, ChatLine, Message, Player, PlayerId, Refusal, RoomCode};
use parking_lot::Mutex;
use tokio::sync::Notify;

use crate::hook::AsyncHook;
use crate::limits::Timing;
use crate::players::Connection;
use crate::rooms::{CHAT_KEPT, Rooms, is_line_of};
use crate::store::Store;
use absences::Absences;
use challenges::Challenges;
use ladder::Ladder;
use listings::Listings;
use online::Online;
use seeks::Seek;

pub(crate) use request::{LobbyReply, LobbyRequest};

/// The most entries in each list that is sent.
pub(super) const LISTED: usize = 100;

#[derive(Default)]
pub(super) struct State {
    online: Online,
    seeks: Vec<Seek>,
    challenges: Challenges,
    ladder: Ladder,
    rooms: Listings,
    absences: Absences,
    chat: VecDeque<ChatLine>,
    /// By the connection's address in memory.
    followers: HashMap<usize, Arc<Connection>>,
}

pub(crate) struct Lobby {
    store: Arc<Store>,
    rooms: Arc<Rooms>,
    timing: Timing,
    state: Mutex<State>,
    changed: Notify,
    /// Held from choosing a partner until they are seated. So a seek ends in exactly one of a
    /// room, a timeout and a cancellation, and `cancelled` is never followed by its room.
    pairing: tokio::sync::Mutex<()>,
    /// Whether the state has them as the store does.
    open_rooms_are_current: AtomicBool,
    /// Held while they are read, so that an older reading never replaces a newer.
    loading: tokio::sync::Mutex<()>,
    /// Takes each request to wherever the lobby is, and there calls [`Lobby::handle`].
    pub(crate) request_hook:
        AsyncHook<(Arc<Connection>, LobbyRequest), Result<LobbyReply, Refusal>>,
}

fn key(connection: &Arc<Connection>) -> usize {
    Arc::as_ptr(connection).addr()
}

impl Lobby {
    pub(crate) fn new(store: Arc<Store>, rooms: Arc<Rooms>, timing: Timing) -> Lobby {
        let (state, changed, pairing, open_rooms_are_current, loading, request_hook) =
            Default::default();
        Lobby {
            store,
            rooms,
            timing,
            state,
            changed,
            pairing,
            open_rooms_are_current,
            loading,
            request_hook,
        }
    }

    pub(crate) fn players_online(&self) -> usize {
        self.state.lock().online.count()
    }

    pub(crate) fn online_ids(&self) -> HashSet<PlayerId> {
        self.state.lock().online.ids()
    }

    /// `None` unless they are online.
    pub(crate) fn player(&self, id: PlayerId) -> Option<Player> {
        self.state.lock().online.player(id)
    }

    /// Has the lobby sent again, since somebody's name may have changed.
    pub(crate) fn note_renaming(&self) {
        self.change(|_| ());
    }

    /// With `follows`, it follows the lobby from the start. Arriving twice changes nothing.
    pub(crate) fn arrive(&self, connection: &Arc<Connection>, follows: bool) {
        if connection.outbox.is_closed() {
            return;
        }
        self.change(|state| {
            state.online.add(connection);
            state.challenges.repeat_to(connection);
            state.absences.repeat_to(connection);
        });
        if follows {
            self.follow(connection);
            self.note_open_rooms_changed();
        }
    }

    /// Takes a closed connection and its rooms. Gives the rooms to tell, and whether the player
    /// still counts as online.
    pub(crate) fn depart(
        &self,
        connection: &Arc<Connection>,
        rooms: Vec<RoomCode>,
    ) -> (Vec<RoomCode>, bool) {
        self.unfollow(connection);
        self.change(|state| {
            state.challenges.withdraw_if_made_on(connection, &state.online);
            state.ladder.remove(connection);
            state.online.remove(connection, rooms)
        })
    }

    pub(crate) async fn load_chat(&self) -> Result<(), Refusal> {
        let chat = self.store.lobby_chat().await?;
        self.state.lock().chat = chat.into();
        Ok(())
    }

    /// Forgets everything, and cancels the seeks.
    pub(crate) fn clear(&self) {
        let state = std::mem::take(&mut *self.state.lock());
        let seekers = state.seeks.iter().map(|seek| &seek.seeker).chain(state.ladder.connections());
        seekers.for_each(|seeker| seeker.send(&Message::Cancelled));
        self.note_open_rooms_changed();
    }

    /// Sends the lobby to its followers after changes, less often the more followers there are.
    pub(crate) async fn publish(&self) {
        loop {
            self.changed.notified().await;
            self.load_open_rooms().await;
            let followers = {
                let state = self.state.lock();
                self.broadcast(&state, &Message::Lobby(state.snapshot()), |_| true);
                state.followers.len() as u32
            };
            tokio::time::sleep(Duration::from_millis(250) + Duration::from_millis(2) * followers)
                .await;
        }
    }

    pub(crate) fn follow(&self, connection: &Arc<Connection>) {
        let mut state = self.state.lock();
        state.send_with_chat(connection, state.snapshot());
        state.followers.insert(key(connection), Arc::clone(connection));
    }

    pub(crate) fn unfollow(&self, connection: &Arc<Connection>) {
        self.state.lock().followers.remove(&key(connection));
    }

    pub(crate) fn say(&self, speaker: &Arc<Connection>, line: ChatLine) {
        let mut state = self.state.lock();
        if state.chat.len() >= CHAT_KEPT {
            state.chat.pop_front();
        }
        state.chat.push_back(line.clone());
        let message = Message::Chatted { code: None, line };
        self.broadcast(&state, &message, |follower| !follower.blocks(speaker.id));
        if !state.followers.contains_key(&key(speaker)) {
            speaker.outbox.push(&message.to_json());
        }
        speaker.outbox.flush();
    }

    /// Takes a player's lines off the followers' screens, or those of theirs that say `text`.
    pub(crate) fn erase_chat(&self, speaker: PlayerId, text: Option<&str>) {
        let mut state = self.state.lock();
        if state.chat.iter().any(|line| is_line_of(line, speaker, text)) {
            state.chat.retain(|line| !is_line_of(line, speaker, text));
            let lobby = state.snapshot();
            state.followers.values().for_each(|to| state.send_with_chat(to, lobby.clone()));
        }
    }

    fn broadcast(&self, state: &State, message: &Message, is_for: impl Fn(&Connection) -> bool) {
        let json = message.to_json();
        let readers = state.followers.values().filter(|follower| is_for(follower));
        let unflushed = readers.map(|reader| &reader.outbox).filter(|outbox| outbox.push(&json));
        self.rooms.connections.flush_queue.add(unflushed.cloned().collect());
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
    fn snapshot(&self) -> wire::Lobby {
        let mut players: Vec<Player> = self.online.players().take(LISTED).collect();
        players.sort_by_cached_key(|player| player.name.to_lowercase());
        let seeks = self.seeks.iter().take(LISTED).map(Seek::listing).collect();
        wire::Lobby {
            online: self.online.count(),
            players,
            seeks,
            rooms: self.rooms.shown(LISTED),
            chat: None,
        }
    }

    fn send_with_chat(&self, to: &Connection, mut lobby: wire::Lobby) {
        let heard = self.chat.iter().filter(|line| !to.blocks(line.from.id));
        lobby.chat = Some(heard.cloned().collect());
        to.send(&Message::Lobby(lobby));
    }
}
