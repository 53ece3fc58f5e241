//! Each player's open connections.

use std::collections::HashSet;
use std::sync::Arc;

use gridhall_protocol::{Message, Player, PlayerId, RoomCode};

use super::{Lobby, State};
use crate::connection::Connection;

const MOST_LINGERING: usize = 200;

#[derive(Default)]
pub(super) struct Online {
    /// The newest last.
    connections: Vec<Arc<Connection>>,
    /// The rooms of their closed connections, where they may count as present until the last closes.
    lingering: HashSet<RoomCode>,
}

impl Online {
    pub(super) fn player(&self) -> Option<Player> {
        self.connections.last().map(|newest| newest.player())
    }
}

impl Lobby {
    pub(crate) fn players_online(&self) -> usize {
        self.state.lock().online.len()
    }

    /// Everyone's.
    pub(crate) fn connections(&self) -> Vec<Arc<Connection>> {
        let state = self.state.lock();
        state.online.values().flat_map(|online| &online.connections).cloned().collect()
    }

    /// The newest last.
    pub(crate) fn connections_of(&self, player: PlayerId) -> Vec<Arc<Connection>> {
        self.state.lock().connections_of(player).to_vec()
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
            let connections = &mut state.online.entry(connection.id).or_default().connections;
            connections.retain(|other| !Arc::ptr_eq(other, connection));
            connections.push(Arc::clone(connection));
            state.repeat_challenges(connection);
        });
        if follows {
            self.follow(connection);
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
            state.withdraw_challenge_by(connection);
            let Some(online) = state.online.get_mut(&connection.id) else { return (rooms, false) };
            online.connections.retain(|other| !Arc::ptr_eq(other, connection));
            online.lingering.extend(&rooms);
            if !online.connections.is_empty() && online.lingering.len() <= MOST_LINGERING {
                return (rooms, true);
            }
            let gone_from = online.lingering.drain().collect();
            if online.connections.is_empty() {
                state.online.remove(&connection.id);
            }
            (gone_from, false)
        })
    }
}

impl State {
    fn connections_of(&self, player: PlayerId) -> &[Arc<Connection>] {
        self.online.get(&player).map_or(&[], |online| &online.connections)
    }

    pub(super) fn tell(&self, player: PlayerId, message: &Message) {
        self.connections_of(player).iter().for_each(|connection| connection.send(message));
    }

    /// Whether they are two players, and neither of those who are online blocks the other.
    pub(super) fn may_meet(&self, one: PlayerId, other: PlayerId) -> bool {
        let blocks = |by, whom| self.connections_of(by).last().is_some_and(|by| by.blocks(whom));
        one != other && !blocks(one, other) && !blocks(other, one)
    }
}
