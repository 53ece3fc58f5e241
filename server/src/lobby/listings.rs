//! The public rooms.

use std::collections::{BTreeMap, HashMap};

use gridhall_protocol::{ListedRoom, PlayerId, RoomCode, Status};

use crate::node_id::NodeId;
use crate::notes::Listing;

/// How many of one player's waiting rooms are shown, and how many of their games.
const SHOWN_PER_PLAYER: usize = 10;

#[derive(Default)]
pub(super) struct Listings {
    waiting: BTreeMap<RoomCode, ListedRoom>,
    playing: BTreeMap<RoomCode, ListedRoom>,
    /// Each player's games in progress that quick match began.
    matched: HashMap<PlayerId, Vec<RoomCode>>,
    origins: HashMap<RoomCode, Origin>,
    listings_made: u64,
}

/// Where and when a room was listed.
struct Origin {
    /// Its node, if that is another.
    node: Option<NodeId>,
    number: u64,
}

fn players(room: &ListedRoom) -> impl Iterator<Item = PlayerId> {
    room.players.iter().flatten().map(|player| player.id)
}

fn fair_share(rooms: &BTreeMap<RoomCode, ListedRoom>, most: usize) -> Vec<&ListedRoom> {
    let mut shown = HashMap::<PlayerId, usize>::new();
    let mut has_share = |player| {
        let count = shown.entry(player).or_default();
        *count += 1;
        *count <= SHOWN_PER_PLAYER
    };
    rooms.values().filter(|room| players(room).all(&mut has_share)).take(most).collect()
}

impl Listings {
    /// Shows a room, or with `None` hides it.
    pub(super) fn list(
        &mut self,
        from: Option<NodeId>,
        code: RoomCode,
        listing: Option<Box<Listing>>,
    ) {
        // A room's last node may be heard after its next.
        if listing.is_none() && self.origins.get(&code).is_some_and(|known| known.node != from) {
            return;
        }
        self.remove(code);
        let Some(Listing { room, is_matched }) = listing.map(|boxed| *boxed) else { return };
        self.listings_made += 1;
        self.origins.insert(code, Origin { node: from, number: self.listings_made });
        for player in players(&room).filter(|_| is_matched) {
            self.matched.entry(player).or_default().push(code);
        }
        let list =
            if room.status == Status::Waiting { &mut self.waiting } else { &mut self.playing };
        list.insert(code, room);
    }

    pub(super) fn unlist_all_of(&mut self, node: NodeId) {
        let its: Vec<_> = self.origins.extract_if(|_, origin| origin.node == Some(node)).collect();
        its.into_iter().for_each(|(code, _)| self.remove(code));
    }

    /// The waiting rooms that quick match may fill. Once it has given their owner a game, the others
    /// wait for that to end, so that nobody takes every seeker by opening many.
    pub(super) fn fillable(&self) -> impl Iterator<Item = &ListedRoom> {
        self.waiting.values().filter(|room| self.has_free_owner(room))
    }

    /// The room, if it is one of those.
    pub(super) fn if_fillable(&self, code: RoomCode) -> Option<&ListedRoom> {
        self.waiting.get(&code).filter(|room| self.has_free_owner(room))
    }

    pub(super) fn shown(&self, most: usize) -> Vec<ListedRoom> {
        // Many waiting rooms must not hide every game in progress.
        let playing = fair_share(&self.playing, most);
        let waiting = fair_share(&self.waiting, most - playing.len().min(most / 2));
        waiting.into_iter().chain(playing).take(most).cloned().collect()
    }

    fn has_free_owner(&self, room: &ListedRoom) -> bool {
        let number = |code| self.origins.get(code).map(|origin| origin.number);
        let mut games = players(room).filter_map(|owner| self.matched.get(&owner)).flatten();
        games.all(|game| number(game) < number(&room.code))
    }

    fn remove(&mut self, code: RoomCode) {
        self.waiting.remove(&code);
        self.origins.remove(&code);
        for player in self.playing.remove(&code).iter().flat_map(players) {
            if let Some(games) = self.matched.get_mut(&player) {
                games.retain(|&other| other != code);
                if games.is_empty() {
                    self.matched.remove(&player);
                }
            }
        }
    }
}
