use thiserror::Error;

/// A game spec that names no game. The message lists the valid choices.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct SpecError(pub(crate) String);

/// A position text that is malformed or impossible. The message says why.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct PositionError(pub(crate) String);

/// Why a move was refused. The messages are written for players.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MoveError {
    /// The text is not a move in this game's notation.
    #[error("{0}")]
    Unreadable(String),
    /// The rules forbid the move; the message teaches the rule.
    #[error("{0}")]
    Illegal(String),
    /// A short form fits each of these moves.
    #[error("that could be {}", .0.join(" or "))]
    Ambiguous(Vec<String>),
    /// No move follows the end.
    #[error("the game is over")]
    GameOver,
}

/// Someone's text, made fit for a message: in quotes, short, and with no control characters.
#[doc(hidden)]
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{:?}...", &text[..end]),
        None => format!("{text:?}"),
    }
}
