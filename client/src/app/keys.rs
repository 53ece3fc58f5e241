//! Which commands are on offer just now.

use crossterm::event::KeyCode::{self, Char};
use gridhall_protocol::Status;

use super::App;
use super::binding::{Binding, arrows, paging, select};
use super::board_keys::{browse_bindings, play_on, step_binding};
use super::command::Command;
use super::training::variation_keys;
use crate::language::t;
use crate::screen::{Action, Overlay, PromptKind, Screen, SearchState, TrainingPage};

fn back(label: &'static str) -> Binding {
    Binding::new("Esc", Command::Back, label, t!("Go back"))
}

/// The left and the right arrow, each where it leads somewhere.
fn sideways(ways: [(bool, &'static str, &'static str); 2]) -> Vec<Binding> {
    let ways = [("←", -1), ("→", 1)].into_iter().zip(ways).filter(|(_, (on, ..))| *on);
    ways.map(|((key_label, by), (_, label, about))| {
        Binding::new(key_label, Command::Arrow(by, 0), label, about)
    })
    .collect()
}

/// For a list that comes a page at a time. `cursors` lead to the page that is shown.
fn page_turns(cursors: &[String], has_next: bool) -> Vec<Binding> {
    sideways([
        (!cursors.is_empty(), t!("newer"), t!("The page before")),
        (has_next, t!("older"), t!("The next page")),
    ])
}

