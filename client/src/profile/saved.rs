//! The content of a profile's file. A later version must still read what an earlier one wrote: a new
//! field has a default, and no field changes its name or its meaning.

use std::collections::BTreeMap;

use gridhall_languages::Language;
use gridhall_protocol::{Avatar, RoomCode, TimeControl, Token, text};
use serde::{Deserialize, Serialize};

use crate::Address;

/// Raised only when an earlier version must refuse the file.
pub(super) const VERSION: u32 = 1;
/// Stands for the address of the client's own server.
const OWN: &str = "own";

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedProfile {
    version: u32,
    pub(crate) name: String,
    pub(crate) avatar: String,
    pub(crate) bell: bool,
    /// A tag such as `fi`. Without one, the system's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) language: Option<String>,
    pub(crate) last_server: Option<String>,
    /// The last set-up's game, bot and clock, and whether it was rated.
    pub(crate) game: String,
    pub(crate) bot: String,
    pub(crate) clock: Option<TimeControl>,
    pub(crate) rated: bool,
    /// Whether the last rated or tournament set-up turned its preselected opening down.
    pub(crate) free_opening: bool,
    /// By the server's address.
    pub(super) servers: BTreeMap<String, SavedServer>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SavedServer {
    pub(crate) token: Option<Token>,
    /// Whether the token is an account's. Version 1.0 did not record it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) account: Option<bool>,
    /// The unfinished games, each with a line that describes it.
    pub(crate) games: Vec<(RoomCode, String)>,
}

impl SavedServer {
    /// False for a guest, who could never come back.
    pub(crate) fn may_log_out(&self) -> bool {
        self.token.is_some() && self.account != Some(false)
    }
}

impl SavedProfile {
    pub(super) fn first_run() -> SavedProfile {
        SavedProfile { bell: true, ..SavedProfile::default() }
    }

    /// The address as it is given, unless only another name of this machine is known.
    fn key(&self, server: Option<&Address>) -> String {
        let Some(server) = server else { return OWN.into() };
        let mut spellings = [server.clone()].into_iter().chain(server.loopback_aliases());
        let known = spellings.find(|it| self.servers.contains_key(&it.to_string()));
        known.as_ref().unwrap_or(server).to_string()
    }

    pub(crate) fn chosen_language(&self) -> Option<Language> {
        Language::of_locale(self.language.as_ref()?)
    }

    pub(crate) fn token(&self, server: Option<&Address>) -> Option<Token> {
        self.saved_server(server)?.token.clone()
    }

    /// What is remembered of a server; `None` is the client's own server.
    pub(crate) fn saved_server(&self, server: Option<&Address>) -> Option<&SavedServer> {
        self.servers.get(&self.key(server))
    }

    pub(crate) fn saved_server_mut(&mut self, server: Option<&Address>) -> &mut SavedServer {
        self.servers.entry(self.key(server)).or_default()
    }

    /// The servers that there is an account to log out of.
    pub(crate) fn logins(&self) -> impl Iterator<Item = &str> {
        let logins = self.servers.iter().filter(|(key, it)| *key != OWN && it.may_log_out());
        logins.map(|(address, _)| address.as_str())
    }

    /// Forgets who we were on a server, with the name and the avatar, and gives the token.
    pub(crate) fn log_out(&mut self, server: Option<&Address>) -> Option<Token> {
        self.name.clear();
        self.avatar.clear();
        self.complete();
        self.servers.remove(&self.key(server))?.token
    }

    /// The profile for another slot: the same settings, with its own name and no tokens.
    pub(super) fn sibling(self, slot: u32) -> SavedProfile {
        let stem: String = self.name.chars().take(text::MAX_NAME_CHARS - 3).collect();
        let name = format!("{stem} {slot}");
        SavedProfile { name, avatar: String::new(), servers: BTreeMap::new(), ..self }
    }

    pub(super) fn complete(&mut self) {
        self.version = VERSION;
        let human_avatars = human_avatars();
        if !human_avatars.contains(&self.avatar.as_str()) {
            self.avatar = human_avatars[rand::random_range(..human_avatars.len())].into();
        }
        if text::name(&self.name).is_err() {
            self.name = format!("{}{}", self.avatar, rand::random_range(10..100));
        }
    }
}

/// The avatars that a person may wear.
pub(crate) fn human_avatars() -> Vec<&'static str> {
    Avatar::ALL.iter().filter(|&&avatar| avatar != Avatar::ROBOT).map(|it| it.name).collect()
}
