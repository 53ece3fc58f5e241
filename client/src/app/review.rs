//! Asking for the bot's review, and taking it in.

use gridhall_protocol::{Request, Review, Status, Uuid};

use super::{App, NoticeLevel};
use crate::language::{plural, t};
use crate::screen::{GameView, ReviewState, Screen};

impl App {
    /// The id of the game on the board, if the server has archived it.
    pub(super) fn finished_game(&self) -> Option<Uuid> {
        let (id, result) = match &self.screen {
            Screen::Room(state) if state.room.status == Status::Over => {
                (state.room.game_id, state.room.result.as_ref()?)
            }
            Screen::FinishedGame(past) => (past.summary.id, &past.summary.result),
            Screen::Analysis(board) => return board.game_id,
            _ => return None,
        };
        (result.reason != "aborted").then_some(id)
    }

    /// The game that a review is of, whichever variation is on the board.
    pub(super) fn reviewed_view(&self) -> Option<&GameView> {
        self.tree_view().map(|tree| &tree.main).or(self.view())
    }

    pub(super) fn may_review(&self) -> bool {
        let is_finished = self.replay().is_some() || self.finished_game().is_some();
        is_finished
            && self.reviewed_view().is_some_and(|view| view.review.is_none() && view.shown > 0)
    }

    pub(super) fn ask_for_review(&mut self) {
        self.set_review(Some(ReviewState::ASKED));
        self.refresh();
    }

    pub(super) fn review_request(&self) -> Option<Request> {
        let game_id = self.finished_game().filter(|_| self.awaits_review())?;
        Some(Request::new_review(game_id))
    }

    pub(super) fn awaits_review(&self) -> bool {
        self.reviewed_view().is_some_and(GameView::awaits_review)
    }

    pub(super) fn on_review(&mut self, game_id: Uuid, review: ReviewState) {
        if self.finished_game() == Some(game_id) {
            self.set_review(Some(review));
        }
    }

    pub(crate) fn set_review(&mut self, review: Option<ReviewState>) {
        if let Some(ReviewState::Done(Review { mistakes, .. })) = &review {
            let news = match mistakes.len() {
                0 => t!("the bot found no mistakes").into(),
                count => plural!(
                    "the bot found {count} mistake: press m to see what was better|the bot found \
                     {count} mistakes: press m to see what was better",
                    count
                ),
            };
            self.notify(NoticeLevel::Info, news);
        }
        if let Some(tree) = self.tree_view_mut() {
            tree.set_review(review);
        } else if let Some(view) = self.view_mut() {
            view.review = review;
        }
    }
}
