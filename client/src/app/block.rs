//! Blocking players, and letting them back.

use gridhall_protocol::{Player, PlayerId, Request};

use super::{App, NoticeLevel};
use crate::labels;
use crate::language::t;
use crate::screen::{Action, Item, Screen, item};

impl App {
    pub(crate) fn blocks(&self, id: PlayerId) -> bool {
        self.blocked.iter().any(|player| player.id == id)
    }

    /// Blocks the player, or unblocks one who is blocked.
    pub(super) fn block_item(&self, player: &Player) -> Item {
        let on = !self.blocks(player.id);
        let name = labels::player(player);
        let label = if on { t!("Block {name}", name) } else { t!("Unblock {name}", name) };
        item(label, "", Action::Send(Request::new_block(player.id, on)))
    }

    pub(super) fn blocked_item(&self) -> Item {
        let about = match self.blocked.len() {
            0 => t!("nobody").into(),
            count => labels::players(count),
        };
        item(t!("Blocked players"), about, Action::Blocked)
    }

    /// Whoever has spoken, a room's other players and a study's followers; in the lobby, the chosen
    /// player.
    pub(super) fn blockable(&self) -> Vec<Player> {
        let study = self.study();
        let (seats, chat) = match (&self.screen, study) {
            (Screen::Room(state), _) if state.room.solo => (&[][..], &state.room.chat),
            (Screen::Room(state), _) => (&state.room.players[..], &state.room.chat),
            (Screen::Tournament(page), _) => (&[][..], &page.chat),
            (_, Some(state)) => (&[][..], &state.chat),
            _ => return self.chosen_player().into_iter().collect(),
        };
        let (seated, speakers) = (seats.iter().flatten(), chat.iter().rev().map(|line| &line.from));
        let mut all: Vec<Player> = Vec::new();
        let followers = study.into_iter().flat_map(|state| &state.study.followers);
        for player in seated.map(|seated| &seated.player).chain(speakers).chain(followers) {
            if !self.is_me(player.id) && all.iter().all(|other| other.id != player.id) {
                all.push(player.clone());
            }
        }
        all
    }

    pub(super) fn choose_whom_to_block(&mut self) {
        let players = self.blockable();
        let reports = players.iter().map(|player| self.report_item(player));
        let items = players.iter().map(|player| self.block_item(player)).chain(reports).collect();
        let text = labels::about_blocking();
        self.open_menu(t!("Block or report"), text, items);
    }

    pub(super) fn on_blocked(&mut self, players: Vec<Player>) {
        let before = std::mem::replace(&mut self.blocked, players);
        let added = self.blocked.iter().find(|new| before.iter().all(|old| old.id != new.id));
        let news = match (added, before.iter().find(|old| !self.blocks(old.id))) {
            (Some(player), _) => t!("you have blocked {name}", name = player.name),
            (_, Some(player)) => t!("you have unblocked {name}", name = player.name),
            (None, None) => return,
        };
        if matches!(self.screen, Screen::Blocked) {
            self.clamp_row();
        }
        self.notify(NoticeLevel::Info, news);
    }
}
