//! The bot's review of the game on the board.

use gridhall_games::Cell;
use gridhall_protocol::{Mistake, Request, Review, Status, Uuid};

use super::app::{App, Tone};
use super::desk::Desk;
use super::screen::Screen;
use crate::words;

#[derive(Clone)]
pub(crate) enum Reviewing {
    /// In turns. There are none in all until the bot has begun.
    Working {
        done: usize,
        total: usize,
    },
    Done(Review),
}

impl Reviewing {
    pub(crate) const ASKED: Reviewing = Reviewing::Working { done: 0, total: 0 };
}

pub(super) fn cells(names: &[String]) -> Vec<Cell> {
    names.iter().filter_map(|name| Cell::parse(name)).collect()
}

impl Desk {
    pub(crate) fn awaits_review(&self) -> bool {
        matches!(self.review, Some(Reviewing::Working { .. }))
    }

    pub(crate) fn mistakes(&self) -> &[Mistake] {
        match &self.review {
            Some(Reviewing::Done(review)) => &review.mistakes,
            _ => &[],
        }
    }

    /// The one that was made in the position after `ply` moves.
    pub(crate) fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes().iter().find(|mistake| mistake.ply == ply)
    }

    /// Where the better move goes, in a position in which a mistake was made.
    pub(crate) fn better_path(&self) -> Vec<Cell> {
        self.mistake_at(self.ply()).map(|mistake| cells(&mistake.better.path)).unwrap_or_default()
    }

    /// To the position of the next or the previous mistake, round past the ends.
    pub(super) fn go_to_mistake(&mut self, by: isize) {
        let (here, mut plies) = (self.ply(), self.mistakes().iter().map(|mistake| mistake.ply));
        let there = match by > 0 {
            true => plies.clone().find(|&ply| ply > here).or(plies.next()),
            false => plies.clone().rfind(|&ply| ply < here).or(plies.next_back()),
        };
        self.look_at(there.unwrap_or(here));
    }
}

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
        Some(Request::Review { game_id })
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
