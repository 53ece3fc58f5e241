//! The dialogs of a study: making one, its chapters, its link and its followers.

use gridhall_games::Game;
use gridhall_games::record::Record;
use gridhall_protocol::training::{Analysis, ListedStudy, NewChapter};
use gridhall_protocol::{Request, Uuid, text};

use crate::app::{App, Awaited, NoticeLevel};
use crate::labels;
use crate::language::t;
use crate::screen::{Action, AnalysisCommand, Item, Overlay, TrainingAction, TrainingPrompt, item};

fn row(label: impl Into<String>, about: impl Into<String>, action: TrainingAction) -> Item {
    item(label, about, Action::Training(action))
}

impl App {
    pub(super) fn save_in_study(&mut self) {
        if self.has_account() {
            return self.await_answer(Awaited::Studies, Request::Studies);
        }
        let text = t!("a study needs an account on a server. S saves this as a file");
        self.notify(NoticeLevel::Problem, text);
    }

    pub(super) fn offer_studies(&mut self, studies: &[ListedStudy]) {
        if self.awaited.take_if(|it| *it == Awaited::Studies).is_none() {
            return;
        }
        self.busy = None;
        let add_to = |study: &ListedStudy| {
            let prompt = TrainingPrompt::NewChapter { study_id: study.study_id, is_empty: false };
            item(&study.name, t!("as a new chapter"), Action::from(prompt))
        };
        let new = item(
            t!("A new study"),
            t!("private until you share it"),
            Action::from(TrainingPrompt::NewStudy),
        );
        self.open_menu(
            t!("Save in a study"),
            "",
            [new].into_iter().chain(studies.iter().map(add_to)).collect(),
        );
    }

    pub(super) fn name_typed(&mut self, prompt: TrainingPrompt, typed: &str) -> Result<(), String> {
        let name = text::title(typed).map_err(|refusal| refusal.message)?;
        let Some(board) = self.analysis() else { return Ok(()) };
        let chapter =
            |name, record: &Record| Box::new(NewChapter { name, analysis: Analysis::from(record) });
        let record = &board.tree.record;
        let request = match (prompt, board.study.as_ref().map(|state| state.id())) {
            (TrainingPrompt::NewStudy, _) => {
                let request = Request::new_create_study(
                    name,
                    chapter(t!("Chapter {number}", number = 1), record),
                );
                self.await_answer(Awaited::NewStudy, request);
                return Ok(());
            }
            (TrainingPrompt::NewChapter { study_id, is_empty }, _) => {
                let empty = Record::new(Game::new(record.game.spec()));
                let chapter = chapter(name, if is_empty { &empty } else { record });
                (self.awaited, self.busy) = (Some(Awaited::NewChapter), Some(t!("Saving…").into()));
                Request::new_add_chapter(study_id, chapter)
            }
            (TrainingPrompt::ChapterName(chapter), Some(id)) => {
                Request::new_rename_chapter(id, chapter, name)
            }
            (TrainingPrompt::StudyName, Some(id)) => {
                Request::new_change_study(id, Some(name), None)
            }
            _ => return Ok(()),
        };
        self.study_changes.push(request, false);
        Ok(())
    }

    pub(super) fn open_study_menu(&mut self) {
        use TrainingAction as Do;
        let Some(state) = self.study() else { return };
        let (study, id, own) = (&state.study, state.id(), self.owns_study());
        let others = study.followers.iter().filter(|it| it.id != study.owner.id).count();
        let take_back = study.handed_to.as_ref().filter(|_| own).map(|player| {
            let about = t!("from {name}", name = labels::player(player));
            row(t!("Take the move back"), about, Do::ChangeStudy(Request::new_hand_over(id, None)))
        });
        let private = Do::ChangeStudy(Request::new_change_study(id, None, Some(false)));
        let chapters = Do::Command(AnalysisCommand::Chapters);
        let handing = if own { t!(", to hand the move to") } else { "" };
        let items = [
            take_back,
            Some(row(t!("Chapters"), study.chapters.len().to_string(), chapters)),
            Some(row(t!("Followers"), format!("{others}{handing}"), Do::Followers)),
            Some(row(
                if study.shared { t!("Show the link") } else { t!("Share it") },
                "",
                Do::Share,
            )),
            (own && study.shared)
                .then(|| row(t!("Make it private"), t!("its followers are shut out"), private)),
            own.then(|| row(t!("Add a chapter"), "", Do::NewChapter)),
            own.then(|| {
                item(
                    t!("Rename this chapter"),
                    "",
                    Action::from(TrainingPrompt::ChapterName(state.chapter_id())),
                )
            }),
            (own && study.chapters.len() > 1)
                .then(|| row(t!("Delete this chapter"), "", Do::AskToDeleteChapter)),
            own.then(|| item(t!("Rename the study"), "", Action::from(TrainingPrompt::StudyName))),
            Some(row(t!("Export"), t!("every chapter, to a file"), Do::Export)),
            (!own).then(|| {
                row(
                    t!("Save a copy"),
                    t!("in a study of yours"),
                    Do::Command(AnalysisCommand::SaveInStudy),
                )
            }),
            own.then(|| row(t!("Delete the study"), "", Do::AskToDeleteStudy)),
        ];
        let text =
            t!("{name}, by {owner}.", name = study.name, owner = labels::player(&study.owner));
        self.open_menu(t!("Study"), text, items.into_iter().flatten().collect());
    }

