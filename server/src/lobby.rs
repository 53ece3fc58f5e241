//! Who is online, who seeks what, the public rooms and the lobby's chat.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{
    self as wire, ChatLine, ListedRoom, Message, Player, PlayerId, RoomCode, Status, TimeControl,
};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio_util::task::AbortOnDropHandle;

use crate::connection::Connection;
use crate::outbox::{Outbox, frame, wake_gently};
use crate::store::LOBBY_CHAT_KEPT;

/// The most entries in each list that is sent.
const LISTED: usize = 100;

/// What two players must both want to be paired.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Terms {
    /// In its canonical spelling.
    pub(crate) game: String,
    pub(crate) clock: Option<TimeControl>,
}

pub(crate) struct Seek {
    pub(crate) seeker: Arc<Connection>,
    pub(crate) terms: Terms,
    pub(crate) _timeout: AbortOnDropHandle<()>,
}

struct Online {
    player: Player,
    connections: usize,
    /// The rooms of their closed connections, where they may count as present until the last closes.
    lingering: HashSet<RoomCode>,
}

#[derive(Default)]
struct State {
    online: HashMap<PlayerId, Online>,
    seeks: Vec<Seek>,
    waiting: BTreeMap<RoomCode, ListedRoom>,
    playing: BTreeMap<RoomCode, ListedRoom>,
    chat: VecDeque<ChatLine>,
    /// By the outbox's address.
    followers: HashMap<usize, Arc<Outbox>>,
}

pub(crate) struct Lobby {
    state: Mutex<State>,
    changed: Notify,
}

fn key(outbox: &Arc<Outbox>) -> usize {
    Arc::as_ptr(outbox).addr()
}

impl Lobby {
    pub(crate) fn new(chat: Vec<ChatLine>) -> Lobby {
        let state = State { chat: chat.into(), ..State::default() };
        Lobby { state: Mutex::new(state), changed: Notify::new() }
    }

    /// Sends the lobby to its followers after changes, less often the more followers there are.
    pub(crate) async fn publish(&self) {
        loop {
            self.changed.notified().await;
            let followers = {
                let state = self.state.lock();
                state.broadcast(&Message::Lobby(state.snapshot()));
                state.followers.len() as u32
            };
            tokio::time::sleep(Duration::from_millis(250) + Duration::from_millis(2) * followers)
                .await;
        }
    }

    pub(crate) fn follow(&self, outbox: &Arc<Outbox>) {
        let mut state = self.state.lock();
        let chat = Some(state.chat.iter().cloned().collect());
        outbox.send(&Message::Lobby(wire::Lobby { chat, ..state.snapshot() }));
        state.followers.insert(key(outbox), Arc::clone(outbox));
    }

    pub(crate) fn unfollow(&self, outbox: &Arc<Outbox>) {
        self.state.lock().followers.remove(&key(outbox));
    }

    pub(crate) fn say(&self, speaker: &Arc<Outbox>, line: ChatLine) {
        let mut state = self.state.lock();
        if state.chat.len() >= LOBBY_CHAT_KEPT {
            state.chat.pop_front();
        }
        state.chat.push_back(line.clone());
        let message = Message::Chatted { code: None, line };
        state.broadcast(&message);
        if !state.followers.contains_key(&key(speaker)) {
            speaker.send(&message);
        }
    }

    pub(crate) fn players_online(&self) -> usize {
        self.state.lock().online.len()
    }

    pub(crate) fn arrive(&self, player: &Player) {
        self.change(|state| {
            let online = state.online.entry(player.id).or_insert_with(|| Online {
                player: player.clone(),
                connections: 0,
                lingering: HashSet::new(),
            });
            online.player.clone_from(player);
            online.connections += 1;
        });
    }

