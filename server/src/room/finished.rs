//! What is kept of a game once it has ended. [`Facts`] is a stored format, as the events are.

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::PlayerId;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::event::{Kind, Person, optional_seat};
use super::state::Room;
use crate::depict;

pub(crate) struct Finished {
    pub(crate) id: Uuid,
    pub(crate) facts: Facts,
    /// Parted by spaces.
    pub(crate) moves: String,
    /// Those whose ratings it changes.
    pub(crate) rated_players: Option<PerSeat<PlayerId>>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Facts {
    pub(crate) spec: String,
    pub(crate) start: Option<String>,
    /// Base and increment.
    pub(crate) clock_ms: Option<(u64, u64)>,
    pub(crate) public: bool,
    pub(crate) rated: bool,
    pub(crate) sides: [Side; 2],
    #[serde(with = "optional_seat")]
    pub(crate) winner: Option<Seat>,
    pub(crate) reason: String,
    /// When it began.
    pub(crate) unix_seconds: u64,
    pub(crate) plies: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Side {
    Player { id: Uuid, bot: bool },
    HouseBot(String),
}

impl Side {
    fn of(person: &Person) -> Side {
        match person.kind {
            Kind::HouseBot => Side::HouseBot(person.name.clone()),
            kind => Side::Player { id: person.id, bot: kind == Kind::Engine },
        }
    }

    fn player(&self) -> Option<PlayerId> {
        match self {
            Side::Player { id, .. } => Some(PlayerId(*id)),
            Side::HouseBot(_) => None,
        }
    }
}

impl Facts {
    pub(crate) fn players(&self) -> impl Iterator<Item = PlayerId> {
        self.sides.iter().filter_map(Side::player)
    }

    pub(crate) fn is_aborted(&self) -> bool {
        self.reason == depict::ABORTED
    }

    /// Whether anyone may find it in its players' histories.
    pub(crate) fn is_listed(&self) -> bool {
        self.public || self.rated
    }
}

impl Room {
    /// Its game, if that has ended.
    pub(crate) fn finished(&self) -> Option<Finished> {
        let (winner, reason) = self.result?;
        let [first, second] = self.seats.0.each_ref().map(|person| person.as_ref().map(Side::of));
        let facts = Facts {
            spec: self.game.spec().to_string(),
            start: self.start.clone(),
            clock_ms: self.clock_ms(),
            public: self.public,
            rated: self.rated,
            sides: [first?, second?],
            winner,
            reason: reason.into(),
            unix_seconds: self.stamp.unix_seconds,
            plies: self.game.plies().len(),
        };
        let counts = self.rated && self.both_have_moved() && !facts.is_aborted();
        let players = self.player_in(Seat::First).zip(self.player_in(Seat::Second));
        let rated_players = players.filter(|_| counts).map(|pair| PerSeat(pair.into()));
        let moves = depict::moves(&self.game).join(" ");
        Some(Finished { id: self.stamp.id, facts, moves, rated_players })
    }
}
