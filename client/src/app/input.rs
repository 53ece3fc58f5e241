//! From keys and pasted text to commands.

use std::time::Duration;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use gridhall_protocol::text;
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::command::Command;
use super::{App, BoardState};
use crate::games::MoveInput;
use crate::language::t;
use crate::screen::{Overlay, PromptKind, SEPARATOR, Screen, TrainingPrompt};

/// Enough for any position or link.
const LONGEST_TEXT: usize = 2000;

/// Enough for the names of a full tournament.
const LONGEST_LIST: usize = 70_000;

/// A second press sooner than this is taken for a slip.
pub(super) const DOUBLE_PRESS: Duration = Duration::from_millis(400);

impl App {
    pub(crate) fn input(&mut self, event: &Event) {
        self.handle(event);
        self.sync_training();
    }

    fn handle(&mut self, event: &Event) {
        if matches!(event, Event::Key(_) | Event::Mouse(_)) {
            self.last_input = Some(self.now);
        }
        let is_way_out =
            |key: &KeyEvent| key.code == KeyCode::Esc || key.modifiers == KeyModifiers::CONTROL;
        match event {
            // Windows reports releases too, which would fire every key twice.
            Event::Key(key) if key.kind == KeyEventKind::Release => {}
            Event::Key(key) => match &mut self.buffered_keys {
                Some(buffered_keys) if !is_way_out(key) => buffered_keys.push(*key),
                _ => self.key(*key),
            },
            _ if self.buffered_keys.is_some() => {}
            Event::Mouse(mouse) => self.mouse(*mouse),
            Event::Paste(pasted) if self.paste_in_training(pasted) => {}
            Event::Paste(pasted) => {
                if self.overlay.is_none()
                    && matches!(self.screen, Screen::Home | Screen::Tournaments(_))
                {
                    self.prompt(PromptKind::Invite, "");
                }
                let line = match self.overlay {
                    // Not trimmed, since a password's spaces count. `insert` drops a newline.
                    Some(Overlay::SignIn(_)) => pasted.clone(),
                    Some(Overlay::Prompt { kind: PromptKind::Names, .. }) => {
                        pasted.replace(['\r', '\n'], SEPARATOR).replace('\t', " ")
                    }
                    _ => pasted.trim().replace(['\r', '\n', '\t'], " "),
                };
                self.insert(&line);
            }
            _ => {}
        }
    }

    /// The text that is being typed with its problem, and how many characters it may have.
    fn editing(&mut self) -> Option<((&mut Input, &mut Option<String>), usize)> {
        match &mut self.overlay {
            Some(Overlay::Prompt { kind, input, problem }) => {
                let most = match kind {
                    PromptKind::Name | PromptKind::FirstName => text::MAX_NAME_CHARS,
                    PromptKind::Chat => text::MAX_CHAT_CHARS,
                    PromptKind::Names | PromptKind::Training(TrainingPrompt::Comment) => {
                        LONGEST_LIST
                    }
                    _ => LONGEST_TEXT,
                };
                Some(((input, problem), most))
            }
            Some(Overlay::SignIn(dialog)) if !dialog.waiting => {
                Some((dialog.editing(), LONGEST_TEXT))
            }
            _ => None,
        }
    }

    fn edit(&mut self, request: InputRequest) {
        if let InputRequest::InsertChar(symbol) = request {
            self.insert(&symbol.to_string());
        } else if let Some(((input, problem), _)) = self.editing() {
            input.handle(request);
            *problem = None;
        }
    }

    /// At the cursor, as much of it as fits.
    fn insert(&mut self, new: &str) {
        let Some(((input, problem), most)) = self.editing() else { return };
        let (mut all, cursor) = (input.value().chars().collect::<Vec<_>>(), input.cursor());
        let mut new: Vec<_> = text::clean(new).chars().collect();
        *problem = (all.len() + new.len() > most).then(|| t!("at most {most} characters", most));
        new.truncate(most.saturating_sub(all.len()));
        let end = cursor + new.len();
        all.splice(cursor..cursor, new);
        *input = Input::new(String::from_iter(all)).with_cursor(end);
    }

