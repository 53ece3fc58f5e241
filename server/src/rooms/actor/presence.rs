//! Telling a room's followers, its absent players and the lobby who is there.

use std::time::Duration;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{Absent, Message, PlayerId, Refusal, SeatIndex, Status};
use tokio::time::Instant;

use super::RoomActor;
use super::journal::Seating;
use crate::rooms::lobby_event::{Listing, LobbyEvent};
use crate::rooms::state::Broadcast;
use crate::store::Time;

/// The players hear of a change in the number of watchers at most this often.
const WATCHERS_EVERY: Duration = Duration::from_millis(250);

/// What has been told, so that only changes are.
#[derive(Default)]
pub(super) struct Announced {
    /// When the game may be claimed from each seat.
    countdowns: PerSeat<Option<Time>>,
    /// The countdown that a player who is elsewhere has been shown.
    absent: Option<(PlayerId, Seat, Time)>,
    /// What the lobby shows.
    listed: Option<Seating>,
    watchers: usize,
    watchers_at: Option<Instant>,
    /// Whether `watchers` has changed since `watchers_at`.
    owes_watchers: bool,
}

impl Announced {
    /// When the number of watchers may be told, if that is waiting.
    pub(super) fn next_at(&self) -> Option<Instant> {
        self.watchers_at.filter(|_| self.owes_watchers).map(|last| last + WATCHERS_EVERY)
    }

    /// The lobby has lost what it knew.
    pub(super) fn forget_lobby(&mut self) {
        (self.absent, self.listed) = (None, None);
    }
}

impl RoomActor {
    /// Says which seats' players have come or gone, or have another countdown, since the last call.
    pub(super) fn note_presence(&mut self) -> PerSeat<bool> {
        let now = self.now();
        let has_moved = self.subscribers.note_presence(self.journal.room(), || now);
        let has_other_countdown = self.note_countdowns(now);
        PerSeat::from_fn(|seat| has_moved[seat] || has_other_countdown[seat])
    }

    pub(super) fn note_countdowns(&mut self, now: Time) -> PerSeat<bool> {
        let countdowns = PerSeat::from_fn(|seat| self.room().countdown(seat, &self.context(now)));
        let announced = std::mem::replace(&mut self.announced.countdowns, countdowns);
        PerSeat::from_fn(|seat| announced[seat] != countdowns[seat])
    }

    pub(super) fn tell_presence(&self, changed: PerSeat<bool>) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| changed[seat]) {
            self.tell(&[Broadcast::Plain(self.room().presence(seat, &self.context(self.now())))]);
        }
    }

    /// Only an opponent in an unfinished game needs to know.
    pub(super) async fn read_bans(&mut self) -> Result<(), Refusal> {
        let room = self.journal.room();
        if room.status() == Status::Playing && !room.is_solo() {
            let players = Seat::BOTH.map(|seat| room.player_in(seat));
            self.banned = self.rooms.store.banned_among(players).await?;
        }
        Ok(())
    }

    /// When a countdown that is not shown yet runs out.
    pub(super) fn hidden_countdown(&self, now: Time) -> Option<Time> {
        let turn = self.room().game().turn();
        let at = self.room().claimable_at(turn, &self.context(now));
        at.filter(|_| self.announced.countdowns[turn].is_none())
    }

    pub(super) fn tell_watchers(&mut self) {
        let (room, announced) = (self.journal.room(), &mut self.announced);
        let count = self.subscribers.watchers(room);
        announced.owes_watchers |= std::mem::replace(&mut announced.watchers, count) != count;
        if announced.owes_watchers && announced.next_at().is_none_or(|at| at <= Instant::now()) {
            (announced.owes_watchers, announced.watchers_at) = (false, Some(Instant::now()));
            self.subscribers.tell_players(room, &Message::Watchers { code: room.code(), count });
        }
    }

    /// Gives the lobby the room's listing and its absent player's countdown. Unless `is_staying` in
    /// memory, it has neither.
    pub(super) fn update_lobby(&mut self, is_staying: bool) {
        let (room, rooms) = (self.journal.room(), &self.rooms);
        let listed =
            (is_staying && self.is_open() && room.is_public()).then(|| self.journal.seating());
        if std::mem::replace(&mut self.announced.listed, listed) != listed {
            let listing = |_| {
                let shown = room.summary().listing(room.code(), self.journal.ratings());
                Box::new(Listing { room: shown, is_matched: room.is_matched() })
            };
            rooms.notify_lobby(LobbyEvent::Listed(room.code(), listed.map(listing)));
        }

        let turn = room.game().turn();
        let countdown = self.announced.countdowns[turn].filter(|_| is_staying && room.is_live());
        let absent = countdown.and_then(|at| Some((room.player_in(turn)?, turn, at)));
        let announced = std::mem::replace(&mut self.announced.absent, absent);
        if announced == absent {
            return;
        }
        let tell = |player, seat, claim_in_ms, result| {
            let news =
                Absent { code: room.code(), seat: SeatIndex::from(seat), claim_in_ms, result };
            rooms.notify_lobby(LobbyEvent::Absent(player, news));
        };
        if let Some((player, seat, _)) = announced {
            tell(player, seat, None, room.game_result().filter(|_| !self.journal.is_lost()));
        }
        if let Some((player, seat, at)) = absent {
            tell(player, seat, Some(at.since(self.now()).as_millis() as u64), None);
        }
    }

    /// Whether its game is unfinished and one of its players is here.
    pub(super) fn is_open(&self) -> bool {
        self.room().status() != Status::Over && self.subscribers.has_a_player_of(self.room())
    }
}
