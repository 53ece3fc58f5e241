use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::tournament::TournamentGame;
use crate::{ChatLine, Clock, Player, RoomCode, SeatIndex, SeatRating};

/// The whole truth about a room: enough to draw the screen. It replaces what a client knew.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Room {
    /// What others join by.
    pub code: RoomCode,
    /// A link to pass on.
    pub invite: String,
    /// The number of the latest event that this includes.
    pub seq: u64,
    /// Rises with each takeback, rematch and restart.
    pub epoch: u32,
    /// This game's id; a rematch or restart gets a new one.
    pub game_id: Uuid,
    /// The game's spec, in its canonical spelling.
    pub game: String,
    /// How far the game is.
    pub status: Status,
    /// Yours, or null when watching. In hot seat it is 0, and you move for both.
    pub seat: Option<SeatIndex>,
    /// Whether the lobby lists it.
    pub public: bool,
    /// Whether it counts for ratings.
    pub rated: bool,
    /// Whether one player has both seats.
    pub hotseat: bool,
    /// Whether no second person plays, as in hot seat or against the server's own bot. Only then
    /// are `pause` and `restart` allowed.
    #[serde(default)]
    pub solo: bool,
    /// Whether both players are expected to stay until the end, so that one who is away on their
    /// turn soon forfeits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub live: bool,
    /// Whether play and time are stopped.
    pub paused: bool,
    /// By seat; null for an empty one.
    pub players: [Option<Seated>; 2],
    /// The position that the game began from; null for the standard start.
    pub start: Option<String>,
    /// The moves so far.
    pub moves: Vec<String>,
    /// The seat that played each of `moves`.
    pub movers: Vec<SeatIndex>,
    /// The position now.
    pub position: String,
    /// Who is to move; null once the game is over.
    pub turn: Option<SeatIndex>,
    /// Null in a game with no clock.
    pub clock: Option<Clock>,
    /// Time played so far. It runs while the game is on and not paused.
    pub elapsed_ms: u64,
    /// How much longer the time waits for the side to move, whom a fault has cut off, unless they come online.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub held_ms: Option<u64>,
    /// In a matched game: the time left for both sides' first moves, before it is aborted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub abort_in_ms: Option<u64>,
    /// In a waiting room: how long it is kept for its owner. That stands still while they are there.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expires_in_ms: Option<u64>,
    /// Such a game has no abort, takeback or rematch.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tournament: Option<TournamentGame>,
    /// In a tournament: the time that the side to move has left for its first move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub no_show_in_ms: Option<u64>,
    /// The offer that awaits an answer.
    pub offer: Option<Offer>,
    /// How the game ended.
    pub result: Option<GameResult>,
    /// Games won in this room by the player now in each seat.
    pub score: [u32; 2],
    /// How many people are watching.
    #[serde(default)]
    pub watchers: usize,
    /// The latest chat that is for you, oldest first.
    pub chat: Vec<ChatLine>,
    /// Filled in for a client that asked for detail.
    #[serde(flatten)]
    pub detail: Detail,
}

/// How far a room's game is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// A seat is empty.
    Waiting,
    /// The game is on.
    Playing,
    /// The game has ended.
    Over,
}

/// A player in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Seated {
    /// Who it is.
    #[serde(flatten)]
    pub player: Player,
    /// False while they are away.
    pub online: bool,
    /// Whether they have been banned during this game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub banned: bool,
    /// The time until the opponent may `claim` the game, while that is counting down.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub claim_in_ms: Option<u64>,
    /// Only in a rated room.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<SeatRating>,
}

/// What can be offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum OfferKind {
    /// End the game drawn.
    Draw,
    /// Rewind to the start of the asker's last turn.
    Takeback,
    /// Play again, with the seats swapped.
    Rematch,
}

/// An offer that awaits an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Offer {
    /// Who made it.
    pub seat: SeatIndex,
    /// What they offer.
    pub what: OfferKind,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GameResult {
    /// Null for a draw or an aborted game.
    pub winner: Option<SeatIndex>,
    /// The game's own reason, or `resign`, `agreement`, `timeout`, `abandoned` or `aborted`.
    pub reason: String,
}

/// What a client with no rules of its own needs to draw a position. Cells are written `a1`,
/// counted from the bottom left, in every game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Detail {
    /// Every legal move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub legal: Option<Vec<String>>,
    /// The cells that the last move stopped on, from start to end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub path: Vec<String>,
    /// The cells of the pieces that the last move captured.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub taken: Vec<String>,
    /// The cells of the winning line.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<String>,
    /// In Renju, with Black to move: the free points where it may not play.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub forbidden: Vec<ForbiddenPoint>,
}

/// A point where Black may not play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ForbiddenPoint {
    /// Where.
    pub cell: String,
    /// What a stone there would make: `overline`, `double_four` or `double_three`.
    pub why: String,
}
