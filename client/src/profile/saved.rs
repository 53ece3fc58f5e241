//! The content of a profile's file. A later version must still read what an earlier one wrote: a new
//! field has a default, and no field changes its name or its meaning.

use std::collections::BTreeMap;

use gridhall_protocol::{Avatar, RoomCode, TimeControl, Token, text};
use serde::{Deserialize, Serialize};

use crate::Address;

/// Raised only when an earlier version must refuse the file.
pub(super) const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Saved {
    version: u32,
    pub(crate) name: String,
    pub(crate) avatar: String,
    pub(crate) bell: bool,
    pub(crate) last_server: Option<String>,
    /// The last set-up's game, bot and clock, and whether it was rated.
    pub(crate) game: String,
    pub(crate) bot: String,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) rated: bool,
    /// By the server's address.
    pub(super) servers: BTreeMap<String, Visited>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Visited {
    pub(crate) token: Option<Token>,
    /// The unfinished games, newest first, each with a line that describes it.
    pub(crate) games: Vec<(RoomCode, String)>,
}

impl Saved {
    /// What is remembered of a server; `None` is our own.
    pub(crate) fn visited(&self, server: Option<&Address>) -> Option<&Visited> {
        self.servers.get(&key(server))
    }

    pub(crate) fn visit(&mut self, server: Option<&Address>) -> &mut Visited {
        self.servers.entry(key(server)).or_default()
    }

    /// The same tastes for another player.
    pub(super) fn sibling(self, slot: u32) -> Saved {
        let stem: String = self.name.chars().take(text::MAX_NAME_CHARS - 3).collect();
        let name = format!("{stem} {slot}");
        Saved { name, avatar: String::new(), servers: BTreeMap::new(), ..self }
    }

    pub(super) fn complete(&mut self) {
        self.version = VERSION;
        let animals = animals();
        if !animals.contains(&self.avatar.as_str()) {
            self.avatar = animals[rand::random_range(..animals.len())].into();
        }
        if text::name(&self.name).is_err() {
            self.name = format!("{}{}", self.avatar, rand::random_range(10..100));
        }
    }
}

/// The avatars that a person may wear.
pub(crate) fn animals() -> Vec<&'static str> {
    Avatar::ALL.iter().filter(|&&avatar| avatar != Avatar::ROBOT).map(|it| it.name).collect()
}

fn key(server: Option<&Address>) -> String {
    server.map_or("own".into(), Address::to_string)
}
