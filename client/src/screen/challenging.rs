//! The wait for an answer to our challenge.

use std::ops::Range;
use std::time::Instant;

use gridhall_protocol::{Player, Uuid};

pub(crate) struct Challenging {
    pub(crate) opponent: Player,
    pub(crate) settings: String,
    /// Empty, and with no id, until the server has answered.
    pub(crate) time: Range<Instant>,
    pub(crate) id: Option<Uuid>,
}
