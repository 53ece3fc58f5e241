/// An error that exits with status 2, for a wrong argument that clap cannot judge alone.
pub(crate) fn wrong_usage(cause: impl std::fmt::Display) -> anyhow::Error {
    clap::Error::raw(clap::error::ErrorKind::InvalidValue, format!("{cause}\n")).into()
}
