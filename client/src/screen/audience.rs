//! Who reads a chat, and how the screen says so.

use crate::language::t;

#[derive(Clone, Copy)]
pub(crate) enum ChatAudience {
    /// In the lobby or a tournament.
    Everyone,
    Players,
    Watchers,
    /// For the host of a solo room.
    OwnWatchers,
    /// For a watcher of a solo room.
    WatchersAndHost,
}

impl ChatAudience {
    pub(crate) fn heading(self) -> &'static str {
        match self {
            ChatAudience::Everyone => t!("Chat"),
            ChatAudience::Players => t!("Players' chat"),
            ChatAudience::Watchers | ChatAudience::OwnWatchers => t!("Watchers' chat"),
            ChatAudience::WatchersAndHost => t!("Watchers and host"),
        }
    }

    /// What stands before the line that is being typed.
    pub(crate) fn prompt(self) -> &'static str {
        match self {
            ChatAudience::Everyone => t!("Say › "),
            ChatAudience::Players => t!("To opponent › "),
            ChatAudience::Watchers | ChatAudience::OwnWatchers => t!("To watchers › "),
            ChatAudience::WatchersAndHost => t!("To watchers and host › "),
        }
    }

    /// What an empty chat shows.
    pub(crate) fn placeholder(self) -> &'static str {
        match self {
            ChatAudience::Everyone => "",
            ChatAudience::Players => t!("Only you two read this."),
            ChatAudience::Watchers => t!("Only watchers read this."),
            ChatAudience::OwnWatchers => t!("Your watchers read this."),
            ChatAudience::WatchersAndHost => t!("Everyone here reads this."),
        }
    }
}
