//! What a room makes of a command, of the passing of time, and of its players' coming and going.

use std::time::Duration;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{ErrorCode, Player, Refusal, Status};
use serde::{Deserialize, Serialize};

use super::event::{Ending, Event, GameStamp, Person, Proposal};
use super::state::Room;
use crate::timing::Timing;
use crate::uptime::Time;

/// What a seated player can do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Command {
    Move { ply: usize, text: String },
    Resign,
    Abort,
    Claim,
    Offer(Proposal),
    Answer { what: Proposal, accept: bool },
    Pause(bool),
    Restart,
}

/// What a decision may depend on beside the room itself.
#[derive(Clone, Copy)]
pub(crate) struct Context<'a> {
    pub(crate) now: Time,
    pub(crate) timing: &'a Timing,
    /// Since when each seat's player has been away.
    pub(crate) away_since: PerSeat<Option<Time>>,
    /// Called when a new game begins.
    pub(crate) new_game: fn() -> GameStamp,
}

impl Context<'_> {
    /// How long until the game of the player in `seat` may be claimed, if they are away.
    pub(crate) fn until_claim(&self, seat: Seat) -> Option<Duration> {
        self.away_since[seat].map(|since| (since + self.timing.grace).since(self.now))
    }
}

/// The answer to an accepted command.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Decision {
    Events(Vec<Event>),
    /// The move with this index was sent again. Only its sender is told.
    RepeatMove(usize),
    /// It is so already. Only the sender is shown the room.
    Unchanged,
}

fn refuse<T>(error: ErrorCode, message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(error, message))
}

fn ended(winner: Option<Seat>, reason: Ending) -> Event {
    Event::Ended { winner, reason }
}

impl Room {
    /// Judges a command from the player in `seat`. Apply what is [`Room::due`] first.
    pub(crate) fn decide(
        &self,
        seat: Seat,
        epoch: Option<u32>,
        command: Command,
        context: &Context<'_>,
    ) -> Result<Decision, Refusal> {
        let seat = self.acting_seat(seat, epoch)?;
        let event = match command {
            Command::Move { ply, text } if ply < self.receipts.len() => {
                return self.resent_move(seat, ply, &text);
            }
            Command::Move { ply, text } => self.new_move(seat, ply, &text)?,
            Command::Resign => self.while_live().map(|()| ended(Some(!seat), Ending::Resign))?,
            Command::Abort => self.abort()?,
            Command::Claim => self.claim(seat, context)?,
            Command::Offer(what) => return self.propose(seat, what, context),
            Command::Answer { what, accept } => self.answer(seat, what, accept, context)?,
            Command::Pause(on) => {
                self.while_solo("paused")?;
                self.while_live()?;
                if on == self.paused {
                    return Ok(Decision::Unchanged);
                }
                Event::Paused(on)
            }
            Command::Restart => {
                self.while_solo("restarted")?;
                Event::Renewed { game: (context.new_game)(), swap: false }
            }
        };
        Ok(Decision::Events(vec![event]))
    }

    /// Judges a newcomer's wish for the free seat.
    pub(crate) fn seat(&self, person: Person, matched: bool) -> Result<Event, Refusal> {
        match self.free_seat() {
            Some(_) if self.rated && !person.registered => {
                refuse(ErrorCode::AccountRequired, "this game is rated, so it needs an account")
            }
            Some(_) => Ok(Event::Seated { person: Box::new(person), matched }),
            None => {
                let message = format!("room {} already has two players; you can watch", self.code);
                refuse(ErrorCode::RoomFull, message)
            }
        }
    }

    /// Judges a wish for the bot's advice from the player in `seat`.
    pub(crate) fn allow_hint(&self, seat: Seat, epoch: Option<u32>) -> Result<(), Refusal> {
        let seat = self.acting_seat(seat, epoch)?;
        if !self.is_solo() {
            let game = if self.rated { "a rated game" } else { "a game between two people" };
            return refuse(ErrorCode::NotAllowed, format!("{game} has no hints"));
        }
        self.while_to_move(seat)
    }

