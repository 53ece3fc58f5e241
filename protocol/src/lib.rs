//! The messages of Gridhall's wire protocol. It knows no server and no UI.
//!
//! A client sends [`Request`]s, each in an [`Envelope`], and the server sends [`Message`]s. Both
//! are JSON objects tagged by `type`: one per text frame on WebSocket, one per line on TCP.
//!
//! ```
//! use gridhall_protocol::{Envelope, Message, Request};
//!
//! let envelope = Envelope::parse(r#"{"type": "join", "code": "k7m-q2x"}"#).unwrap();
//! assert_eq!(envelope.request, Request::new_join("K7MQ2X".parse().unwrap()));
//! assert_eq!(Message::Pong.to_json(), r#"{"type":"pong"}"#);
//! ```
//!
//! Later versions add messages and fields. So a `match` needs a last arm and `..` after fields, and a
//! request is made by its `new`, its `builder` or a variant's constructor such as
//! [`Request::new_move`]. Those will keep their parameters and their meaning.
//!
//! ```
//! use gridhall_protocol::{Create, TimeControl};
//!
//! let create = Create::builder().game("halma").clock(TimeControl::new(300_000, 3_000)).build();
//! assert!(!create.rated);
//! ```

mod account;
mod avatar;
mod bot_account;
mod challenge;
mod clock;
mod code;
mod envelope;
mod flag;
mod history;
mod lobby;
mod message;
pub mod moderation;
mod my_room;
mod network;
mod notification;
mod player;
mod rating;
mod refusal;
mod request;
mod request_fields;
mod review;
mod room;
mod room_events;
mod schema;
mod search;
mod seat;
mod site;
pub mod text;
pub mod tournament;
pub mod training;
mod wire;

pub use account::{Credentials, Password};
pub use avatar::Avatar;
pub use bot_account::{BOT_TOKEN_PREFIX, OwnBot};
pub use challenge::{Challenge, ChallengeEnd, Challenged};
pub use clock::{Clock, TimeControl};
pub use code::{BadRoomCode, RoomCode};
pub use envelope::Envelope;
pub use history::{GameSummary, History, PastGame, RecordPart};
pub use lobby::{ListedRoom, Lobby, Queued, Seek};
pub use message::{BotInfo, Message, Welcome};
pub use my_room::MyRoom;
pub use network::is_private;
pub use notification::{Notification, NotificationKind, PushKeys};
pub use player::{ChatLine, Player, PlayerId, Token};
pub use rating::{Leader, Leaderboard, Profile, Rating, SeatRating};
pub use refusal::{ErrorCode, Refusal};
pub use request::Request;
pub use request_fields::{Create, GameRef, Hello, Quick};
pub use review::{Advice, Grade, Mistake, Review};
pub use room::{Detail, ForbiddenPoint, GameResult, Offer, OfferKind, Room, Seated, Status};
pub use room_events::{Absent, Left, Moved, Over, Presence, Rated};
pub use schema::json_schema;
pub use search::{Ending, Explored, ExploredMove, OPENING_PLIES, Search};
pub use seat::SeatIndex;
pub use site::Site;
pub use uuid::Uuid;
pub use wire::{
    DEFAULT_HTTP_PORT, DEFAULT_TCP_PORT, MAX_LONG_REQUEST_BYTES, MAX_REQUEST_BYTES, VERSION,
};