    fn key(&mut self, key: KeyEvent) {
        self.last_click = None;
        let last_letter = self.last_letter.take();
        if self
            .last_key
            .take()
            .is_some_and(|(last, at)| last == key.code && self.now < at + DOUBLE_PRESS)
        {
            return;
        }
        (self.notice, self.submitted) = (None, None);
        self.stay_in_room();
        if key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('c') {
            return self.command(Command::Quit);
        }
        if key.modifiers == KeyModifiers::CONTROL && key.code == KeyCode::Char('r') {
            return self.command(Command::Return);
        }
        self.dismiss_old_alerts();
        if key.modifiers == KeyModifiers::CONTROL && self.has_games_keys() {
            match key.code {
                KeyCode::Char('n') => return self.command(Command::NextGame),
                KeyCode::Char('g') => return self.command(Command::MyGames),
                _ => {}
            }
        }
        // A terminal reports Esc followed at once by a key as Alt with that key.
        if key.modifiers == KeyModifiers::ALT && matches!(key.code, KeyCode::Char(_)) {
            self.command(Command::Back);
            return self.key(KeyEvent::from(key.code));
        }
        if let Some(Overlay::Prompt { kind, .. }) = self.overlay {
            return match key.code {
                KeyCode::Enter => self.command(Command::Select),
                KeyCode::Esc => self.command(Command::Back),
                KeyCode::Tab if kind == PromptKind::Chat => self.command(Command::Back),
                KeyCode::Up | KeyCode::PageUp => self.scroll_by(1),
                KeyCode::Down | KeyCode::PageDown => self.scroll_by(-1),
                _ => to_input_request(&Event::Key(key)).into_iter().for_each(|it| self.edit(it)),
            };
        }

        if matches!(self.overlay, Some(Overlay::SignIn(_))) && self.bound(key.code).is_none() {
            return to_input_request(&Event::Key(key)).into_iter().for_each(|it| self.edit(it));
        }
        if key.modifiers == KeyModifiers::CONTROL {
            return;
        }
        let KeyCode::Char(symbol) = key.code else {
            return self.bound(key.code).into_iter().for_each(|command| self.command(command));
        };
        let before = self.board_state();
        let ui = before.and(self.view()).map(|view| view.ui());
        let [begins, lettered] = [symbol, 'a'].map(|it| ui.is_some_and(|ui| ui.begins_move(it)));
        // A mistyped first character still opens the move prompt. If it were ignored, the Enter
        // after it would play at the cursor.
        let slips = ui.is_some_and(|ui| !matches!(ui.move_input(), MoveInput::Ball(_)))
            && (symbol.is_lowercase() || symbol.is_ascii_digit());

        if let Some((letter, before)) = last_letter.filter(|_| symbol.is_ascii_digit()) {
            self.restore_board(before);
            return self.prompt(PromptKind::Move, &format!("{letter}{symbol}"));
        }
        self.last_letter =
            before.filter(|_| lettered && symbol.is_alphabetic()).map(|it| (symbol, it));
        let cases = [symbol.to_ascii_uppercase(), symbol.to_ascii_lowercase()];
        let command = match begins {
            true => self.bound(key.code).filter(|&command| command != Command::Back),
            false => {
                [symbol].into_iter().chain(cases).find_map(|case| self.bound(KeyCode::Char(case)))
            }
        };
        match command {
            Some(command) => {
                self.last_key = command.ignores_double_press().then_some((key.code, self.now));
                self.command(command);
            }
            None if begins || slips => self.prompt(PromptKind::Move, &symbol.to_string()),
            None => {}
        }
    }

    pub(super) fn bound(&self, code: KeyCode) -> Option<Command> {
        let mut keys = self.bindings().into_iter().flat_map(|binding| binding.keys);
        keys.find(|(key, _)| *key == code).map(|(_, command)| command)
    }

    /// `None` unless a move can be typed now.
    fn board_state(&self) -> Option<BoardState> {
        let (view, picker, place) = match &self.screen {
            _ if self.overlay.is_some() => return None,
            Screen::Room(state) if state.is_playing() => {
                (&state.view, &state.picker, state.view.viewed_ply)
            }
            Screen::Puzzle(state) if state.is_open() => (&state.view, &state.picker, None),
            Screen::Analysis(board) if board.arrow.is_none() => {
                (&board.tree.view, &board.picker, Some(board.tree.node))
            }
            _ => return None,
        };
        Some((picker.cursor, view.bottom, place))
    }

    fn restore_board(&mut self, (cursor, bottom, place): BoardState) {
        let node = place.filter(|_| self.analysis().is_some());
        // A study's tree may have been replaced between the two keys.
        let is_known = |node: &usize| {
            self.tree_view().is_some_and(|it| it.tree.preorder().any(|id| id == *node))
        };
        node.filter(is_known).into_iter().for_each(|node| self.go_to_node(node));
        if let Some((view, picker)) = self.picker_mut() {
            (picker.cursor, view.bottom, view.viewed_ply) =
                (cursor, bottom, place.filter(|_| node.is_none()));
        }
    }

    pub(super) fn scroll_by(&mut self, by: isize) {
        self.scroll = self.scroll.saturating_add_signed(by).min(self.max_scroll);
    }
}