    /// Takes a closed connection's rooms. Gives the rooms to tell, and whether the player still
    /// counts as online.
    pub(crate) fn depart(&self, player: PlayerId, rooms: Vec<RoomCode>) -> (Vec<RoomCode>, bool) {
        const MOST_LINGERING: usize = 200;
        self.change(|state| {
            let Some(online) = state.online.get_mut(&player) else { return (rooms, false) };
            online.connections -= 1;
            online.lingering.extend(&rooms);
            if online.connections > 0 && online.lingering.len() <= MOST_LINGERING {
                return (rooms, true);
            }
            let gone_from = online.lingering.drain().collect();
            if online.connections == 0 {
                state.online.remove(&player);
            }
            (gone_from, false)
        })
    }

    /// Shows a public room, or with `None` hides it.
    pub(crate) fn list(&self, code: RoomCode, listing: Option<ListedRoom>) {
        self.change(|state| {
            state.waiting.remove(&code);
            state.playing.remove(&code);
            match listing {
                Some(room) if room.status == Status::Waiting => state.waiting.insert(code, room),
                Some(room) => state.playing.insert(code, room),
                None => None,
            };
        });
    }

    /// The waiting rooms on these terms that `player` is not in.
    pub(crate) fn rooms_for(&self, terms: &Terms, player: PlayerId) -> Vec<RoomCode> {
        let state = self.state.lock();
        let suitable = state.waiting.values().filter(|room| suits(room, terms, player));
        suitable.map(|room| room.code).take(LISTED).collect()
    }

    pub(crate) fn is_waiting(&self, code: RoomCode) -> bool {
        self.state.lock().waiting.contains_key(&code)
    }

    /// Removes a seek that this room meets, if it is listed as waiting.
    pub(crate) fn take_seek_for(&self, code: RoomCode) -> Option<Seek> {
        let room = self.state.lock().waiting.get(&code)?.clone();
        self.take_seek(|seek| suits(&room, &seek.terms, seek.seeker.player.id))
    }

    pub(crate) fn add_seek(&self, seek: Seek) {
        self.change(|state| state.seeks.push(seek));
    }

    /// Removes the oldest seek that is `wanted`.
    pub(crate) fn take_seek(&self, wanted: impl Fn(&Seek) -> bool) -> Option<Seek> {
        let index = |state: &State| state.seeks.iter().position(&wanted);
        index(&self.state.lock())?;
        self.change(|state| Some(state.seeks.remove(index(state)?)))
    }

    /// Ends a player's seek, and tells the connection that made it unless that is `asker`.
    pub(crate) fn cancel_seek(&self, player: PlayerId, asker: Option<&Arc<Connection>>) {
        let Some(seek) = self.take_seek(|seek| seek.seeker.player.id == player) else { return };
        if !asker.is_some_and(|asker| Arc::ptr_eq(asker, &seek.seeker)) {
            seek.seeker.send(&Message::Cancelled);
        }
    }

    fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let mut state = self.state.lock();
        if !state.followers.is_empty() {
            self.changed.notify_one();
        }
        change(&mut state)
    }
}

fn suits(room: &ListedRoom, terms: &Terms, player: PlayerId) -> bool {
    (&room.game, room.clock, &room.start) == (&terms.game, terms.clock, &None)
        && room.players.iter().flatten().all(|seated| seated.id != player)
}

impl State {
    fn snapshot(&self) -> wire::Lobby {
        let online = self.online.values().take(LISTED);
        let mut players: Vec<Player> = online.map(|online| online.player.clone()).collect();
        players.sort_by_cached_key(|player| player.name.to_lowercase());
        let seeks = self.seeks.iter().take(LISTED).map(|seek| wire::Seek {
            player: seek.seeker.player.clone(),
            game: seek.terms.game.clone(),
            clock: seek.terms.clock,
        });
        // Many waiting rooms must not hide every game in progress.
        let waiting = self.waiting.values().take(LISTED - self.playing.len().min(LISTED / 2));
        let rooms = waiting.chain(self.playing.values()).take(LISTED).cloned().collect();
        wire::Lobby {
            online: self.online.len(),
            players,
            seeks: seeks.collect(),
            rooms,
            chat: None,
        }
    }

    fn broadcast(&self, message: &Message) {
        let frame = frame(message);
        let asleep = self.followers.values().filter(|outbox| outbox.push(frame.clone()));
        wake_gently(asleep.cloned().collect());
    }
}
