//! Asking for the bot's review, and taking it in.

use gridhall_protocol::{Request, Review, Status, Uuid};

use super::{App, Tone};
use crate::screen::{Desk, Reviewing, Screen};
use crate::words;

impl App {
    /// The id of the game on the board, if the server has it as a finished one.
    fn finished_game(&self) -> Option<Uuid> {
        let (id, result) = match &self.screen {
            Screen::Room(table) if table.room.status == Status::Over => {
                (table.room.game_id, table.room.result.as_ref()?)
            }
            Screen::Past(past) => (past.summary.id, &past.summary.result),
            _ => return None,
        };
        (result.reason != "aborted").then_some(id)
    }

    pub(super) fn may_review(&self) -> bool {
        let is_finished = self.replay().is_some() || self.finished_game().is_some();
        is_finished && self.desk().is_some_and(|desk| desk.review.is_none() && desk.shown > 0)
    }

    pub(super) fn ask_for_review(&mut self) {
        self.set_review(Some(Reviewing::ASKED));
        self.refresh();
    }

    pub(super) fn review_request(&self) -> Option<Request> {
        let game_id = self.finished_game().filter(|_| self.awaits_review())?;
        Some(Request::new_review(game_id))
    }

    pub(super) fn awaits_review(&self) -> bool {
        self.desk().is_some_and(Desk::awaits_review)
    }

    pub(super) fn review_came(&mut self, game_id: Uuid, review: Reviewing) {
        if self.finished_game() == Some(game_id) {
            self.set_review(Some(review));
        }
    }

    pub(crate) fn set_review(&mut self, review: Option<Reviewing>) {
        if let Some(Reviewing::Done(Review { mistakes, .. })) = &review {
            let news = match mistakes.len() {
                0 => "the bot found no mistakes".into(),
                count => {
                    let found = words::count(count, "mistake");
                    format!("the bot found {found}: press m to see what was better")
                }
            };
            self.say(Tone::News, news);
        }
        if let Some(desk) = self.desk_mut() {
            desk.review = review;
        }
    }
}
