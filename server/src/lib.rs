//! The Gridhall server. It alone judges moves and results, and stores each before anyone sees it.
//!
//! ```
//! use gridhall_server::{Config, Server};
//! use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! let server = Server::start(Config::new(folder.path().join("games.db"))).await?;
//! let mut client = BufReader::new(server.connect());
//! client.write_all(b"{\"type\": \"ping\"}\n").await?;
//! assert_eq!(client.lines().next_line().await?.as_deref(), Some(r#"{"type":"pong"}"#));
//! server.shutdown().await;
//! # Ok(()) }
//! ```

mod addresses;
mod bot_pool;
mod config;
mod connection;
mod gateway;
mod hub;
mod lan;
mod lobby;
mod matchmaker;
mod metrics;
mod outbox;
mod quota;
mod room;
mod rooms;
mod server;
mod session;
mod store;
mod uptime;

pub use config::{Config, Limits, Timing};
pub use ipnet::IpNet;
pub use lan::lan_address;
pub use server::Server;
pub use store::{DatabaseError, backup};
