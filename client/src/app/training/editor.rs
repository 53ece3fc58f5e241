//! What commands do in the position editor.

use gridhall_games::record::Record;
use gridhall_games::{Game, Seat};

use crate::app::{App, Command};
use crate::language::t;
use crate::screen::{
    Action, AnalysisBoard, Editor, EditorCommand, Screen, TrainingAction, TrainingPrompt, cycled,
};

pub(super) fn position_lost() -> &'static str {
    t!("The position that you have set up is lost.")
}

impl App {
    pub(super) fn open_editor(&mut self, game: &Game, bottom: Seat) {
        self.show(Screen::Editor(Box::new(Editor::new(game, bottom))));
    }

    pub(in crate::app) fn editor_command(&mut self, command: Command) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        match command {
            Command::Editor(EditorCommand::Piece(kind)) => editor.kind = kind,
            Command::Editor(EditorCommand::NextPiece) => {
                editor.kind = cycled(editor.kind, 1, editor.kinds().len());
            }
            Command::Editor(EditorCommand::Turn) => editor.turn = !editor.turn,
            Command::Editor(reset @ (EditorCommand::Clear | EditorCommand::Standard)) => {
                let reset = Action::Training(TrainingAction::Reset {
                    is_empty: reset == EditorCommand::Clear,
                });
                match editor.is_changed {
                    true => self.confirm(t!("Start again?"), position_lost(), reset),
                    false => self.perform(reset),
                }
            }
            Command::Editor(EditorCommand::Undo) => drop(editor.kick(None)),
            Command::Editor(EditorCommand::Done) => {
                let bottom = editor.view.bottom;
                let board = editor.game().map(|game| AnalysisBoard::new(Record::new(game), bottom));
                let done = board.map(|board| {
                    self.close_screen();
                    self.show_board(AnalysisBoard { is_unsaved: true, ..board });
                });
                self.notify_if_failed(done);
            }
            Command::Type => {
                let text = editor.game().map(|game| game.position_text()).unwrap_or_default();
                self.ask_for(TrainingPrompt::Position, &text);
            }
            Command::Flip => self.view_command(command),
            _ => drop(self.move_command(command)),
        }
    }

    pub(super) fn reset_editor(&mut self, is_empty: bool) {
        let Screen::Editor(editor) = &mut self.screen else { return };
        editor.load(&Game::new(editor.view.game.spec()));
        editor.is_changed = false;
        if is_empty {
            editor.pieces.clear();
        }
    }

    pub(super) fn load_position(&mut self, text: &str) -> Result<(), String> {
        let Screen::Editor(editor) = &mut self.screen else { return Ok(()) };
        let game = Game::starting_at(editor.view.game.spec(), Some(text));
        editor.load(&game.map_err(|cause| cause.to_string())?);
        Ok(())
    }

    pub(in crate::app) fn leave_editor(&mut self) {
        match &self.screen {
            Screen::Editor(editor) if editor.is_changed => {
                self.confirm(t!("Leave?"), position_lost(), Action::Leave);
            }
            _ => self.perform(Action::Leave),
        }
    }
}
