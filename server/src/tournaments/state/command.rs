//! What a tournament makes of a command.

use gridhall_protocol::tournament::{NewEntrant, SetResult, TournamentStatus};
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal, text};

use super::apply::Tournament;
use super::event::Event;
use super::settings::{Format, checked_rounds};

const MAX_ORGANISERS: usize = 10;

/// Where one has an `entrant`, `None` is whoever asks.
#[derive(Clone, Debug)]
pub(crate) enum Command {
    /// `rating` is the asker's.
    Enter {
        entrant: Option<u32>,
        rating: Option<u16>,
    },
    Withdraw {
        entrant: Option<u32>,
    },
    RequestBye {
        entrant: Option<u32>,
        on: bool,
    },
    /// `round` is the one that is meant.
    StartRound {
        round: Option<usize>,
        unix_seconds: u64,
    },
    AddEntrants {
        people: Vec<NewEntrant>,
        bots: Vec<String>,
    },
    Rename {
        entrant: u32,
        name: String,
    },
    SetResult(SetResult),
    SetPairing([u32; 2]),
    SetOrganiser {
        player: PlayerId,
        on: bool,
    },
    Change {
        name: Option<String>,
        rounds: Option<usize>,
        automatic: Option<bool>,
    },
    End,
}

/// No events if it is so already.
pub(super) type Decision = Result<Vec<Event>, Refusal>;

pub(super) fn not_allowed<T>(message: impl Into<String>) -> Result<T, Refusal> {
    Err(Refusal::new(ErrorCode::NotAllowed, message))
}

impl Command {
    /// Whether an entrant may give it.
    fn is_allowed_for_entrants(&self) -> bool {
        matches!(
            self,
            Command::Enter { .. } | Command::Withdraw { .. } | Command::RequestBye { .. }
        )
    }
}

impl Tournament {
    /// Starting a round of a large Swiss takes seconds.
    pub(crate) fn decide(&self, by: &Player, command: Command) -> Decision {
        if !command.is_allowed_for_entrants() {
            self.require_organiser(by)?;
        }
        match command {
            Command::Enter { entrant, rating } => self.enter(by, entrant, rating),
            Command::Withdraw { entrant } => self.withdraw(by, entrant),
            Command::RequestBye { entrant, on } => self.request_bye(by, entrant, on),
            Command::StartRound { round, unix_seconds } => self.start_round(round, unix_seconds),
            Command::AddEntrants { people, bots } => self.add_entrants(&people, &bots),
            Command::Rename { entrant, name } => self.rename(entrant, &name),
            Command::SetResult(result) => self.overrule_result(by.id, &result),
            Command::SetPairing(entrants) => self.overrule_pairing(by.id, entrants),
            Command::SetOrganiser { player, on } => self.set_organiser(player, on),
            Command::Change { name, rounds, automatic } => {
                let name = name.as_deref().map(text::title).transpose()?;
                let rounds = rounds.map(|rounds| self.changed_rounds(rounds)).transpose()?;
                Ok(vec![Event::Changed { name, rounds, automatic }])
            }
            Command::End => {
                Ok(self.require_unclosed().map(|()| Event::Ended).into_iter().collect())
            }
        }
    }

    pub(crate) fn is_organiser(&self, player: PlayerId) -> bool {
        self.organisers.contains(&player)
    }

    pub(super) fn require_organiser(&self, by: &Player) -> Result<(), Refusal> {
        if self.is_organiser(by.id) { Ok(()) } else { not_allowed("only an organiser can do that") }
    }

    /// Refuses once nobody more will be paired.
    pub(super) fn require_unclosed(&self) -> Result<(), Refusal> {
        if self.status() == TournamentStatus::Finished {
            return not_allowed("the tournament has finished");
        }
        if self.is_ended || self.is_time_up {
            return not_allowed("the tournament is ending, and pairs nobody more");
        }
        Ok(())
    }

    fn set_organiser(&self, player: PlayerId, on: bool) -> Decision {
        match on {
            _ if on == self.is_organiser(player) => Ok(Vec::new()),
            true if self.organisers.len() >= MAX_ORGANISERS => {
                not_allowed(format!("a tournament can have at most {MAX_ORGANISERS} organisers"))
            }
            false if self.organisers[0] == player => {
                not_allowed("its creator stays an organiser of a tournament")
            }
            _ => Ok(vec![Event::Organiser { player, on }]),
        }
    }

    fn changed_rounds(&self, rounds: usize) -> Result<usize, Refusal> {
        let begun = self.played.rounds.len();
        if !matches!(self.settings.format, Format::Swiss { .. }) {
            return not_allowed("only in a Swiss can the number of rounds be chosen");
        } else if self.is_ended {
            return not_allowed("the tournament has been ended");
        } else if checked_rounds(rounds)? < begun {
            return not_allowed(format!("{begun} rounds have begun already"));
        } else if begun > 0 {
            self.require_opponents_for(rounds)?;
        }
        Ok(rounds)
    }
}
