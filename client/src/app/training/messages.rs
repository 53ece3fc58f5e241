//! The server's answers to the training screens.

use gridhall_protocol::{ErrorCode, Message, Refusal};

use crate::app::{App, Awaited, NoticeLevel};
use crate::language::t;
use crate::net::{Topic, is_transient};
use crate::screen::{Screen, TrainingPage};

fn game_in_play() -> &'static str {
    t!("This is from a game that is still being played. The engine helps once it is over.")
}

impl App {
    /// Gives the message back if it is about something else.
    pub(in crate::app) fn training_message(&mut self, message: Message) -> Option<Message> {
        match self.puzzle_message(message)? {
            Message::Error(refusal) => return self.training_refused(refusal).map(Message::Error),
            Message::Lines(lines) => self.analysis_mut()?.engine.answer = Some(Ok(lines)),
            Message::Explored(found) => self.analysis_mut()?.explorer.answer = Some(Ok(found)),
            Message::Analysis { analysis, .. } => {
                self.awaited.take_if(|it| *it == Awaited::Analysis)?;
                let done = self.on_analysis(&analysis);
                self.notify_if_failed(done);
            }
            Message::FoundGames { games, next, .. } => {
                self.found_mut()?.page = Some(Ok((games, next)));
                self.clamp_row();
            }
            Message::Studies { studies, .. } => match self.page_mut() {
                Some(TrainingPage::Studies(shown)) => {
                    *shown = Some(studies);
                    self.clamp_row();
                }
                _ => self.offer_studies(&studies),
            },
            Message::Study(study) => {
                let done = self.on_study(*study);
                self.notify_if_failed(done);
            }
            Message::StudyChat { study_id, lines, .. } => {
                self.study_mut().filter(|state| state.id() == study_id)?.chat = lines;
            }
            Message::StudyClosed { study_id, .. } => self.study_closed(study_id),
            Message::StudySaved { study_id, version, .. } => self.study_saved(study_id, version),
            Message::Chapter { chapter_id, analysis, .. } => {
                let done = analysis.record().map(|record| self.on_chapter(chapter_id, record));
                self.notify_if_failed(done.map_err(|refusal| refusal.message));
            }
            other => return Some(other),
        }
        None
    }

    /// Gives the refusal back if it is still to be shown.
    fn training_refused(&mut self, refusal: Refusal) -> Option<Refusal> {
        let is_transient = is_transient(&refusal);
        match Topic::of(&refusal) {
            Some(Topic::Engine) => {
                let is_in_play = refusal.error == ErrorCode::GameInPlay;
                let why = if is_in_play { game_in_play().into() } else { refusal.message };
                self.analysis_mut()?.engine.answer = Some(Err(why));
            }
            Some(Topic::Explorer) => {
                self.analysis_mut()?.explorer.answer = Some(Err(refusal.message))
            }
            Some(Topic::Study) if matches!(self.awaited, Some(Awaited::Study(_))) => {
                (self.awaited, self.busy, self.subscriptions.study) = (None, None, None);
                self.answer_failed(refusal.message);
            }
            Some(Topic::Study) if is_transient => {
                self.subscriptions.retry_study(self.now);
                self.notify(NoticeLevel::Problem, refusal.message);
            }
            Some(Topic::Study) => self.study_closed(self.study()?.id()),
            Some(Topic::StudyChange) => {
                if !is_transient {
                    self.study_changes.refused();
                }
                if !is_transient || !self.study_changes.retry(Some(self.now)) {
                    if self.awaited.take_if(|it| *it == Awaited::NewChapter).is_some() {
                        self.busy = None;
                    }
                    self.show_study_board();
                }
                self.notify(NoticeLevel::Problem, refusal.message);
            }
            None => {
                self.stop_awaiting(&refusal);
                return Some(refusal);
            }
        }
        None
    }

    /// Any other refusal does not say what it is about, so it ends whatever the screen waits for.
    fn stop_awaiting(&mut self, refusal: &Refusal) {
        // What was not sent is asked for again on the next link.
        if self.offline.is_some() {
            return;
        }
        match &mut self.screen {
            Screen::Puzzle(state) if state.asked.is_some() => {
                state.refused(refusal.message.clone())
            }
            Screen::Analysis(board) => {
                board
                    .study
                    .iter_mut()
                    .for_each(|state| (state.wanted, state.export) = (None, None));
            }
            _ => {
                let waiting = self.found_mut().filter(|found| found.page.is_none());
                waiting.into_iter().for_each(|it| it.page = Some(Err(refusal.message.clone())));
            }
        }
    }
}
