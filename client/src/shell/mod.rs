//! All of the terminal client's I/O: the terminal, the connection and files.

mod console;
mod play;
mod replay;

pub use play::{Host, Options, PlayError, play};
pub use replay::{ReplayOptions, Reviewer, replay};
