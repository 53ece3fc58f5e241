//! Keys, and what they are said to do.

use crossterm::event::KeyCode::{self, Char};

use super::command::Command;
use crate::language::t;

/// An entry of the one list that the key bar, the help and the key handler all read.
#[derive(Clone)]
pub(crate) struct Binding {
    /// The keys as they are shown.
    pub(crate) key_label: &'static str,
    /// For the key bar; empty for an entry that only the help shows.
    pub(crate) label: &'static str,
    /// For the help.
    pub(crate) about: &'static str,
    pub(crate) keys: Vec<(KeyCode, Command)>,
}

impl Binding {
    /// A command on the one key that `key_label` names.
    pub(super) fn new(
        key_label: &'static str,
        command: Command,
        label: &'static str,
        about: &'static str,
    ) -> Binding {
        let key = match key_label {
            "Enter" => KeyCode::Enter,
            "Esc" => KeyCode::Esc,
            "Tab" => KeyCode::Tab,
            "←" => KeyCode::Left,
            "→" => KeyCode::Right,
            // It works over any dialog, so the key handler has it before it looks here.
            _ if key_label.starts_with("Ctrl-") => KeyCode::Null,
            _ => Char(key_label.chars().next().unwrap_or(' ')),
        };
        Binding { key_label, label, about, keys: vec![(key, command)] }
    }

    /// Several keys under one cap.
    pub(super) fn group(
        key_label: &'static str,
        keys: impl IntoIterator<Item = (KeyCode, Command)>,
        label: &'static str,
        about: &'static str,
    ) -> Binding {
        Binding { key_label, label, about, keys: keys.into_iter().collect() }
    }

    /// The same command on another key too.
    pub(super) fn or(mut self, key: char) -> Binding {
        self.keys.push((Char(key), self.keys[0].1));
        self
    }

    /// What a click on it does, if it is one thing.
    pub(crate) fn command(&self) -> Option<Command> {
        let (_, first) = *self.keys.first()?;
        self.keys.iter().all(|&(_, command)| command == first).then_some(first)
    }
}

pub(super) fn arrows(key_label: &'static str, label: &'static str, about: &'static str) -> Binding {
    let ways = [
        (KeyCode::Left, 'h', Command::Arrow(-1, 0)),
        (KeyCode::Down, 'j', Command::Arrow(0, 1)),
        (KeyCode::Up, 'k', Command::Arrow(0, -1)),
        (KeyCode::Right, 'l', Command::Arrow(1, 0)),
    ];
    let keys = ways.into_iter().flat_map(|(key, letter, go)| [(key, go), (Char(letter), go)]);
    Binding::group(key_label, keys, label, about)
}

pub(super) fn paging(by: isize) -> [Binding; 2] {
    let pages = [(KeyCode::PageUp, Command::Step(-by)), (KeyCode::PageDown, Command::Step(by))];
    let ends =
        [(KeyCode::Home, Command::Step(isize::MIN)), (KeyCode::End, Command::Step(isize::MAX))];
    [
        Binding::group("PgUp PgDn", pages, "", t!("Ten back or on")),
        Binding::group("Home End", ends, "", t!("To the first or the last")),
    ]
}

pub(super) fn select(label: &'static str, about: &'static str) -> Binding {
    Binding::new("Enter", Command::Select, label, about).or(' ')
}
