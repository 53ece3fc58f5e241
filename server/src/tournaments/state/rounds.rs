//! Starting rounds, by hand or as time passes.

use std::time::Duration;

use gridhall_pairing::{Bye, Error, Round, knockout, round_robin, swiss};
use gridhall_protocol::Refusal;
use gridhall_protocol::tournament::TournamentStatus;

use super::apply::Tournament;
use super::command::{Decision, not_allowed};
use super::event::Event;
use super::settings::Format;
use crate::store::Time;

const MAX_HALF_POINT_BYES: usize = 2;

impl Tournament {
    /// `meant` is from 1.
    pub(super) fn start_round(&self, meant: Option<usize>, unix_seconds: u64) -> Decision {
        let begun = self.played.rounds.len();
        match meant {
            Some(meant @ 1..) if meant <= begun => return Ok(Vec::new()),
            Some(meant) if meant != begun + 1 => {
                return not_allowed(format!("the next round is {}, not {meant}", begun + 1));
            }
            _ => self.require_unclosed()?,
        }
        if self.arena_ends_at().is_some() {
            return not_allowed("the arena has begun, and pairs by itself");
        } else if let Some(first) = self.unfinished.first() {
            return not_allowed(match self.unfinished.len() {
                1 => format!("board {} of round {begun} has no result yet", first + 1),
                count => format!("{count} boards of round {begun} have no result yet"),
            });
        }
        let mut events = if begun == 0 { self.start(unix_seconds)? } else { Vec::new() };
        let round = self.next_round().or_else(|cause| match cause {
            Error::NoLegalPairing | Error::TooFewEntrants if begun > 0 => {
                not_allowed(format!("{cause}; bring in more players, or end the tournament"))
            }
            _ => not_allowed(cause.to_string()),
        })?;
        events.push(Event::RoundBegun(round));
        Ok(events)
    }

    fn start(&self, unix_seconds: u64) -> Decision {
        if self.played.entrants.len() < 2 {
            return not_allowed("a tournament needs at least two players");
        } else if self.seeded().all(|(_, it)| it.entry.is_house_bot()) {
            return not_allowed("a tournament needs a player who is not one of the server's bots");
        }
        let mut events = vec![Event::Started { unix_seconds }];
        if let (Format::Swiss { .. }, Some(rounds)) = (self.settings.format, self.rounds()) {
            self.require_opponents_for(rounds)?;
            events.push(Event::Changed { name: None, rounds: Some(rounds), automatic: None });
        }
        Ok(events)
    }

    pub(super) fn require_opponents_for(&self, rounds: usize) -> Result<(), Refusal> {
        let field = self.played.entrants.len();
        let most = swiss::max_rounds(field);
        if rounds <= most {
            return Ok(());
        }
        not_allowed(format!(
            "{field} players have too few opponents for {rounds} rounds; the most is {most}"
        ))
    }

    fn next_round(&self) -> Result<Round, Error> {
        match self.settings.format {
            Format::Swiss { .. } => self.next_swiss_round(),
            Format::RoundRobin { cycles } => {
                let schedule =
                    round_robin::schedule(&self.played.entrants, cycles, Bye::Allocated)?;
                schedule.into_iter().nth(self.played.rounds.len()).ok_or(Error::NoMoreRounds)
            }
            Format::Knockout { playoff } => knockout::pair(&self.played, playoff),
            Format::Arena { .. } => Ok(Round::default()),
        }
    }

    fn next_swiss_round(&self) -> Result<Round, Error> {
        let options = self.swiss_options();
        if options.absent.len() + 2 > self.played.entrants.len() {
            return Err(Error::TooFewEntrants);
        }
        let mut round = swiss::pair(&self.played, &options)?;
        round.byes.retain(|&(entrant, _)| !self.participant(entrant).is_out());
        Ok(round)
    }

    /// For the next round.
    pub(super) fn swiss_options(&self) -> swiss::Options {
        let rounds = self.rounds().unwrap_or_default();
        let is_last = self.played.rounds.len() + 1 >= rounds;
        let earns_half = |entrant| {
            let byes = self.played.rounds.iter().flat_map(|round| &round.byes);
            !is_last
                && byes.filter(|&&bye| bye == (entrant, Bye::Half)).count() < MAX_HALF_POINT_BYES
        };
        let absent = self.seeded().filter(|(_, it)| it.absence().is_some()).map(|(entrant, it)| {
            (entrant, if !it.is_out() && earns_half(entrant) { Bye::Half } else { Bye::Zero })
        });
        swiss::Options { absent: absent.collect(), ..swiss::Options::new(rounds) }
    }

    /// When it starts by itself, in Unix seconds, if it has yet to.
    pub(crate) fn starts_by_itself_at(&self) -> Option<u64> {
        self.settings.starts_at.filter(|_| self.status() == TournamentStatus::Open)
    }

    /// When the break before a round that starts by itself ends.
    pub(super) fn next_round_at(&self) -> Option<Time> {
        let is_owed = self.settings.automatic
            && self.status() == TournamentStatus::Running
            && self.rounds().is_some()
            && self.problem.is_none();
        Some(self.idle_since.filter(|_| is_owed)? + Duration::from_millis(self.settings.break_ms))
    }

    /// While an arena pairs.
    pub(super) fn arena_ends_at(&self) -> Option<Time> {
        let Format::Arena { minutes } = self.settings.format else { return None };
        let (began, _) = self.started.filter(|_| !self.is_ended && !self.is_time_up)?;
        Some(began + Duration::from_mins(minutes.into()))
    }

    /// From when it has something to do by itself. An arena always may, as players come online.
    pub(crate) fn deadline(&self) -> Option<Time> {
        self.arena_ends_at().map(|_| Time(0)).or_else(|| self.next_round_at())
    }

    pub(crate) fn is_round_due(&self, now: Time, unix_seconds: u64) -> bool {
        self.next_round_at().is_some_and(|at| at <= now)
            || self.starts_by_itself_at().is_some_and(|at| at <= unix_seconds)
    }

    /// The round that is due, or why there is none. It may take seconds.
    pub(crate) fn start_due_round(&self, unix_seconds: u64) -> Vec<Event> {
        let stalled = |refusal: Refusal| vec![Event::Stalled(refusal.message)];
        self.start_round(None, unix_seconds).unwrap_or_else(stalled)
    }
}
