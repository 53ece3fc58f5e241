//! A player's page, and the leaderboards.

use gridhall_protocol::{Leader, Leaderboard, Player, Rating, Request};

use super::action::Action;
use super::list::{Item, item};
use crate::labels;
use crate::language::t;

pub(crate) struct PlayerPage {
    pub(crate) player: Player,
    /// `None` for a guest, and until they have come.
    pub(crate) ratings: Option<Vec<Rating>>,
    pub(crate) bots: Vec<Player>,
}

#[derive(Default)]
pub(crate) struct Leaders {
    /// While another game's is on its way, it has that `game` and no `leaders`.
    pub(crate) board: Leaderboard,
    pub(crate) is_loaded: bool,
    /// Whether a player has been asked for by name.
    pub(crate) seeking: bool,
}

/// In columns that line up from row to row.
pub(crate) fn rating_columns(rating: &Rating) -> String {
    let mark = if rating.provisional { '?' } else { ' ' };
    format!("{:>4}{mark} {:>10}", rating.rating, labels::games(rating.games as usize))
}

impl PlayerPage {
    pub(crate) fn request(&self) -> Option<Request> {
        let username = Some(self.player.name.clone());
        self.player.registered.then_some(Request::new_profile(username))
    }
}

impl Leaders {
    pub(crate) fn request(&self) -> Request {
        let game = self.board.game.clone();
        if self.board.bots {
            Request::new_bot_leaderboard(game)
        } else {
            Request::new_leaderboard(game)
        }
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let mut place = 0;
        let line = |Leader { player, rating }: &Leader| {
            // One of the server's levels, which is there to measure by.
            if self.board.bots && !player.registered {
                let note = format!("{:>4}  {:>10}", rating.rating, t!("fixed"));
                return Item { note, ..item(format!("     {}", player.name), "", Action::Nothing) };
            }
            place += 1;
            let label = format!("{place:>3}. {}", labels::player(player));
            Item { note: rating_columns(rating), ..item(label, "", Action::Player(player.clone())) }
        };
        self.board.leaders.iter().map(line).collect()
    }
}
