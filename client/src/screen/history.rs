//! A player's finished games, and one of them on the board.

use gridhall_games::{Game, Seat};
use gridhall_protocol::{GameSummary, History, Player, Request};
use jiff::tz::TimeZone;

use super::action::Action;
use super::game_view::GameView;
use super::list::{Item, item};
use crate::games::ui;
use crate::labels;
use crate::language::t;

pub(crate) struct HistoryPages {
    pub(crate) player: Player,
    pub(crate) is_mine: bool,
    /// The paging cursor of each page after the first, up to this one.
    pub(crate) cursors: Vec<String>,
    /// `None` until it has come.
    pub(crate) page: Option<History>,
}

pub(crate) struct FinishedGame {
    pub(crate) summary: GameSummary,
    pub(crate) view: GameView,
}

/// The first of the seats that the player had.
pub(crate) fn seat_of(player: &Player, game: &GameSummary) -> Seat {
    if game.players[0].id == player.id { Seat::First } else { Seat::Second }
}

impl HistoryPages {
    pub(crate) fn request(&self) -> Request {
        let username = (!self.is_mine).then(|| self.player.name.clone());
        Request::new_history(username, self.cursors.last().cloned())
    }

    pub(crate) fn next(&self) -> Option<&String> {
        self.page.as_ref()?.next.as_ref()
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameSummary> {
        self.page.iter().flat_map(|page| &page.games)
    }

    pub(crate) fn items(&self, zone: &TimeZone) -> Vec<Item> {
        self.games().map(|game| self.item(game, zone)).collect()
    }

    fn item(&self, game: &GameSummary, zone: &TimeZone) -> Item {
        let own = seat_of(&self.player, game);
        let other = &game.players[(!own).index()];
        let (name, alone) = (labels::player(other), other.id == self.player.id);
        let label = match (game.result.winner.map(Into::into), game.game.parse()) {
            (Some(winner), Ok(spec)) if alone => {
                t!("{side} won at one keyboard", side = ui(&Game::new(spec)).side(winner))
            }
            (None, _) if game.result.reason == "unknown" => t!("Played {name}", name),
            (None, _) if alone => t!("Drawn at one keyboard").into(),
            (None, _) if game.result.reason == "no_show" => t!("Forfeited, as did {name}", name),
            (None, _) => t!("Drew with {name}", name),
            (Some(winner), _) if winner == own => t!("Beat {name}", name),
            (Some(_), _) => t!("Lost to {name}", name),
        };
        let rating = game.ratings.map(|ratings| labels::seat_rating(ratings[own.index()]) + "  ");
        let open = Action::Send(Request::new_game(game.id));
        let note = rating.unwrap_or_default() + &labels::game_date(game, zone);
        Item { note, ..item(label, labels::occasion(game), open) }
    }
}
