//! The seam between a cluster and the rest of the server: taking each request to the right node.

use std::sync::Arc;

use gridhall_protocol::{Refusal, RoomCode};

use super::Cluster;
use super::message::{PeerMessage, PeerReply, PeerRequest};
use super::peers::out_of_reach;
use crate::lobby::{LobbyReply, LobbyRequest};
use crate::players::Connection;
use crate::rooms::{LobbyEvent, RoomReply, RoomRequest, interrupted};
use crate::store::NodeId;

/// How many nodes a request may be sent to, while its room keeps moving.
const HOPS: usize = 4;

impl Cluster {
    /// The hooks hold it weakly, since it holds what they are in.
    pub(super) fn set_hooks(self: &Arc<Self>) {
        let cluster = Arc::downgrade(self);
        self.rooms.request_hook.set(move |(code, request)| {
            let cluster = cluster.upgrade().ok_or_else(out_of_reach);
            Box::pin(async move { cluster?.route_to_room(code, request).await })
        });
        let cluster = Arc::downgrade(self);
        self.lobby.request_hook.set(move |(from, request)| {
            let cluster = cluster.upgrade().ok_or_else(out_of_reach);
            Box::pin(async move { cluster?.route_to_lobby(&from, request).await })
        });
        let cluster = Arc::downgrade(self);
        self.rooms.lobby_hook.set(move |event| {
            if let Some(cluster) = cluster.upgrade() {
                cluster.notify_lobby(event);
            }
        });
        let (cluster, pool) = (Arc::downgrade(self), Arc::clone(&self.bots.pool));
        self.bots.overflow_hook.set(move |request| match cluster.upgrade() {
            Some(cluster) => cluster.ask_bots(request),
            None => pool.ask(request),
        });
        let peers = Arc::clone(&self.peers);
        self.connections
            .event_hook
            .set(move |(player, event)| peers.send_all(&PeerMessage::ToPlayer(player, event)));
        let peers = Arc::clone(&self.peers);
        self.tournaments
            .event_hook
            .set(move |event| peers.send_all(&PeerMessage::Tournament(event)));
        let peers = Arc::clone(&self.peers);
        self.studies.change_hook.set(move |id| peers.send_all(&PeerMessage::StudyChanged(id)));
        let peers = Arc::clone(&self.peers);
        self.connections.refresh_hook.set(move |refresh| {
            let peers = Arc::clone(&peers);
            Box::pin(async move { peers.call_all(|| PeerRequest::Refresh(refresh.clone())).await })
        });
    }

    async fn route_to_room(
        &self,
        code: RoomCode,
        request: RoomRequest,
    ) -> Result<RoomReply, Refusal> {
        let mut node = self.likely_node(code, &request);
        for _ in 0..HOPS {
            let reply = match node.filter(|&node| node != self.peers.me) {
                None => PeerReply::Room(self.rooms.handle(code, request.clone()).await?),
                Some(node) => {
                    self.metrics.forwarded.inc();
                    let described = request.clone().map(|from| self.describe(&from));
                    Box::pin(self.peers.call(node, PeerRequest::Room(code, described))).await?
                }
            };
            match reply {
                PeerReply::Room(RoomReply::Elsewhere(owner)) => node = Some(owner),
                PeerReply::Room(reply) => return Ok(reply),
                _ => break,
            }
        }
        Err(interrupted())
    }

    /// The node to try first: where the sender follows the room, or for a new room where one of its
    /// players is, so that matched games don't all gather at the lobby's node.
    fn likely_node(&self, code: RoomCode, request: &RoomRequest) -> Option<NodeId> {
        match request {
            RoomRequest::Open { followers, .. } => Some(self.node_of(followers.first()?)),
            RoomRequest::Disconnected { from, .. } => self.proxies.room_node(from, code),
            request => self.proxies.room_node(request.asker()?, code),
        }
    }

    async fn route_to_lobby(
        &self,
        from: &Arc<Connection>,
        request: LobbyRequest,
    ) -> Result<LobbyReply, Refusal> {
        let Some(node) = self.peers.lobby() else { return self.lobby.handle(from, request).await };
        match self.peers.call(node, PeerRequest::Lobby(self.describe(from), request)).await? {
            PeerReply::Lobby(reply) => Ok(reply),
            _ => Err(out_of_reach()),
        }
    }

    fn notify_lobby(&self, event: LobbyEvent) {
        match self.peers.lobby() {
            Some(node) => self.peers.send(node, &PeerMessage::ToLobby(event)),
            None => self.announce(self.peers.me, event),
        }
    }
}
