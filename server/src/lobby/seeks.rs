//! The open seeks, and which of them suit each other or a waiting room.

use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{
    self as wire, ListedRoom, Message, PlayerId, RoomCode, SeatRating, TimeControl,
};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;

use super::{LISTED, Lobby, State};
use crate::connection::{Connection, Seeking};

/// How far apart two ratings may be when a seek is new, and just before it takes anyone.
const NEAR: f64 = 100.0;
const FAR: f64 = 600.0;

/// The part of its time after which a seek takes any rating.
const CHOOSY_PART: f64 = 0.75;

/// What two players must both want to be paired.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Terms {
    /// In its canonical spelling.
    pub(crate) game: String,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) rated: bool,
}

pub(crate) struct Seek {
    pub(crate) seeker: Arc<Connection>,
    pub(crate) terms: Terms,
    /// Only on rated terms.
    pub(crate) rating: Option<SeatRating>,
    pub(crate) since: Instant,
    pub(crate) timeout: Duration,
    pub(crate) _timer: AbortOnDropHandle<()>,
    pub(crate) _seeking: Seeking,
}

impl Seek {
    pub(super) fn listing(&self) -> wire::Seek {
        let Terms { game, clock, rated } = self.terms.clone();
        wire::Seek::new(self.seeker.player(), game, clock, rated, self.rating)
    }

    /// The gap to another rating, if it will do by now.
    fn gap_to(&self, other: Option<SeatRating>) -> Option<u32> {
        let Some((own, other)) = self.rating.zip(other) else { return Some(0) };
        let gap = own.rating.abs_diff(other.rating);
        let waited = self.since.elapsed().div_duration_f64(self.timeout) / CHOOSY_PART;
        (waited >= 1.0 || f64::from(gap) <= NEAR + (FAR - NEAR) * waited).then_some(gap)
    }
}

impl Lobby {
    pub(crate) fn add_seek(&self, seek: Seek) {
        self.change(|state| state.seeks.push(seek));
    }

    /// The waiting rooms that suit a seek, the nearest in rating first.
    pub(crate) fn rooms_for(&self, seek: &Seek) -> Vec<RoomCode> {
        let state = self.state.lock();
        let gap = |room: &ListedRoom| Some((state.gap_to_room(seek, room)?, room.code));
        let mut rooms: Vec<_> = state.waiting.values().filter_map(gap).collect();
        rooms.sort_unstable();
        rooms.into_iter().take(LISTED).map(|(_, code)| code).collect()
    }

    pub(crate) fn is_waiting(&self, code: RoomCode) -> bool {
        self.state.lock().waiting.contains_key(&code)
    }

    /// Removes the seek that this room suits best, if it is listed as waiting.
    pub(crate) fn take_seek_for_room(&self, code: RoomCode) -> Option<Seek> {
        self.take_nearest(|state, seek| state.gap_to_room(seek, state.waiting.get(&code)?))
    }

    /// Removes the seek that suits this one best.
    pub(crate) fn take_partner_for(&self, seek: &Seek) -> Option<Seek> {
        self.take_nearest(|state, other| state.gap_between(seek, other))
    }

    /// Removes a connection's seek if some room or other seek suits it by now.
    pub(crate) fn take_seek_if_met(&self, seeker: &Arc<Connection>) -> Option<Seek> {
        self.take_nearest(|state, seek| {
            let rooms = state.waiting.values().map(|room| state.gap_to_room(seek, room));
            let seeks = state.seeks.iter().map(|other| state.gap_between(seek, other));
            Arc::ptr_eq(&seek.seeker, seeker).then(|| rooms.chain(seeks).flatten().next())?
        })
    }

    pub(crate) fn take_seek_of(&self, seeker: &Arc<Connection>) -> Option<Seek> {
        self.take_nearest(|_, seek| Arc::ptr_eq(&seek.seeker, seeker).then_some(0))
    }

    /// Ends a player's seek, and tells the connection that made it unless that is `asker`.
    pub(crate) fn cancel_seek(&self, player: PlayerId, asker: Option<&Arc<Connection>>) {
        let seek = self.take_nearest(|_, seek| (seek.seeker.id == player).then_some(0));
        if let Some(Seek { seeker, .. }) = seek
            && !asker.is_some_and(|asker| Arc::ptr_eq(asker, &seeker))
        {
            seeker.send(&Message::Cancelled);
        }
    }

    /// Removes the oldest of the seeks with the least `gap`.
    fn take_nearest(&self, gap: impl Fn(&State, &Seek) -> Option<u32>) -> Option<Seek> {
        let mut state = self.state.lock();
        let gaps =
            state.seeks.iter().zip(0..).filter_map(|(seek, i)| Some((gap(&state, seek)?, i)));
        let (_, index) = gaps.min()?;
        self.changed.notify_one();
        Some(state.seeks.remove(index))
    }
}

impl State {
    fn gap_to_room(&self, seek: &Seek, room: &ListedRoom) -> Option<u32> {
        let Terms { game, clock, rated } = &seek.terms;
        let suits = (&room.game, &room.clock, &room.rated, &room.start)
            == (game, clock, rated, &None)
            && room.players.iter().flatten().all(|owner| self.may_meet(owner.id, seek.seeker.id));
        suits.then(|| seek.gap_to(room.ratings.into_iter().flatten().next()))?
    }

    /// The one who has waited longer decides how near is near enough.
    fn gap_between(&self, seek: &Seek, other: &Seek) -> Option<u32> {
        let suits = seek.terms == other.terms
            && !other.seeker.outbox.is_closed()
            && self.may_meet(seek.seeker.id, other.seeker.id);
        suits.then(|| seek.gap_to(other.rating).or(other.gap_to(seek.rating)))?
    }
}
