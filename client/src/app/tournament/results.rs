//! An organiser's entering and correcting of results.

use gridhall_protocol::Request;
use gridhall_protocol::tournament::{Board, GameOutcome, SetResult};

use super::commands::game_item;
use crate::app::App;
use crate::labels::tournament as words;
use crate::language::t;
use crate::screen::{Action, Overlay, TournamentPage, due_game, item, seats};

fn set_result(
    page: &TournamentPage,
    (round, board): (usize, &Board),
    index: usize,
    outcome: Option<GameOutcome>,
) -> Request {
    let result = SetResult::builder().tournament_id(page.id()).round(round).board(board.number);
    Request::SetResult(result.game(index + 1).maybe_outcome(outcome).build())
}

impl App {
    pub(super) fn score_due_game(&mut self, outcome: GameOutcome) {
        if let Some(page) = self.tournament_page()
            && let Some(place) = page.board_at(self.row)
            && let Some((index, _)) = due_game(place.1)
        {
            // The key goes by the names as the row has them, and the sides swap after each game.
            let outcome = match (outcome, index % 2) {
                (GameOutcome::FirstWins, 1) => GameOutcome::SecondWins,
                (GameOutcome::SecondWins, 1) => GameOutcome::FirstWins,
                _ => outcome,
            };
            self.send(set_result(page, place, index, Some(outcome)));
        }
    }

    pub(super) fn choose_game_to_score(&mut self) {
        let Some(page) = self.tournament_page() else { return };
        let Some((_, board)) = page.board_at(self.row) else { return };
        match board.games.len() {
            0 => {}
            1 => self.choose_result(0),
            count => {
                let items = (0..count).map(|it| game_item(page, board, it, Action::Result(it)));
                let (text, items) = (t!("Of which game?").into(), items.collect());
                self.open(Overlay::Choice { title: t!("Result"), text, items, row: count - 1 });
            }
        }
    }

    /// For the game of that index on the chosen board.
    pub(in crate::app) fn choose_result(&mut self, index: usize) {
        let Some(page) = self.tournament_page() else { return };
        let Some(place @ (round, board)) = page.board_at(self.row) else { return };
        let Some(game) = board.games.get(index) else { return };
        let [first, second] = seats(board, index).map(|entrant| page.name(entrant));
        let results = [
            (GameOutcome::FirstWins, t!("{name} wins", name = first)),
            (GameOutcome::Draw, t!("a draw").into()),
            (GameOutcome::SecondWins, t!("{name} wins", name = second)),
            (GameOutcome::FirstByForfeit, t!("{name} did not come", name = second)),
            (GameOutcome::SecondByForfeit, t!("{name} did not come", name = first)),
            (GameOutcome::DoubleForfeit, t!("neither came").into()),
        ];
        let set = |outcome| Action::Send(set_result(page, place, index, outcome));
        // The first is where a second Enter would land.
        let mut items = vec![item(t!("Close"), "", Action::Nothing)];
        let others = results.into_iter().filter(|(outcome, _)| Some(*outcome) != game.outcome);
        items.extend(others.map(|(it, about)| item(words::outcome(it), about, set(Some(it)))));
        let summary = &page.tournament.summary;
        if game.outcome.is_some() && summary.over_the_board && round == summary.round {
            items.push(item(t!("None"), t!("take the result back"), set(None)));
        }
        let state = match game.outcome {
            Some(it) => {
                t!(" It stands as {outcome}. Everyone sees a change.", outcome = words::outcome(it))
            }
            None if game.code.is_some() => {
                t!(" They are playing, and a result stops the game.").into()
            }
            None => String::new(),
        };
        let text = t!(
            "Round {round}, board {number}: {first} – {second}.{state}",
            round,
            number = board.number,
            first,
            second,
            state
        );
        self.open_menu(t!("Result"), text, items);
    }
}
