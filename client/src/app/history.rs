//! Paging through a history, and opening its games.

use gridhall_games::Seat;
use gridhall_protocol::{History, PastGame, Player};

use super::{App, NoticeLevel};
use crate::labels;
use crate::language::t;
use crate::screen::{
    FinishedGame, FormKind, GameView, HistoryPages, ReviewState, Screen, replay_game, seat_of,
};

impl App {
    pub(super) fn open_history(&mut self, player: Player) {
        let pages =
            HistoryPages { is_mine: self.is_me(player.id), player, cursors: vec![], page: None };
        self.show(Screen::History(Box::new(pages)));
    }

    pub(super) fn turn_page(&mut self, by: i8) {
        let Screen::History(pages) = &mut self.screen else { return };
        match pages.next().cloned() {
            Some(next) if by > 0 => pages.cursors.push(next),
            _ if by < 0 && pages.cursors.pop().is_some() => {}
            _ => return,
        }
        (pages.page, self.row) = (None, 0);
        self.refresh();
    }

    pub(super) fn on_history(&mut self, page: History) {
        if let Screen::History(pages) = &mut self.screen
            && pages.player.id == page.player.id
        {
            pages.page = Some(page);
            self.clamp_row();
        }
    }

    pub(super) fn on_past_game(
        &mut self,
        PastGame { mut summary, start, moves, reviewed, .. }: PastGame,
    ) {
        let bottom = match (&self.screen, &self.me) {
            (Screen::History(pages), _) if pages.games().any(|game| game.id == summary.id) => {
                seat_of(&pages.player, &summary)
            }
            (Screen::Tournament(_) | Screen::Training(_), Some(me))
                if summary.players[1].id == me.id =>
            {
                Seat::Second
            }
            (Screen::Tournament(_) | Screen::Training(_), _) => Seat::First,
            _ => return,
        };
        for player in summary.players.iter_mut().filter(|player| player.name.is_empty()) {
            player.name = labels::unnamed().into();
        }
        match replay_game(&summary.game, start.as_deref(), &moves) {
            Ok(game) => {
                let mut view = GameView::new(game, bottom);
                view.review = reviewed.then_some(ReviewState::ASKED);
                self.show(Screen::FinishedGame(Box::new(FinishedGame { summary, view })));
            }
            Err(problem) => self.notify(NoticeLevel::Problem, problem),
        }
    }

    /// The set-up against a bot, from the position on the board.
    pub(super) fn play_on(&mut self) {
        let Some(game) = self.view().map(|view| view.game.at_ply(view.ply())) else { return };
        if game.outcome().is_some() {
            return self
                .notify(NoticeLevel::Problem, t!("the game is over here: step back to play on"));
        }
        self.leave_room();
        self.open_form(self.form(FormKind::Bot).starting_from(&game));
    }
}
