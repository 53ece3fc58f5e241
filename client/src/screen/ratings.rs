//! A player's page, and the leaderboards.

use gridhall_protocol::{Leaderboard, Player, Rating, Request};

use super::action::Action;
use super::list::{Item, item};
use crate::labels;

pub(crate) struct PlayerPage {
    pub(crate) player: Player,
    /// `None` for a guest, and until they have come.
    pub(crate) ratings: Option<Vec<Rating>>,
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
    format!("{:>4}{mark} {:>10}", rating.rating, labels::count(rating.games as usize, "game"))
}

impl PlayerPage {
    pub(crate) fn request(&self) -> Option<Request> {
        let username = Some(self.player.name.clone());
        self.player.registered.then_some(Request::new_profile(username))
    }
}

impl Leaders {
    pub(crate) fn request(&self) -> Request {
        Request::new_leaderboard(self.board.game.clone())
    }

    pub(crate) fn items(&self) -> Vec<Item> {
        let places = (1..).zip(&self.board.leaders);
        places
            .map(|(place, leader)| {
                let label = format!("{place:>3}. {}", labels::player(&leader.player));
                let note = rating_columns(&leader.rating);
                Item { note, ..item(label, "", Action::Player(leader.player.clone())) }
            })
            .collect()
    }
}
