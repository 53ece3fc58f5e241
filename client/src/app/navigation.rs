//! Going from screen to screen, and back.

use std::mem::discriminant;

use gridhall_protocol::Request;

use super::{App, Awaited};
use crate::screen::{FormKind, Screen};

impl Screen {
    /// Whether it goes on the back stack, for Esc to return to.
    fn is_back_target(&self) -> bool {
        use Screen::{Banned, Blocked, Challenging, Form, Home, Replay, Room, Search};
        !matches!(self, Home | Form(_) | Search(_) | Room(_) | Replay(_) | Blocked | Challenging(_))
            && !matches!(self, Banned(_) | Screen::MembersOnly)
    }
}

impl App {
    pub(super) fn show(&mut self, screen: Screen) {
        let left = self.swap(screen, 0);
        if matches!(self.screen, Screen::Home) {
            self.back_stack.clear();
        } else if left.0.is_back_target() {
            self.back_stack.push(left);
        }
    }

    /// Back to where the player came from.
    pub(super) fn close_screen(&mut self) {
        let first = if self.is_shut_out() { Screen::MembersOnly } else { Screen::Home };
        let (screen, row) = self.back_stack.pop().unwrap_or((first, 0));
        self.swap(screen, row);
    }

    fn swap(&mut self, screen: Screen, row: usize) -> (Screen, usize) {
        let follows_lobby =
            |screen: &Screen| matches!(screen, Screen::Lobby(_) | Screen::Search(_));
        if discriminant(&self.screen) != discriminant(&screen)
            && (follows_lobby(&self.screen) || follows_lobby(&screen))
        {
            self.send(Request::new_lobby(follows_lobby(&screen)));
        }
        self.abandoned_create |= self.awaited.take() == Some(Awaited::Created);
        self.submitted = None;
        // Lines may be deleted while we are elsewhere. The chat comes again with the lobby.
        if let Screen::Lobby(lobby) = &mut self.screen {
            lobby.chat = None;
        }
        if let Screen::Tournament(page) = &mut self.screen {
            (page.chat, page.awaits_bots) = (Vec::new(), false);
            if self.offline.is_none() {
                self.send(Request::UnfollowTournament);
            }
        }
        let left = (std::mem::replace(&mut self.screen, screen), self.row);
        (self.row, self.overlay, self.busy) = (row, None, None);
        if matches!(self.screen, Screen::MyGames) {
            self.clamp_row();
        }
        self.refresh();
        left
    }

    /// Asks for what the screen shows: as it opens, and again when that may have changed or been
    /// lost. The connection itself sees to rooms and the lobby.
    pub(super) fn refresh(&mut self) {
        let request = match &self.screen {
            Screen::Form(form) if form.kind == FormKind::Bot => {
                Some(Request::new_bots(form.spec.to_string()))
            }
            Screen::Player(page) => page.request(),
            Screen::OwnBots(_) => Some(Request::MyBots),
            Screen::Leaders(leaders) => Some(leaders.request()),
            Screen::History(pages) => Some(pages.request()),
            Screen::Moderation(page) => Some(page.request()),
            Screen::Tournaments(list) => Some(list.request()),
            Screen::Tournament(page) => Some(Request::new_tournament(page.id(), true)),
            Screen::Training(page) => page.request(),
            Screen::Puzzle(state) => state.asked.clone(),
            _ => self.review_request(),
        };
        request.into_iter().for_each(|request| self.send(request));
    }

    /// Keeps the cursor on a list that has shrunk.
    pub(super) fn clamp_row(&mut self) {
        self.row = self.row.min(self.item_count().saturating_sub(1));
    }
}
