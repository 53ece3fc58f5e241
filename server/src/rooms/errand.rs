use std::sync::Arc;

use gridhall_protocol::{ErrorCode, ListedRoom, PlayerId, Refusal};
use tokio::sync::oneshot;

use crate::connection::Connection;
use crate::room::{Command, Setup};

/// What can be asked of a room.
pub(crate) enum Errand {
    /// Makes the room, and shows it to these connections. `room_full` if its code is taken.
    Open {
        setup: Box<Setup>,
        guests: Vec<Arc<Connection>>,
    },
    /// With `matched`, only a waiting room will do.
    Join {
        from: Arc<Connection>,
        matched: bool,
    },
    Watch(Arc<Connection>),
    Leave(Arc<Connection>),
    /// Like `Leave`, but a waiting room stays open and an offer stands.
    Forget(Arc<Connection>),
    /// A connection of this player has closed.
    Disconnected {
        player: PlayerId,
        is_online: bool,
    },
    Act {
        from: Arc<Connection>,
        epoch: Option<u32>,
        command: Command,
    },
    Chat {
        from: Arc<Connection>,
        text: String,
    },
    Hint {
        from: Arc<Connection>,
        epoch: Option<u32>,
    },
    WithdrawRematch(PlayerId),
    View {
        from: Arc<Connection>,
        ply: usize,
    },
    Record(Arc<Connection>),
    Peek(oneshot::Sender<ListedRoom>),
    /// Closes it, if it is a waiting room that has expired.
    Expire,
    /// Aborts its game and closes it.
    Shut,
    /// Leaves no trace of this player: it shuts if they sat here, or else loses their chat.
    Erase(PlayerId),
}

/// An errand, and who waits for it to be done. What it causes is in the outboxes by then.
pub(super) struct Mail {
    pub(super) errand: Errand,
    pub(super) done: oneshot::Sender<Result<(), Refusal>>,
}

/// The answer to an errand whose room's task could not see it through.
pub(super) fn interrupted() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the room was interrupted; try again")
}
