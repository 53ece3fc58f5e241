//! What this node does when another comes or goes, or when it loses touch with one.

use std::sync::Arc;

use gridhall_protocol::Message;

use crate::connection::Connection;
use crate::hub::Hub;
use crate::node_id::NodeId;
use crate::notes::{Call, Departure, Note, Refresh, Whom, Wish};
use crate::peers::Peers;
use crate::room_tasks::Errand;

/// Takes a stand-in out of the lobby and the rooms, as if its client had gone.
pub(super) fn dismiss(hub: &Arc<Hub>, stand_in: &Arc<Connection>, how: Departure) {
    if stand_in.outbox.is_closed() {
        return;
    }
    let (lobby, mut rooms) = (&hub.services.lobby, stand_in.close());
    lobby.take_seek_of(stand_in);
    if let (lingering, false) = lobby.depart(stand_in, Vec::new()) {
        rooms.extend(lingering);
    }
    let (hub, stand_in) = (Arc::clone(hub), Arc::clone(stand_in));
    tokio::spawn(async move { hub.rooms.tell_of_departure(&stand_in, rooms, how).await });
}

#[derive(Clone, Copy)]
pub(super) struct Membership<'a> {
    pub(super) hub: &'a Arc<Hub>,
    pub(super) peers: &'a Peers,
}

impl Membership<'_> {
    /// Follows a `change` to the roster, which gives the nodes that have gone.
    pub(super) fn reshuffle(self, change: impl FnOnce() -> Vec<NodeId>) {
        let (services, last_lobby) = (&self.hub.services, self.peers.lobby());
        for node in change() {
            tracing::info!(node = node.0, "a node has gone");
            self.forget(node);
        }
        match (last_lobby, self.peers.lobby()) {
            (before, now) if before == now => return,
            (None, _) => services.lobby.clear(),
            (_, None) => {
                let services = Arc::clone(services);
                tokio::spawn(async move {
                    services.lobby.set_chat(services.store.lobby_chat().await.unwrap_or_default());
                });
            }
            _ => {}
        }
        self.rejoin_lobby();
    }

    pub(super) fn reset(self, node: NodeId) {
        self.peers.send(node, &Note::Reset);
        self.start_afresh_with(node);
    }

    pub(super) fn start_afresh_with(self, node: NodeId) {
        self.forget(node);
        if self.peers.lobby() == Some(node) {
            self.rejoin_lobby();
        }
        // A ban or a logout may have been among what was lost.
        let services = Arc::clone(&self.hub.services);
        tokio::spawn(async move {
            services.refresh_without_fail(&Refresh { whom: Whom::Everyone, tell: None }).await;
        });
    }

    /// For when NATS has gone. If the note is lost, the gap that it leaves says the same.
    pub(super) fn lose_touch(self) {
        for node in self.peers.others() {
            self.peers.send(node, &Note::Reset);
            self.forget(node);
        }
    }

    /// If the others play on without this node, its clients' clocks run, and they must go there.
    pub(super) async fn send_clients_away_if_left_behind(self) {
        let services = &self.hub.services;
        if self.peers.hears_pulse() || services.store.has_lost_lease().await {
            let connections = services.directory.all();
            let clients = connections.iter().filter(|known| known.home().is_none());
            clients.for_each(|client| client.outbox.close());
        }
    }

    /// Drops a node's clients and listings, and sets this node's clients adrift from its rooms.
    fn forget(self, node: NodeId) {
        let services = &self.hub.services;
        self.peers.fail_calls(node);
        services.lobby.unlist_rooms_of(node);
        for connection in services.directory.all() {
            if connection.home() == Some(node) {
                dismiss(self.hub, &connection, Departure::CutOff);
            }
            for code in connection.rooms_at(node) {
                services.directory.set_adrift(&connection, code);
            }
        }
    }

    /// Tells a lobby that knows nothing of this node about its clients and rooms.
    fn rejoin_lobby(self) {
        let services = &self.hub.services;
        for client in services.directory.all().iter().filter(|known| known.home().is_none()) {
            if client.set_seeking(false) {
                client.send(&Message::Cancelled);
            }
            let follows = client.follows_lobby();
            match self.peers.lobby() {
                None => services.lobby.arrive(client, follows),
                Some(lobby) => {
                    let arrival = Call::Lobby(client.card(self.peers.me), Wish::Arrive { follows });
                    self.peers.send(lobby, &Note::Call(None, Box::new(arrival)));
                }
            }
        }
        self.hub.rooms.tell_all(Errand::Relist);
    }
}
