//! A room's state, and what each event does to it.

use std::collections::VecDeque;
use std::time::Duration;

use gridhall_games::{Game, PerSeat, Seat};
use gridhall_protocol::{
    self as wire, ChatLine, GameResult, Left, Message, Offer, Over, PlayerId, RoomCode, Status,
    TimeControl,
};
use uuid::Uuid;

use super::clock::Clock;
use super::event::{Entry, Event, GameStamp, Kind, Person, Proposal};
use crate::depict::seat_to_wire;
use crate::uptime::Time;

/// How many lines of chat a room shows.
pub(super) const CHAT_SHOWN: usize = 50;

#[derive(Clone, Debug)]
pub(crate) struct Room {
    pub(super) code: RoomCode,
    pub(super) public: bool,
    pub(super) rated: bool,
    /// Whether the players were paired by quick match and have yet to make their first moves.
    pub(super) awaits_first_moves: bool,
    pub(super) seats: PerSeat<Option<Person>>,
    pub(super) game: Game,
    pub(super) stamp: GameStamp,
    pub(super) start: Option<String>,
    /// For each move, what its `moved` said beside the move itself.
    pub(super) receipts: Vec<(u64, Option<wire::Clock>)>,
    pub(super) clock: Option<Clock>,
    /// The time of the latest event, up to which `clock` and `played` are counted.
    pub(super) at: Time,
    pub(super) played: Duration,
    pub(super) seq: u64,
    pub(super) epoch: u32,
    pub(super) paused: bool,
    pub(super) unattended: bool,
    pub(super) closed: bool,
    pub(super) offer: Option<(Seat, Proposal)>,
    pub(super) result: Option<(Option<Seat>, &'static str)>,
    pub(super) score: PerSeat<u32>,
    pub(super) chat: VecDeque<ChatLine>,
    pub(super) events: usize,
}

/// What an event means for those who follow the room.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Notice {
    /// Everyone needs the room in full.
    Whole,
    /// The move with this index was played.
    Moved(usize),
    /// Only for those who may hear it.
    Chat(ChatLine),
    /// The same for everyone.
    Plain(Message),
}

/// Stored events that no room could have had.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Damaged(String);

fn damaged(cause: impl ToString) -> Damaged {
    Damaged(cause.to_string())
}

impl Room {
    /// The room that these events lead to.
    pub(crate) fn fold(code: RoomCode, entries: &[Entry]) -> Result<Room, Damaged> {
        let Some((Entry { at, event: Event::Opened(setup) }, rest)) = entries.split_first() else {
            return Err(damaged("the first event does not open the room"));
        };
        let spec = setup.spec.parse().map_err(damaged)?;
        let control = |(base_ms, increment_ms)| TimeControl::new(base_ms, increment_ms);
        let mut room = Room {
            code,
            public: setup.public,
            rated: setup.rated,
            awaits_first_moves: setup.matched,
            seats: PerSeat(setup.seats.clone()),
            game: Game::starting_at(spec, setup.start.as_deref()).map_err(damaged)?,
            stamp: setup.game,
            start: setup.start.clone(),
            receipts: Vec::new(),
            clock: setup.clock_ms.map(control).map(Clock::new),
            at: *at,
            played: Duration::ZERO,
            seq: 0,
            epoch: 0,
            paused: false,
            unattended: false,
            closed: false,
            offer: None,
            result: None,
            score: PerSeat::default(),
            chat: VecDeque::new(),
            events: 1,
        };
        room.end_if_decided();
        for entry in rest {
            room.apply(entry, &mut Vec::new())?;
        }
        Ok(room)
    }

