//! Who takes part: entering, leaving and sitting a round out.

use std::collections::HashSet;

use gridhall_bots::Bot;
use gridhall_pairing::{Entrant, MAX_ENTRANTS};
use gridhall_protocol::tournament::{Absence, NewEntrant, System};
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal, text};
use uuid::Uuid;

use super::apply::Tournament;
use super::command::{Decision, not_allowed};
use super::event::{Entry, Event, Who};
use super::games::forfeit;
use crate::rooms::parse_spec;

const MAX_BOTS: usize = 8;

/// With those who have left again before the start.
const MAX_PARTICIPANTS: usize = 10 * MAX_ENTRANTS;

fn entry_without_account(who: Who, rating: Option<u16>) -> Entry {
    Entry { id: PlayerId(Uuid::new_v4()), who, rating }
}

impl Tournament {
    pub(super) fn enter(&self, by: &Player, named: Option<u32>, rating: Option<u16>) -> Decision {
        self.require_unclosed()?;
        if named.is_none() && self.entrant_of(by.id).is_none() {
            if self.settings.over_the_board {
                return not_allowed("over the board, an organiser enters the players' names");
            } else if self.settings.rated && !by.registered {
                let message = "this tournament is rated, so it needs an account";
                return Err(Refusal::new(ErrorCode::AccountRequired, message));
            } else if (self.settings.rated || self.settings.public) && by.owner().is_some() {
                return not_allowed("a bot account enters only unlisted, unrated tournaments");
            }
            self.require_places(1)?;
            return Ok(vec![Event::Entered(Entry { id: by.id, who: Who::Player, rating })]);
        }
        let entrant = self.subject(by, named)?;
        let participant = self.participant(entrant);
        if !participant.is_out() {
            return Ok(Vec::new());
        }
        match participant.left {
            Some(Absence::Removed) if !self.is_organiser(by.id) => {
                return not_allowed(
                    "an organiser has removed you, and only one can bring you back",
                );
            }
            Some(Absence::Withdrawn)
                if participant.entry.player().is_some_and(|it| it != by.id) =>
            {
                return not_allowed("they have withdrawn, and must enter again themselves");
            }
            _ => {}
        }
        if !self.played.entrants.contains(&entrant) {
            self.require_places(1)?;
            self.require_distinct([&participant.entry], None)?;
        }
        Ok(vec![Event::Returned(entrant)])
    }

    pub(super) fn withdraw(&self, by: &Player, named: Option<u32>) -> Decision {
        let entrant = self.subject(by, named)?;
        self.require_unclosed()?;
        let participant = self.participant(entrant);
        let removed = participant.entry.player().is_some_and(|player| player != by.id);
        let has_left = participant.left.is_some_and(|how| !removed || how == Absence::Removed);
        Ok(if has_left { Vec::new() } else { vec![Event::Left { entrant, removed }] })
    }

    pub(super) fn request_bye(&self, by: &Player, named: Option<u32>, on: bool) -> Decision {
        let entrant = self.subject(by, named)?;
        self.require_unclosed()?;
        let participant = self.participant(entrant);
        if participant.wants_bye == on {
            Ok(Vec::new())
        } else if self.settings.format.system() != System::Swiss {
            not_allowed("only a Swiss has byes on request")
        } else if participant.is_out() {
            not_allowed("a bye is for someone who is in the tournament; enter it again first")
        } else if self.started.is_some() && self.rounds() == Some(self.played.rounds.len()) {
            not_allowed("the last round has been paired")
        } else {
            Ok(vec![Event::ByeRequested { entrant, on }])
        }
    }

    pub(super) fn add_entrants(&self, people: &[NewEntrant], bots: &[String]) -> Decision {
        self.require_unclosed()?;
        let settings = &self.settings;
        if !people.is_empty() && !settings.over_the_board {
            return not_allowed("players enter this tournament themselves; send them its link");
        } else if !bots.is_empty() && (settings.over_the_board || settings.rated) {
            return not_allowed("bots play only in unrated tournaments, and not over the board");
        }
        self.require_places(people.len() + bots.len())?;
        let spec = parse_spec(&settings.spec)?;
        let person = |it: &NewEntrant| {
            Ok(entry_without_account(Who::Named(text::title(&it.name)?), it.rating))
        };
        let bot = |name: &String| match Bot::named(name, spec) {
            Ok(bot) => Ok(entry_without_account(Who::HouseBot(bot.name().into()), None)),
            Err(cause) => Err(Refusal::new(ErrorCode::BadGame, cause.to_string())),
        };
        let entries = people.iter().map(person).chain(bots.iter().map(bot));
        let entries = entries.collect::<Result<Vec<_>, Refusal>>()?;
        self.require_distinct(&entries, None)?;
        Ok(entries.into_iter().map(Event::Entered).collect())
    }

