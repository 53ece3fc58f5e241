//! Keeping this node's lease, and what it does when it loses touch with another node.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridhall_protocol::{ErrorCode, Message, Refusal};

use super::note::{Call, Note};
use super::peers::{NodeId, Peers};
use crate::connection::{Connection, Refresh, Whom};
use crate::hall::Wish;
use crate::hub::Hub;
use crate::rooms::Errand;
use crate::store::LEASE_TERM;
use crate::uptime::Need;

const RENEW_EVERY: Duration = Duration::from_millis(500);

/// A node that cannot reach NATS, or cannot write, renews nothing. If it alone is in trouble, the
/// others take its rooms; if all are, the time stands still.
pub(crate) async fn keep_membership(hub: &Arc<Hub>) {
    let store = &hub.services.store;
    let membership = hub.services.peers.as_ref().map(|peers| Membership { hub, peers });
    let (mut was_connected, mut renewed_at) = (true, Instant::now());
    while store.has_lease() {
        tokio::time::sleep(RENEW_EVERY).await;
        let is_connected = membership.is_none_or(|member| member.peers.is_connected());
        if let Some(member) = membership.filter(|_| was_connected && !is_connected) {
            member.lose_touch();
        }
        was_connected = is_connected;
        let asked_at = Instant::now();
        let trouble = |cause| Err(Refusal::new(ErrorCode::Unavailable, cause));
        let renewal = match is_connected {
            false => trouble("NATS cannot be reached"),
            // With no lease at all, writes cannot work until it has a new one.
            true if store.save_uptime().await.is_ok() || store.has_lost_lease().await => {
                store.renew_lease().await
            }
            true => trouble("the database takes no writes"),
        };
        match (store.uptime.set(Need::Cluster, renewal.is_ok()), &renewal) {
            (true, Ok(_)) => tracing::info!("this node's lease is renewed again; play resumes"),
            (true, Err(cause)) => {
                tracing::error!(%cause, "cannot renew this node's lease; clocks stop")
            }
            _ => {}
        }
        if renewal.is_ok() {
            renewed_at = asked_at;
        } else if let Some(member) = membership.filter(|_| renewed_at.elapsed() > LEASE_TERM) {
            member.send_clients_away_if_left_behind().await;
        }
        let Ok(renewal) = renewal else { continue };
        if renewal.is_anew {
            tracing::warn!("this node's lease had ended; it lets go of its rooms and joins anew");
            hub.rooms.tell_all(Errand::Evict);
        }
        if let Some(member @ Membership { peers, .. }) = membership {
            member.reshuffle(|| peers.set_roster(renewal.nodes, asked_at));
            for node in peers.others() {
                if renewal.is_anew { member.reset(node) } else { peers.send(node, &Note::Pulse) }
            }
        }
    }
}

/// Takes a stand-in out of the lobby and the rooms, as if its client had gone.
pub(super) fn dismiss(hub: &Arc<Hub>, stand_in: &Arc<Connection>) {
    if stand_in.outbox.is_closed() {
        return;
    }
    let (lobby, mut rooms) = (&hub.services.lobby, stand_in.close());
    lobby.take_seek_of(stand_in);
    if let (lingering, false) = lobby.depart(stand_in, Vec::new()) {
        rooms.extend(lingering);
    }
    let (hub, stand_in) = (Arc::clone(hub), Arc::clone(stand_in));
    tokio::spawn(async move { hub.rooms.tell_of_departure(&stand_in, rooms, false).await });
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
    fn lose_touch(self) {
        for node in self.peers.others() {
            self.peers.send(node, &Note::Reset);
            self.forget(node);
        }
    }

    /// If the others play on without this node, its clients' clocks run, and they must go there.
    async fn send_clients_away_if_left_behind(self) {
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
                dismiss(self.hub, &connection);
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
