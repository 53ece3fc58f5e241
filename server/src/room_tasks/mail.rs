//! What comes to a room's mailbox.

use std::sync::Arc;

use gridhall_protocol::{ErrorCode, Refusal, RoomCode};
use tokio::sync::oneshot;

use crate::connection::Connection;
use crate::notes::{self, Reply};

/// An errand from this node's connections or stand-ins.
pub(crate) type Errand = notes::Errand<Arc<Connection>>;

/// An errand, and who waits for it to be done. What it causes is in the outboxes by then.
pub(super) struct Mail {
    pub(super) errand: Errand,
    pub(super) done: oneshot::Sender<Result<Reply, Refusal>>,
}

/// The answer to an errand whose room's task could not see it through.
pub(super) fn interrupted() -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the room was interrupted; try again")
}

pub(super) fn no_such_room(code: RoomCode) -> Refusal {
    Refusal::new(ErrorCode::RoomNotFound, format!("there is no room {code}"))
}

pub(super) fn code_is_taken() -> Refusal {
    Refusal::new(ErrorCode::RoomFull, "the code is taken")
}
