use std::time::Duration;

use gridhall_games::MoveError;

/// Why an engine gave no turn. It displays as what follows the engine's name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Its command cannot be run at all.
    #[error("cannot be started: {0}")]
    CannotStart(String),
    /// It ended before it answered.
    #[error("crashed: {0}")]
    Crashed(String),
    /// It used up its time and its margin.
    #[error("gave no answer in {} ms", .0.as_millis())]
    Timeout(Duration),
    /// The rules refuse its move.
    #[error("played the illegal move {}: {cause}", quoted(text))]
    Illegal {
        /// The move as it wrote it.
        text: String,
        /// What the rules say.
        cause: MoveError,
    },
    /// It sent an error of its protocol in place of an answer.
    #[error("refused: {}", quoted(.0))]
    Refused(String),
}

impl Fault {
    /// A stable word for the kind of fault.
    pub fn kind(&self) -> &'static str {
        match self {
            Fault::CannotStart(_) | Fault::Crashed(_) => "crash",
            Fault::Timeout(_) => "timeout",
            Fault::Illegal { .. } => "illegal_move",
            Fault::Refused(_) => "refusal",
        }
    }
}

/// An engine's text, made fit for a terminal: in quotes, short, and with no control characters.
pub(crate) fn quoted(text: &str) -> String {
    const LONGEST: usize = 120;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
