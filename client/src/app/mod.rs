//! What the client knows and how keys and messages change it. No drawing, no I/O and no clock:
//! whatever must happen outside is an [`Effect`]. Each module adds one concern to [`App`].

mod account;
mod alerts;
mod binding;
mod block;
mod board_commands;
mod board_keys;
mod bot_accounts;
mod challenge;
mod command;
mod dialog;
mod dispatch;
mod download;
mod effect;
mod entering;
mod history;
mod input;
mod keys;
mod lobby;
mod logout;
mod menu;
mod messages;
mod moderation;
mod mouse;
mod my_games;
mod navigation;
mod ratings;
mod refusals;
mod review;
mod room_events;
mod search;
mod site;
mod tournament;
mod training;

use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

pub(crate) use binding::Binding;
pub(crate) use command::{Command, TournamentCommand};
use crossterm::event::{KeyCode, KeyEvent};
pub(crate) use effect::{Effect, Place};
pub(crate) use entering::Awaited;
use gridhall_games::{Cell, Seat};
use gridhall_languages::Language;
use gridhall_protocol::moderation::Role;
use gridhall_protocol::{Player, PlayerId, Request, RoomCode, Site, Status, Uuid};
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub(crate) use logout::second_player_news;
use ratatui::layout::Rect;
use tui_input::Input;

use crate::Address;
use crate::language::{self, t};
use crate::profile::{SavedProfile, SavedServer};
use crate::screen::{
    Action, Alert, ChatAudience, FormKind, GameView, Item, ModerationView, OpenChallenge, Overlay,
    Picker, PromptKind, Replay, RoomState, Screen, StudyChanges, Tab, item,
};
use crate::theme::Theme;

const NOTICE_TIME: Duration = Duration::from_secs(5);

pub(crate) struct App {
    pub(crate) theme: Theme,
    pub(crate) now: Instant,
    /// The time of day, as of the last input.
    pub(crate) wall_time: Timestamp,
    /// For dates.
    pub(crate) zone: TimeZone,
    /// For a profile that has chosen none.
    pub(crate) system_language: Language,
    pub(crate) saved: SavedProfile,
    /// `None` is the client's own server.
    pub(crate) server: Option<Address>,
    /// Whether the link to it crosses the internet without TLS.
    is_unencrypted: bool,
    /// As the server knows us, which may be under another name than the saved one.
    pub(crate) me: Option<Player>,
    pub(crate) blocked: Vec<Player>,
    pub(crate) site: Site,
    role: Role,
    /// How many wait for us as a moderator.
    reports: u32,
    /// Whether the next `logged_out` is because the account was deleted.
    is_deleted: bool,
    /// Our games so far by their files' names, while they are coming.
    download: Option<BTreeMap<String, String>>,
    my_games: my_games::MyGames,
    subscriptions: training::Subscriptions,
    study_changes: StudyChanges,
    /// Ours and those to us, oldest first.
    challenges: Vec<OpenChallenge>,
    /// The challenges that the bell has rung for. The server repeats them on each new link.
    announced: HashSet<Uuid>,
    /// Those that the top line no longer shows.
    postponed: HashSet<Uuid>,
    /// The tournament games that this window has shown.
    paired: HashSet<Uuid>,
    /// About the games that are not on the screen, the most urgent first.
    pub(crate) alerts: Vec<Alert>,
    /// Whether our own server is open to the network.
    pub(crate) hosting: bool,
    /// Why there is no link, while there is none.
    pub(crate) offline: Option<String>,
    /// The status text while a connection or a room is awaited. No other room can be asked for
    /// meanwhile.
    pub(crate) busy: Option<String>,
    /// While connecting: the keys that wait for the new connection.
    pub(crate) buffered_keys: Option<Vec<KeyEvent>>,
    pub(crate) screen: Screen,
    /// The chosen row of a menu or form.
    pub(crate) row: usize,
    pub(crate) overlay: Option<Overlay>,
    /// How far a page is scrolled down, or the chat back, and how far it can be.
    pub(crate) scroll: usize,
    pub(crate) max_scroll: usize,
    pub(crate) notice: Option<Notice>,
    /// What the last drawing put where, the topmost last.
    pub(crate) targets: Vec<(Rect, ClickTarget)>,
    /// The column and row of each cell of the board, in sight or not.
    pub(crate) cells: Vec<(i32, i32, Cell)>,
    /// How many cards of My games were drawn side by side.
    pub(crate) card_columns: usize,
    pub(crate) effects: Vec<Effect>,
    /// Where to go once the player has a name, and may come in.
    pub(crate) first_place: Option<Place>,
    /// The screens to go back to, each with its chosen row.
    back_stack: Vec<(Screen, usize)>,
    /// The room or the tournament that the player has asked for on this screen.
    pub(crate) awaited: Option<Awaited>,
    /// Whether they left a set-up before the room that it asked for had come.
    abandoned_create: bool,
    /// A code, address or username that has been typed, to be corrected if it leads nowhere.
    submitted: Option<(PromptKind, Input)>,
    /// The last key if it was a letter, and the board before it: `h` moves, and `h8` is a move.
    last_letter: Option<(char, BoardState)>,
    /// The last key, if its command ignores a double press.
    last_key: Option<(KeyCode, Instant)>,
    last_click: Option<mouse::Click>,
    last_input: Option<Instant>,
}

