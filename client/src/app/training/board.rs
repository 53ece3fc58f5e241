//! What commands do on the analysis board, and in a file's variations.

use gridhall_games::Cell;
use gridhall_games::record::{NodeId, Verdict};
use gridhall_protocol::training::{Edit, EditKind, MAX_LINES};

use crate::app::{App, ClickTarget, Command};
use crate::labels;
use crate::language::t;
use crate::screen::{Action, AnalysisCommand, Item, TrainingAction, TrainingPrompt, item};

/// Stands for a line break, in a prompt of one line.
const BREAK: &str = "¶";

fn marks() -> [(u8, &'static str, &'static str); 6] {
    [
        (1, "!", t!("a good move")),
        (2, "?", t!("a mistake")),
        (3, "!!", t!("a brilliant move")),
        (4, "??", t!("a blunder")),
        (5, "!?", t!("an interesting move")),
        (6, "?!", t!("a dubious move")),
    ]
}

fn editing(edit: Edit) -> Action {
    Action::Training(TrainingAction::Edit(edit))
}

impl App {
    /// The commands that only look, which a file's viewer has too.
    pub(in crate::app) fn tree_command(&mut self, command: Command) {
        let Some(tree) = self.tree_view() else { return };
        let node = match command {
            Command::Step(by) => Some(tree.stepped(by)),
            Command::Mistake(by) => tree.mistake(by, None),
            Command::OwnMistake => tree.mistake(1, Some(tree.view.bottom)),
            Command::Analysis(AnalysisCommand::Variation(by)) => tree.variation(by),
            Command::Analysis(AnalysisCommand::GoTo(node)) => Some(node),
            Command::Flip => return self.tree_view_mut().into_iter().for_each(|it| it.flip()),
            _ => return self.view_command(command),
        };
        node.into_iter().for_each(|node| self.go_to_node(node));
    }

    pub(in crate::app) fn go_to_node(&mut self, node: NodeId) {
        match self.analysis().map(|board| &board.tree) {
            Some(tree) if tree.node == node => {}
            Some(tree) => self.change(Edit::new(EditKind::Play, tree.tree.moves(node))),
            None => self.tree_view_mut().into_iter().for_each(|tree| tree.go_to(node)),
        }
    }

    pub(in crate::app) fn board_command(&mut self, command: Command) {
        let Some(board) = self.analysis_mut() else { return };
        match (command, &mut board.engine.preview) {
            (Command::Step(by), Some(preview)) if !preview.is_pointed_at => preview.step(by),
            (Command::Select, Some(_)) => self.play_preview(),
            (Command::Analysis(command), _) => self.analysis_command(command),
            (Command::Save, _) => self.save_analysis(),
            _ => {
                if !self.move_command(command) {
                    self.tree_command(command);
                }
            }
        }
    }

    pub(super) fn analysis_command(&mut self, command: AnalysisCommand) {
        let Some(board) = self.analysis_mut() else { return };
        let (game, engine) = (&board.tree.view.game, &mut board.engine);
        match command {
            AnalysisCommand::GoTo(_) | AnalysisCommand::Variation(_) => {
                self.tree_command(Command::Analysis(command));
            }
            AnalysisCommand::Engine => (engine.is_on, engine.preview) = (!engine.is_on, None),
            AnalysisCommand::Lines(by) => {
                engine.count = engine.count.saturating_add_signed(by.into()).clamp(1, MAX_LINES);
            }
            AnalysisCommand::NextLine => {
                engine.show(game, engine.preview.as_ref().map_or(0, |it| it.index + 1), 1, false);
            }
            AnalysisCommand::Line(index, turns) => {
                // What the pointer has shown is what is meant, even if the engine has gone on.
                if engine.preview.as_ref().is_none_or(|it| (it.index, it.shown) != (index, turns)) {
                    engine.show(game, index, turns, true);
                }
                self.play_preview();
            }
            AnalysisCommand::Explorer => board.explorer.is_on ^= true,
            AnalysisCommand::Explored(index) => {
                let found = board.explorer.findings(game).and_then(|it| it.moves.get(index));
                let text = found.map(|it| it.text.clone());
                text.into_iter().for_each(|text| self.play_in_training(Ok(text)));
            }
            AnalysisCommand::Comment => {
                board.commented = board.tree.moves();
                let comment = board.tree.here().note.comment.replace('\n', BREAK);
                self.ask_for(TrainingPrompt::Comment, &comment);
            }
            AnalysisCommand::Arrow => {
                board.picker.clear();
                (board.arrow, board.engine.preview) = (Some(None), None);
            }
            AnalysisCommand::Mark => self.choose_mark(),
            AnalysisCommand::Promote => self.promote(),
            AnalysisCommand::Delete => {
                let (text, edit) = (board.tree.here().text(), board.edit(EditKind::Delete));
                let text = t!(
                    "{played} is deleted, with all the moves and comments after it.",
                    played = text
                );
                self.confirm(t!("Delete this move?"), text, editing(edit));
            }
            AnalysisCommand::Menu => self.list_tools(),
            AnalysisCommand::FindGames => self.find_position(),
            AnalysisCommand::OpenFile => self.ask_for(TrainingPrompt::File, ""),
            AnalysisCommand::Paste => self.ask_for(TrainingPrompt::Record, ""),
            AnalysisCommand::SetUp => {
                let (game, bottom) = (game.clone(), board.tree.view.bottom);
                self.open_editor(&game, bottom);
            }
            AnalysisCommand::SaveInStudy => self.save_in_study(),
            AnalysisCommand::Study => self.open_study_menu(),
            AnalysisCommand::Chapters => self.list_chapters(),
            AnalysisCommand::Follow => {
                self.unless_unsaved(t!("Return?"), Action::Training(TrainingAction::Rejoin))
            }
        }
    }

