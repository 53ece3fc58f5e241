//! The connections that this node knows, its own and stand-ins, by player.

use std::sync::{Arc, Weak};

use dashmap::DashMap;
use gridhall_protocol::{PlayerId, RoomCode};
use tokio::sync::Notify;

use super::Connection;
use super::outbox::{Home, Outbox};
use crate::node_id::NodeId;
use crate::notes::{Card, Particulars, Tiding};
use crate::peers::Peers;

/// A stand-in lives only as long as a room or the lobby holds it.
#[derive(Default)]
pub(crate) struct Directory {
    known: DashMap<PlayerId, Vec<Weak<Connection>>>,
    /// Notified when a client has been set adrift from a room.
    pub(crate) drifting: Notify,
}

impl Directory {
    pub(crate) fn add(&self, particulars: Particulars, outbox: Arc<Outbox>) -> Arc<Connection> {
        let connection = Connection::new(particulars, outbox);
        enter(&mut self.known.entry(connection.id).or_default(), &connection);
        connection
    }

    pub(crate) fn remove(&self, connection: &Arc<Connection>) {
        self.known.remove_if_mut(&connection.id, |_, known| {
            known.retain(|other| other.as_ptr() != Arc::as_ptr(connection));
            known.is_empty()
        });
    }

    /// Forgets the stand-ins that have been dropped.
    pub(crate) fn sweep(&self) {
        self.known.retain(|_, known| {
            known.retain(|connection| connection.strong_count() > 0);
            !known.is_empty()
        });
    }

    pub(crate) fn of(&self, player: PlayerId) -> Vec<Arc<Connection>> {
        self.known.get(&player).iter().flat_map(|known| alive(known)).collect()
    }

    pub(crate) fn all(&self) -> Vec<Arc<Connection>> {
        self.known.iter().flat_map(|known| alive(&known).collect::<Vec<_>>()).collect()
    }

    /// With a `home`, its newest stand-in.
    pub(crate) fn find(
        &self,
        player: PlayerId,
        home: Option<NodeId>,
        number: u64,
    ) -> Option<Arc<Connection>> {
        newest(&self.known.get(&player)?, home, number)
    }

    /// The connection that a card describes: this node's own, or a stand-in.
    pub(crate) fn meet(&self, card: Card, peers: &Arc<Peers>) -> Arc<Connection> {
        let Card { node, particulars, is_closed } = card;
        let (player, number) = (particulars.identity.player.id, particulars.number);
        let mut known = self.known.entry(player).or_default();
        let home = Some(node).filter(|&node| node != peers.me);
        let connection = match newest(&known, home, number) {
            Some(own) if home.is_none() => return own,
            // One that was dismissed is not revived: rooms may still be letting go of it.
            Some(stand_in) if is_closed || !stand_in.outbox.is_closed() => {
                *stand_in.identity.lock() = particulars.identity;
                stand_in
            }
            _ => {
                let outbox =
                    Outbox::standing_in(Home { peers: Arc::clone(peers), node, player, number });
                let stand_in = Connection::new(particulars, Arc::new(outbox));
                enter(&mut known, &stand_in);
                stand_in
            }
        };
        if is_closed || home.is_none() {
            connection.outbox.close();
        }
        connection
    }

    /// Acts on what a client's stand-in on another node has passed on.
    pub(crate) fn hear(&self, client: &Connection, from: NodeId, tiding: Tiding) {
        match tiding {
            Tiding::Frame(frame) => {
                client.outbox.push(frame.into());
                client.outbox.wake();
            }
            Tiding::Follows(code) => drop(client.follow_at(code, Some(from))),
            Tiding::Unfollows(code) => client.unfollow(code),
            // A node that wakes from a pause may say this of a room that has moved on.
            Tiding::Adrift(code) if client.node_of(code) != Some(from) => {}
            Tiding::Adrift(code) => self.set_adrift(client, code),
            Tiding::Matched(code) => client.set_matched(code),
            Tiding::Seeks(is_seeking) => drop(client.set_seeking(is_seeking)),
        }
    }

    /// Notes that a room has lost a connection that follows it, which will be brought back.
    pub(crate) fn set_adrift(&self, connection: &Connection, code: RoomCode) {
        connection.set_adrift(code, false);
        self.drifting.notify_one();
    }

    /// The same, after a try has failed and the client has been told.
    pub(crate) fn leave_adrift(&self, connection: &Connection, code: RoomCode) {
        connection.set_adrift(code, true);
        self.drifting.notify_one();
    }
}

fn alive(known: &[Weak<Connection>]) -> impl DoubleEndedIterator<Item = Arc<Connection>> {
    known.iter().filter_map(Weak::upgrade)
}

fn newest(
    known: &[Weak<Connection>],
    home: Option<NodeId>,
    number: u64,
) -> Option<Arc<Connection>> {
    alive(known).rfind(|connection| (connection.home(), connection.number) == (home, number))
}

fn enter(known: &mut Vec<Weak<Connection>>, connection: &Arc<Connection>) {
    known.retain(|other| other.strong_count() > 0);
    known.push(Arc::downgrade(connection));
}
