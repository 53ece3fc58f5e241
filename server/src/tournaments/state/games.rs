//! The games that a tournament's boards need.

use std::collections::HashMap;

use gridhall_pairing::{Entrant, Outcome};
use uuid::Uuid;

use super::apply::Tournament;
use super::event::{BoardRef, Event};
use crate::archive::TournamentRound;
use crate::rooms::TournamentTerms;
use crate::store::Time;

/// The outcome when, by seat, these have not come.
pub(super) fn forfeit(no_shows: [bool; 2]) -> Option<Outcome> {
    match no_shows {
        [false, false] => None,
        [false, true] => Some(Outcome::WhiteWinsByForfeit),
        [true, false] => Some(Outcome::BlackWinsByForfeit),
        [true, true] => Some(Outcome::DoubleForfeit),
    }
}

impl Tournament {
    /// Applies these events and all that follow from them, and gives the lot.
    pub(crate) fn settle(&mut self, at: Time, mut events: Vec<Event>) -> Vec<Event> {
        events.iter().for_each(|event| self.apply(at, event.clone()));
        for board in self.unfinished_boards().collect::<Vec<_>>() {
            while let Some(event) = self.next_on(board) {
                self.apply(at, event.clone());
                events.push(event);
            }
        }
        events
    }

    pub(super) fn unfinished_boards(&self) -> impl Iterator<Item = BoardRef> {
        let round = self.played.rounds.len().saturating_sub(1);
        self.unfinished.iter().map(move |&board| BoardRef { round, board })
    }

    fn next_on(&self, board: BoardRef) -> Option<Event> {
        if !self.unfinished.contains(&board.board) {
            return None;
        }
        if self.has_game_due(board) {
            return self.is_decided(self.pairing(board)).then_some(Event::GameCancelled(board));
        }
        let are_out = self.next_sides(board).map(|entrant| self.participant(entrant).is_out());
        Some(match forfeit(are_out) {
            Some(outcome) => self.next_result(board, outcome),
            None => {
                Event::GameDue { board, id: (!self.settings.over_the_board).then(Uuid::new_v4) }
            }
        })
    }

    /// The games that are due here, by their ids.
    pub(crate) fn due_games(&self) -> HashMap<Uuid, BoardRef> {
        self.unfinished_boards().filter_map(|board| Some((self.due_on(board)?, board))).collect()
    }

    fn due_on(&self, board: BoardRef) -> Option<Uuid> {
        *self.game_ids.get(&board)?.get(self.pairing(board).outcomes.len())?
    }

    /// Who plays a board's next game, by seat.
    pub(crate) fn next_sides(&self, board: BoardRef) -> [Entrant; 2] {
        let pairing = self.pairing(board);
        pairing.sides(pairing.outcomes.len())
    }

    /// The end of a board's next game.
    pub(crate) fn next_result(&self, board: BoardRef, outcome: Outcome) -> Event {
        let game = self.pairing(board).outcomes.len();
        Event::Result { board, game, outcome: Some(outcome), by: None }
    }

    /// What a board's next game is played under.
    pub(crate) fn terms(&self, board: BoardRef) -> TournamentTerms {
        let name = self.settings.name.clone();
        TournamentTerms {
            part_of: TournamentRound { id: self.id, name, round: board.round + 1 },
            no_show_ms: self.settings.no_show_ms,
            is_arena: self.rounds().is_none(),
            is_armageddon: self.is_armageddon(self.pairing(board).outcomes.len()),
        }
    }

    /// The games that have been played here to a result, in the order of the rounds and boards.
    pub(crate) fn played_games(&self) -> Vec<(Uuid, Outcome)> {
        let mut games = Vec::new();
        for (round, pairings) in self.played.rounds.iter().map(|it| &it.pairings).enumerate() {
            for (board, pairing) in pairings.iter().enumerate() {
                let ids = self.game_ids.get(&BoardRef { round, board }).into_iter().flatten();
                games.extend(
                    ids.zip(&pairing.outcomes).filter_map(|(id, &end)| Some(((*id)?, end))),
                );
            }
        }
        games
    }
}
