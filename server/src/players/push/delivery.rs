//! Sending the stored pushes, and trying again.

use std::collections::HashSet;
use std::time::Duration;

use axum::http::{Response, StatusCode, header};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use gridhall_protocol::Refusal;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, sleep_until, timeout, timeout_at};

use super::Pushes;
use super::endpoint::{Clients, Endpoint};
use super::store::Push;

const POLL_INTERVAL: Duration = Duration::from_secs(1);
const AT_ONCE: u32 = 256;
const TIMEOUT: Duration = Duration::from_secs(10);

/// With the usual delay, the last comes a day after the first.
const MAX_TRIES: u32 = 10;

const LONGEST_RETRY_AFTER: Duration = Duration::from_hours(24);

enum Outcome {
    Delivered,
    /// The subscription has ended.
    Gone,
    /// Trying again would not help.
    Refused(String),
    /// With how long the service asks to be left alone.
    Failed(String, Duration),
}

fn outcome<Body>(response: &Response<Body>) -> Outcome {
    let status = response.status();
    let seconds = response.headers().get(header::RETRY_AFTER);
    let seconds = seconds.and_then(|value| value.to_str().ok()?.parse().ok());
    let pause = Duration::from_secs(seconds.unwrap_or(0)).min(LONGEST_RETRY_AFTER);
    match status {
        StatusCode::NOT_FOUND | StatusCode::GONE => Outcome::Gone,
        StatusCode::TOO_MANY_REQUESTS => Outcome::Failed(status.to_string(), pause),
        _ if status.is_server_error() => Outcome::Failed(status.to_string(), pause),
        _ if status.is_success() => Outcome::Delivered,
        _ => Outcome::Refused(status.to_string()),
    }
}

impl Pushes {
    pub(crate) async fn keep_sending(&self) {
        // A service that is slow to answer holds up no other.
        let (mut begun, mut sending) = (HashSet::new(), FuturesUnordered::new());
        loop {
            let next_look = Instant::now() + POLL_INTERVAL.min(self.delay);
            let due = match self.store.is_leader() && self.store.is_healthy() {
                true => self.store.due_pushes(AT_ONCE).await.unwrap_or_default(),
                false => Vec::new(),
            };
            let mut has_backlog = due.len() == AT_ONCE as usize;
            for push in due {
                // One at a time to each browser, so that a later push is never overtaken.
                if begun.len() < AT_ONCE as usize && begun.insert(push.endpoint.clone()) {
                    sending.push(async move { (self.deliver(&push).await, push.endpoint) });
                }
            }
            while let Ok(Some((stored, endpoint))) = timeout_at(next_look, sending.next()).await {
                begun.remove(&endpoint);
                has_backlog &= stored.is_ok();
            }
            if !has_backlog {
                sleep_until(next_look).await;
            }
        }
    }

    /// Tries once, and stores what is left to do.
    async fn deliver(&self, push: &Push) -> Result<(), Refusal> {
        let tries = push.tries + 1;
        match self.send(push).await? {
            Outcome::Delivered => drop(self.metrics.pushes.inc()),
            Outcome::Gone => return self.store.end_subscription(push.endpoint.clone(), None).await,
            Outcome::Failed(_, pause) if tries < MAX_TRIES => {
                let wait = pause.max(self.delay * 3u32.pow(tries));
                return self.store.postpone_push(push, self.store.now() + wait).await;
            }
            Outcome::Refused(cause) | Outcome::Failed(cause, _) => {
                self.metrics.push_failures.inc();
                tracing::debug!(cause, "a push is given up");
            }
        }
        self.store.remove_push(push).await
    }

    async fn send(&self, push: &Push) -> Result<Outcome, Refusal> {
        // The operator may no longer name its host.
        let Ok(endpoint) = Endpoint::parse(&push.endpoint, &self.hosts) else {
            return Ok(Outcome::Gone);
        };
        let key = self.key().await?;
        let Some(request) = push.subscription.request(&endpoint.url, key, &push.topic, &push.json)
        else {
            return Ok(Outcome::Gone);
        };
        let start = async || spawn_blocking(Clients::new).await.expect("the clients start");
        let client = self.clients.get_or_init(start).await.of(&endpoint);
        Ok(match timeout(TIMEOUT, client.request(request)).await {
            Ok(Ok(response)) => outcome(&response),
            Ok(Err(cause)) => Outcome::Failed(cause.to_string(), Duration::ZERO),
            Err(cause) => Outcome::Failed(cause.to_string(), Duration::ZERO),
        })
    }
}
