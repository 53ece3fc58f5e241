//! All of the terminal client's I/O: the terminal, the connection and files.

mod console;
mod files;
mod paste;
mod play;
mod replay;

pub use play::{Host, PlayError, PlayOptions, play};
pub use replay::{ReplayOptions, Reviewer, replay};
