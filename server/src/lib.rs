//! The Gridhall server. It alone judges moves and results, and stores each before anyone sees it.
//!
//! ```
//! use gridhall_server::{Config, Database, Server};
//! use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
//!
//! # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
//! # let folder = tempfile::tempdir()?;
//! # let file = folder.path().join("games.db");
//! let server = Server::start(Config::new(Database::Sqlite(file))).await?;
//! let mut client = BufReader::new(server.connect());
//! client.write_all(b"{\"type\": \"ping\"}\n").await?;
//! assert_eq!(client.lines().next_line().await?.as_deref(), Some(r#"{"type":"pong"}"#));
//! server.shutdown().await;
//! # Ok(()) }
//! ```
//!
//! [`Server`] runs as a [`Config`] says, and a [`BotNode`] thinks for a cluster. An operator has
//! [`give_order`], [`backup`] and [`copy_to_postgres`]. [`review_game`] needs no server.

mod archive;
mod bots;
mod calendar;
mod cluster;
mod config;
mod connection;
mod depict;
mod gateway;
mod give_order;
mod hub;
mod limits;
mod lobby;
mod matchmaker;
mod metrics;
mod names;
mod nats;
mod network;
mod node_id;
mod notes;
mod operator;
mod passwords;
mod peers;
mod rating;
mod refresh;
mod review;
mod room;
mod room_tasks;
mod server;
mod services;
mod session;
mod store;
mod timing;
mod upkeep;
mod uptime;
mod web_origin;
mod wishes;

pub use bots::BotNode;
pub use config::{Config, Pages};
pub use give_order::give_order;
pub use limits::Limits;
pub use nats::NatsError;
pub use network::{Network, NetworkError};
pub use operator::{Order, OrderError};
pub use review::review_game;
pub use server::{Server, StartError};
pub use store::{Copied, Database, DatabaseError, backup, copy_to_postgres};
pub use timing::Timing;
pub use web_origin::{WebOrigin, WebOriginError};
