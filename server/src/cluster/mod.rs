//! Many nodes as one server. PostgreSQL says which nodes live and which owns each room, and the
//! longest-standing one holds the lobby. All else is notes between two nodes, over NATS.
//!
//! A room or the lobby knows another node's client by a stand-in [`crate::connection::Connection`],
//! so neither cares where its clients are. When notes may have been lost, both nodes forget what
//! they knew of each other, and each brings its own clients back.

mod lease;
mod membership;
mod pulse;
mod reception;

use std::sync::Arc;

use async_nats::Subscriber;

pub(crate) use lease::keep_lease;

use crate::hub::Hub;

/// Acts on the other nodes' notes, sends them this one's, and thinks for their bots.
pub(crate) async fn talk_to_peers(hub: Arc<Hub>, inbox: Subscriber) {
    let Some(peers) = &hub.services.peers else { return };
    tokio::join!(
        reception::receive(&hub, peers, inbox),
        peers.keep_sending(),
        pulse::send_pulses(peers, &hub.services.store.uptime),
        hub.services.bots.lend()
    );
}
