//! What a refusal undoes, and how it is shown.

use gridhall_protocol::{ErrorCode, Refusal, Request, Status};

use super::{App, Awaited, NoticeLevel};
use crate::language::t;
use crate::net::is_transient;
use crate::screen::{Action, Screen, SearchState};

impl App {
    pub(super) fn refused(&mut self, refusal: Refusal) {
        self.busy = None;
        self.download.take_if(|_| refusal.id.is_none());
        // The connection has asked again for the rooms that we were in.
        if self.is_shut_out() && refusal.error == ErrorCode::AccountRequired {
            return;
        }
        // The connection gives an id only to a request that names or creates a room.
        self.awaited.take_if(|awaited| {
            refusal.id.is_some()
                || matches!(awaited, Awaited::Accepted | Awaited::Tournament(_))
                || awaited.is_for_training()
        });
        self.abandoned_create &= refusal.id.is_none();
        if let Some(dialog) = self.signing_in() {
            return dialog.refused(refusal);
        }
        // A refusal does not say which request failed, so stop waiting for a hint or a review. If
        // it was another request, their answers still arrive and are shown.
        self.room_state_mut().into_iter().for_each(|state| state.hint.stop_awaiting());
        if self.awaits_review() {
            self.set_review(None);
        }
        let resent = is_transient(&refusal);
        match (&mut self.screen, refusal.error, refusal.code) {
            (_, ErrorCode::RoomFull, Some(code)) => {
                let text = t!("Both seats are taken. Would you like to watch?");
                return self.confirm(
                    t!("That room is full"),
                    text,
                    Action::Send(Request::new_watch(code)),
                );
            }
            // A private room is hidden once its game is over, from a watcher who was cut off too.
            (Screen::Room(state), ErrorCode::RoomNotFound, code)
                if state.seat().is_none() && code.is_none_or(|code| code == state.room.code) =>
            {
                let news = t!(
                    "the game in room {code} is over, and can no longer be watched",
                    code = state.room.code
                );
                self.close_screen();
                return self.notify_sticky(NoticeLevel::Info, news);
            }
            (Screen::Room(state), ErrorCode::RoomNotFound, code)
                if code.is_none_or(|code| code == state.room.code) =>
            {
                let (code, was_waiting) = (state.room.code, state.room.status == Status::Waiting);
                self.close_screen();
                if was_waiting {
                    self.forget_room(code);
                    let news = t!("your waiting room {code} has expired or been closed", code);
                    return self.notify_sticky(NoticeLevel::Info, news);
                }
            }
            (Screen::Room(state), ..) if refusal.id.is_some() && !resent => state.roll_back(),
            (Screen::Tournament(_), ErrorCode::TournamentNotFound, _) => {
                self.close_screen();
                return self
                    .notify_sticky(NoticeLevel::Problem, t!("that tournament has been deleted"));
            }
            (Screen::Search(search), ..) => {
                // It may be another request that failed, and the search must not outlive its screen.
                if matches!(search.state, SearchState::Looking(_)) {
                    self.send(Request::Cancel);
                }
                self.close_screen();
            }
            (Screen::Challenging(waiting), ..) if waiting.time.is_empty() => self.close_screen(),
            _ => {}
        }
        if let (ErrorCode::RoomNotFound, Some(code)) = (refusal.error, refusal.code) {
            self.forget_room(code);
        }
        self.answer_failed(refusal.message);
    }
}
