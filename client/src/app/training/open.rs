//! The ways onto the analysis board, and from it into a file.
//!
//! A new board opens over the old one, so that nothing on that is lost.

use std::collections::BTreeMap;

use gridhall_games::record::{self, Record, RecordError};
use gridhall_games::{Game, Seat};
use gridhall_protocol::Request;
use gridhall_protocol::training::Analysis;

use super::editor::position_lost;
use crate::app::{App, Awaited, Effect, NoticeLevel};
use crate::labels;
use crate::language::{t, translated};
use crate::screen::{
    AnalysisBoard, Form, FormKind, Overlay, PromptKind, PuzzleSource, Screen, TrainingPage,
    TrainingPrompt,
};

/// Of one file.
const MAX_GAMES: usize = 2000;

type Games = Vec<Result<Record, RecordError>>;

impl App {
    pub(in crate::app) fn submit_training(&mut self, form: &Form) {
        self.saved.game = form.spec.to_string();
        match form.kind {
            FormKind::Puzzles => self.open_puzzles(PuzzleSource::Game(form.spec)),
            FormKind::Editor => self.open_editor(&form.game(), Seat::First),
            _ => self.show_board(AnalysisBoard::new(Record::new(form.game()), Seat::First)),
        }
    }

    pub(super) fn show_board(&mut self, board: AnalysisBoard) {
        self.show(Screen::Analysis(Box::new(board)));
    }

    /// Asks for the finished game on the screen, with any notes that it was imported with.
    pub(in crate::app) fn analyse_game(&mut self) {
        let Some(game_id) = self.finished_game() else { return };
        self.await_answer(Awaited::Analysis, Request::new_game_analysis(game_id));
    }

    pub(super) fn on_analysis(&mut self, analysis: &Analysis) -> Result<(), String> {
        self.busy = None;
        let Some(view) = self.view() else { return Ok(()) };
        let record = analysis.record().map_err(|refusal| refusal.message)?;
        let mut board = AnalysisBoard::new(record, view.bottom);
        board.game_id = self.finished_game();
        board.tree.set_review(view.review.clone());
        board.go_to(board.tree.at_ply(view.ply()));
        self.leave_room();
        self.show_board(board);
        Ok(())
    }

    /// True if the screen takes pasted text as a whole, with its line breaks.
    pub(in crate::app) fn paste_in_training(&mut self, text: &str) -> bool {
        let done = match (&self.overlay, &self.screen) {
            (
                Some(Overlay::Prompt {
                    kind: PromptKind::Training(TrainingPrompt::Record), ..
                }),
                _,
            ) => self.open_pasted(text),
            (Some(_), _) => return false,
            (None, Screen::Training(page)) if matches!(**page, TrainingPage::Studies(_)) => {
                self.ask_for(TrainingPrompt::StudyLink, "");
                return false;
            }
            (None, Screen::Training(page)) if matches!(**page, TrainingPage::Menu) => {
                self.open_pasted(text)
            }
            (None, Screen::Analysis(_)) => self.open_pasted(text),
            (None, Screen::Editor(_)) => self.load_position(text),
            _ => return false,
        };
        self.notify_if_failed(done);
        true
    }

    /// A record, or a position of the game on the board.
    pub(super) fn open_pasted(&mut self, text: &str) -> Result<(), String> {
        let spec = self.view().map(|view| view.game.spec());
        match spec.and_then(|spec| Game::starting_at(spec, Some(text)).ok()) {
            Some(game) => self.open_record(Record::new(game)),
            None => self.open_records(t!("Pasted games"), text.as_bytes()),
        }
    }

    /// The game on the board, or that of the last set-up, stands in for rules that are not named.
    pub(crate) fn open_records(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let read = |spec| record::read(bytes, spec).take(MAX_GAMES + 1).collect::<Games>();
        let is_readable = |games: &Games| games.iter().any(Result::is_ok);
        let mut games = read(None);
        if !is_readable(&games) {
            let spec = self.view().map(|view| view.game.spec()).or(self.saved.game.parse().ok());
            games = spec.map(|spec| read(Some(spec))).filter(is_readable).unwrap_or(games);
        }
        if games.len() == 1 {
            return self.open_record(
                games
                    .remove(0)
                    .map_err(|it| t!("cannot read it: {cause}", cause = translated(it)))?,
            );
        }
        if games.drain(MAX_GAMES.min(games.len())..).count() > 0 {
            self.notify(
                NoticeLevel::Info,
                t!("only the first {most} games are listed", most = MAX_GAMES),
            );
        }
        self.show_page(TrainingPage::File { name: name.into(), games });
        Ok(())
    }

