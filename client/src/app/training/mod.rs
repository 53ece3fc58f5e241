//! The analysis board, studies, puzzles and the archive's search.

mod archive;
mod board;
mod editor;
mod keys;
mod ladder;
mod messages;
mod open;
mod puzzle;
mod study;
mod study_menu;
mod subscriptions;

use gridhall_games::Cell;
pub(super) use keys::variation_keys;
pub(super) use subscriptions::Subscriptions;

use super::{App, Effect, NoticeLevel};
use crate::screen::{
    AnalysisBoard, PromptKind, PuzzleSource, Screen, StudyState, TrainingAction, TrainingPage,
    TrainingPrompt, TreeView,
};

impl App {
    pub(crate) fn analysis(&self) -> Option<&AnalysisBoard> {
        if let Screen::Analysis(board) = &self.screen { Some(board) } else { None }
    }

    fn analysis_mut(&mut self) -> Option<&mut AnalysisBoard> {
        if let Screen::Analysis(board) = &mut self.screen { Some(board) } else { None }
    }

    pub(crate) fn study(&self) -> Option<&StudyState> {
        self.analysis()?.study.as_ref()
    }

    fn study_mut(&mut self) -> Option<&mut StudyState> {
        self.analysis_mut()?.study.as_mut()
    }

    /// The moves on the screen, where they have variations.
    pub(crate) fn tree_view(&self) -> Option<&TreeView> {
        match &self.screen {
            Screen::Analysis(board) => Some(&board.tree),
            Screen::Replay(replay) if !replay.listing => replay.annotated.as_ref(),
            _ => None,
        }
    }

    pub(super) fn tree_view_mut(&mut self) -> Option<&mut TreeView> {
        match &mut self.screen {
            Screen::Analysis(board) => Some(&mut board.tree),
            Screen::Replay(replay) if !replay.listing => replay.annotated.as_mut(),
            _ => None,
        }
    }

    fn show_page(&mut self, page: TrainingPage) {
        self.show(Screen::Training(Box::new(page)));
    }

    fn page_mut(&mut self) -> Option<&mut TrainingPage> {
        if let Screen::Training(page) = &mut self.screen { Some(page) } else { None }
    }

    fn ask_for(&mut self, prompt: TrainingPrompt, text: &str) {
        self.prompt(PromptKind::Training(prompt), text);
    }

    fn notify_if_failed(&mut self, done: Result<(), String>) {
        done.unwrap_or_else(|problem| self.notify(NoticeLevel::Problem, problem));
    }

    pub(super) fn train(&mut self, action: TrainingAction) {
        match action {
            TrainingAction::Menu => self.show_page(TrainingPage::Menu),
            TrainingAction::Command(command) => self.analysis_command(command),
            TrainingAction::Edit(edit) => self.change(edit),
            TrainingAction::Mistakes => {
                self.open_puzzles(PuzzleSource::Mistakes(Default::default()))
            }
            TrainingAction::Reset { is_empty } => self.reset_editor(is_empty),
            TrainingAction::GiveUp => self.give_up(),
            TrainingAction::Studies => self.show_page(TrainingPage::Studies(None)),
            TrainingAction::Study(id) => self.open_study(id),
            TrainingAction::ChangeStudy(request) => self.study_changes.push(request, false),
            TrainingAction::Share => self.share(),
            TrainingAction::Followers => self.list_followers(),
            TrainingAction::Chapter(id) => self.open_chapter(id),
            TrainingAction::NewChapter => self.offer_new_chapter(),
            TrainingAction::Rejoin => self.rejoin(),
            TrainingAction::Export => self.begin_export(),
            TrainingAction::AskToDeleteStudy => self.ask_to_delete_study(),
            TrainingAction::DeleteStudy(id) => self.delete_study(id),
            TrainingAction::AskToDeleteChapter => self.ask_to_delete_chapter(),
            TrainingAction::Filter(filter) => self.set_filter(*filter),
            TrainingAction::ChooseResult => self.choose_ending(),
            TrainingAction::ChooseGame => self.choose_game(),
            TrainingAction::Find => self.find_games(),
        }
    }

    /// Opens a prompt with what it is to change.
    pub(super) fn ask_in_training(&mut self, prompt: TrainingPrompt) {
        let text = match (prompt, self.study()) {
            (TrainingPrompt::StudyName, Some(state)) => Some(state.study.name.clone()),
            (TrainingPrompt::ChapterName(_), Some(state)) => state.chapter().map(|it| it.1.into()),
            _ => self.filter_field(prompt).and_then(|field| field.clone()),
        };
        self.ask_for(prompt, &text.unwrap_or_default());
    }

    pub(super) fn training_typed(
        &mut self,
        prompt: TrainingPrompt,
        typed: &str,
    ) -> Result<(), String> {
        use TrainingPrompt::{Comment, Event, File, From, Player, Position, Record, StudyLink, To};
        match prompt {
            Comment => return self.comment(typed),
            Player | Event | From | To => return self.filter_typed(prompt, typed),
            _ if typed.is_empty() => {}
            Record => return self.open_pasted(typed),
            File => self.effects.push(Effect::OpenFile(typed.trim_matches(['"', '\'']).into())),
            Position => return self.load_position(typed),
            StudyLink => {
                let link = typed.parse().map_err(|cause: crate::BadAddress| cause.to_string())?;
                self.effects.push(Effect::OpenStudy(link));
            }
            _ => return self.name_typed(prompt, typed),
        }
        Ok(())
    }

    /// A move at a board that is not a room's.
    pub(super) fn play_in_training(&mut self, text: Result<String, String>) {
        let done = text.and_then(|text| match &mut self.screen {
            Screen::Analysis(board) => board.play(&text).and_then(|edit| self.try_change(edit)),
            Screen::Editor(editor) => editor.kick(Some(&text)),
            _ => self.play_in_puzzle(&text),
        });
        self.notify_if_failed(done);
    }

    pub(super) fn pick_in_training(&mut self, cell: Cell) {
        match &mut self.screen {
            Screen::Analysis(board) if board.arrow.is_some() => return self.pick_for_arrow(cell),
            // The click was on another position than the one that it would be played in.
            Screen::Analysis(board) if board.engine.preview.is_some() => {
                return board.engine.preview = None;
            }
            Screen::Editor(editor) if editor.set_up().is_some() => {
                let done = editor.put(cell);
                return self.notify_if_failed(done);
            }
            Screen::Puzzle(state) if !state.may_move() => return,
            _ => {}
        }
        let picked = self.picker_mut().and_then(|(view, it)| it.pick(&view.game, cell).transpose());
        picked.into_iter().for_each(|text| self.play_in_training(text));
    }
}
