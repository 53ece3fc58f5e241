use gridhall_games::Spec;

use crate::classic;
use crate::level::Level;

/// A named opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    name: &'static str,
    about: &'static str,
    /// `None` for a classic bot.
    pub(crate) level: Option<Level>,
}

/// No bot of that name plays the game. The message lists those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownBot(String);

impl Bot {
    /// The bots that play this game, the levels first.
    pub fn all(spec: Spec) -> Vec<Bot> {
        let levels = Level::ALL.map(|level| Bot {
            name: level.name(),
            about: level.about(),
            level: Some(level),
        });
        let classics = classic::all(spec).iter();
        let classics = classics.map(|bot| Bot { name: bot.name, about: bot.about, level: None });
        levels.into_iter().chain(classics).collect()
    }

    /// The names of every game's bots, some more than once.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Level::ALL.map(Level::name).into_iter().chain(classic::names())
    }

    /// The bot of this name that plays this game.
    pub fn named(name: &str, spec: Spec) -> Result<Bot, UnknownBot> {
        let all = Bot::all(spec);
        all.iter().copied().find(|bot| bot.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|bot| bot.name).collect();
            let (family, names) = (spec.family(), names.join(", "));
            UnknownBot(format!("no bot of that name plays {family}; the bots are {names}"))
        })
    }

    /// What it is chosen by.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// One line on how it plays.
    pub fn about(self) -> &'static str {
        self.about
    }
}
