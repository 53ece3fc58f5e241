//! Keeping this node's lease, and learning from it which nodes live.

use std::sync::Arc;
use std::time::{Duration, Instant};

use gridhall_protocol::{ErrorCode, Refusal};

use super::membership::Membership;
use crate::hub::Hub;
use crate::room_tasks::Errand;
use crate::store::LEASE_TERM;
use crate::uptime::Need;

const RENEW_EVERY: Duration = Duration::from_millis(500);

/// Clocks stop while a renewal takes longer than this.
const SLOW_RENEWAL: Duration = Duration::from_secs(1);

/// A node that cannot reach NATS, or cannot write, renews nothing. If it alone is in trouble, the
/// others take its rooms.
pub(crate) async fn keep_lease(hub: &Arc<Hub>) {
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
        store.uptime.expect_by(Need::Lease, Some(asked_at + SLOW_RENEWAL));
        let trouble = |cause| Err(Refusal::new(ErrorCode::Unavailable, cause));
        let renewal = match is_connected {
            false => trouble("NATS cannot be reached"),
            // With no lease at all, writes cannot work until it has a new one.
            true if store.save_uptime().await.is_ok() || store.has_lost_lease().await => {
                store.renew_lease().await
            }
            true => trouble("the database takes no writes"),
        };
        match (store.uptime.set(Need::Lease, renewal.is_ok()), &renewal) {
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
            if renewal.is_anew {
                peers.others().into_iter().for_each(|node| member.reset(node));
            }
        }
    }
}
