//! What the lobby is asked and told.

use gridhall_protocol::{Absent, Challenge, ChatLine, ListedRoom, PlayerId, RoomCode, TimeControl};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

/// What a connection can ask of the lobby.
#[derive(Serialize, Deserialize)]
pub(crate) enum Wish {
    Arrive {
        follows: bool,
    },
    /// It has closed, while it followed these rooms.
    Depart {
        rooms: Vec<RoomCode>,
        has_sought: bool,
    },
    Follow(bool),
    /// A line that has been stored.
    Say(ChatLine),
    Seek(Terms),
    /// Ends its player's seek.
    Cancel,
    /// Ends its own seek, if it has one.
    Withdraw,
    /// This room may have just been listed as waiting.
    Fill(RoomCode),
    Challenge(Challenge, Terms),
    AnswerChallenge {
        id: Uuid,
        accept: bool,
    },
    /// Its player now blocks this one.
    Part(PlayerId),
}

/// What two players must both want to be paired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// In its canonical spelling.
    pub(crate) game: String,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) rated: bool,
}

/// What a room tells the lobby.
#[derive(Serialize, Deserialize)]
pub(crate) enum News {
    /// Shows a public room, or with `None` hides it.
    Listed(RoomCode, Option<Box<Listing>>),
    /// This player's game is starting.
    Seated(PlayerId),
    /// For all of this player's connections.
    Absent(PlayerId, Absent),
}

/// A public room.
#[derive(Serialize, Deserialize)]
pub(crate) struct Listing {
    pub(crate) room: ListedRoom,
    /// Whether quick match paired its players.
    pub(crate) is_matched: bool,
}
