//! The commands on a tournament's screen.

use crossterm::event::KeyCode::Char;
use gridhall_protocol::tournament::GameOutcome::{Draw, FirstWins, SecondWins};
use gridhall_protocol::tournament::{Absence, System};

use crate::app::App;
use crate::app::binding::{Binding, arrows, paging, select};
use crate::app::command::{Command, TournamentCommand as Do};
use crate::language::t;
use crate::screen::{Tab, TournamentPage, due_game};

fn key(key: &'static str, what: Do, label: &'static str, about: &'static str) -> Binding {
    Binding::new(key, Command::Tournament(what), label, about)
}

impl App {
    pub(in crate::app) fn tournament_bindings(&self, page: &TournamentPage) -> Vec<Binding> {
        let [own, own_later] = self.entrant_bindings(page);
        let [organiser, organiser_later] = self.organiser_bindings(page);
        let mut all = [own, organiser].concat();
        all.push(arrows("←→", t!("tabs"), t!("Go to another tab; up and down choose a row")));
        all.extend(self.row_bindings(page));
        if page.turns() {
            let keys = [(',', -1), ('.', 1), ('[', -1), (']', 1)];
            let keys = keys.map(|(key, by)| (Char(key), Command::Tournament(Do::Round(by))));
            all.push(Binding::group(
                ", .",
                keys,
                t!("rounds"),
                t!("Go to the round before, or the next"),
            ));
        }
        all.push(Binding::new("Tab", Command::Chat, t!("chat"), t!("Write in the chat")));
        all.extend([own_later, organiser_later].concat());
        all.push(
            key("f", Do::Find, t!("find"), t!("Find a player by a part of their name")).or('/'),
        );
        all.extend(self.own_standing().map(|_| key("m", Do::Mine, "", t!("Go to your own row"))));
        if !self.blockable().is_empty() {
            all.push(Binding::new(
                "B",
                Command::Block,
                "",
                t!("Block or report someone who has spoken"),
            ));
        }
        all.push(Binding::new("I", Command::Rules, "", t!("Read the game's rules")));
        all.extend(paging(10));
        all
    }

    /// Those that lead the key bar, and the others.
    fn entrant_bindings(&self, page: &TournamentPage) -> [Vec<Binding>; 2] {
        let (mut first, mut others) = (Vec::new(), Vec::new());
        let Some(own) = self.own_standing() else {
            let may = page.takes_entries() && !page.tournament.summary.over_the_board;
            first.extend(may.then(|| key("e", Do::Enter, t!("enter"), t!("Play in it"))));
            return [first, others];
        };
        let game = page.room_of(own.entrant);
        first.extend(game.map(|_| key("g", Do::OwnGame, t!("your game"), t!("Go to your board"))));
        let withdraw =
            key("w", Do::Withdraw, t!([tournament] "withdraw"), t!("Leave the tournament"));
        match own.absence {
            _ if !page.pairs_more() => {}
            None => {
                let bye = key("b", Do::Bye, t!("bye"), t!("Sit the next round out"));
                others.extend([withdraw].into_iter().chain(page.is(System::Swiss).then_some(bye)));
            }
            Some(Absence::Bye) => {
                first.push(key("b", Do::Bye, t!("no bye"), t!("Play the next round after all")));
                others.push(withdraw);
            }
            Some(Absence::Withdrawn | Absence::NoShows) => {
                first.push(key("e", Do::Enter, t!([tournament] "return"), t!("Be paired again")));
            }
            Some(Absence::Removed) => {}
        }
        [first, others]
    }

    /// Those that lead the key bar, and the others.
    fn organiser_bindings(&self, page: &TournamentPage) -> [Vec<Binding>; 2] {
        let (mut first, mut others) = (Vec::new(), Vec::new());
        if !self.organises() {
            return [first, others];
        }
        let summary = &page.tournament.summary;
        first.extend(
            page.next_round().map(|_| key("s", Do::Start, t!("start"), t!("Start the next round"))),
        );
        if self.may_add(page) {
            let label = if summary.over_the_board { t!("add names") } else { t!("add a bot") };
            let add =
                key("a", Do::Add, label, t!("Add names over the board, or else the server's bots"));
            if summary.round == 0 { first.push(add) } else { others.push(add) }
        }
        if let Some((_, board)) = page.board_at(self.row) {
            if summary.over_the_board && page.tab == Tab::Pairings && due_game(board).is_some() {
                let keys = [('1', FirstWins), ('=', Draw), ('0', SecondWins)];
                let keys = keys.map(|(key, it)| (Char(key), Command::Tournament(Do::Score(it))));
                let about = t!("Enter a result: the first wins, a draw, the second wins");
                first.push(Binding::group("1 = 0", keys, t!("result"), about));
            }
            let label = if summary.over_the_board { "" } else { t!("result") };
            others.push(key("r", Do::Result, label, t!("Enter or correct this board's result")));
        }
        first.push(key(
            "o",
            Do::Organise,
            t!("organise"),
            t!("End it, add an organiser, and more"),
        ));
        [first, others]
    }

    fn row_bindings(&self, page: &TournamentPage) -> Option<Binding> {
        if page.tab == Tab::Standings {
            let about = t!("Show this player's games, and what can be done about them");
            return (self.item_count() > 0).then(|| select(t!("player"), about));
        }
        let (_, board) = page.board_at(self.row)?;
        match &self.games_to_open(page, board)[..] {
            [] if self.organises() => {
                Some(select(t!("results"), t!("List the results to choose from")))
            }
            [] => None,
            _ if due_game(board).is_some() => Some(select(t!("watch"), t!("Open this board"))),
            _ => Some(select(t!("replay"), t!("Open this board"))),
        }
    }
}