    fn list_tools(&mut self) {
        let tools = self.analysis().map(|board| self.analysis_tools(board)).unwrap_or_default();
        let flip = ("F", t!("Turn the board round"));
        let tools = tools.iter().map(|it| (it.key_label, it.about)).chain([flip]);
        let tools = tools.filter(|&(key, _)| !matches!(key, "T" | "Tab"));
        let row = |(key, about): (&str, &str)| {
            let press = Action::Key(key.chars().next().unwrap_or(' '));
            Item { note: key.into(), ..item(about, "", press) }
        };
        self.open_menu(t!("Tools"), "", tools.map(row).collect());
    }

    pub(super) fn change(&mut self, edit: Edit) {
        let done = self.try_change(edit);
        self.notify_if_failed(done);
    }

    /// Every change to the board and every step on it comes through here. An error changes nothing.
    pub(super) fn try_change(&mut self, edit: Edit) -> Result<(), String> {
        if self.is_being_saved() {
            return Err(t!("wait until the study is saved").into());
        }
        let leads = self.leads_study();
        if leads && !self.owns_study() && edit.what != EditKind::Play {
            return Err(t!("only the study's owner can change its notes and lines").into());
        }
        let Some(board) = self.analysis_mut() else { return Ok(()) };
        let is_changed = board.apply(&edit)?;
        match &mut board.study {
            Some(_) if leads => self.send_edit(edit, !is_changed),
            study => {
                study.iter_mut().for_each(|state| state.browsed = Some(state.chapter_id()));
                board.is_unsaved |= is_changed;
            }
        }
        Ok(())
    }

    fn play_preview(&mut self) {
        let Some(board) = self.analysis_mut() else { return };
        let Some(preview) = board.engine.preview.take() else { return };
        let edit = Edit::new(EditKind::Play, [board.tree.moves(), preview.moves()].concat());
        self.change(edit);
    }

    /// The mouse has moved onto `target`.
    pub(in crate::app) fn point_at(&mut self, target: Option<ClickTarget>) {
        let Some(board) = self.analysis_mut() else { return };
        match target {
            Some(ClickTarget::Command(Command::Analysis(AnalysisCommand::Line(index, turns)))) => {
                board.engine.show(&board.tree.view.game, index, turns, true);
            }
            _ => drop(board.engine.preview.take_if(|it| it.is_pointed_at)),
        }
    }

    pub(super) fn comment(&mut self, typed: &str) -> Result<(), String> {
        let Some(board) = self.analysis() else { return Ok(()) };
        let (edit, comment) =
            (Edit::new(EditKind::Annotate, board.commented.clone()), typed.replace(BREAK, "\n"));
        let node = board.tree.tree.find(&edit.moves);
        if node.is_some_and(|node| board.tree.tree[node].note.comment == comment) {
            return Ok(());
        }
        self.try_change(Edit { comment: Some(comment), ..edit })
    }

    fn choose_mark(&mut self) {
        let Some(board) = self.analysis() else { return };
        // A file's marks of the position, such as $14, stay beside the move's own.
        let kept = board.tree.here().note.marks.iter().filter(|mark| !(1..=6).contains(*mark));
        let marking = |mark: Option<u8>| {
            let marks = Some(mark.into_iter().chain(kept.clone().copied()).collect());
            editing(Edit { marks, ..board.edit(EditKind::Annotate) })
        };
        let marks = marks().map(|(mark, sign, about)| item(sign, about, marking(Some(mark))));
        let items = marks.into_iter().chain([item(t!("None"), "", marking(None))]).collect();
        self.open_menu(t!("Mark this move"), "", items);
    }

    fn promote(&mut self) {
        let Some(board) = self.analysis() else { return };
        let edit = board.edit(EditKind::Promote);
        if board.tree.record.result == Verdict::Unfinished {
            return self.change(edit);
        }
        let text = t!("The game's own moves become a variation, and its result is dropped.");
        self.confirm(t!("Make it the main line?"), text, editing(edit));
    }

    /// The same cell twice is a circle.
    pub(super) fn pick_for_arrow(&mut self, cell: Cell) {
        let Some(board) = self.analysis_mut() else { return };
        board.picker.cursor = Some(cell);
        match board.arrow.take().flatten() {
            None => board.arrow = Some(Some(cell)),
            Some(start) => {
                let edit = board.toggle_arrow([start, cell]);
                self.change(edit);
            }
        }
    }

    /// The right button has gone down on a cell, or up on one or elsewhere.
    pub(in crate::app) fn drag_arrow(&mut self, cell: Option<Cell>, is_down: bool) {
        let Some(board) = self.analysis_mut() else { return };
        match (cell, board.arrow) {
            (Some(cell), _) if is_down => board.arrow = Some(Some(cell)),
            (Some(cell), Some(Some(_))) => self.pick_for_arrow(cell),
            _ => board.arrow = None,
        }
    }

    /// Esc ends what is half done, and only then leaves.
    pub(in crate::app) fn leave_analysis(&mut self) {
        let Some(board) = self.analysis_mut() else { return };
        if board.arrow.take().is_none()
            && board.engine.preview.take().is_none()
            && !board.picker.clear()
        {
            self.unless_unsaved(t!("Leave without saving?"), Action::Leave);
        }
    }

    /// Asks first if the action would lose changes.
    pub(super) fn unless_unsaved(&mut self, title: &'static str, action: Action) {
        match self.analysis().is_some_and(|board| board.is_unsaved) {
            true => self.confirm(title, labels::unsaved_warning(), action),
            false => self.perform(action),
        }
    }
}
