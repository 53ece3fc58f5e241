//! Looking up players and leaderboards.

use gridhall_protocol::{Leaderboard, Profile, Request};

use super::App;
use crate::labels;
use crate::language::t;
use crate::screen::{
    Action, Item, Leaders, PlayerPage, PromptKind, Screen, cycled, item, rating_columns,
};

impl App {
    pub(super) fn player_items(
        &self,
        PlayerPage { player, ratings, bots }: &PlayerPage,
    ) -> Vec<Item> {
        let (is_me, mut items) = (self.is_me(player.id), Vec::new());
        if player.deleted {
            return items;
        }
        if !is_me && !self.blocks(player.id) {
            let challenge = Action::Challenge(player.clone());
            items.push(item(t!("Challenge"), t!("invite them to a game"), challenge));
        }
        if is_me || player.registered {
            let about = if is_me {
                t!("that you have finished")
            } else {
                t!("the rated and the public ones")
            };
            items.push(item(t!("Games"), about, Action::History(player.clone())));
        }
        if player.registered {
            let results = Action::Tournaments(Some(player.clone()));
            items.push(item(t!("Tournaments"), t!("results in the public ones"), results));
        }
        if !is_me {
            let about =
                if self.blocks(player.id) { "" } else { t!("no chat, challenges or pairings") };
            items.push(Item { about: about.into(), ..self.block_item(player) });
            items.push(self.report_item(player));
        }
        items.extend(
            bots.iter().map(|bot| item(&bot.name, t!("a bot"), Action::Player(bot.clone()))),
        );
        items.extend(ratings.iter().flatten().map(|rating| {
            let board = Action::Leaders(Some(rating.game.clone()), player.owner().is_some());
            item(labels::spec(&rating.game), rating_columns(rating), board)
        }));
        items
    }

    pub(super) fn open_leaders(&mut self, game: Option<String>, bots: bool) {
        let board = Leaderboard { game, bots, ..Leaderboard::default() };
        self.show(Screen::Leaders(Box::new(Leaders { board, ..Leaders::default() })));
    }

    /// From people's to bots', or back.
    pub(super) fn switch_leaders(&mut self) {
        let Screen::Leaders(leaders) = &mut self.screen else { return };
        leaders.board = Leaderboard { bots: !leaders.board.bots, ..Leaderboard::default() };
        (leaders.is_loaded, self.row) = (false, 0);
        self.refresh();
    }

    pub(super) fn other_leaders(&mut self, by: i8) {
        let Screen::Leaders(leaders) = &mut self.screen else { return };
        let Leaderboard { game, games, .. } = &leaders.board;
        if games.len() < 2 {
            return;
        }
        let place = games.iter().position(|other| Some(other) == game.as_ref()).unwrap_or(0);
        let next = cycled(place, by, games.len());
        leaders.board.game = Some(games[next].clone());
        leaders.board.leaders.clear();
        (leaders.is_loaded, self.row) = (false, 0);
        self.refresh();
    }

    pub(super) fn on_leaderboard(&mut self, board: Leaderboard) {
        if let Screen::Leaders(leaders) = &mut self.screen
            && leaders.board.bots == board.bots
            && (leaders.board.game.is_none() || leaders.board.game == board.game)
        {
            (leaders.board, leaders.is_loaded) = (board, true);
            self.clamp_row();
        }
    }

    pub(super) fn find_player(&mut self, username: String) {
        if let Screen::Leaders(leaders) = &mut self.screen {
            leaders.seeking = true;
            self.send(Request::new_profile(Some(username)));
        }
    }

    pub(super) fn on_profile(&mut self, Profile { player, ratings, bots, .. }: Profile) {
        if self.submitted.take_if(|(kind, _)| *kind == PromptKind::Opponent).is_some() {
            return self.set_up_challenge(player, true);
        }
        let came = PlayerPage { player, ratings: Some(ratings), bots };
        match &mut self.screen {
            Screen::Player(page) if page.player.id == came.player.id => **page = came,
            Screen::Leaders(leaders) if leaders.seeking => {
                leaders.seeking = false;
                self.show(Screen::Player(Box::new(came)));
            }
            _ => {}
        }
    }
}
