use gridhall_games::Spec;

use crate::classic;
use crate::ladder::{self, Skill};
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
    /// The names of the ladder's levels, from the weakest.
    pub const LADDER: [&str; 12] = crate::ladder::NAMES;

    /// The bots that play this game, the four levels first. The [`ladder`](Bot::ladder) is apart.
    pub fn all(spec: Spec) -> Vec<Bot> {
        let levels =
            Level::NAMED.map(|(level, name, about)| Bot { name, about, level: Some(level) });
        let classics = classic::all(spec).iter();
        let classics = classics.map(|bot| Bot { name: bot.name, about: bot.about, level: None });
        levels.into_iter().chain(classics).collect()
    }

    /// Twelve levels in even steps, from a child's first opponent to `max`.
    pub fn ladder(spec: Spec) -> [Bot; 12] {
        std::array::from_fn(|index| Bot {
            name: ladder::NAMES[index],
            about: "A step of the ladder",
            level: Some(Skill::of(index, spec).map_or(Level::Max, Level::Skill)),
        })
    }

    /// A level of this skill, from 0 to about 100, for spacing the ladder.
    #[doc(hidden)]
    pub fn of_skill(skill: u8) -> Bot {
        Bot { name: "", about: "", level: Some(Level::Skill(Skill(skill))) }
    }

    /// The names of every game's bots, some more than once.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Level::NAMED.map(|level| level.1).into_iter().chain(ladder::NAMES).chain(classic::names())
    }

    /// The bot of this name that plays this game.
    pub fn named(name: &str, spec: Spec) -> Result<Bot, UnknownBot> {
        let all = Bot::all(spec);
        let mut known = all.iter().copied().chain(Bot::ladder(spec));
        known.find(|bot| bot.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|bot| bot.name).collect();
            let (family, names) = (spec.family(), names.join(", "));
            UnknownBot(format!(
                "no bot of that name plays {family}; the bots are {names}, and level-1 to level-12"
            ))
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
