//! What can be asked of a room.

use std::sync::Arc;

use gridhall_protocol::{ErrorCode, PlayerId, Refusal, RoomCode};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::state::{self, Command, Person, Setup};
use crate::players::Connection;
use crate::store::NodeId;

/// What has become of a closed connection's player.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Departure {
    Offline,
    /// They have another connection.
    StillOnline,
    /// The server lost them through a fault of its own.
    CutOff,
}

/// What a room is made from.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Opening {
    pub(crate) setup: Setup,
    /// The stored challenge that has been accepted, which ends in the same commit.
    pub(crate) challenge: Option<Uuid>,
}

impl From<Setup> for Opening {
    fn from(setup: Setup) -> Opening {
        Opening { setup, challenge: None }
    }
}

/// `C` is a connection, or whatever describes one while the request is serialised.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum RoomRequest<C = Arc<Connection>> {
    /// Makes the room, and shows it to these connections. `room_full` if its code is taken.
    Open {
        opening: Box<Opening>,
        followers: Vec<C>,
    },
    /// With `matched`, only a waiting room will do.
    Join {
        from: C,
        matched: bool,
    },
    Watch(C),
    /// Like `Watch`, but shows nothing until the room has stopped waiting.
    WatchOnceStarted(C),
    Leave(C),
    /// Like `Leave`, but a waiting room stays open and an offer stands, unless it needs them to stay.
    Unfollow(C),
    Dismiss(C),
    /// Asks how it stands in this player's list.
    Entry(C),
    /// The same for any of its players.
    EntryOf(PlayerId),
    /// This connection has closed.
    Disconnected {
        from: C,
        how: Departure,
    },
    /// Like `Watch`, for a follower whom the room has lost through a fault in the server.
    Resync(C),
    /// Gives this guest's seats to the account that they have logged in to.
    PassSeats {
        guest: PlayerId,
        account: Box<Person>,
    },
    Act {
        from: C,
        epoch: Option<u32>,
        command: Command,
    },
    Chat {
        from: C,
        text: String,
    },
    Hint {
        from: C,
        epoch: Option<u32>,
    },
    WithdrawRematch(C),
    View {
        from: C,
        ply: usize,
    },
    Record(C),
    /// Its stored deadline has come: it does what is due, and stores the next.
    Deadline,
    /// Refused once both sides have moved.
    RequireNotStarted,
    /// Aborts its game and closes it.
    Close,
    /// Leaves no trace of this player: it loses their chat, and shuts if they sat here.
    Erase(PlayerId),
    /// These lines have been deleted from the store: a player's, or those of theirs that say this.
    ChatDeleted(PlayerId, Option<String>),
    /// One of its players has been banned, or no longer is.
    BansChanged,
    /// The lobby has forgotten it, and whose closed connections linger here.
    Relist,
    /// Unloads it, since this server may no longer write to it.
    Evict,
}

impl<C> RoomRequest<C> {
    /// The connection whose own request it is.
    pub(crate) fn asker(&self) -> Option<&C> {
        use RoomRequest::*;
        match self {
            Join { from, .. } | Watch(from) | Leave(from) | WithdrawRematch(from) => Some(from),
            Act { from, .. } | Chat { from, .. } | Hint { from, .. } => Some(from),
            View { from, .. } | Record(from) | WatchOnceStarted(from) | Dismiss(from) => Some(from),
            Entry(from) => Some(from),
            Open { .. } | Unfollow(_) | Disconnected { .. } | Resync(_) | PassSeats { .. } => None,
            Deadline | RequireNotStarted | Close | Erase(_) | Relist | Evict => None,
            ChatDeleted(..) | BansChanged | EntryOf(_) => None,
        }
    }

    pub(crate) fn map<D>(self, mut convert: impl FnMut(C) -> D) -> RoomRequest<D> {
        use RoomRequest::*;
        match self {
            Open { opening, followers } => {
                Open { opening, followers: followers.into_iter().map(convert).collect() }
            }
            Join { from, matched } => Join { from: convert(from), matched },
            Watch(from) => Watch(convert(from)),
            WatchOnceStarted(from) => WatchOnceStarted(convert(from)),
            Leave(from) => Leave(convert(from)),
            Dismiss(from) => Dismiss(convert(from)),
            Entry(from) => Entry(convert(from)),
            EntryOf(player) => EntryOf(player),
            Unfollow(from) => Unfollow(convert(from)),
            Disconnected { from, how } => Disconnected { from: convert(from), how },
            Resync(from) => Resync(convert(from)),
            PassSeats { guest, account } => PassSeats { guest, account },
            Act { from, epoch, command } => Act { from: convert(from), epoch, command },
            Chat { from, text } => Chat { from: convert(from), text },
            Hint { from, epoch } => Hint { from: convert(from), epoch },
            WithdrawRematch(from) => WithdrawRematch(convert(from)),
            View { from, ply } => View { from: convert(from), ply },
            Record(from) => Record(convert(from)),
            Deadline => Deadline,
            RequireNotStarted => RequireNotStarted,
            Close => Close,
            Erase(player) => Erase(player),
            ChatDeleted(player, text) => ChatDeleted(player, text),
            BansChanged => BansChanged,
            Relist => Relist,
            Evict => Evict,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum RoomReply {
    Done,
    /// `None` if their list does not have it.
    Entry(Option<Box<state::Entry>>),
    /// Nothing was done, since the store says that another server has the room.
    Elsewhere(NodeId),
}

/// The answer to a request that its room could not see through.
pub(crate) fn interrupted() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the room was interrupted; try again")
}

pub(super) fn no_such_room(code: RoomCode) -> Refusal {
    Refusal::new(ErrorCode::RoomNotFound, format!("there is no room {code}"))
}

pub(super) fn code_is_taken() -> Refusal {
    Refusal::new(ErrorCode::RoomFull, "the code is taken")
}
