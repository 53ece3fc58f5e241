//! What the client knows and how keys and messages change it. No drawing, no I/O and no clock:
//! whatever must happen outside is an [`Effect`]. Each module adds one concern to [`App`].

mod absence;
mod account;
mod act;
mod binding;
mod block;
mod challenge;
mod command;
mod dialog;
mod history;
mod inbox;
mod input;
mod keys;
mod lobby;
mod logout;
mod menu;
mod play;
mod ratings;
mod review;
mod table_keys;
mod trail;

use std::time::{Duration, Instant};

pub(crate) use binding::Binding;
pub(crate) use command::Command;
use crossterm::event::KeyEvent;
use gridhall_games::Cell;
use gridhall_protocol::{Challenged, Player, PlayerId, Request, RoomCode, Status, Token};
use jiff::tz::TimeZone;
use ratatui::layout::Rect;
use tui_input::Input;

use crate::look::Look;
use crate::profile::{Saved, Visited};
use crate::screen::{Absence, Action, Audience, Desk, Overlay, Question, Replay, Screen, Table};
use crate::{Address, Invite};

const NOTICE_TIME: Duration = Duration::from_secs(5);

pub(crate) struct App {
    pub(crate) look: Look,
    pub(crate) now: Instant,
    /// For dates.
    pub(crate) zone: TimeZone,
    pub(crate) saved: Saved,
    /// `None` is our own.
    pub(crate) server: Option<Address>,
    /// As the server knows us, which may be under another name than the saved one.
    pub(crate) me: Option<Player>,
    pub(crate) blocked: Vec<Player>,
    /// Those that await our answer, oldest first.
    pub(crate) challenges: Vec<Challenged>,
    /// The games that we are away from, the most urgent first.
    pub(crate) absences: Vec<Absence>,
    /// Whether our own server is open to the network.
    pub(crate) hosting: bool,
    /// Why there is no link, while there is none.
    pub(crate) offline: Option<String>,
    /// What is awaited before anything else can be started.
    pub(crate) busy: Option<String>,
    /// While connecting: the keys that wait for the new connection.
    pub(crate) held: Option<Vec<KeyEvent>>,
    pub(crate) screen: Screen,
    /// The chosen row of a menu or form.
    pub(crate) row: usize,
    pub(crate) overlay: Option<Overlay>,
    /// How far a page is scrolled down, or the chat back, and how far it can be.
    pub(crate) scroll: usize,
    pub(crate) most_scroll: usize,
    pub(crate) notice: Option<Notice>,
    /// What the last drawing put where, the topmost last.
    pub(crate) targets: Vec<(Rect, Target)>,
    /// The column and row of each cell of the board, in sight or not.
    pub(crate) cells: Vec<(i32, i32, Cell)>,
    pub(crate) effects: Vec<Effect>,
    /// The room to join once the player has a name.
    pub(crate) first_room: Option<RoomCode>,
    /// The screens to go back to, each with its chosen row.
    trail: Vec<(Screen, usize)>,
    /// The last key if it was a letter, and the cursor before it: `h` moves, and `h8` is a move.
    last_letter: Option<(char, Option<Cell>)>,
}

/// What the app needs done outside.
#[derive(Debug)]
pub(crate) enum Effect {
    Send(Request),
    /// To a server or to our own, and then into a room.
    Connect(Option<Address>, Option<RoomCode>),
    /// Into a room that may be on another server.
    Follow(Invite),
    StopConnecting,
    /// Drops the connection with all that it holds, and greets the server as the profile now has us.
    ReplaceConnection,
    /// Ends a token on its server, as soon as that can be done.
    EndToken(Address, Token),
    Host(Option<Request>),
    /// Lets the user's other clients find a waiting room by its code.
    Publish(RoomCode),
    SaveFile {
        name: String,
        text: String,
    },
    Bell,
    Quit,
}

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Command(Command),
    Row(usize),
    /// A row of a dialog.
    Choice(usize),
    /// A form's row, and which way to change it.
    Turn(usize, i8),
    Cell(Cell),
    Ply(usize),
}