/// The cursor, the side at the bottom, and the ply or the node that is looked at.
type BoardState = (Option<Cell>, Seat, Option<usize>);

/// What a click can land on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ClickTarget {
    Command(Command),
    Row(usize),
    /// A row of a dialog.
    Choice(usize),
    /// A form's row, and which way to change it.
    Cycle(usize, i8),
    /// Of My games, on the home screen.
    Card(usize),
    Cell(Cell),
    Ply(usize),
}

pub(crate) struct Notice {
    pub(crate) level: NoticeLevel,
    pub(crate) text: String,
    /// `None` keeps it until the next key or click.
    until: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NoticeLevel {
    Info,
    Problem,
}

impl App {
    pub(crate) fn new(theme: Theme, saved: SavedProfile, now: Instant) -> App {
        App {
            theme,
            now,
            wall_time: Timestamp::UNIX_EPOCH,
            zone: TimeZone::UTC,
            system_language: Language::English,
            saved,
            server: None,
            is_unencrypted: false,
            me: None,
            blocked: Vec::new(),
            site: Site::default(),
            role: Role::Member,
            reports: 0,
            is_deleted: false,
            download: None,
            challenges: Vec::new(),
            subscriptions: Default::default(),
            study_changes: StudyChanges::default(),
            my_games: my_games::MyGames::new(now),
            announced: HashSet::new(),
            postponed: HashSet::new(),
            paired: HashSet::new(),
            alerts: Vec::new(),
            hosting: false,
            offline: None,
            busy: None,
            buffered_keys: None,
            screen: Screen::Home,
            row: 0,
            overlay: None,
            scroll: 0,
            max_scroll: 0,
            notice: None,
            targets: Vec::new(),
            cells: Vec::new(),
            card_columns: 1,
            effects: Vec::new(),
            first_place: None,
            back_stack: Vec::new(),
            awaited: None,
            abandoned_create: false,
            submitted: None,
            last_letter: None,
            last_key: None,
            last_click: None,
            last_input: None,
        }
    }

    /// Advances the time: expires the notice and shows the moves that are due.
    pub(crate) fn tick(&mut self, now: Instant) {
        self.now = now;
        self.apply_language();
        self.notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        if self.room_state_mut().is_some_and(|state| state.catch_up(now) && !state.room.hotseat) {
            self.notice.take_if(|notice| notice.level == NoticeLevel::Problem);
            self.try_move(RoomState::play_premove);
            if self.room_state().is_some_and(|state| state.is_my_turn() && !state.is_solo()) {
                self.ring_bell();
            }
        }
        self.return_to_standings();
        self.sync_training();
    }

    /// The settings show their choice at once. The other languages' letters need Unicode.
    pub(crate) fn apply_language(&self) {
        let chosen = match &self.screen {
            Screen::Form(form) if form.kind == FormKind::Settings => form.language,
            _ => self.saved.chosen_language(),
        };
        let wanted = chosen.unwrap_or(self.system_language);
        language::set(if self.theme.unicode { wanted } else { Language::English });
    }

    /// How soon the screen changes by itself.
    pub(crate) fn redraw_interval(&self) -> Duration {
        Duration::from_millis(match &self.screen {
            Screen::Room(state) if state.view.is_catching_up() => 25,
            Screen::Room(state) if state.room.status == Status::Playing => {
                state.room.clock.map_or(200, |_| 100)
            }
            Screen::Room(state) if state.standings_at.is_some() => 200,
            Screen::Tournament(page) if page.counts_down() => 200,
            Screen::Search(_) | Screen::Challenging(_) => 200,
            Screen::Analysis(_) if self.subscriptions.is_throttled() => 50,
            _ if self.alerts.iter().any(|alert| alert.claim_at().is_some()) => 200,
            _ => 1000,
        })
    }

    /// Whether to leave the mouse to the terminal, so that text can be selected and copied.
    pub(crate) fn wants_selection(&self) -> bool {
        self.room_state().is_some_and(|state| state.room.status == Status::Waiting)
            || self.tournament_page().is_some_and(|page| page.tab == Tab::About)
            || matches!(self.overlay, Some(Overlay::Page { is_for_copying: true, .. }))
            || matches!(&self.screen, Screen::Moderation(it) if it.view == ModerationView::Invitations)
    }

