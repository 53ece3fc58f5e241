use std::io;
use std::path::{Path, PathBuf};

use gridhall_protocol::text::clean;

/// Why a contest cannot go on. What an entry does wrong is never one of these.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file or folder of the organiser's failed.
    #[error("cannot use {}: {cause}", clean(&path.to_string_lossy()))]
    File {
        /// Which.
        path: PathBuf,
        /// How.
        cause: io::Error,
    },
    /// The entries are not trusted, and this system cannot confine them.
    #[error("the entries cannot be confined here: {0}")]
    Unconfined(gridhall_sandbox::Unconfined),
    /// An entry that passed its trial could not be started, which is no fault of its own.
    #[error("{0}; the games so far are kept")]
    CannotStart(String),
    /// The folders or the entrants do not allow the contest that was asked for.
    #[error("{0}")]
    Unsuitable(String),
    /// It was stopped before every entry had been tried.
    #[error("interrupted before the games began")]
    Interrupted,
}

impl From<gridhall_pairing::Error> for Error {
    fn from(cause: gridhall_pairing::Error) -> Error {
        Error::Unsuitable(cause.to_string())
    }
}

/// For `map_err`.
pub(crate) fn at(path: &Path) -> impl Fn(io::Error) -> Error {
    move |cause| Error::File { path: path.to_owned(), cause }
}