    pub(super) fn rename(&self, number: u32, name: &str) -> Decision {
        let (entrant, name) = (self.entrant(number)?, text::title(name)?);
        if !self.settings.over_the_board {
            return not_allowed("only someone who plays over the board can be renamed");
        }
        self.require_distinct(
            [&entry_without_account(Who::Named(name.clone()), None)],
            Some(entrant),
        )?;
        Ok(vec![Event::Renamed { entrant, name }])
    }

    /// Takes out a player who is being deleted, and who forfeits any game in play.
    pub(crate) fn expel(&self, player: PlayerId) -> Vec<Event> {
        let is_dispensable = self.is_organiser(player) && self.organisers.len() > 1;
        let mut events =
            Vec::from_iter(is_dispensable.then_some(Event::Organiser { player, on: false }));
        if let Some(entrant) = self.entrant_of(player) {
            events.push(Event::Left { entrant, removed: false });
            for board in self.unfinished_boards() {
                let outcome = forfeit(self.next_sides(board).map(|side| side == entrant));
                events.extend(outcome.map(|outcome| self.next_result(board, outcome)));
            }
        }
        events
    }

    pub(super) fn entrant(&self, number: u32) -> Result<Entrant, Refusal> {
        if (1..=self.participants.len()).contains(&(number as usize)) {
            return Ok(Entrant(number));
        }
        Err(Refusal::new(ErrorCode::PlayerNotFound, format!("there is no entrant {number}")))
    }

    /// Whom a command is about.
    fn subject(&self, by: &Player, named: Option<u32>) -> Result<Entrant, Refusal> {
        match (self.entrant_of(by.id), named) {
            (Some(own), _) if named.is_none_or(|number| number == own.0) => Ok(own),
            (_, Some(number)) => self.require_organiser(by).and_then(|()| self.entrant(number)),
            (_, None) => not_allowed("you have not entered this tournament"),
        }
    }

    fn require_places(&self, newcomers: usize) -> Result<(), Refusal> {
        let takes_latecomers =
            matches!(self.settings.format.system(), System::Swiss | System::Arena);
        if self.started.is_some() && !takes_latecomers {
            not_allowed("it has begun, and only a Swiss or an arena takes latecomers")
        } else if self.started.is_some() && self.rounds() == Some(self.played.rounds.len()) {
            not_allowed("the last round has been paired")
        } else if self.played.entrants.len() + newcomers > MAX_ENTRANTS {
            not_allowed(format!("a tournament can have at most {MAX_ENTRANTS} players"))
        } else if self.participants.len() + newcomers > MAX_PARTICIPANTS {
            not_allowed(format!("{MAX_PARTICIPANTS} have come and gone; make a new tournament"))
        } else {
            Ok(())
        }
    }

    /// Refuses newcomers who could not be told from each other or from anyone but `except`, and
    /// too many bots.
    fn require_distinct<'a>(
        &'a self,
        newcomers: impl IntoIterator<Item = &'a Entry>,
        except: Option<Entrant>,
    ) -> Result<(), Refusal> {
        let others = self.seeded().filter(|&(entrant, _)| Some(entrant) != except);
        let (mut names, mut bots) = (HashSet::new(), 0);
        for entry in others.map(|(_, it)| &it.entry).chain(newcomers) {
            bots += usize::from(entry.is_house_bot());
            if let Some(name) = entry.name().filter(|name| !names.insert(name.to_lowercase())) {
                return not_allowed(format!("two entrants cannot both be called {name}"));
            }
        }
        if bots > MAX_BOTS {
            return not_allowed(format!("a tournament can have at most {MAX_BOTS} of the bots"));
        }
        Ok(())
    }
}