    /// What `speaker` says, which is an aside if they watch a game in progress.
    pub(crate) fn chatted(&self, speaker: &Player, text: String) -> Event {
        let aside = self.status() == Status::Playing && self.seat_of(speaker.id).is_none();
        Event::Chatted { from: Box::new(speaker.into()), text, aside }
    }

    /// The end of the game in progress, if there is one, in a room that must close.
    pub(crate) fn broken_off(&self) -> Option<Event> {
        (self.status() == Status::Playing).then(|| ended(None, Ending::Aborted))
    }

    /// When the game ends by itself, and how, if nothing happens first.
    pub(crate) fn deadline(&self, timing: &Timing) -> Option<(Time, Event)> {
        if self.awaits_first_moves {
            let left = timing.first_moves.saturating_sub(self.played);
            return Some((self.at + left, ended(None, Ending::Aborted)));
        }
        let (clock, turn) = (self.clock.filter(|_| self.clock_runs())?, self.game.turn());
        Some((self.at + clock.until_flag(turn), ended(Some(!turn), Ending::Timeout)))
    }

    /// The event that the passing of time has brought about by `now`, and when it did.
    pub(crate) fn due(&self, now: Time, timing: &Timing) -> Option<(Time, Event)> {
        self.deadline(timing).filter(|&(at, _)| at <= now)
    }

    /// The event that stops or restarts the time of a room with only one person in it.
    pub(crate) fn attendance(&self, someone_is_seated_here: bool) -> Option<Event> {
        let one_person = match self.status() {
            Status::Waiting => true,
            Status::Playing => self.is_solo(),
            Status::Over => false,
        };
        let unattended = one_person && !someone_is_seated_here;
        (unattended != self.unattended && !self.closed).then_some(Event::Unattended(unattended))
    }

    /// Whether this is a waiting room in which nothing has happened for too long.
    pub(crate) fn has_expired(&self, now: Time, timing: &Timing) -> bool {
        self.status() == Status::Waiting && self.at + timing.waiting_room <= now
    }

    /// The seat that a command of the player in `seat` is for: in hot seat, the side to move.
    fn acting_seat(&self, seat: Seat, epoch: Option<u32>) -> Result<Seat, Refusal> {
        if epoch.is_some_and(|epoch| epoch != self.epoch) {
            let message = "that was sent before a takeback, rematch or restart";
            return refuse(ErrorCode::StaleMove, message);
        }
        if self.status() == Status::Waiting {
            return refuse(ErrorCode::NotStarted, "the game is waiting for a second player");
        }
        Ok(if self.is_hotseat() { self.game.turn() } else { seat })
    }

    fn while_to_move(&self, seat: Seat) -> Result<(), Refusal> {
        self.while_live()?;
        if self.paused {
            return refuse(ErrorCode::Paused, "the game is paused");
        }
        if seat != self.game.turn() {
            return refuse(ErrorCode::NotYourTurn, "it is your opponent's turn");
        }
        Ok(())
    }

    fn while_live(&self) -> Result<(), Refusal> {
        match self.result {
            Some(_) => refuse(ErrorCode::GameOver, "the game is over"),
            None => Ok(()),
        }
    }

    fn while_solo(&self, done: &str) -> Result<(), Refusal> {
        if self.is_solo() {
            return Ok(());
        }
        refuse(ErrorCode::NotAllowed, format!("a game between two people cannot be {done}"))
    }

    fn resent_move(&self, seat: Seat, ply: usize, text: &str) -> Result<Decision, Refusal> {
        let played = &self.game.plies()[ply];
        let is_same = || self.game.at_ply(ply).check(text).is_ok_and(|text| text == played.text);
        if (played.seat == seat || self.is_hotseat()) && is_same() {
            return Ok(Decision::RepeatMove(ply));
        }
        refuse(ErrorCode::StaleMove, format!("ply {ply} is already played: it was {}", played.text))
    }

