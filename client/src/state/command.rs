use crossterm::event::KeyCode;

/// What a key or a click asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    /// Right and down, on the screen.
    Go(i8, i8),
    /// The ball: right and down, on the screen.
    Kick(i8, i8),
    /// Through the moves or a list; the extremes are the two ends.
    Step(isize),
    Select,
    Back,
    Quit,
    Help,
    Rules,
    Chat,
    Type,
    Flip,
    Save,
    Resign,
    Abort,
    Draw,
    Undo,
    Pause,
    Restart,
    Rematch,
    Claim,
    Answer(bool),
    Jump,
    OtherGame(isize),
    Hint,
    Review,
    /// To the previous or the next that a review has found.
    Mistake(isize),
    PlayOn,
    Block,
    Challenge,
    /// Opens the challenge that has waited longest.
    Consider,
    Find,
}

/// An entry of the one list that the key bar, the help and the key handler all read.
#[derive(Clone)]
pub(crate) struct Binding {
    /// The keys as they are shown.
    pub(crate) cap: &'static str,
    /// For the key bar; empty for an entry that only the help shows.
    pub(crate) label: &'static str,
    /// For the help.
    pub(crate) about: &'static str,
    pub(crate) keys: Vec<(KeyCode, Command)>,
}

impl Binding {
    /// A command on the one key that `cap` names.
    pub(super) fn new(
        cap: &'static str,
        command: Command,
        label: &'static str,
        about: &'static str,
    ) -> Binding {
        let key = match cap {
            "Enter" => KeyCode::Enter,
            "Esc" => KeyCode::Esc,
            "Tab" => KeyCode::Tab,
            "←" => KeyCode::Left,
            "→" => KeyCode::Right,
            _ => KeyCode::Char(cap.chars().next().unwrap_or(' ')),
        };
        Binding { cap, label, about, keys: vec![(key, command)] }
    }

    /// Several keys under one cap.
    pub(super) fn group(
        cap: &'static str,
        keys: impl IntoIterator<Item = (KeyCode, Command)>,
        label: &'static str,
        about: &'static str,
    ) -> Binding {
        Binding { cap, label, about, keys: keys.into_iter().collect() }
    }

    /// The same command on another key too.
    pub(super) fn or(mut self, key: char) -> Binding {
        self.keys.push((KeyCode::Char(key), self.keys[0].1));
        self
    }

    /// What a click on it does, if it is one thing.
    pub(crate) fn command(&self) -> Option<Command> {
        let (_, first) = *self.keys.first()?;
        self.keys.iter().all(|&(_, command)| command == first).then_some(first)
    }
}
