//! The server's levels as the ladder rates them. Their ratings are fixed, which anchors the bots'.

use gridhall_bots::Bot;
use gridhall_protocol::{Avatar, Player, PlayerId};
use uuid::Uuid;

use super::glicko::Glicko;

const LOWEST: i32 = 500;
/// About what one level gains on the one below, in their games with each other.
const STEP: i32 = 175;
/// As sure as the rating of someone who plays every day.
const DEVIATION: f64 = 60.0;

/// One of `level-1` to `level-12`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Level(u8);

impl Level {
    pub(crate) fn all() -> impl Iterator<Item = Level> {
        (1..=Bot::LADDER.len() as u8).map(Level)
    }

    pub(crate) fn nearest(rating: i32) -> Level {
        Level::all().min_by_key(|level| level.rating().abs_diff(rating)).expect("there are levels")
    }

    pub(super) fn with_id(id: PlayerId) -> Option<Level> {
        Level::all().find(|level| level.id() == id)
    }

    pub(crate) fn player(self) -> Player {
        let (name, avatar) =
            (Bot::LADDER[usize::from(self.0 - 1)].into(), Avatar::ROBOT.name.into());
        Player { id: self.id(), name, avatar, bot: true, registered: false, deleted: false }
    }

    pub(super) fn skill(self) -> Glicko {
        Glicko { rating: self.rating().into(), deviation: DEVIATION, ..Glicko::default() }
    }

    /// No player's is this small: theirs are random, with a version number.
    fn id(self) -> PlayerId {
        PlayerId(Uuid::from_u128(self.0.into()))
    }

    fn rating(self) -> i32 {
        LOWEST + STEP * i32::from(self.0 - 1)
    }
}