    /// Moves on by one event, and adds what the room's followers must be told.
    pub(crate) fn apply(
        &mut self,
        entry: &Entry,
        notices: &mut Vec<Notice>,
    ) -> Result<(), Damaged> {
        let counted_until = match entry.event {
            Event::Suspended { since } => entry.at.min(Time(since)),
            _ => entry.at,
        };
        (self.played, self.clock) = self.times_at(counted_until);
        self.at = self.at.max(entry.at);
        self.events += 1;
        match &entry.event {
            Event::Opened(_) => return Err(damaged("the room is opened twice")),
            Event::Seated { person, matched } => {
                let free = self.free_seat().ok_or_else(|| damaged("a third player sits down"))?;
                self.seats[free] = Some(Person::clone(person));
                (self.awaits_first_moves, self.unattended) = (*matched, false);
                self.end_if_decided();
                notices.push(self.whole());
            }
            Event::Moved(text) => self.play(text, notices)?,
            Event::Ended { winner, reason } => {
                self.end(*winner, reason.name());
                notices.extend(self.over());
            }
            Event::Offered { by, what } => {
                self.offer = Some((*by, *what));
                let offer = Offer::new(seat_to_wire(*by), (*what).into());
                let (code, seq) = (self.code, self.next_seq());
                notices.push(Notice::Plain(Message::new_offered(code, seq, offer)));
            }
            Event::Declined => notices.extend(self.decline()),
            Event::Rewound(ply) => {
                if let Some((Some(winner), _)) = self.result {
                    self.score[winner] -= 1;
                }
                self.rewind(*ply);
                notices.push(self.whole());
            }
            Event::Renewed { game, swap } => {
                self.renew(*game, *swap);
                notices.push(self.whole());
            }
            Event::Paused(on) => {
                self.paused = *on;
                notices.push(self.whole());
            }
            Event::Unattended(on) => {
                self.unattended = *on;
                if self.clock.is_some() && self.both_have_moved() {
                    notices.push(self.whole());
                }
            }
            Event::Chatted { from, text, aside } => {
                let line = ChatLine::new(from.as_ref().into(), text.clone(), *aside);
                self.keep(line.clone());
                notices.push(Notice::Chat(line));
            }
            Event::Suspended { .. } | Event::Erased => {}
            Event::Closed => {
                self.closed = true;
                notices.push(Notice::Plain(Message::Left(Left::new(self.code))));
            }
        }
        Ok(())
    }

    fn play(&mut self, text: &str, notices: &mut Vec<Notice>) -> Result<(), Damaged> {
        let was_running = self.clock_runs();
        let mover = self.game.play(text).map_err(damaged)?.seat;
        let turn_is_over = self.game.turn() != mover || self.game.outcome().is_some();
        if let Some(clock) = self.clock.as_mut().filter(|_| was_running && turn_is_over) {
            clock.charge(mover);
            clock.add_increment(mover);
        }
        self.awaits_first_moves &= !self.both_have_moved();
        self.end_if_decided();
        let receipt = (self.next_seq(), self.clock_at(self.at));
        notices.push(Notice::Moved(self.receipts.len()));
        self.receipts.push(receipt);
        notices.extend(self.over());
        // Your own draw offer outlives your move; nothing else does.
        if self.offer != Some((mover, Proposal::Draw)) {
            notices.extend(self.decline());
        }
        Ok(())
    }

    /// Watchers' asides are counted apart, so that they never push the players' lines out.
    fn keep(&mut self, line: ChatLine) {
        let mut alike =
            (0..self.chat.len()).rev().filter(|&index| self.chat[index].aside == line.aside);
        if let Some(oldest) = alike.nth(CHAT_SHOWN - 1) {
            self.chat.remove(oldest);
        }
        self.chat.push_back(line);
    }

    fn end_if_decided(&mut self) {
        if let Some(outcome) = self.game.outcome().filter(|_| self.status() == Status::Playing) {
            self.end(outcome.winner, outcome.reason.name());
        }
    }

    fn end(&mut self, winner: Option<Seat>, reason: &'static str) {
        self.result = Some((winner, reason));
        (self.offer, self.paused, self.awaits_first_moves) = (None, false, false);
        if let Some(winner) = winner {
            self.score[winner] += 1;
        }
    }

    fn rewind(&mut self, ply: usize) {
        if let Some(clock) = &mut self.clock {
            clock.charge(self.game.turn());
        }
        self.game.rewind(ply);
        self.receipts.truncate(ply);
        (self.offer, self.result) = (None, None);
        self.epoch += 1;
    }

