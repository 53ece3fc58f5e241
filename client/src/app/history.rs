//! Paging through a history, and opening its games.

use gridhall_protocol::{History, PastGame, Player};

use super::{App, Tone};
use crate::screen::{Desk, Pages, Past, Purpose, Reviewing, Screen, played, seat_of};

impl App {
    pub(super) fn open_history(&mut self, player: Player) {
        let pages = Pages { is_mine: self.is_me(player.id), player, cursors: vec![], page: None };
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

    pub(super) fn page_came(&mut self, page: History) {
        if let Screen::History(pages) = &mut self.screen
            && pages.player.id == page.player.id
        {
            pages.page = Some(page);
            self.clamp_row();
        }
    }

    pub(super) fn game_came(&mut self, PastGame { summary, start, moves, reviewed, .. }: PastGame) {
        let Screen::History(pages) = &self.screen else { return };
        if pages.games().all(|game| game.id != summary.id) {
            return;
        }
        match played(&summary.game, start.as_deref(), &moves) {
            Ok(game) => {
                let mut desk = Desk::new(game, seat_of(&pages.player, &summary));
                desk.review = reviewed.then_some(Reviewing::ASKED);
                self.show(Screen::Past(Box::new(Past { summary, desk })));
            }
            Err(problem) => self.say(Tone::Problem, problem),
        }
    }

    /// The set-up against a bot, from the position on the board.
    pub(super) fn play_on(&mut self) {
        let Some(game) = self.desk().map(|desk| desk.game.at_ply(desk.ply())) else { return };
        if game.outcome().is_some() {
            return self.say(Tone::Problem, "the game is over here: step back to play on");
        }
        self.leave_room();
        self.open_form(self.form(Purpose::Bot).starting_from(&game));
    }
}