impl App {
    /// The commands of the topmost thing on the screen.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        match &self.overlay {
            None => self.screen_bindings(),
            Some(Overlay::Prompt { kind, .. }) => {
                let verb = match kind {
                    PromptKind::Chat => t!("send"),
                    PromptKind::Move => t!("play"),
                    PromptKind::Names => t!("add"),
                    _ => t!("done"),
                };
                vec![Binding::new("Enter", Command::Select, verb, ""), back(t!("cancel"))]
            }
            Some(overlay @ Overlay::Confirm { .. }) => {
                let yes = Binding::new("y", Command::Select, t!("yes"), "").or('Y');
                let no = Binding::new("n", Command::Back, t!("no"), "").or('N');
                let enter = (!overlay.needs_explicit_yes()).then(|| select("", ""));
                [yes, no, back("")].into_iter().chain(enter).collect()
            }
            Some(Overlay::Interruption { .. }) => {
                vec![Binding::new("Enter", Command::Select, t!("to the board"), ""), back("")]
            }
            Some(Overlay::Choice { .. }) => {
                vec![
                    arrows("↑↓", t!("choose"), ""),
                    select(t!("go"), ""),
                    back(t!("close")).or('q'),
                ]
            }
            Some(Overlay::SignIn(_)) => {
                let keys = [
                    (KeyCode::Tab, 1),
                    (KeyCode::Down, 1),
                    (KeyCode::BackTab, -1),
                    (KeyCode::Up, -1),
                ];
                let keys = keys.map(|(key, by)| (key, Command::Arrow(0, by)));
                let enter = Binding::new("Enter", Command::Select, t!("go on"), "");
                vec![enter, Binding::group("Tab", keys, t!("other field"), ""), back(t!("cancel"))]
            }
            Some(Overlay::Help | Overlay::Rules(_) | Overlay::Page { .. }) => {
                let turns = matches!(self.overlay, Some(Overlay::Rules(_)));
                let scroll = match turns {
                    true => arrows("↑↓ ←→", t!("scroll, other games"), ""),
                    false => arrows("↑↓", t!("scroll"), ""),
                };
                let close = back(t!("close")).or('q').or('?');
                [scroll, close, select("", "")].into_iter().chain(paging(10)).collect()
            }
        }
    }

    /// The commands of the screen under any overlay, the most useful first.
    pub(crate) fn screen_bindings(&self) -> Vec<Binding> {
        let chat = Binding::new("Tab", Command::Chat, t!("chat"), t!("Write in the chat"));
        let jump =
            Binding::new("g", Command::Jump, t!("go to move"), t!("Go to a move by its number"));
        let mut all = match &self.screen {
            Screen::Home | Screen::Banned(_) | Screen::MembersOnly => [
                self.list(t!("open")),
                vec![Binding::new("q", Command::Quit, t!("quit"), t!("Quit"))],
            ]
            .concat(),
            Screen::Lobby(_) => [self.lobby_bindings(), vec![chat]].concat(),
            Screen::Account | Screen::Player(_) | Screen::Moderation(_) => self.list(t!("open")),
            Screen::Blocked => self.list(t!("unblock")),
            Screen::OwnBots(_) => self.list(t!("open")),
            Screen::History(pages) => [
                self.list(t!("replay and review")),
                page_turns(&pages.cursors, pages.next().is_some()),
            ]
            .concat(),
            Screen::Leaders(leaders) => {
                let more = leaders.board.games.len() > 1;
                let games = sideways([
                    (more, "", t!("The previous game's leaders")),
                    (more, t!("next game"), t!("The next game's leaders")),
                ]);
                let find =
                    Binding::new("f", Command::Find, t!("find a player"), t!("Look up a username"))
                        .or('/');
                let other = if leaders.board.bots { t!("people") } else { t!("bots") };
                let switch =
                    Binding::new("b", Command::Flip, other, t!("People's leaders, or bots'"));
                [self.list(t!("open")), games, vec![find, switch]].concat()
            }
            Screen::Tournaments(list) => {
                [self.list(t!("open")), page_turns(&list.cursors, list.next.is_some())].concat()
            }
            Screen::Tournament(page) => self.tournament_bindings(page),
            Screen::MyGames => self.my_games_bindings(),
            Screen::Training(page) => match &**page {
                TrainingPage::Found(found) => {
                    [self.list(t!("open")), page_turns(&found.cursors, found.next().is_some())]
                        .concat()
                }
                _ => self.list(t!("open")),
            },
            Screen::Analysis(board) => self.analysis_bindings(board),
            Screen::Editor(editor) => self.editor_bindings(editor),
            Screen::Puzzle(state) => self.puzzle_bindings(state),
            Screen::Search(_) => self.list(t!("go")),
            Screen::Replay(replay) if replay.listing => self.list(t!("view")),
            Screen::Challenging(_) => Vec::new(),
            Screen::Form(_) => vec![
                arrows(
                    "↑↓ ←→",
                    t!("choose and change"),
                    t!("Choose a row and change it; so do h, j, k, l"),
                ),
                select(t!("go"), t!("Go ahead, or edit the text of a row")),
            ],
            Screen::Room(state) if state.room.status == Status::Waiting => {
                let close =
                    Binding::new("X", Command::Dismiss, t!("close the room"), t!("Close the room"));
                let rules = Binding::new("I", Command::Rules, t!("rules"), t!("Read the rules"));
                state.seat().map(|_| close).into_iter().chain([rules]).collect()
            }
            Screen::Room(state) => {
                let label = if state.room.status == Status::Over { "" } else { t!("moves") };
                [self.room_bindings(state), vec![chat], browse_bindings(label)].concat()
            }
            Screen::FinishedGame(_) => {
                let save =
                    Binding::new("S", Command::Save, t!("save"), t!("Save the game as a file"));
                let (first, own) = (vec![step_binding()], vec![play_on(), save, jump]);
                [self.review_bindings(), first, self.training_bindings(), own, browse_bindings("")]
                    .concat()
            }
            Screen::Replay(replay) => {
                let keys = [('p', -1), ('n', 1)].map(|(k, by)| (Char(k), Command::OtherGame(by)));
                let others =
                    Binding::group("p n", keys, t!("other games"), t!("The previous or next game"));
                let others = Vec::from_iter((replay.games.len() > 1).then_some(others));
                let steps =
                    replay.annotated.as_ref().map_or(vec![step_binding()], |_| variation_keys());
                let details = Binding::new(
                    "G",
                    Command::Details,
                    t!("tags"),
                    t!("Read the tags, and the whole comment"),
                );
                [self.review_bindings(), steps, others, vec![jump, details], browse_bindings("")]
                    .concat()
            }
        };
        if self.has_games_keys() {
            self.add_games_keys(&mut all);
        }
        if self.new_challenges().next().is_some() {
            all.insert(
                0,
                Binding::new("!", Command::OpenChallenge, "", t!("Answer the challenge")),
            );
        }
        if !self.alerts.is_empty() {
            all.insert(0, Binding::group("Ctrl-R", [], "", t!("Open the game in the top line")));
        }
        all.push(match &self.screen {
            Screen::Home | Screen::Banned(_) | Screen::MembersOnly => back(""),
            Screen::Challenging(_) => back(t!("withdraw")).or('q'),
            Screen::Search(search) if matches!(search.state, SearchState::Looking(_)) => {
                back(t!("cancel")).or('q')
            }
            _ => back(t!("back")).or('q'),
        });
        all.push(Binding::group("Ctrl-C", [], "", t!("Quit")));
        all.push(Binding::new("?", Command::Help, t!("help"), t!("Show these keys")));
        all
    }

    fn list(&self, enter: &'static str) -> Vec<Binding> {
        if self.item_count() == 0 {
            return Vec::new();
        }
        let choose = arrows("↑↓", t!("choose"), t!("Choose; so do j, k and the mouse"));
        [choose, select(enter, t!("Go ahead"))].into_iter().chain(paging(10)).collect()
    }

    fn my_games_bindings(&self) -> Vec<Binding> {
        let mut all = self.list(t!("open"));
        if let Some(choose) = all.first_mut() {
            choose.key_label = "←↓↑→";
        }
        let about = t!("Close a waiting room, withdraw a challenge, dismiss a game");
        all.extend(
            self.dismiss_label().map(|label| Binding::new("x", Command::Dismiss, label, about)),
        );
        all
    }

    /// They lead the key bar in a room that needs nothing more of us.
    fn add_games_keys(&self, all: &mut Vec<Binding>) {
        let (state, has_next) = (self.room_state(), self.next_games().next().is_some());
        let is_busy = state.is_some_and(|it| {
            it.is_live() || it.is_solo() || it.is_my_turn() || it.room.offer.is_some()
        });
        let label = |on, label| if on { label } else { "" };
        let next = label(has_next, t!("next game"));
        let list = label(state.is_some_and(|it| !it.is_live()) && self.has_games(), t!("my games"));
        let next = Binding::new(
            "Ctrl-N",
            Command::NextGame,
            next,
            t!("Go to the next game that waits for you"),
        );
        let list = Binding::new("Ctrl-G", Command::MyGames, list, t!("Show all your games"));
        let place = if state.is_some() && !is_busy { 0 } else { all.len() };
        all.splice(place..place, [next, list]);
    }

    fn lobby_bindings(&self) -> Vec<Binding> {
        let on_person = matches!(self.chosen_action(), Some(Action::Player(_)));
        let mut all = self.list(if on_person { t!("profile") } else { t!("join or watch") });
        if let Some(player) = self.chosen_player() {
            if self.blocks(player.id) {
                all.push(Binding::new(
                    "b",
                    Command::Block,
                    t!("unblock"),
                    t!("Unblock this player"),
                ));
            } else {
                let about = t!("Invite this player to a game");
                all.insert(1, Binding::new("c", Command::Challenge, t!("challenge"), about));
                all.push(Binding::new(
                    "b",
                    Command::Block,
                    t!("block"),
                    t!("Block or report this player"),
                ));
            }
        }
        let (games, people) =
            ((on_person, "", t!("To the games")), (!on_person, t!("people"), t!("To the people")));
        [all, sideways([games, people])].concat()
    }
}
