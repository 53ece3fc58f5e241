//! The lobby's two lists, which share one cursor: the games, and then the people.

use gridhall_protocol::{Lobby, Player, Quick, Request, SeatRating, Seek, Status};

use unicode_width::UnicodeWidthStr;

use super::App;
use crate::labels;
use crate::language::t;
use crate::screen::{Action, Item, Screen, item};

/// A seek is taken by making the same one.
pub(super) fn take_seek(seek: &Seek) -> Request {
    let quick = Quick::builder().game(seek.game.clone()).maybe_clock(seek.clock);
    Request::Quick(quick.rated(seek.rated).build())
}

pub(super) fn named(player: &Player, rating: Option<SeatRating>) -> String {
    let rating = rating.map(|rating| format!(" {}", labels::seat_rating(rating)));
    labels::player(player) + &rating.unwrap_or_default()
}

impl App {
    pub(super) fn lobby_items(&self, lobby: &Lobby) -> Vec<Item> {
        let verbs = [t!([lobby] "Play"), t!("Yours"), t!("Join"), t!("Watch")];
        let width = verbs.iter().map(|verb| verb.width()).max().unwrap_or(0);
        let [play, yours, join, watch] = verbs.map(|verb| format!("{verb:width$}"));
        let seeks = lobby.seeks.iter().map(|seek| (seek, seek.player.id));
        let seeks =
            seeks.filter(|&(_, id)| !self.is_me(id) && !self.blocks(id)).map(|(seek, _)| {
                let label = format!("{play} {}", named(&seek.player, seek.rating));
                let about = labels::settings(&seek.game, seek.clock, seek.rated);
                item(label, about, Action::Send(take_seek(seek)))
            });
        let rooms = lobby.rooms.iter().map(|room| {
            let (code, seats) = (room.code, room.players.iter().zip(room.ratings));
            let names: Vec<_> = seats
                .filter_map(|(player, rating)| Some(named(player.as_ref()?, rating)))
                .collect();
            let (verb, request) = match room.status {
                _ if room.players.iter().flatten().any(|player| self.is_me(player.id)) => {
                    (&yours, Request::new_join(code))
                }
                Status::Waiting => (&join, Request::new_join(code)),
                _ => (&watch, Request::new_watch(code)),
            };
            let about = labels::settings(&room.game, room.clock, room.rated);
            item(format!("{verb} {}", names.join(" – ")), about, Action::Send(request))
        });
        let people =
            lobby.players.iter().map(|player| item("", "", Action::Player(player.clone())));
        seeks.chain(rooms).chain(people).collect()
    }

    /// The row of the first of the people.
    pub(crate) fn first_person(&self, lobby: &Lobby) -> usize {
        self.item_count() - lobby.players.len()
    }

    /// The other player whom the cursor is on.
    pub(super) fn chosen_player(&self) -> Option<Player> {
        match self.chosen_action()? {
            Action::Player(player) if !self.is_me(player.id) => Some(player),
            _ => None,
        }
    }

    pub(super) fn on_lobby(&mut self, mut lobby: Lobby) {
        lobby.players.sort_by_key(|player| self.is_me(player.id));
        // If the cursor is on our own name only because that was the sole row, it does not follow
        // it.
        let is_mine = |action: &Action| matches!(action, Action::Player(it) if self.is_me(it.id));
        let chosen = self.chosen_action().filter(|action| self.row > 0 || !is_mine(action));
        let Screen::Lobby(known) = &mut self.screen else { return };
        // Only the first `lobby` message has the chat, and those sent after lines were deleted.
        lobby.chat = lobby.chat.or(known.chat.take());
        **known = lobby;
        // The list shifts, and Enter must still open what was chosen.
        let same =
            self.items(0..usize::MAX).iter().position(|it| Some(&it.action) == chosen.as_ref());
        self.row = same.unwrap_or(self.row);
        self.clamp_row();
    }
}
