//! What can be read from a tournament's state.

use std::collections::HashMap;

use gridhall_pairing::knockout::{self, Status};
use gridhall_pairing::{Entrant, Pairing, swiss};
use gridhall_protocol::PlayerId;
use gridhall_protocol::tournament::{Absence, TournamentStatus};

use super::apply::{Participant, Tournament};
use super::event::{BoardRef, Entry};
use super::settings::Format;

const MAX_FORFEITS: u32 = 2;

impl Participant {
    pub(super) fn absence(&self) -> Option<Absence> {
        let no_shows = (self.forfeits >= MAX_FORFEITS).then_some(Absence::NoShows);
        self.left.or(no_shows).or(self.wants_bye.then_some(Absence::Bye))
    }

    /// Whether they play no more unless they enter again.
    pub(super) fn is_out(&self) -> bool {
        self.absence().is_some_and(|absence| absence != Absence::Bye)
    }
}

impl Tournament {
    pub(crate) fn status(&self) -> TournamentStatus {
        let has_rounds_to_come = self.rounds().is_none_or(|all| self.played.rounds.len() < all);
        match () {
            () if !self.unfinished.is_empty() => TournamentStatus::Running,
            () if self.is_ended || self.is_time_up => TournamentStatus::Finished,
            () if self.started.is_none() => TournamentStatus::Open,
            () if has_rounds_to_come => TournamentStatus::Running,
            () => TournamentStatus::Finished,
        }
    }

    /// How many there will be, as things stand. An arena has no number.
    pub(super) fn rounds(&self) -> Option<usize> {
        let field = self.played.entrants.len();
        let halvings = field.next_power_of_two().ilog2() as usize;
        match self.settings.format {
            Format::Swiss { rounds } => {
                rounds.or(Some(halvings.max(3).min(swiss::max_rounds(field))))
            }
            Format::RoundRobin { cycles } => Some(cycles * swiss::max_rounds(field)),
            Format::Knockout { .. } => Some(halvings),
            Format::Arena { .. } => None,
        }
    }

    pub(super) fn participant(&self, entrant: Entrant) -> &Participant {
        &self.participants[entrant.0 as usize - 1]
    }

    pub(crate) fn entry(&self, entrant: Entrant) -> &Entry {
        &self.participant(entrant).entry
    }

    /// Everyone who has ever entered.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (Entrant, &Participant)> {
        (1..).map(Entrant).zip(&self.participants)
    }

    /// Those in the standings, top seed first.
    pub(super) fn seeded(&self) -> impl Iterator<Item = (Entrant, &Participant)> {
        self.played.entrants.iter().map(|&entrant| (entrant, self.participant(entrant)))
    }

    pub(super) fn entrant_of(&self, player: PlayerId) -> Option<Entrant> {
        self.numbered()
            .find(|(_, it)| it.entry.player() == Some(player))
            .map(|(entrant, _)| entrant)
    }

    /// The guests and accounts in it, each with whether they are in its standings or organise it.
    pub(crate) fn players(&self) -> HashMap<PlayerId, bool> {
        let former = self.participants.iter().filter_map(|it| Some((it.entry.player()?, false)));
        let seeded = self.seeded().filter_map(|(_, it)| it.entry.player());
        let involved = seeded.chain(self.organisers.iter().copied()).map(|player| (player, true));
        former.chain(involved).collect()
    }

    /// How many there have been, in all rounds.
    pub(crate) fn boards(&self) -> usize {
        self.played.rounds.iter().map(|round| round.pairings.len()).sum()
    }

    pub(super) fn pairing(&self, board: BoardRef) -> &Pairing {
        &self.played.rounds[board.round].pairings[board.board]
    }

    pub(super) fn has_game_due(&self, board: BoardRef) -> bool {
        self.game_ids.get(&board).map_or(0, Vec::len) > self.pairing(board).outcomes.len()
    }

    /// Where a knockout's match stands.
    pub(super) fn match_status(&self, pairing: &Pairing) -> Option<Status> {
        let Format::Knockout { playoff } = self.settings.format else { return None };
        Some(knockout::status(&self.played, playoff, pairing))
    }

    /// Whether it needs no more games.
    pub(super) fn is_decided(&self, pairing: &Pairing) -> bool {
        match self.match_status(pairing) {
            Some(status) => matches!(status, Status::Won(_)),
            None => pairing.outcomes.len() >= self.settings.games,
        }
    }

    /// Whether this game of a board, from 0, is one in which a draw is enough for seat 1.
    pub(super) fn is_armageddon(&self, game: usize) -> bool {
        matches!(self.settings.format, Format::Knockout { playoff }
            if playoff.armageddon && game == self.settings.games + 2 * usize::from(playoff.pairs))
    }
}