pub(crate) struct Notice {
    pub(crate) tone: Tone,
    pub(crate) text: String,
    /// `None` keeps it until the next key or click.
    until: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Tone {
    News,
    Problem,
}

impl App {
    pub(crate) fn new(look: Look, saved: Saved, now: Instant) -> App {
        App {
            look,
            now,
            zone: TimeZone::UTC,
            saved,
            server: None,
            me: None,
            blocked: Vec::new(),
            challenges: Vec::new(),
            absences: Vec::new(),
            hosting: false,
            offline: None,
            busy: None,
            held: None,
            screen: Screen::Home,
            row: 0,
            overlay: None,
            scroll: 0,
            most_scroll: 0,
            notice: None,
            targets: Vec::new(),
            cells: Vec::new(),
            effects: Vec::new(),
            first_room: None,
            trail: Vec::new(),
            last_letter: None,
        }
    }

    /// Time passes.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.now = now;
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        if self.table_mut().is_some_and(|table| table.catch_up(now) && !table.room.hotseat) {
            self.notice.take_if(|notice| notice.tone == Tone::Problem);
            self.ring();
        }
    }

    /// How soon the screen changes by itself.
    pub(crate) fn patience(&self) -> Duration {
        Duration::from_millis(match &self.screen {
            Screen::Room(table) if table.desk.is_catching_up() => 25,
            Screen::Room(table) if table.room.status == Status::Playing => {
                table.room.clock.map_or(200, |_| 100)
            }
            Screen::Seeking { .. } | Screen::Challenging(_) => 200,
            _ if self.absences.iter().any(|absence| absence.claim_at().is_some()) => 200,
            _ => 1000,
        })
    }

    /// Whether to leave the mouse to the terminal, so that text can be selected and copied.
    pub(crate) fn wants_selection(&self) -> bool {
        self.table().is_some_and(|table| table.room.status == Status::Waiting)
    }

    pub(crate) fn say(&mut self, tone: Tone, text: impl ToString) {
        let text = text.to_string();
        let until = self.now + NOTICE_TIME * (1 + text.len() as u32 / 80);
        self.notice = Some(Notice { tone, text, until: Some(until) });
    }

    /// Why the screen has changed by itself. It stays, since the player may be looking elsewhere.
    fn explain(&mut self, tone: Tone, text: impl ToString) {
        self.notice = Some(Notice { tone, text: text.to_string(), until: None });
    }

    pub(crate) fn ask(&mut self, question: Question, text: &str) {
        self.open(Overlay::Prompt { question, input: Input::new(text.into()), problem: None });
    }

    fn confirm(&mut self, title: &'static str, text: impl ToString, action: Action) {
        self.open(Overlay::Confirm { title, text: text.to_string(), action });
    }

    fn open(&mut self, overlay: Overlay) {
        (self.overlay, self.scroll) = (Some(overlay), 0);
    }

    fn send(&mut self, request: Request) {
        self.effects.push(Effect::Send(request));
    }

    fn ring(&mut self) {
        self.effects.extend(self.saved.bell.then_some(Effect::Bell));
    }

    pub(crate) fn table(&self) -> Option<&Table> {
        if let Screen::Room(table) = &self.screen { Some(table) } else { None }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        if let Screen::Room(table) = &mut self.screen { Some(table) } else { None }
    }

    /// Who reads the chat on the screen.
    pub(crate) fn audience(&self) -> Audience {
        self.table().map_or(Audience::Lobby, Table::audience)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    pub(crate) fn desk(&self) -> Option<&Desk> {
        match &self.screen {
            Screen::Room(table) => Some(&table.desk),
            Screen::Past(past) => Some(&past.desk),
            Screen::Replay(replay) if !replay.listing => replay.desk.as_ref(),
            _ => None,
        }
    }

    fn desk_mut(&mut self) -> Option<&mut Desk> {
        match &mut self.screen {
            Screen::Room(table) => Some(&mut table.desk),
            Screen::Past(past) => Some(&mut past.desk),
            Screen::Replay(replay) if !replay.listing => replay.desk.as_mut(),
            _ => None,
        }
    }

    pub(crate) fn is_me(&self, id: PlayerId) -> bool {
        self.me.as_ref().is_some_and(|me| me.id == id)
    }

    pub(crate) fn has_account(&self) -> bool {
        self.me.as_ref().is_some_and(|me| me.registered)
    }

    /// What is remembered of the present server.
    fn here(&mut self) -> &mut Visited {
        self.saved.visit(self.server.as_ref())
    }

    pub(crate) fn unfinished(&self) -> &[(RoomCode, String)] {
        self.saved.visited(self.server.as_ref()).map_or(&[], |visited| &visited.games)
    }
}
