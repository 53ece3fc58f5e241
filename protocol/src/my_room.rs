use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::tournament::TournamentGame;
use crate::{GameResult, Offer, Player, RoomCode, SeatIndex, Status, TimeControl};

/// One of your unfinished rooms, or one whose game ended while you did not follow it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct MyRoom {
    /// What `join` and `dismiss` take.
    pub code: RoomCode,
    /// Its game's id.
    pub game_id: Uuid,
    /// The game's spec.
    pub game: String,
    /// How far the game is.
    pub status: Status,
    /// By seat; null for an empty one.
    pub players: [Option<Player>; 2],
    /// Yours.
    pub seat: SeatIndex,
    /// Whether the game waits for your move.
    pub your_turn: bool,
    /// The position now.
    pub position: String,
    /// The number of moves played.
    pub plies: usize,
    /// Null for no clock.
    pub clock: Option<TimeControl>,
    /// Whether it counts for ratings.
    pub rated: bool,
    /// Whether the lobby lists it.
    pub public: bool,
    /// Whether you have both seats.
    pub hotseat: bool,
    /// Whether no second person plays.
    pub solo: bool,
    /// Whether both players are expected to stay until the end.
    pub live: bool,
    /// The one that its game belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentGame>,
    /// How long until the side to move runs out of time, while a clock runs.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub left_ms: Option<u64>,
    /// In a waiting room: how long it is kept for you.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_in_ms: Option<u64>,
    /// The offer that awaits an answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub offer: Option<Offer>,
    /// How the game ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<GameResult>,
}
