//! Following a study, and keeping its board as the server and our own changes have it.

use gridhall_games::Seat;
use gridhall_games::record::Record;
use gridhall_protocol::training::{Edit, Study};
use gridhall_protocol::{Request, Uuid};

use super::open::files_of;
use crate::app::{App, Awaited, NoticeLevel};
use crate::language::t;
use crate::screen::{AnalysisBoard, Overlay, Screen, StudyState};

impl App {
    pub(in crate::app) fn open_study(&mut self, id: Uuid) {
        // Asked for afresh, since only a first `study` is sure to have its chapter.
        self.subscriptions.study = None;
        (self.awaited, self.busy) =
            (Some(Awaited::Study(id)), Some(t!("Waiting for the server…").into()));
        self.sync_training();
    }

    pub(crate) fn owns_study(&self) -> bool {
        self.study().is_some_and(|state| self.is_me(state.study.owner.id))
    }

    /// Whether what we do on the board is shown to everyone.
    pub(super) fn leads_study(&self) -> bool {
        let (Some(state), Some(me)) = (self.study(), &self.me) else { return false };
        self.owns_study() || (state.is_handed_to(me.id) && state.browsed.is_none())
    }

    /// Whether the board is about to be replaced by its copy in a study.
    pub(super) fn is_being_saved(&self) -> bool {
        matches!(self.awaited, Some(Awaited::NewStudy | Awaited::NewChapter | Awaited::Study(_)))
    }

    pub(super) fn send_edit(&mut self, edit: Edit, is_step: bool) {
        let Some(state) = self.study() else { return };
        let request = Request::new_edit_study(state.id(), state.chapter_id(), Box::new(edit));
        self.study_changes.push(request, is_step);
    }

    pub(super) fn on_study(&mut self, study: Study) -> Result<(), String> {
        let (id, me) = (study.study_id, self.me.as_ref().map(|me| me.id));
        let is_shown = self.study().is_some_and(|state| state.id() == id);
        let is_awaited = match self.awaited {
            Some(Awaited::Study(awaited)) => awaited == id,
            Some(Awaited::NewStudy) => !is_shown,
            _ => false,
        };
        self.study_changes.confirm(id, study.version);
        if is_awaited && study.analysis.is_some() {
            (self.awaited, self.busy, self.subscriptions.study) = (None, None, Some(id));
            return StudyState::new(study).map(|state| self.show_study(state));
        }
        let Some(state) = self.study_mut().filter(|_| is_shown) else { return Ok(()) };
        let has_the_move = |state: &StudyState| me.is_some_and(|me| state.is_handed_to(me));
        let had_the_move = has_the_move(state);
        state.update(study)?;
        if has_the_move(state) && !had_the_move {
            self.ring_bell();
            if self.analysis().is_some_and(|board| !board.is_unsaved) {
                self.rejoin();
            }
        }
        self.show_study_board();
        Ok(())
    }

    /// In the place of a board that has just been saved in it.
    fn show_study(&mut self, state: StudyState) {
        let is_same = |screen: &Screen| matches!(screen, Screen::Analysis(it) if it.study.as_ref().is_some_and(|it| it.id() == state.id()) && !it.is_unsaved);
        self.back_stack.retain(|(screen, _)| !is_same(screen));
        if self.analysis().is_none() {
            self.show_board(AnalysisBoard::new(state.after([].iter()).0, Seat::First));
        }
        if let Some(board) = self.analysis_mut() {
            (board.study, board.is_unsaved, board.game_id) = (Some(state), false, None);
            board.tree.main.review = None;
        }
        self.show_study_board();
    }

    /// The owner's board with our changes on it, unless we are looking around.
    pub(super) fn show_study_board(&mut self) {
        let Screen::Analysis(board) = &mut self.screen else { return };
        let Some(state) = board.study.as_ref().filter(|it| it.browsed.is_none()) else { return };
        let (record, moves) = state.after(self.study_changes.edits(state.chapter_id()));
        board.replace(record, &moves);
    }

    pub(super) fn rejoin(&mut self) {
        let Some(board) = self.analysis_mut() else { return };
        board.study.iter_mut().for_each(|state| (state.browsed, state.wanted) = (None, None));
        board.is_unsaved = false;
        self.show_study_board();
    }

    pub(super) fn study_saved(&mut self, study_id: Uuid, version: u64) {
        let saved = self.study_changes.saved(study_id, version);
        if matches!(saved, Some(Request::AddChapter { .. }))
            && self.awaited == Some(Awaited::NewChapter)
        {
            self.open_study(study_id);
        }
        // The `study` that has the change may have come first.
        if let Some(state) = self.study().filter(|state| state.id() == study_id) {
            self.study_changes.confirm(study_id, state.study.version);
        }
    }

    /// What was on the board stays, as an analysis of our own.
    pub(super) fn study_closed(&mut self, id: Uuid) {
        self.subscriptions.study.take_if(|followed| *followed == id);
        let was_own = self.owns_study();
        let Some(board) = self.analysis_mut() else { return };
        if board.study.take_if(|state| state.id() == id).is_some() {
            board.is_unsaved |= was_own;
            self.overlay.take_if(|it| !matches!(it, Overlay::Help | Overlay::Rules(_)));
            let text = t!(
                "the study has been deleted, or is no longer shared. This board is your own copy"
            );
            self.notify_sticky(NoticeLevel::Problem, text);
        }
    }

    /// The owner takes everyone along, and a follower goes alone.
    pub(super) fn open_chapter(&mut self, chapter_id: Uuid) {
        let is_owner = self.owns_study();
        let Some(state) = self.study_mut() else { return };
        if is_owner {
            let study_id = state.id();
            return self.study_changes.open_chapter(study_id, chapter_id);
        }
        state.wanted = Some(chapter_id);
        self.ask_for_chapters();
    }

    pub(super) fn begin_export(&mut self) {
        if self.study_changes.has_unsaved() {
            return self
                .notify(NoticeLevel::Problem, t!("your last changes are still being saved"));
        }
        self.study_mut().into_iter().for_each(|state| state.export = Some(Vec::new()));
        self.ask_for_chapters();
    }

    /// For the one that a follower wants to see, and for the next of an export.
    pub(super) fn ask_for_chapters(&mut self) {
        let Some(state) = self.study() else { return };
        let next = state.export.as_ref().and_then(|done| state.study.chapters.get(done.len()));
        let (study_id, ids) = (state.id(), [state.wanted, next.map(|it| it.chapter_id)]);
        ids.into_iter().flatten().for_each(|id| self.send(Request::new_chapter(study_id, id)));
    }

    pub(super) fn on_chapter(&mut self, id: Uuid, mut record: Record) {
        let Some(board) = self.analysis_mut() else { return };
        let Some(state) = &mut board.study else { return };
        if state.wanted.take_if(|wanted| *wanted == id).is_some() {
            (state.browsed, board.is_unsaved) = (Some(id), false);
            return board.replace(record, &[]);
        }
        let (Some(done), study) = (&mut state.export, &state.study) else { return };
        let Some(chapter) = study.chapters.get(done.len()).filter(|it| it.chapter_id == id) else {
            return;
        };
        if record.event.is_empty() {
            record.event = chapter.name.clone();
        }
        done.push(record);
        match state.export.take_if(|done| done.len() >= study.chapters.len()) {
            Some(records) => {
                let files = files_of(&study.name, &records);
                self.effects.extend(files);
            }
            None => self.ask_for_chapters(),
        }
    }
}
