use std::time::Duration;

use tokio::time::sleep;

use crate::hub::Hub;
use crate::services::Services;

/// Records the uptime while games may need it, which also finds out when a failing disk has
/// recovered, and clears out what has expired.
pub(crate) async fn upkeep(hub: &Hub) {
    let Services { store, timing, lobby, .. } = &*hub.services;
    let record_uptime = async {
        for second in 1u64.. {
            sleep(Duration::from_secs(1)).await;
            let every = if hub.rooms.in_memory() > 0 { 5 } else { 60 };
            if second % every == 0 || !store.is_healthy() {
                store.save_uptime().await.ok();
            }
        }
    };
    let sweep = async {
        loop {
            sleep(timing.unused.min(Duration::from_secs(60))).await;
            hub.services.usage.forget_idle();
            hub.services.directory.sweep();
            if hub.services.remote_lobby().is_none() {
                store.expire_guests(timing.unused, || lobby.online_ids()).await.ok();
            }
        }
    };
    tokio::join!(record_uptime, sweep);
}
