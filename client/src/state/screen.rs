//! The screens, what can lie over them, and what can be chosen on them.

use std::time::Instant;

use gridhall_games::Spec;
use gridhall_protocol::{ChatLine, Lobby, Player, Quick, Request};
use tui_input::Input;

use super::challenge::Challenging;
use super::form::{Form, Purpose};
use super::history::{Pages, Past};
use super::menu::Item;
use super::ratings::{Leaders, PlayerPage};
use super::replay::Replay;
use super::sign_in::{Errand, SignIn};
use super::table::Table;

pub(crate) enum Screen {
    Home,
    /// The unfinished games.
    Games,
    Form(Box<Form>),
    Lobby(Box<(Lobby, Vec<ChatLine>)>),
    Seeking {
        quick: Quick,
        since: Instant,
        until: Instant,
    },
    NobodyFound(Quick),
    Room(Box<Table>),
    Replay(Box<Replay>),
    Account,
    Blocked,
    Player(Box<PlayerPage>),
    Leaders(Box<Leaders>),
    History(Box<Pages>),
    Past(Box<Past>),
    Challenging(Box<Challenging>),
    /// With the server's words.
    Banned(String),
}

pub(crate) enum Overlay {
    Help,
    Rules(Spec),
    Confirm {
        title: &'static str,
        text: String,
        action: Action,
    },
    Prompt {
        question: Question,
        input: Input,
        problem: Option<String>,
    },
    /// A small menu, and its chosen row.
    Choice {
        title: &'static str,
        text: String,
        items: Vec<Item>,
        row: usize,
    },
    SignIn(Box<SignIn>),
}

impl Overlay {
    /// Whether only `y` will do for a yes, so that one Enter too many cannot give it.
    pub(crate) fn is_grave(&self) -> bool {
        matches!(self, Overlay::Confirm { action: Action::SignIn(_), .. })
    }
}

/// What a line of text is typed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Move,
    Chat,
    MoveNumber,
    /// On the first run.
    FirstName,
    Name,
    Position,
    Invite,
    Server,
    Username,
}

/// What a menu's item or a "yes" does.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Action {
    Open(Purpose),
    /// The set-up against a bot, for the game that found no opponent.
    BotInstead(Quick),
    Ask(Question),
    Games,
    Lobby,
    Rules,
    Send(Request),
    /// Opens our own server to the network, and then creates a room if there is one to create.
    Host(Option<Request>),
    View(usize),
    Account,
    /// Leads to `SignIn`, past a warning if the password could be overheard.
    Begin(Errand),
    SignIn(Errand),
    LogOut,
    Blocked,
    Player(Player),
    /// Of a game, or of the most played.
    Leaders(Option<String>),
    History(Player),
    Challenge(Player),
    Offline,
    Leave,
    Quit,
}
