//! The items of each screen that is a list.

use std::ops::Range;

use super::App;
use super::bot_accounts::bot_items;
use crate::language::t;
use crate::screen::{
    Action, FormKind, Item, PromptKind, Screen, TrainingAction, item, record_item,
};

impl App {
    pub(crate) fn item_count(&self) -> usize {
        match &self.screen {
            Screen::Replay(replay) => replay.games.len(),
            Screen::MyGames => self.cards().len(),
            Screen::Tournament(page) => page.entries().len(),
            // The last row is the button.
            Screen::Form(form) => form.rows().len() + 1,
            _ => self.items(0..usize::MAX).len(),
        }
    }

    /// Some of the items; a file may hold too many games to describe them all.
    pub(crate) fn items(&self, range: Range<usize>) -> Vec<Item> {
        let all = match &self.screen {
            Screen::Home => self.home(),
            Screen::Lobby(lobby) => self.lobby_items(lobby),
            Screen::Account => self.account_items(),
            Screen::Blocked => self.blocked.iter().map(|player| self.block_item(player)).collect(),
            Screen::OwnBots(bots) => bot_items(bots.as_deref()),
            Screen::Player(page) => self.player_items(page),
            Screen::Leaders(leaders) => leaders.items(),
            Screen::History(pages) => pages.items(&self.zone),
            Screen::Tournaments(list) => self.tournament_items(list),
            Screen::Moderation(page) => page.items(self.role, &self.zone),
            Screen::Training(page) => page.items(&self.zone),
            Screen::MembersOnly => self.members_only_items(),
            Screen::Banned(_) => {
                let mut items = vec![
                    item(t!("Play offline"), "", Action::Offline),
                    item(t!("Change server"), "", Action::Ask(PromptKind::Server)),
                ];
                items.extend(self.log_out_item());
                items.push(item(t!("Quit"), "", Action::Quit));
                items
            }
            Screen::Search(search) => self.search_items(search),
            Screen::Replay(replay) => {
                return range
                    .map_while(|at| Some(record_item(at, replay.games.get(at)?)))
                    .collect();
            }
            _ => Vec::new(),
        };
        all.into_iter().take(range.end).skip(range.start).collect()
    }

    pub(super) fn chosen_action(&self) -> Option<Action> {
        self.items(self.row..self.row + 1).pop().map(|item| item.action)
    }

    fn home(&self) -> Vec<Item> {
        let mut items = self.my_games_items();
        items.extend(self.notice_item());
        let join =
            item(t!("Join a game"), t!("by its code or link"), Action::Ask(PromptKind::Invite));
        let alone = [
            item(t!("Play a bot"), t!("from easy to its very best"), Action::Open(FormKind::Bot)),
            item(t!("Two at one keyboard"), t!("take turns here"), Action::Open(FormKind::HotSeat)),
        ];
        let history = self.me.clone().map(|me| {
            item(t!("History"), t!("your games, to replay and review"), Action::History(me))
        });
        let about = t!("puzzles, analysis, studies, search");
        let training = item(t!("Training"), about, Action::Training(TrainingAction::Menu));
        if self.server.is_some() {
            items.extend([
                item(
                    t!("Quick match"),
                    t!("against whoever is looking"),
                    Action::Open(FormKind::Quick),
                ),
                item(
                    t!("Create a room"),
                    t!("and get a code for a friend"),
                    Action::Open(FormKind::Room),
                ),
                join,
                item(t!("Lobby"), t!("people to challenge, games and chat"), Action::Lobby),
                item(
                    t!("Challenge"),
                    t!("a username, online or not"),
                    Action::Ask(PromptKind::Opponent),
                ),
                item(
                    t!("Tournaments"),
                    t!("to play in, follow or organise"),
                    Action::Tournaments(None),
                ),
            ]);
            items.extend(alone);
            items.extend(history);
            items.push(training);
            items.extend([
                item(t!("Leaderboard"), t!("the best in each game"), Action::Leaders(None, false)),
                match self.has_account() {
                    true => item(t!("Account"), t!("your ratings and password"), Action::Account),
                    false => item(
                        t!("Account"),
                        t!("register or log in, for rated games"),
                        Action::Account,
                    ),
                },
                item(t!("Change server"), t!("or play offline"), Action::Ask(PromptKind::Server)),
            ]);
        } else {
            items.extend(alone);
            items.extend([
                item(t!("Invite a friend"), t!("on your network"), Action::Open(FormKind::Invite)),
                join,
                item(
                    t!("Play online"),
                    t!("on a Gridhall server"),
                    Action::Ask(PromptKind::Server),
                ),
            ]);
            items.extend(history);
            items.push(training);
            items.extend((!self.blocked.is_empty()).then(|| self.blocked_item()));
            items.extend(self.log_out_items());
        }
        items.extend(self.moderation_item());
        items.extend([
            item(
                t!("Name and avatar"),
                t!("the language and the bell"),
                Action::Open(FormKind::Settings),
            ),
            item(t!("Rules"), t!("of each game"), Action::Rules),
            item(t!("Quit"), "", Action::Quit),
        ]);
        items
    }
}
