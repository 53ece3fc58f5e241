//! Which commands are on offer just now.
//!
//! At a board the commands are capitals, because small letters begin a typed move.

use crossterm::event::KeyCode::{self, Char};
use gridhall_games::Spec;
use gridhall_protocol::{OfferKind, Status};

use super::app::App;
use super::command::{Binding, Command};
use super::screen::{Overlay, Question, Screen};
use super::table::Table;

fn arrows(cap: &'static str, label: &'static str, about: &'static str) -> Binding {
    let ways = [
        (KeyCode::Left, 'h', Command::Go(-1, 0)),
        (KeyCode::Down, 'j', Command::Go(0, 1)),
        (KeyCode::Up, 'k', Command::Go(0, -1)),
        (KeyCode::Right, 'l', Command::Go(1, 0)),
    ];
    let keys = ways.into_iter().flat_map(|(key, letter, go)| [(key, go), (Char(letter), go)]);
    Binding::group(cap, keys, label, about)
}

fn kicks() -> Binding {
    let way = |place: usize| Command::Kick(place as i8 % 3 - 1, place as i8 / 3 - 1);
    let keys = ["qweasdzxc", "789456123"].into_iter().flat_map(|pad| pad.chars().enumerate());
    let keys = keys.filter(|&(place, _)| place != 4).map(|(place, key)| (Char(key), way(place)));
    Binding::group("qwe ad zxc", keys, "kick", "Kick the ball that way; so does the number pad")
}

fn paging(by: isize) -> [Binding; 2] {
    let pages = [(KeyCode::PageUp, Command::Step(-by)), (KeyCode::PageDown, Command::Step(by))];
    let ends =
        [(KeyCode::Home, Command::Step(isize::MIN)), (KeyCode::End, Command::Step(isize::MAX))];
    [
        Binding::group("PgUp PgDn", pages, "", "Ten back or on"),
        Binding::group("Home End", ends, "", "To the first or the last"),
    ]
}

fn review() -> Vec<Binding> {
    let steps = [(',', -1), ('.', 1), ('[', -1), (']', 1)];
    let steps = steps.map(|(key, by)| (Char(key), Command::Step(by)));
    let steps = Binding::group(", .", steps, "moves", "Step back and on through the moves");
    let others = [
        Binding::new("F", Command::Flip, "", "Turn the board round"),
        Binding::new("I", Command::Rules, "rules", "Read the rules"),
    ];
    [steps].into_iter().chain(paging(10)).chain(others).collect()
}

fn select(label: &'static str, about: &'static str) -> Binding {
    Binding::new("Enter", Command::Select, label, about).or(' ')
}

fn back(label: &'static str) -> Binding {
    Binding::new("Esc", Command::Back, label, "Go back")
}

fn list(enter: &'static str) -> Vec<Binding> {
    let choose = arrows("↑↓", "choose", "Choose; so do j, k and the mouse");
    [choose, select(enter, "Go ahead")].into_iter().chain(paging(10)).collect()
}

impl App {
    /// The commands of the topmost thing on the screen.
    pub(crate) fn bindings(&self) -> Vec<Binding> {
        match &self.overlay {
            None => self.screen_bindings(),
            Some(Overlay::Prompt { question, .. }) => {
                let verb = match question {
                    Question::Chat => "send",
                    Question::Move => "play",
                    _ => "done",
                };
                vec![Binding::new("Enter", Command::Select, verb, ""), back("cancel")]
            }
            Some(Overlay::Confirm { .. }) => vec![
                Binding::new("y", Command::Select, "yes", "").or('Y'),
                Binding::new("n", Command::Back, "no", "").or('N'),
                select("", ""),
                back(""),
            ],
            Some(Overlay::Help | Overlay::Rules(_)) => {
                let turns = matches!(self.overlay, Some(Overlay::Rules(_)));
                let scroll = match turns {
                    true => arrows("↑↓ ←→", "scroll, other games", ""),
                    false => arrows("↑↓", "scroll", ""),
                };
                let close = back("close").or('q').or('?');
                [scroll, close, select("", "")].into_iter().chain(paging(10)).collect()
            }
        }
    }