    fn new_move(&self, seat: Seat, ply: usize, text: &str) -> Result<Event, Refusal> {
        self.while_to_move(seat)?;
        if ply != self.receipts.len() {
            let message = format!("the next ply is {}, not {ply}", self.receipts.len());
            return refuse(ErrorCode::StaleMove, message);
        }
        let checked = self.game.check(text);
        checked.map(Event::Moved).or_else(|cause| refuse(ErrorCode::IllegalMove, cause.to_string()))
    }

    fn abort(&self) -> Result<Event, Refusal> {
        self.while_live()?;
        if self.both_have_moved() {
            let message = "both sides have moved, so it is too late to abort; you can resign";
            return refuse(ErrorCode::NotAllowed, message);
        }
        Ok(ended(None, Ending::Aborted))
    }

    fn claim(&self, seat: Seat, context: &Context<'_>) -> Result<Event, Refusal> {
        self.while_live()?;
        match context.until_claim(!seat) {
            None => refuse(ErrorCode::NotAllowed, "your opponent is not away"),
            Some(left) if !left.is_zero() => {
                let seconds = left.as_millis().div_ceil(1000);
                refuse(ErrorCode::NotAllowed, format!("your opponent has {seconds} s to come back"))
            }
            Some(_) if self.both_have_moved() => Ok(ended(Some(seat), Ending::Abandoned)),
            Some(_) => Ok(ended(None, Ending::Aborted)),
        }
    }

    fn propose(
        &self,
        seat: Seat,
        what: Proposal,
        context: &Context<'_>,
    ) -> Result<Decision, Refusal> {
        let last_mover = self.game.plies().last().map_or(seat, |ply| ply.seat);
        let events = match self.offer {
            _ if self.is_hotseat() => vec![self.granted(last_mover, what, context)?],
            Some(offer) if offer == (!seat, what) => vec![self.granted(!seat, what, context)?],
            Some(offer) if offer == (seat, what) => return Ok(Decision::Unchanged),
            standing => {
                self.granted(seat, what, context)?;
                let replaced = standing.map(|_| Event::Declined);
                replaced.into_iter().chain([Event::Offered { by: seat, what }]).collect()
            }
        };
        Ok(Decision::Events(events))
    }

    fn answer(
        &self,
        seat: Seat,
        what: Proposal,
        accept: bool,
        context: &Context<'_>,
    ) -> Result<Event, Refusal> {
        if self.offer != Some((!seat, what)) {
            return refuse(ErrorCode::NoOffer, "your opponent has made no such offer");
        }
        if accept { self.granted(!seat, what, context) } else { Ok(Event::Declined) }
    }

    /// What happens if `asker` gets their wish, or why they cannot.
    fn granted(
        &self,
        asker: Seat,
        what: Proposal,
        context: &Context<'_>,
    ) -> Result<Event, Refusal> {
        match what {
            Proposal::Draw => self.while_live().map(|()| ended(None, Ending::Agreement)),
            Proposal::Rematch if self.result.is_none() => {
                refuse(ErrorCode::NotAllowed, "a rematch comes after the game has ended")
            }
            Proposal::Rematch => Ok(Event::Renewed { game: (context.new_game)(), swap: true }),
            Proposal::Takeback if self.rated => {
                refuse(ErrorCode::NotAllowed, "a rated game has no takebacks")
            }
            Proposal::Takeback => {
                // With nobody's result at stake, even the losing move can be undone.
                if !(self.is_solo() && self.game.outcome().is_some()) {
                    self.while_live()?;
                }
                let plies = self.game.plies();
                let Some(last) = plies.iter().rposition(|ply| ply.seat == asker) else {
                    return refuse(ErrorCode::NotAllowed, "you have no move to take back");
                };
                let before = plies[..last].iter().rposition(|ply| ply.seat != asker);
                Ok(Event::Rewound(before.map_or(0, |index| index + 1)))
            }
        }
    }
}
