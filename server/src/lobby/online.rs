//! Each player's open connections.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use gridhall_protocol::{Message, Player, PlayerId, RoomCode};

use crate::players::Connection;

const MAX_LINGERING: usize = 200;

#[derive(Default)]
pub(super) struct Online(HashMap<PlayerId, Devices>);

#[derive(Default)]
struct Devices {
    /// The newest last.
    connections: Vec<Arc<Connection>>,
    /// The rooms of their closed connections, where they may count as present until the last closes.
    lingering: HashSet<RoomCode>,
}

impl Online {
    pub(super) fn count(&self) -> usize {
        self.0.len()
    }

    pub(super) fn ids(&self) -> HashSet<PlayerId> {
        self.0.keys().copied().collect()
    }

    pub(super) fn players(&self) -> impl Iterator<Item = Player> {
        self.0.keys().filter_map(|&id| self.player(id))
    }

    /// As their newest connection knows them.
    pub(super) fn player(&self, id: PlayerId) -> Option<Player> {
        self.connections_of(id).last().map(|newest| newest.player())
    }

    pub(super) fn add(&mut self, connection: &Arc<Connection>) {
        let connections = &mut self.0.entry(connection.id).or_default().connections;
        connections.retain(|other| !Arc::ptr_eq(other, connection));
        connections.push(Arc::clone(connection));
    }

    /// Gives the rooms to tell, and whether the player still counts as online.
    pub(super) fn remove(
        &mut self,
        connection: &Arc<Connection>,
        rooms: Vec<RoomCode>,
    ) -> (Vec<RoomCode>, bool) {
        let Some(devices) = self.0.get_mut(&connection.id) else { return (rooms, false) };
        devices.connections.retain(|other| !Arc::ptr_eq(other, connection));
        devices.lingering.extend(&rooms);
        if !devices.connections.is_empty() && devices.lingering.len() <= MAX_LINGERING {
            return (rooms, true);
        }
        let gone_from = devices.lingering.drain().collect();
        if devices.connections.is_empty() {
            self.0.remove(&connection.id);
        }
        (gone_from, false)
    }

    pub(super) fn tell(&self, player: PlayerId, message: &Message) {
        self.connections_of(player).iter().for_each(|connection| connection.send(message));
    }

    /// Whether they are two players, and neither of those who are online blocks the other.
    pub(super) fn may_meet(&self, one: PlayerId, other: PlayerId) -> bool {
        let blocks = |by, whom| self.connections_of(by).last().is_some_and(|by| by.blocks(whom));
        one != other && !blocks(one, other) && !blocks(other, one)
    }

    pub(super) fn connections_of(&self, player: PlayerId) -> &[Arc<Connection>] {
        self.0.get(&player).map_or(&[], |devices| &devices.connections)
    }
}
