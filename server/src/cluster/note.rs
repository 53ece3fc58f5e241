//! What nodes say to each other.

use gridhall_protocol::{ListedRoom, PlayerId, Refusal, RoomCode};
use serde::{Deserialize, Serialize};

use super::NodeId;
use crate::connection::{Card, Refresh, Tiding};
use crate::hall::Wish;
use crate::lobby::News;
use crate::rooms::Errand;

#[derive(Serialize, Deserialize)]
pub(crate) enum Note {
    /// Says nothing, but shows by its number whether earlier notes were lost.
    Pulse,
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
    Listing(Box<ListedRoom>),
    /// Nothing was done: that node has the room.
    Elsewhere(NodeId),
    /// The rooms to tell of a closed connection, and whether its player still counts as online.
    Departed(Vec<RoomCode>, bool),
}
