//! What sessions, rooms and the lobby say to each other. It is plain data, so that it can cross to
//! another node. All nodes of a cluster are of one version, so it may change freely.

mod client;
mod lobby;
mod room;

use gridhall_protocol::{PlayerId, Refusal, RoomCode};
use serde::{Deserialize, Serialize};

pub(crate) use client::{Card, Particulars, Refresh, Tiding, Whom};
pub(crate) use lobby::{Listing, News, Terms, Wish};
pub(crate) use room::{Departure, Errand};

use crate::node_id::NodeId;
use crate::uptime::Time;

/// What one node sends another.
#[derive(Serialize, Deserialize)]
pub(crate) enum Note {
    /// Says nothing, but shows by its number whether earlier notes were lost.
    Nothing,
    /// Games can go on at the sender, whose uptime this is.
    Pulse(Time),
    /// The sender has forgotten the receiver's clients and rooms, and the receiver must do likewise.
    Reset,
    /// The sender has shut down.
    Farewell,
    /// With the number that its answer must carry, if one is wanted.
    Call(Option<u64>, Box<Call>),
    Answer(u64, Result<Reply, Refusal>),
    /// For the receiver's client of this player and number.
    Tiding(PlayerId, u64, Tiding),
    /// The sender no longer has that client.
    Gone(PlayerId, u64),
    /// For the lobby, from one of the sender's rooms.
    News(News),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Call {
    Room(RoomCode, Errand<Card>),
    Lobby(Card, Wish),
    Refresh(Refresh),
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Reply {
    Done,
    /// Nothing was done: that node has the room.
    Elsewhere(NodeId),
    /// The rooms to tell of a closed connection, and whether its player still counts as online.
    Departed(Vec<RoomCode>, bool),
}
