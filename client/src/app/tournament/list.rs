//! The list of tournaments, and the way from it to a new one.

use gridhall_protocol::Player;
use gridhall_protocol::tournament::ListedTournament;

use crate::app::App;
use crate::language::t;
use crate::screen::{Action, FormKind, Item, PromptKind, Screen, TournamentList, item};

impl App {
    pub(in crate::app) fn open_tournaments(&mut self, player: Option<Player>) {
        let list = TournamentList { player, ..TournamentList::default() };
        self.show(Screen::Tournaments(Box::new(list)));
    }

    pub(in crate::app) fn tournament_items(&self, list: &TournamentList) -> Vec<Item> {
        let mut items = Vec::new();
        if list.player.is_none() {
            let (about, create) = match self.has_account() {
                true => (t!("online or over the board"), Action::Open(FormKind::Tournament)),
                false => (t!("needs an account"), Action::Account),
            };
            items.push(item(
                t!("Open one"),
                t!("by its link or id"),
                Action::Ask(PromptKind::Tournament),
            ));
            items.push(item(t!("Create one"), about, create));
        }
        items.extend(list.items(&self.zone));
        items
    }

    pub(in crate::app) fn turn_tournaments(&mut self, by: i8) {
        let Screen::Tournaments(list) = &mut self.screen else { return };
        match list.next.clone() {
            Some(next) if by > 0 => list.cursors.push(next),
            _ if by < 0 && list.cursors.pop().is_some() => {}
            _ => return,
        }
        (list.tournaments, list.next, self.row) = (None, None, 0);
        self.refresh();
    }

    pub(in crate::app) fn on_tournaments(
        &mut self,
        all: Vec<ListedTournament>,
        next: Option<String>,
    ) {
        let chosen = self.chosen_action();
        let Screen::Tournaments(list) = &mut self.screen else { return };
        list.fill(all, next);
        let same = self.items(0..usize::MAX).into_iter().position(|it| Some(it.action) == chosen);
        self.row = same.unwrap_or(self.row);
        self.clamp_row();
    }
}