    /// The commands of the screen under any overlay, the most useful first.
    pub(crate) fn screen_bindings(&self) -> Vec<Binding> {
        let chat = Binding::new("Tab", Command::Chat, "chat", "Write in the chat");
        let mut all = match &self.screen {
            Screen::Home => {
                [list("open"), vec![Binding::new("q", Command::Quit, "quit", "Quit")]].concat()
            }
            Screen::Lobby(_) => [list("join or watch"), vec![chat]].concat(),
            Screen::Games | Screen::NobodyFound(_) => list("go"),
            Screen::Replay(replay) if replay.listing => list("view"),
            Screen::Seeking { .. } => Vec::new(),
            Screen::Form(_) => vec![
                arrows(
                    "↑↓ ←→",
                    "choose and change",
                    "Choose a row and change it; so do h, j, k, l",
                ),
                select("go", "Go ahead, or edit the text of a row"),
            ],
            Screen::Room(table) if table.room.status == Status::Waiting => {
                vec![Binding::new("I", Command::Rules, "rules", "Read the rules")]
            }
            Screen::Room(table) => [self.table_bindings(table), vec![chat], review()].concat(),
            Screen::Replay(replay) => {
                let mut all = vec![arrows("←→", "step", "Step through the moves; so do h and l")];
                all.push(Binding::new(
                    "g",
                    Command::Jump,
                    "go to move",
                    "Go to a move by its number",
                ));
                if replay.games.len() > 1 {
                    let keys =
                        [('p', -1), ('n', 1)].map(|(k, by)| (Char(k), Command::OtherGame(by)));
                    all.push(Binding::group(
                        "p n",
                        keys,
                        "other games",
                        "The previous or next game",
                    ));
                }
                [all, review()].concat()
            }
        };
        all.push(match self.screen {
            Screen::Home => back(""),
            Screen::Seeking { .. } => back("cancel").or('q'),
            _ => back("back").or('q'),
        });
        all.push(Binding::group("Ctrl-C", [], "", "Quit"));
        all.push(Binding::new("?", Command::Help, "help", "Show these keys"));
        all
    }

    fn table_bindings(&self, table: &Table) -> Vec<Binding> {
        let mut all = Vec::new();
        let mut add = |on: bool, cap, command, label, about| {
            all.extend(on.then(|| Binding::new(cap, command, label, about)));
        };
        let (seated, solo, live) = (table.seat().is_some(), table.is_solo(), table.is_live());
        let over = seated && table.room.status == Status::Over;
        let on = live && !table.room.paused;
        let asked = table.offer_to_me();
        add(asked.is_some(), "y", Command::Answer(true), "accept", "Accept the offer");
        add(asked.is_some(), "n", Command::Answer(false), "decline", "Decline the offer");
        add(table.may_claim(self.now), "C", Command::Claim, "claim", "End the game: they are gone");
        add(
            over && asked != Some(OfferKind::Rematch),
            "R",
            Command::Rematch,
            "rematch",
            "Play again, with the sides swapped",
        );
        add(live && !on, "P", Command::Pause, "go on", "Go on with the game");
        add(on && !solo && table.may_abort(), "A", Command::Abort, "abort", "Call the game off");
        add(solo && (on || over), "U", Command::Undo, "undo", "Take back your last turn");
        add(on, "R", Command::Resign, "resign", "Resign");
        add(on, "D", Command::Draw, if solo { "" } else { "draw" }, "Offer a draw");
        add(on && !solo, "U", Command::Undo, "take back", "Ask to take back your last turn");
        add(on && solo, "P", Command::Pause, "pause", "Hide the board and stop the time");
        add(solo, "N", Command::Restart, "restart", "Start afresh on the same sides");
        add(true, "S", Command::Save, if live { "" } else { "save" }, "Save the game as a file");
        if on {
            let (soccer, place) = match table.desk.game.spec() {
                Spec::Soccer(_) => (true, "Kick the ball to the cursor; so does a click"),
                Spec::Caro(_) => (false, "Play at the cursor; so does a click"),
                _ => (false, "Pick a piece, then where it goes; so do clicks"),
            };
            let typing =
                if soccer { "Type steps as digits" } else { "Type a move, or just begin to" };
            let moves = [
                arrows("←↓↑→ hjkl", "", "Move the cursor"),
                select(if soccer { "" } else { "play" }, place),
                Binding::new(":", Command::Type, "", typing).or('/'),
            ];
            // An answer comes before all else, and the way to move before the rest.
            let first = if asked.is_some() { 2 } else { usize::from(table.may_claim(self.now)) };
            all.splice(first..first, soccer.then(kicks).into_iter().chain(moves));
        }
        all
    }
}
