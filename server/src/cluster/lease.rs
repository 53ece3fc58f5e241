//! Keeping this node's lease, and learning from it which nodes live.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridhall_protocol::{ErrorCode, Refusal};

use super::Cluster;
use crate::rooms::{RoomRequest, Rooms};
use crate::store::{Dependency, LEASE_TERM, Store};

const RENEW_EVERY: Duration = Duration::from_millis(500);

/// Clocks stop while a renewal takes longer than this.
const SLOW_RENEWAL: Duration = Duration::from_secs(1);

/// A node that cannot reach NATS, or cannot write, renews nothing. If it alone is in trouble, the
/// others take its rooms.
pub(crate) async fn keep_lease(store: &Store, rooms: &Arc<Rooms>, cluster: Option<&Cluster>) {
    let (mut was_connected, mut renewed_at) = (true, Instant::now());
    while store.has_lease() {
        tokio::time::sleep(RENEW_EVERY).await;
        let is_connected = cluster.is_none_or(|cluster| cluster.peers.is_connected());
        if let Some(cluster) = cluster.filter(|_| was_connected && !is_connected) {
            cluster.lose_touch();
        }
        was_connected = is_connected;
        let asked_at = Instant::now();
        store.uptime.expect_by(Dependency::Lease, Some(asked_at + SLOW_RENEWAL));
        let trouble = |cause| Err(Refusal::new(ErrorCode::Unavailable, cause));
        let renewal = match is_connected {
            false => trouble("NATS cannot be reached"),
            // With no lease at all, writes cannot work until it has a new one.
            true if store.save_uptime().await.is_ok() || store.has_lost_lease().await => {
                store.renew_lease().await
            }
            true => trouble("the database takes no writes"),
        };
        match (store.uptime.set(Dependency::Lease, renewal.is_ok()), &renewal) {
            (true, Ok(_)) => tracing::info!("this node's lease is renewed again; play resumes"),
            (true, Err(cause)) => {
                tracing::error!(%cause, "cannot renew this node's lease; clocks stop")
            }
            _ => {}
        }
        if renewal.is_ok() {
            renewed_at = asked_at;
        } else if let Some(cluster) = cluster.filter(|_| renewed_at.elapsed() > LEASE_TERM) {
            cluster.close_clients_if_left_behind().await;
        }
        let Ok(renewal) = renewal else { continue };
        if renewal.is_new_lease {
            tracing::warn!("this node's lease had ended; it lets go of its rooms and joins anew");
            rooms.request_all(RoomRequest::Evict);
        }
        if let Some(cluster @ Cluster { peers, .. }) = cluster {
            cluster.change_roster(|| peers.set_roster(renewal.nodes, asked_at));
            if renewal.is_new_lease {
                peers.others().into_iter().for_each(|node| cluster.reset(node));
            }
        }
    }
}
