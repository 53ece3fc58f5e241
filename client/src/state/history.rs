//! A player's finished games, and one of them on the board.

use gridhall_games::Seat;
use gridhall_protocol::{GameSummary, History, PastGame, Player, Request};

use super::app::{App, Tone};
use super::desk::{Desk, played};
use super::form::Purpose;
use super::menu::{Item, item};
use super::review::Reviewing;
use super::screen::{Action, Screen};
use super::table::seat;
use crate::words;

pub(crate) struct Pages {
    pub(crate) player: Player,
    pub(crate) is_mine: bool,
    /// What asked for each page after the first, up to this one.
    pub(crate) cursors: Vec<String>,
    /// `None` until it has come.
    pub(crate) page: Option<History>,
}

pub(crate) struct Past {
    pub(crate) summary: GameSummary,
    pub(crate) desk: Desk,
}

/// The first of the seats that the player had.
fn seat_of(player: &Player, game: &GameSummary) -> Seat {
    if game.players[0].id == player.id { Seat::First } else { Seat::Second }
}

impl Pages {
    pub(super) fn request(&self) -> Request {
        let username = (!self.is_mine).then(|| self.player.name.clone());
        Request::History { username, next: self.cursors.last().cloned() }
    }

    pub(super) fn next(&self) -> Option<&String> {
        self.page.as_ref()?.next.as_ref()
    }

    fn games(&self) -> impl Iterator<Item = &GameSummary> {
        self.page.iter().flat_map(|page| &page.games)
    }

    pub(super) fn items(&self) -> Vec<Item> {
        self.games().map(|game| self.item(game)).collect()
    }

    fn item(&self, game: &GameSummary) -> Item {
        let own = seat_of(&self.player, game);
        let other = &game.players[(!own).index()];
        let (name, alone) = (words::player(other), other.id == self.player.id);
        let label = match (game.result.winner.map(seat), game.game.parse()) {
            (Some(winner), Ok(spec)) if alone => {
                format!("{} won at one keyboard", words::side(spec, winner))
            }
            (None, _) if alone => "Drawn at one keyboard".into(),
            (None, _) => format!("Drew with {name}"),
            (Some(winner), _) if winner == own => format!("Beat {name}"),
            (Some(_), _) => format!("Lost to {name}"),
        };
        let rating = game.ratings.map(|ratings| words::seat_rating(ratings[own.index()]) + "  ");
        let open = Action::Send(Request::Game { game_id: game.id });
        let note = rating.unwrap_or_default() + &words::date(game.began);
        Item { note, ..item(label, words::terms(&game.game, game.clock, false), open) }
    }
}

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