    pub(in crate::app) fn open_listed_record(&mut self, index: usize) {
        let Some(TrainingPage::File { games, .. }) = self.page_mut() else { return };
        let Some(game) = games.get(index).cloned() else { return };
        let done = game.map_err(|it| it.to_string()).and_then(|record| self.open_record(record));
        self.notify_if_failed(done);
    }

    pub(super) fn open_record(&mut self, record: Record) -> Result<(), String> {
        Analysis::from(&record).check_size().map_err(|refusal| refusal.message)?;
        if let [first, others @ ..] = &record.warnings[..] {
            let more = if others.is_empty() { "" } else { t!(". G lists the other warnings") };
            self.notify_sticky(NoticeLevel::Problem, translated(first) + more);
        }
        self.show_board(AnalysisBoard::new(record, Seat::First));
        Ok(())
    }

    pub(super) fn save_analysis(&mut self) {
        let Some(board) = self.analysis_mut() else { return };
        board.is_unsaved = false;
        let record = &board.tree.record;
        let stem = match (&board.study, &record.players.0) {
            (Some(state), _) => state.chapter().map_or("chapter", |it| it.1).into(),
            (None, [first, second]) if first.is_empty() || second.is_empty() => "analysis".into(),
            (None, [first, second]) => format!("{first} {second} analysis"),
        };
        let files = files_of(&stem, std::slice::from_ref(record));
        self.effects.extend(files);
    }

    pub(crate) fn save_failed(&mut self) {
        self.analysis_mut().into_iter().for_each(|it| it.is_unsaved |= it.study.is_none());
    }

    /// What quitting now would lose.
    pub(in crate::app) fn unsaved_work(&self) -> Option<&'static str> {
        let mut screens = self.back_stack.iter().map(|(screen, _)| screen).chain([&self.screen]);
        let on_a_board = screens.find_map(|screen| match screen {
            Screen::Analysis(board) if board.is_unsaved => Some(labels::unsaved_warning()),
            Screen::Editor(editor) if editor.is_changed => Some(position_lost()),
            _ => None,
        });
        let unsent = t!("Your last changes to a study have not reached the server yet.");
        on_a_board.or(self.study_changes.has_unsaved().then_some(unsent))
    }

    /// The record's tags and warnings, and all that is said of the move on the board.
    pub(in crate::app) fn show_details(&mut self) {
        let tree = self.tree_view();
        let Some(record) = tree.map(|it| &it.record).or(self.replay().and_then(|it| it.record()))
        else {
            return;
        };
        let mut lines = labels::tags(record);
        lines.extend(
            record
                .warnings
                .iter()
                .map(|warning| t!("Warning: {warning}", warning = translated(warning))),
        );
        lines.extend(self.view().map(|it| {
            t!("Position: {position}", position = it.game.at_ply(it.ply()).position_text())
        }));
        let comment = tree.map(|it| &it.here().note.comment).filter(|it| !it.is_empty());
        lines.splice(0..0, comment.map(|comment| format!("{comment}\n")));
        self.open(Overlay::Page {
            title: t!("Details"),
            text: lines.join("\n"),
            is_for_copying: false,
        });
    }
}

/// Saves a file for each format among the records, since other programs read only one.
pub(super) fn files_of(stem: &str, records: &[Record]) -> Vec<Effect> {
    let mut by_extension = BTreeMap::<_, Vec<_>>::new();
    for record in records {
        by_extension.entry(record.extension()).or_default().push(record.to_string());
    }
    let stem = stem.replace(' ', "-");
    by_extension
        .into_iter()
        .map(|(extension, texts)| Effect::SaveFile {
            name: format!("{stem}.{extension}"),
            text: texts.join("\n"),
        })
        .collect()
}
