//! Connecting to NATS.

use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, Event, ServerAddr};
use futures_util::StreamExt;
use percent_encoding::percent_decode_str;
use tokio::time::timeout;

/// Names the form of the messages. Nodes that differ in it cannot hear each other.
pub(super) const SUBJECT_ROOT: &str = "gridhall.2";

/// Why NATS cannot be used. It never holds the URL's password.
#[derive(Debug, thiserror::Error)]
#[error("cannot use NATS: {0}")]
pub struct NatsError(String);

impl NatsError {
    pub(crate) fn new(cause: impl ToString) -> NatsError {
        NatsError(cause.to_string())
    }
}

/// `urls` are parted by commas. The client comes back by itself after any later outage.
pub(crate) async fn connect(urls: &str) -> Result<Client, NatsError> {
    let servers: Result<Vec<ServerAddr>, _> = urls.split(',').map(str::parse).collect();
    let servers = servers.map_err(NatsError::new)?;
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let options = match (servers[0].username().map(decoded), servers[0].password().map(decoded)) {
        (Some(user), Some(password)) => ConnectOptions::with_user_and_password(user, password),
        (Some(token), None) => ConnectOptions::with_token(token),
        (None, _) => ConnectOptions::new(),
    };
    // Nodes must notice an outage, and its end, well within the term of a lease.
    let options = options.ping_interval(Duration::from_secs(1)).name("gridhall");
    let soon = |tries| if tries > 1 { Duration::from_millis(200) } else { Duration::ZERO };
    let options = options.reconnect_delay_callback(soon).event_callback(async |event| {
        if let Event::ServerError(cause) = event {
            tracing::error!(%cause, "NATS has refused something");
        }
    });
    let client = options.connect(servers).await.map_err(|cause| {
        let advice = match cause.to_string().contains("certificate") {
            true => "name the authority of its certificate in SSL_CERT_FILE",
            false => "check its URL, and that it is running",
        };
        NatsError::new(format_args!("{cause}; {advice}"))
    })?;
    check_permissions(&client).await?;
    Ok(client)
}

/// NATS drops what a user may not send or get, and stays connected. So a message is sent to oneself
/// on a subject of each kind.
async fn check_permissions(client: &Client) -> Result<(), NatsError> {
    let own = rand::random::<u64>();
    for subject in [format!("{SUBJECT_ROOT}.check.{own}"), client.new_inbox()] {
        let mut echo = client.subscribe(subject.clone()).await.map_err(NatsError::new)?;
        client.publish(subject, "".into()).await.map_err(NatsError::new)?;
        if !matches!(timeout(Duration::from_secs(3), echo.next()).await, Ok(Some(_))) {
            return Err(NatsError::new(
                "its user must be allowed to publish and subscribe to `gridhall.>` and `_INBOX.>`",
            ));
        }
    }
    Ok(())
}

pub(super) fn is_connected(client: &Client) -> bool {
    client.connection_state() == State::Connected
}
