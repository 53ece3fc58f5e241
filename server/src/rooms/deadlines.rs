//! Waking the rooms whose stored deadlines have come, whether or not anybody is in them.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use tokio::time::{Instant, sleep_until, timeout_at};

use super::registry::Rooms;
use super::request::RoomRequest;

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// How many rooms are woken at once.
const AT_ONCE: u32 = 256;

impl Rooms {
    pub(crate) async fn watch_deadlines(self: &Arc<Self>) {
        let store = &self.store;
        // A room that is slow to answer holds up no other.
        let (mut asked, mut answers) = (HashSet::new(), FuturesUnordered::new());
        loop {
            let next_look = Instant::now() + POLL_INTERVAL;
            let due = match store.is_leader() && store.is_healthy() {
                true => store.due_rooms(AT_ONCE).await.unwrap_or_default(),
                false => Vec::new(),
            };
            let mut has_backlog = due.len() == AT_ONCE as usize;
            for code in due.into_iter().filter(|&code| asked.insert(code)) {
                answers
                    .push(async move { (code, self.request(code, RoomRequest::Deadline).await) });
            }
            while let Ok(Some((code, outcome))) = timeout_at(next_look, answers.next()).await {
                asked.remove(&code);
                has_backlog &= outcome.is_ok();
            }
            if !has_backlog {
                sleep_until(next_look).await;
            }
        }
    }
}
