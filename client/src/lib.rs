//! A connection to a Gridhall server, and the terminal client.
//!
//! A [`Link`] is one plain connection. A [`Connection`] outlives its links: it comes back as the
//! same player, follows the same rooms and loses no move. [`play`] and [`replay`] are the terminal
//! client.
//!
//! ```no_run
//! use gridhall_client::{Connection, Event};
//! use gridhall_protocol::{Hello, Message, Quick, Request};
//!
//! # async fn example() -> Result<(), Box<dyn std::error::Error>> {
//! let hello = Hello::builder().name("Ola").build();
//! let (mut connection, _welcome) = Connection::open("localhost".parse()?, hello).await?;
//! connection.send(Request::Quick(Quick::builder().game("caro").build())).await;
//! while let Some(event) = connection.next().await {
//!     if let Event::Message(Message::Room(room)) = event {
//!         println!("playing in {}", room.code);
//!     }
//! }
//! # Ok(())
//! # }
//! ```

mod app;
mod board;
mod draw;
mod games;
mod labels;
mod language;
mod net;
mod profile;
mod runtime;
mod screen;
#[cfg(test)]
mod tests;
mod text;
mod theme;

pub use net::{
    Address, BadAddress, Connection, Destination, Event, InvitationLink, Invite, Link, LinkError,
    StudyLink, TournamentLink,
};
pub use profile::{Profile, ProfileError};
pub use runtime::{Host, PlayError, PlayOptions, ReplayOptions, Reviewer, play, replay};
pub use theme::Theme;
