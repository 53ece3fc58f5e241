//! A live game of ours that is not on the screen, and needs us.

use std::time::Instant;

use gridhall_protocol::RoomCode;

pub(crate) struct Absence {
    pub(crate) code: RoomCode,
    /// The line that describes the game.
    pub(crate) about: String,
    pub(crate) state: AbsenceState,
}

#[derive(Clone, Copy)]
pub(crate) enum AbsenceState {
    Counting { claim_at: Instant },
    Ended { outcome: &'static str, at: Instant },
}

impl Absence {
    /// When the opponent may claim the game, unless it has ended.
    pub(crate) fn claim_at(&self) -> Option<Instant> {
        match self.state {
            AbsenceState::Counting { claim_at } => Some(claim_at),
            AbsenceState::Ended { .. } => None,
        }
    }
}
