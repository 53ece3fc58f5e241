//! Connecting to NATS.

use std::time::Duration;

use async_nats::connection::State;
use async_nats::{Client, ConnectOptions, ServerAddr};
use percent_encoding::percent_decode_str;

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
    options.reconnect_delay_callback(soon).connect(servers).await.map_err(NatsError::new)
}

pub(crate) fn is_connected(client: &Client) -> bool {
    client.connection_state() == State::Connected
}
