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
mod archive;
mod bot_pool;
mod cluster;
mod config;
mod connection;
mod depict;
mod gateway;
mod hall;
mod hub;
mod lan;
mod lobby;
mod matchmaker;
mod metrics;
mod names;
mod operator;
mod outbox;
mod passwords;
mod quota;
mod rating;
mod review;
mod room;
mod rooms;
mod server;
mod session;
mod store;
mod uptime;

pub use cluster::{BotNode, NatsError};
pub use config::{Config, Limits, Timing};
pub use ipnet::IpNet;
pub use lan::lan_address;
pub use operator::{Order, OrderError};
pub use review::review_game;
pub use server::{Server, StartError, give_order};
pub use store::{Database, DatabaseError, backup, copy_to_postgres};
