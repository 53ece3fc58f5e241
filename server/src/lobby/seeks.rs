//! A seek, and which rooms and other seeks suit it.

use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{self as wire, ListedRoom, SeatRating};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::online::Online;
use crate::players::{Connection, Seeking};
use crate::rooms::GameSettings;

/// How far apart two ratings may be when a seek is new, and just before it takes anyone.
const NEAR: f64 = 100.0;
const FAR: f64 = 600.0;

/// The part of its time after which a seek takes any rating.
const CHOOSY_PART: f64 = 0.75;

pub(crate) struct Seek {
    pub(super) seeker: Arc<Connection>,
    pub(super) settings: GameSettings,
    /// Only for a rated game.
    pub(super) rating: Option<SeatRating>,
    pub(super) since: Instant,
    pub(super) timeout: Duration,
    pub(super) _timer: AbortOnDropHandle<()>,
    pub(super) _seeking: Seeking,
}

impl Seek {
    pub(super) fn listing(&self) -> wire::Seek {
        let GameSettings { game, clock, rated } = self.settings.clone();
        wire::Seek { player: self.seeker.player(), game, clock, rated, rating: self.rating }
    }

    /// The gap to a waiting room's owner, if the room suits.
    pub(super) fn gap_to_room(&self, room: &ListedRoom, online: &Online) -> Option<u32> {
        let GameSettings { game, clock, rated } = &self.settings;
        let suits = (&room.game, &room.clock, &room.rated, &room.start)
            == (game, clock, rated, &None)
            && room.players.iter().flatten().all(|owner| online.may_meet(owner.id, self.seeker.id));
        suits.then(|| self.gap_to(room.ratings.into_iter().flatten().next()))?
    }

    /// The one who has waited longer decides how near is near enough.
    pub(super) fn gap_to_seek(&self, other: &Seek, online: &Online) -> Option<u32> {
        let suits = self.settings == other.settings
            && !other.seeker.outbox.is_closed()
            && online.may_meet(self.seeker.id, other.seeker.id);
        suits.then(|| self.gap_to(other.rating).or(other.gap_to(self.rating)))?
    }

    /// The gap to another rating, if it will do by now.
    fn gap_to(&self, other: Option<SeatRating>) -> Option<u32> {
        let Some((own, other)) = self.rating.zip(other) else { return Some(0) };
        let gap = own.rating.abs_diff(other.rating);
        let waited = self.since.elapsed().div_duration_f64(self.timeout) / CHOOSY_PART;
        (waited >= 1.0 || f64::from(gap) <= NEAR + (FAR - NEAR) * waited).then_some(gap)
    }
}
