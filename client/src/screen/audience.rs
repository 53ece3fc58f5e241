//! Who reads a chat, and how the screen says so.

#[derive(Clone, Copy)]
pub(crate) enum Audience {
    Lobby,
    Players,
    Watchers,
    /// For the host of a solo room.
    OwnWatchers,
    /// For a watcher of a solo room.
    WatchersAndHost,
}

impl Audience {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Audience::Lobby => "Chat",
            Audience::Players => "Players' chat",
            Audience::Watchers | Audience::OwnWatchers => "Watchers' chat",
            Audience::WatchersAndHost => "Watchers and host",
        }
    }

    /// What stands before the line that is being typed.
    pub(crate) fn prompt(self) -> &'static str {
        match self {
            Audience::Lobby => "Say › ",
            Audience::Players => "To opponent › ",
            Audience::Watchers | Audience::OwnWatchers => "To watchers › ",
            Audience::WatchersAndHost => "To watchers and host › ",
        }
    }

    /// What an empty chat shows.
    pub(crate) fn placeholder(self) -> &'static str {
        match self {
            Audience::Lobby => "",
            Audience::Players => "Only you two read this.",
            Audience::Watchers => "Only watchers read this.",
            Audience::OwnWatchers => "Your watchers read this.",
            Audience::WatchersAndHost => "Everyone here reads this.",
        }
    }
}
