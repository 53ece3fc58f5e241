//! What is different about a tournament's game.

use std::time::Duration;

use gridhall_protocol::tournament::TournamentGame;
use gridhall_protocol::{ErrorCode, Refusal, Status};

use super::apply::Room;
use super::command::{Context, ended};
use super::event::{Ending, Event, TournamentTerms};
use crate::archive::TournamentRound;
use crate::limits::Timing;
use crate::store::Time;

/// How soon the room is loaded again for a bot's move, if its server stops.
const BOT_WAKES_AFTER: Duration = Duration::from_secs(3);

impl Room {
    pub(crate) fn tournament(&self) -> Option<&TournamentRound> {
        Some(&self.tournament.as_ref()?.part_of)
    }

    pub(super) fn wire_tournament(&self) -> Option<TournamentGame> {
        let TournamentTerms { part_of, no_show_ms, is_arena: arena, is_armageddon: armageddon } =
            *self.tournament.clone()?;
        let TournamentRound { id: tournament_id, name, round } = part_of;
        Some(TournamentGame { tournament_id, name, round, arena, no_show_ms, armageddon })
    }

    /// Refuses `what` in a tournament's game.
    pub(super) fn unless_in_tournament(&self, what: &str) -> Result<(), Refusal> {
        match self.tournament {
            Some(_) => {
                let message = format!("a tournament's game has no {what}");
                Err(Refusal::new(ErrorCode::NotAllowed, message))
            }
            None => Ok(()),
        }
    }

    /// Refuses once it is too late to give its players other opponents.
    pub(crate) fn require_not_started(&self) -> Result<(), Refusal> {
        if self.both_have_moved() {
            let message = "both sides have moved on a board that this would change";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        Ok(())
    }

    /// Whether the side to move would forfeit by not moving.
    pub(super) fn may_be_no_show(&self) -> bool {
        self.tournament.is_some() && self.status() == Status::Playing && !self.both_have_moved()
    }

    /// What is left of the side to move's time for its first move, once the game has `played`.
    pub(super) fn until_no_show(&self, played: Duration) -> Option<Duration> {
        let wait = self.tournament.as_ref()?.no_show_ms.filter(|_| self.may_be_no_show())?;
        Some((self.played_before_turn + Duration::from_millis(wait)).saturating_sub(played))
    }

    /// The end of a game whose side to move has not come.
    pub(super) fn no_show(&self) -> Event {
        ended(Some(!self.game.turn()), Ending::NoShow)
    }

    /// Nobody wins a live game by staying away from it.
    pub(super) fn unless_both_stayed_away(&self, end: Event, context: &Context<'_>) -> Event {
        let is_unseen = || self.is_live() && self.game.plies().is_empty();
        match end {
            Event::Ended { winner: Some(other), reason: Ending::NoShow }
                if is_unseen() && context.away_since[other].is_some() =>
            {
                ended(None, Ending::NoShow)
            }
            end => end,
        }
    }

    /// From when a side to move that is away loses an untimed game unclaimed, since a round must end.
    pub(crate) fn abandonable_at(&self, timing: &Timing) -> Option<Time> {
        let is_untimed = self.tournament.is_some() && self.clock.is_none();
        let is_under_way = self.status() == Status::Playing && self.both_have_moved();
        (is_untimed && is_under_way).then(|| self.to_move_since + timing.grace * 5)
    }

    pub(crate) fn abandoned(&self) -> Event {
        ended(Some(!self.game.turn()), Ending::Abandoned)
    }

    /// A bot in a tournament or on the ladder must move even if nobody comes to the room.
    pub(super) fn bot_wakes_at(&self) -> Option<Time> {
        let is_owed = (self.tournament.is_some() || self.rated)
            && self.status() == Status::Playing
            && self.player_in(self.game.turn()).is_none();
        is_owed.then(|| self.at + BOT_WAKES_AFTER)
    }
}
