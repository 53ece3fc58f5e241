//! The fields of the requests with which every client begins and plays.

use bon::Builder;
use derive_new::new;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::flag::null_is_false;
use crate::{RoomCode, SeatIndex, TimeControl, Token, VERSION};

/// The fields of `hello`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[builder(on(String, into))]
#[non_exhaustive]
pub struct Hello {
    /// The protocol version: 1.
    #[builder(default = VERSION)]
    pub protocol: u32,
    /// 1 to 24 characters. With a guest's token, it replaces the earlier name; an account keeps
    /// its username.
    pub name: String,
    /// An avatar's name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub avatar: Option<String>,
    /// From an earlier `welcome`, to come back as that player.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub token: Option<Token>,
    /// Whether `room` and `moved` should carry what a client with no rules needs.
    #[builder(default)]
    #[serde(default, deserialize_with = "null_is_false")]
    pub detail: bool,
    /// Whether a program plays.
    #[builder(default)]
    #[serde(default, deserialize_with = "null_is_false")]
    pub bot: bool,
}

/// The fields of `create`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[builder(on(String, into))]
#[non_exhaustive]
pub struct Create {
    /// The game's spec.
    pub game: String,
    /// Yours; random if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<SeatIndex>,
    /// The name of a server's bot, to take the other seat. `match` is the ladder's level that suits you.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<String>,
    /// Whether you take both seats.
    #[builder(default)]
    #[serde(default, deserialize_with = "null_is_false")]
    pub hotseat: bool,
    /// Whether the lobby lists the room.
    #[builder(default)]
    #[serde(default, deserialize_with = "null_is_false")]
    pub public: bool,
    /// No clock if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// A position to start from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<String>,
    /// Whether the game counts for ratings. Only between accounts, from the standard start.
    #[builder(default)]
    #[serde(default, deserialize_with = "null_is_false")]
    pub rated: bool,
}

/// The fields of `quick`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, Builder)]
#[builder(on(String, into))]
#[non_exhaustive]
pub struct Quick {
    /// The game's spec.
    pub game: String,
    /// No clock if absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<TimeControl>,
    /// Whether the game counts for ratings. It needs an account.
    #[builder(default)]
    #[serde(default, deserialize_with = "null_is_false")]
    pub rated: bool,
}

/// The game that a request is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, new)]
#[non_exhaustive]
pub struct GameRef {
    /// The room.
    pub code: RoomCode,
    /// The room's `epoch` as you last saw it. If given and old, the request is refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub epoch: Option<u32>,
}
