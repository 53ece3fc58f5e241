use std::fmt;

use thiserror::Error;

use crate::error::quoted;

/// Why one game of a file could not be read. The message names the line, and the move if there is
/// one to blame.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub struct RecordError {
    line: usize,
    /// The move's number and text.
    at_move: Option<(usize, String)>,
    cause: String,
}

impl RecordError {
    pub(super) fn new(line: usize, cause: impl fmt::Display) -> RecordError {
        RecordError { line, at_move: None, cause: cause.to_string() }
    }

    pub(super) fn at_move(self, number: usize, text: &str) -> RecordError {
        RecordError { at_move: Some((number, quoted(text))), ..self }
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}", self.line)?;
        if let Some((number, text)) = &self.at_move {
            write!(f, ", move {number} {text}")?;
        }
        write!(f, ": {}", self.cause)
    }
}
