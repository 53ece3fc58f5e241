//! What commands and answers do to a puzzle.

use gridhall_protocol::{Message, Request};

use crate::app::{App, Command};
use crate::language::t;
use crate::screen::{
    Action, AnalysisBoard, Drill, FormKind, PuzzleSource, PuzzleState, Screen, Stage,
    TrainingAction,
};

impl App {
    fn puzzle_mut(&mut self) -> Option<&mut PuzzleState> {
        if let Screen::Puzzle(state) = &mut self.screen { Some(state) } else { None }
    }

    pub(super) fn open_puzzles(&mut self, source: PuzzleSource) {
        let state = PuzzleState::new(source, self.form(FormKind::Puzzles).spec);
        self.show(Screen::Puzzle(Box::new(state)));
    }

    /// Those of the finished game on the screen.
    pub(in crate::app) fn learn_from_mistakes(&mut self) {
        let mut drill = Drill::default();
        drill.game_id = self.finished_game();
        self.leave_room();
        self.open_puzzles(PuzzleSource::Mistakes(drill));
    }

    pub(in crate::app) fn puzzle_command(&mut self, command: Command) {
        let Some(state) = self.puzzle_mut() else { return };
        match command {
            Command::NextPuzzle | Command::GiveUp if state.asked.is_some() => {}
            Command::NextPuzzle => {
                state.ask_for_next();
                self.refresh();
            }
            Command::GiveUp if state.rating.is_some_and(|rating| rating.change.is_none()) => {
                let text = t!("You see the solution, and it counts as failed.");
                self.confirm(t!("Give up?"), text, Action::Training(TrainingAction::GiveUp));
            }
            Command::GiveUp => self.give_up(),
            Command::Analyse => {
                let mut board = AnalysisBoard::new(state.record(), state.view.bottom);
                board.go_to(board.tree.at_ply(state.view.ply()));
                self.show_board(board);
            }
            Command::Flip => self.view_command(command),
            _ if state.is_open() => drop(self.move_command(command)),
            _ => self.view_command(command),
        }
    }

    pub(super) fn give_up(&mut self) {
        let Some(state) = self.puzzle_mut() else { return };
        state.asked = state.puzzle.as_ref().map(|it| Request::new_give_up(it.puzzle_id.clone()));
        self.refresh();
    }

    pub(super) fn play_in_puzzle(&mut self, text: &str) -> Result<(), String> {
        if let Some(state) = self.puzzle_mut().filter(|state| state.may_move()) {
            state.play(text)?;
            self.refresh();
        }
        Ok(())
    }

    /// Esc takes back a turn that is half made, and only then leaves.
    pub(in crate::app) fn leave_puzzle(&mut self) {
        let state = self.puzzle_mut().filter(|state| state.may_move());
        if !state.is_some_and(|state| state.picker.clear() || state.take_back()) {
            self.perform(Action::Leave);
        }
    }

    /// Takes the answer to what the puzzle has asked, and gives any other message back.
    pub(super) fn puzzle_message(&mut self, message: Message) -> Option<Message> {
        let Some(state) = self.puzzle_mut() else { return Some(message) };
        match (message, &state.asked) {
            (Message::Puzzle(puzzle), Some(Request::Puzzle { .. })) => state.on_puzzle(*puzzle),
            (
                Message::Attempt(attempt),
                Some(Request::Solve { puzzle_id, .. } | Request::GiveUp { puzzle_id, .. }),
            ) if attempt.puzzle_id == *puzzle_id => state.on_attempt(*attempt),
            (Message::Mistakes { puzzle_ids, unreviewed, .. }, Some(Request::Mistakes { .. })) => {
                state.on_mistakes(puzzle_ids, &unreviewed);
                self.refresh();
            }
            (
                Message::Reviewing { game_id, done, total, .. },
                Some(Request::Review { game_id: asked, .. }),
            ) if game_id == *asked => state.stage = Stage::Reviewing { done, total },
            // The review itself has the answers, so it is not shown.
            (Message::Review { game_id, .. }, Some(Request::Review { game_id: asked, .. }))
                if game_id == *asked =>
            {
                state.ask_for_next();
                self.refresh();
            }
            (message, _) => return Some(message),
        }
        None
    }
}
