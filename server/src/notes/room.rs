use gridhall_protocol::PlayerId;
use serde::{Deserialize, Serialize};

use crate::room::{Command, Setup};

/// What can be asked of a room. `C` is a connection, or on the way to another node its card.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Errand<C> {
    /// Makes the room, and shows it to these connections. `room_full` if its code is taken.
    Open {
        setup: Box<Setup>,
        guests: Vec<C>,
    },
    /// With `matched`, only a waiting room will do.
    Join {
        from: C,
        matched: bool,
    },
    Watch(C),
    Leave(C),
    /// Like `Leave`, but a waiting room stays open and an offer stands.
    Forget(C),
    /// This connection has closed. `is_online` is about its player.
    Disconnected {
        from: C,
        is_online: bool,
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
    /// Gives its listing.
    Peek,
    /// Closes it, if it is a waiting room that has expired.
    Expire,
    /// Aborts its game and closes it.
    Shut,
    /// Leaves no trace of this player: it shuts if they sat here, or else loses their chat.
    Erase(PlayerId),
    /// The lobby has forgotten it, and whose closed connections linger here.
    Relist,
    /// This node may no longer have it.
    Evict,
}

impl<C> Errand<C> {
    pub(crate) fn map<D>(self, mut convert: impl FnMut(C) -> D) -> Errand<D> {
        use Errand::*;
        match self {
            Open { setup, guests } => {
                Open { setup, guests: guests.into_iter().map(convert).collect() }
            }
            Join { from, matched } => Join { from: convert(from), matched },
            Watch(from) => Watch(convert(from)),
            Leave(from) => Leave(convert(from)),
            Forget(from) => Forget(convert(from)),
            Disconnected { from, is_online } => Disconnected { from: convert(from), is_online },
            Act { from, epoch, command } => Act { from: convert(from), epoch, command },
            Chat { from, text } => Chat { from: convert(from), text },
            Hint { from, epoch } => Hint { from: convert(from), epoch },
            WithdrawRematch(from) => WithdrawRematch(convert(from)),
            View { from, ply } => View { from: convert(from), ply },
            Record(from) => Record(convert(from)),
            Peek => Peek,
            Expire => Expire,
            Shut => Shut,
            Erase(player) => Erase(player),
            Relist => Relist,
            Evict => Evict,
        }
    }
}
