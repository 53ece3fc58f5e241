use std::fmt;

use gridhall_bots::Bot;
use gridhall_games::Spec;

use crate::protocols::Protocol;

/// Someone who can play: one of our bots, or a command that speaks a protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entrant {
    /// Written as its name.
    Bot(Bot),
    /// Written `PROTOCOL:COMMAND`.
    Outside {
        /// What it speaks.
        protocol: Protocol,
        /// The shell command that runs it.
        command: String,
    },
}

/// The text names nobody who plays the game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{entrant:?}: {cause}")]
pub struct EntrantError {
    entrant: String,
    cause: String,
}

impl Entrant {
    /// The entrant that `text` names, if it can play `spec`.
    pub fn parse(text: &str, spec: Spec) -> Result<Entrant, EntrantError> {
        let entrant = match text.split_once(':') {
            Some((protocol, command)) => Entrant::outside(protocol, command.trim(), spec),
            None => Bot::named(text, spec).map(Entrant::Bot).map_err(|cause| {
                format!(
                    "{cause}; an outside engine is gomocup:CMD, hub:CMD or exec:CMD, in quotes, \
                     such as 'exec:python3 bot.py'"
                )
            }),
        };
        entrant.map_err(|cause| EntrantError { entrant: text.to_owned(), cause })
    }

    fn outside(protocol: &str, command: &str, spec: Spec) -> Result<Entrant, String> {
        let protocol = protocol.parse::<Protocol>().map_err(|cause| cause.to_string())?;
        protocol.check(spec)?;
        if command.is_empty() {
            return Err("the command that runs the engine goes after the colon".into());
        }
        Ok(Entrant::Outside { protocol, command: command.to_owned() })
    }
}

impl fmt::Display for Entrant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Entrant::Bot(bot) => f.write_str(bot.name()),
            Entrant::Outside { protocol, command } => write!(f, "{protocol}:{command}"),
        }
    }
}