    pub(super) fn list_chapters(&mut self) {
        let (Some(state), Some(board)) = (self.study(), self.analysis()) else { return };
        let chapters = (1..).zip(&state.study.chapters).map(|(number, it)| {
            let about =
                if it.chapter_id == state.study.chapter_id { t!("on the board") } else { "" };
            row(format!("{number}. {}", it.name), about, TrainingAction::Chapter(it.chapter_id))
        });
        let text = if board.is_unsaved { t!("What you have tried here will be lost.") } else { "" };
        let row = state.chapter().map_or(0, |(number, _)| number - 1);
        self.open(Overlay::Choice {
            title: t!("Chapters"),
            text: text.into(),
            items: chapters.collect(),
            row,
        });
    }

    pub(super) fn offer_new_chapter(&mut self) {
        let Some(study_id) = self.study().map(|state| state.id()) else { return };
        let new = |is_empty| Action::from(TrainingPrompt::NewChapter { study_id, is_empty });
        let from = |label, command| row(label, "", TrainingAction::Command(command));
        let items = vec![
            item(t!("An empty board"), "", new(true)),
            item(t!("A copy of this chapter"), "", new(false)),
            from(t!("Set up a position"), AnalysisCommand::SetUp),
            from(t!("Open a file"), AnalysisCommand::OpenFile),
            from(t!("Paste a record"), AnalysisCommand::Paste),
        ];
        self.open_menu(
            t!("Add a chapter"),
            t!("The last three open a board of their own, where Y adds it to the study."),
            items,
        );
    }

    pub(super) fn share(&mut self) {
        let Some(study) = self.study().map(|state| &state.study) else { return };
        let share =
            (!study.shared).then(|| Request::new_change_study(study.study_id, None, Some(true)));
        let text = t!(
            "Anyone who has this link can follow the board and chat, in a browser or with \
             gridhall play LINK.\n\n{link}",
            link = study.link
        );
        share.into_iter().for_each(|request| self.study_changes.push(request, false));
        self.show_for_copying(t!("The study's link"), text);
    }

    pub(super) fn list_followers(&mut self) {
        let Some(state) = self.study() else { return };
        let (study, own) = (&state.study, self.owns_study());
        let others = study.followers.iter().filter(|it| it.id != study.owner.id).map(|player| {
            let has_the_move = state.is_handed_to(player.id);
            let hand = Request::new_hand_over(state.id(), (!has_the_move).then_some(player.id));
            let action = if own {
                Action::Training(TrainingAction::ChangeStudy(hand))
            } else {
                Action::Nothing
            };
            item(labels::player(player), if has_the_move { t!("has the move") } else { "" }, action)
        });
        let items = Vec::from_iter(others);
        if items.is_empty() {
            return self.show_text(t!("Followers"), t!("Nobody follows it just now.").into());
        }
        let text =
            if own { t!("Choose one to hand them the move, or to take it back.") } else { "" };
        self.open_menu(t!("Followers"), text, items);
    }

    pub(super) fn ask_to_delete_chapter(&mut self) {
        let Some(state) = self.study() else { return };
        let text = t!(
            "{name} is deleted for good.",
            name = state.chapter().map_or(t!("This chapter"), |it| it.1)
        );
        let delete = TrainingAction::ChangeStudy(Request::new_delete_chapter(
            state.id(),
            state.chapter_id(),
        ));
        self.confirm(t!("Delete this chapter?"), text, Action::Training(delete));
    }

    pub(super) fn ask_to_delete_study(&mut self) {
        let Some(state) = self.study() else { return };
        let text =
            t!("{name} is deleted for good, with all its chapters.", name = state.study.name);
        self.confirm(
            t!("Delete the study?"),
            text,
            Action::Training(TrainingAction::DeleteStudy(state.id())),
        );
    }

    pub(super) fn delete_study(&mut self, id: Uuid) {
        self.send(Request::new_delete_study(id));
        self.close_screen();
    }
}
