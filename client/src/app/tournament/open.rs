//! Opening a tournament, and keeping it up to date.

use gridhall_protocol::tournament::Tournament;
use gridhall_protocol::{ChatLine, Request, Uuid};

use crate::app::messages::append;
use crate::app::{App, Awaited, NoticeLevel};
use crate::language::t;
use crate::screen::{Action, Overlay, Screen, TournamentPage};

impl App {
    /// A room on the screen is left.
    pub(in crate::app) fn open_tournament(&mut self, id: Uuid) {
        if self.room_state().is_some() {
            self.perform(Action::Leave);
        }
        if self.tournament_page().is_none_or(|page| page.id() != id) {
            self.await_tournament(id);
        }
    }

    fn await_tournament(&mut self, id: Uuid) {
        self.await_answer(Awaited::Tournament(Some(id)), Request::new_tournament(id, false));
    }

    /// For a new link, on which no answer to the old one's request will come.
    pub(in crate::app) fn retry_tournament_request(&mut self) {
        match self.awaited.take_if(|it| matches!(it, Awaited::Tournament(_))) {
            Some(Awaited::Tournament(Some(id))) => self.await_tournament(id),
            Some(_) => {
                self.busy = None;
                let text =
                    t!("the connection dropped: look in the list before you create it again");
                self.notify_sticky(NoticeLevel::Problem, text);
            }
            None => {}
        }
    }

    pub(in crate::app) fn on_tournament(&mut self, tournament: Tournament) {
        let id = tournament.summary.tournament_id;
        let is_awaited = match self.awaited {
            Some(Awaited::Tournament(Some(awaited))) => awaited == id,
            Some(Awaited::Tournament(None)) => tournament.link.is_some(),
            _ => false,
        };
        if is_awaited {
            self.show_tournament(tournament);
        } else if self.tournament_page().is_some_and(|page| page.id() == id) {
            self.update_tournament(tournament);
        }
    }

    fn show_tournament(&mut self, tournament: Tournament) {
        let mut page = Box::new(TournamentPage::new(tournament, self.now));
        for earlier in std::mem::take(&mut self.back_stack) {
            match earlier {
                (Screen::Tournament(old), _) if old.id() == page.id() => page.draft = old.draft,
                other => self.back_stack.push(other),
            }
        }
        self.show(Screen::Tournament(page));
        self.go_to_own_row();
    }

    fn update_tournament(&mut self, tournament: Tournament) {
        let (now, row) = (self.now, self.row);
        let was_entered = self.own_standing().is_some();
        // An onlooker goes on seeing the leader, or an arena's newest game.
        let stays_on_top = row == 0 && !was_entered && self.overlay.is_none();
        let Some(page) = self.tournament_page_mut() else { return };
        let had_rows = !page.entries().is_empty();
        let known = &page.tournament.changes;
        let change = tournament.changes.last().copied().filter(|_| tournament.changes != *known);
        let same_row = page.update(tournament, now, row);
        let news = change.map(|change| page.describe(&change));
        match same_row {
            Some(row) if was_entered || self.own_standing().is_none() => {
                self.row = if stays_on_top { 0 } else { row }
            }
            _ => self.go_to_own_row(),
        }
        // A menu about a board must not outlive its pairing.
        if had_rows && same_row.is_none() {
            self.overlay.take_if(|overlay| matches!(overlay, Overlay::Choice { .. }));
        }
        self.clamp_row();
        news.into_iter().for_each(|news| self.notify(NoticeLevel::Info, news));
    }

    /// Or to the first, if none is ours.
    pub(super) fn go_to_own_row(&mut self) {
        let own = self.tournament_page().zip(self.own_standing());
        let row =
            own.and_then(|(page, own)| page.entries().iter().position(|it| it.has(own.entrant)));
        self.row = row.unwrap_or(0);
    }

    pub(in crate::app) fn on_tournament_chat(
        &mut self,
        id: Uuid,
        lines: Vec<ChatLine>,
        whole: bool,
    ) {
        let Some(page) = self.tournament_page_mut().filter(|page| page.id() == id) else { return };
        if whole {
            page.chat.clear();
        }
        lines.into_iter().for_each(|line| append(&mut page.chat, line));
    }
}