    fn renew(&mut self, stamp: GameStamp, swap: bool) {
        self.rewind(0);
        self.clock = self.clock.map(|clock| Clock::new(clock.control));
        (self.stamp, self.played, self.paused) = (stamp, Duration::ZERO, false);
        if swap {
            self.seats.0.reverse();
            self.score.0.reverse();
        }
        self.end_if_decided();
    }

    fn next_seq(&mut self) -> u64 {
        self.seq += 1;
        self.seq
    }

    fn whole(&mut self) -> Notice {
        self.next_seq();
        Notice::Whole
    }

    fn over(&mut self) -> Option<Notice> {
        let result = self.game_result()?;
        let (code, score, clock) = (self.code, self.score.0, self.clock_at(self.at));
        Some(Notice::Plain(Message::Over(
            Over::builder()
                .code(code)
                .seq(self.next_seq())
                .result(result)
                .score(score)
                .maybe_clock(clock)
                .build(),
        )))
    }

    fn decline(&mut self) -> Option<Notice> {
        let what = self.offer.take()?.1.into();
        Some(Notice::Plain(Message::new_declined(self.code, self.next_seq(), what)))
    }

    /// The time played and the clock, if nothing happens before `now`.
    pub(super) fn times_at(&self, now: Time) -> (Duration, Option<Clock>) {
        let passed = if self.time_runs() { now.since(self.at) } else { Duration::ZERO };
        let mut clock = self.clock;
        if let Some(clock) = clock.as_mut().filter(|_| self.clock_runs()) {
            clock.run(passed);
        }
        (self.played + passed, clock)
    }

    pub(super) fn clock_at(&self, now: Time) -> Option<wire::Clock> {
        Some(self.times_at(now).1?.view(self.game.turn(), self.clock_runs()))
    }

    pub(super) fn game_result(&self) -> Option<GameResult> {
        let (winner, reason) = self.result?;
        Some(GameResult::new(winner.map(seat_to_wire), reason.into()))
    }

    fn time_runs(&self) -> bool {
        self.status() == Status::Playing && !self.paused && !self.unattended
    }

    pub(super) fn clock_runs(&self) -> bool {
        self.clock.is_some() && self.time_runs() && self.both_have_moved()
    }

    pub(super) fn both_have_moved(&self) -> bool {
        self.game.plies().windows(2).any(|pair| pair[0].seat != pair[1].seat)
    }

    pub(super) fn free_seat(&self) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.seats[seat].is_none())
    }

    pub(super) fn is_hotseat(&self) -> bool {
        matches!(&self.seats.0, [Some(first), Some(second)] if first.id == second.id)
    }

    /// Whether no second person plays.
    pub(crate) fn is_solo(&self) -> bool {
        self.is_hotseat() || self.house_bot().is_some()
    }

    /// The seat and name of the server's own bot, if one plays here.
    pub(crate) fn house_bot(&self) -> Option<(Seat, &str)> {
        Seat::BOTH.into_iter().find_map(|seat| {
            let bot = self.seats[seat].as_ref().filter(|person| person.kind == Kind::HouseBot)?;
            Some((seat, bot.name.as_str()))
        })
    }

    /// Who has to connect to play this seat.
    pub(crate) fn player_in(&self, seat: Seat) -> Option<PlayerId> {
        self.seats[seat].as_ref()?.player()
    }

    pub(crate) fn seat_of(&self, player: PlayerId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.player_in(seat) == Some(player))
    }

    pub(crate) fn status(&self) -> Status {
        match (self.free_seat(), self.result) {
            (Some(_), _) => Status::Waiting,
            (None, None) => Status::Playing,
            (None, Some(_)) => Status::Over,
        }
    }

    pub(crate) fn code(&self) -> RoomCode {
        self.code
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn epoch(&self) -> u32 {
        self.epoch
    }

    pub(crate) fn offer(&self) -> Option<(Seat, Proposal)> {
        self.offer
    }

    pub(crate) fn event_count(&self) -> usize {
        self.events
    }

    pub(crate) fn last_event_at(&self) -> Time {
        self.at
    }

    pub(crate) fn is_public(&self) -> bool {
        self.public
    }

    pub(crate) fn is_rated(&self) -> bool {
        self.rated
    }

    pub(crate) fn game_id(&self) -> Uuid {
        self.stamp.id
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.paused
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.closed
    }
}
