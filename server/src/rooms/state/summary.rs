//! What is stored beside a room's events, so that it can be looked up without them. It is a stored
//! format, as they are.

use gridhall_protocol::{ListedRoom, Player, PlayerId, RoomCode, SeatRating, Status, TimeControl};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::apply::Room;
use super::event::Person;
use crate::archive::StoredClock;
use crate::store::to_json;

/// By seat, in a rated room.
pub(crate) type Ratings = [Option<SeatRating>; 2];

#[derive(Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) game_id: Uuid,
    pub(crate) spec: String,
    start: Option<String>,
    clock_ms: Option<StoredClock>,
    pub(crate) public: bool,
    pub(crate) rated: bool,
    seats: [Option<Person>; 2],
    pub(crate) is_solo: bool,
    pub(crate) is_over: bool,
}

impl Summary {
    /// By seat, those who have to connect to play.
    pub(crate) fn players(&self) -> [Option<PlayerId>; 2] {
        self.seats.each_ref().map(|person| person.as_ref()?.player())
    }

    /// As [`Room::is_with_watchers`].
    pub(crate) fn is_with_watchers(&self, person: PlayerId) -> bool {
        self.is_solo || !self.players().contains(&Some(person))
    }

    pub(crate) fn status(&self) -> Status {
        match self.seats {
            _ if self.is_over => Status::Over,
            [Some(_), Some(_)] => Status::Playing,
            _ => Status::Waiting,
        }
    }

    pub(crate) fn listing(self, code: RoomCode, ratings: Ratings) -> ListedRoom {
        ListedRoom {
            code,
            status: self.status(),
            game: self.spec,
            players: self.seats.each_ref().map(|person| person.as_ref().map(Player::from)),
            clock: self.clock_ms.map(TimeControl::from),
            start: self.start,
            rated: self.rated,
            ratings,
        }
    }
}

/// A public waiting room that stays in the lobby while its owner is away.
pub(crate) struct OpenRoom {
    pub(crate) owner: PlayerId,
    /// `None` if quick match may not fill it.
    pub(crate) settings: Option<String>,
}

/// What such a room is found by.
pub(crate) fn settings_key(spec: &str, clock: Option<StoredClock>, rated: bool) -> String {
    to_json(&(spec, clock, rated))
}

impl Room {
    pub(crate) fn as_open_room(&self) -> Option<OpenRoom> {
        let owner = self.player_in(!self.free_seat().filter(|_| self.stays_listed())?)?;
        let key = || settings_key(&self.game.spec().to_string(), self.clock_ms(), self.rated);
        Some(OpenRoom { owner, settings: self.start.is_none().then(key) })
    }

    /// Whether it is an [`OpenRoom`] for as long as it waits.
    pub(crate) fn stays_listed(&self) -> bool {
        self.public && !self.is_live()
    }

    pub(crate) fn summary(&self) -> Summary {
        Summary {
            game_id: self.stamp.id,
            spec: self.game.spec().to_string(),
            start: self.start.clone(),
            clock_ms: self.clock_ms(),
            public: self.public,
            rated: self.rated,
            seats: self.seats.0.clone(),
            is_solo: self.is_solo(),
            is_over: self.status() == Status::Over,
        }
    }

    pub(super) fn clock_ms(&self) -> Option<StoredClock> {
        self.clock.map(|clock| clock.control.into())
    }
}