    /// Our waiting room, while it is on the screen.
    pub(crate) fn own_waiting_room(&self) -> Option<RoomCode> {
        let state = self.room_state().filter(|state| state.seat().is_some())?;
        (state.room.status == Status::Waiting).then_some(state.room.code)
    }

    pub(crate) fn notify(&mut self, level: NoticeLevel, text: impl ToString) {
        let text = text.to_string();
        let until = self.now + NOTICE_TIME * (1 + text.chars().count() as u32 / 80);
        self.notice = Some(Notice { level, text, until: Some(until) });
    }

    /// A notice that stays until a key is pressed, for a change that the player may not have been
    /// watching.
    fn notify_sticky(&mut self, level: NoticeLevel, text: impl ToString) {
        self.notice = Some(Notice { level, text: text.to_string(), until: None });
    }

    pub(crate) fn prompt(&mut self, kind: PromptKind, text: &str) {
        self.open(Overlay::Prompt { kind, input: Input::new(text.into()), problem: None });
    }

    fn confirm(&mut self, title: &'static str, text: impl ToString, action: Action) {
        self.open(Overlay::Confirm { title, text: text.to_string(), action });
    }

    fn show_text(&mut self, title: &'static str, text: String) {
        let items = vec![item(t!("Close"), "", Action::Nothing)];
        self.open_menu(title, text, items);
    }

    fn show_for_copying(&mut self, title: &'static str, text: String) {
        self.open(Overlay::Page { title, text, is_for_copying: true });
    }

    fn open_menu(&mut self, title: &'static str, text: impl ToString, items: Vec<Item>) {
        self.open(Overlay::Choice { title, text: text.to_string(), items, row: 0 });
    }

    fn open(&mut self, overlay: Overlay) {
        (self.overlay, self.scroll) = (Some(overlay), 0);
    }

    fn send(&mut self, request: Request) {
        if !self.is_shut_out() || matches!(request, Request::Login(_) | Request::Register(_)) {
            self.effects.push(Effect::Send(request));
        }
    }

    fn ring_bell(&mut self) {
        self.effects.extend(self.saved.bell.then_some(Effect::Bell));
    }

    pub(crate) fn room_state(&self) -> Option<&RoomState> {
        if let Screen::Room(state) = &self.screen { Some(state) } else { None }
    }

    fn room_state_mut(&mut self) -> Option<&mut RoomState> {
        if let Screen::Room(state) = &mut self.screen { Some(state) } else { None }
    }

    /// Who reads the chat on the screen.
    pub(crate) fn audience(&self) -> ChatAudience {
        self.room_state().map_or(ChatAudience::Everyone, RoomState::audience)
    }

    pub(crate) fn replay(&self) -> Option<&Replay> {
        if let Screen::Replay(replay) = &self.screen { Some(replay) } else { None }
    }

    pub(crate) fn view(&self) -> Option<&GameView> {
        match &self.screen {
            Screen::Room(state) => Some(&state.view),
            Screen::FinishedGame(past) => Some(&past.view),
            Screen::Replay(replay) if !replay.listing && replay.view.is_some() => {
                replay.view.as_ref()
            }
            Screen::Editor(editor) => Some(&editor.view),
            Screen::Puzzle(state) => Some(&state.view),
            _ => self.tree_view().map(|tree| &tree.view),
        }
    }

    fn view_mut(&mut self) -> Option<&mut GameView> {
        match &mut self.screen {
            Screen::Room(state) => Some(&mut state.view),
            Screen::FinishedGame(past) => Some(&mut past.view),
            Screen::Replay(replay) if !replay.listing => replay.view.as_mut(),
            Screen::Editor(editor) => Some(&mut editor.view),
            Screen::Puzzle(state) => Some(&mut state.view),
            _ => None,
        }
    }

    /// The board on which moves are entered.
    fn picker_mut(&mut self) -> Option<(&mut GameView, &mut Picker)> {
        match &mut self.screen {
            Screen::Room(state) => Some((&mut state.view, &mut state.picker)),
            Screen::Analysis(board) => Some((&mut board.tree.view, &mut board.picker)),
            Screen::Editor(editor) => Some((&mut editor.view, &mut editor.picker)),
            Screen::Puzzle(state) => Some((&mut state.view, &mut state.picker)),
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
    fn saved_server(&mut self) -> &mut SavedServer {
        self.saved.saved_server_mut(self.server.as_ref())
    }

    pub(crate) fn unfinished(&self) -> &[(RoomCode, String)] {
        self.saved
            .saved_server(self.server.as_ref())
            .map_or(&[], |saved_server| &saved_server.games)
    }
}
