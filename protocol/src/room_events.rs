//! What happens in a room, as its followers are told.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Clock, Detail, GameResult, RoomCode, SeatIndex, SeatRating};

/// The fields of `moved`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Moved {
    /// The room.
    pub code: RoomCode,
    /// The event's number in the room.
    pub seq: u64,
    /// The number of moves played before this one.
    pub ply: usize,
    /// Who played it.
    pub seat: SeatIndex,
    /// The move, in its canonical spelling.
    #[serde(rename = "move")]
    pub text: String,
    /// Who is to move next; null once the game is over.
    pub turn: Option<SeatIndex>,
    /// Absent in a game with no clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
    /// The position after the move, for a client that asked for detail.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Filled in for a client that asked for detail.
    #[serde(flatten)]
    pub detail: Detail,
}

/// The fields of `over`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Over {
    /// The room.
    pub code: RoomCode,
    /// The event's number in the room.
    pub seq: u64,
    /// How it ended.
    #[serde(flatten)]
    pub result: GameResult,
    /// Games won in this room by each seat's player, this one included.
    pub score: [u32; 2],
    /// The clock, stopped.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
}

/// The fields of `rated`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Rated {
    /// The room.
    pub code: RoomCode,
    /// By seat, each with its `change`.
    pub ratings: [SeatRating; 2],
}

/// The fields of `presence`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Presence {
    /// The room.
    pub code: RoomCode,
    /// Whose seat.
    pub seat: SeatIndex,
    /// Whether they are there.
    pub online: bool,
    /// The time until the opponent may `claim` the game, while that is counting down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
}

/// The fields of `absent`. With neither `claim_in_ms` nor `result`, the countdown has stopped.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Absent {
    /// The room. `join` stops the countdown.
    pub code: RoomCode,
    /// Your seat there.
    pub seat: SeatIndex,
    /// The time until the opponent may `claim` the game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
    /// How the game has ended without you.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
}

/// The fields of `left`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Left {
    /// The room.
    pub code: RoomCode,
    /// Whether it has closed since one of its players was deleted.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub player_deleted: bool,
}

impl From<RoomCode> for Left {
    fn from(code: RoomCode) -> Left {
        Left { code, player_deleted: false }
    }
}
