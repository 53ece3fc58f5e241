//! The screens, what can lie over them, and what can be chosen on them.

use std::time::Instant;

use gridhall_games::record::{Record, RecordError};
use gridhall_games::{Seat, Spec};
use gridhall_protocol::{ChatLine, Lobby, Quick, Request};
use tui_input::Input;

use super::desk::Desk;
use super::form::{Form, Purpose};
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
}

pub(crate) enum Overlay {
    Help,
    Rules(Spec),
    Confirm { title: &'static str, text: String, action: Action },
    Prompt { question: Question, input: Input, problem: Option<String> },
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
    Leave,
    Quit,
}

/// The games of a file.
pub(crate) struct Replay {
    pub(crate) title: String,
    pub(crate) games: Vec<Result<Record, RecordError>>,
    pub(crate) index: usize,
    /// `None` for a game that could not be read.
    pub(crate) desk: Option<Desk>,
    pub(crate) listing: bool,
}

impl Replay {
    pub(crate) fn new(title: String, games: Vec<Result<Record, RecordError>>) -> Replay {
        let mut replay = Replay { title, games, index: 0, desk: None, listing: false };
        replay.view(0);
        replay.listing = replay.games.len() > 1;
        replay
    }

    pub(super) fn view(&mut self, index: usize) {
        (self.index, self.listing) = (index.min(self.games.len().saturating_sub(1)), false);
        self.desk = self.record().map(|record| {
            let mut desk = Desk::new(record.game.clone(), Seat::First);
            desk.look_at(0);
            desk
        });
    }

    pub(crate) fn record(&self) -> Option<&Record> {
        self.games.get(self.index)?.as_ref().ok()
    }
}
