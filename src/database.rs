//! The flag that names a server's database.

use std::path::PathBuf;

use crate::{data_folder, wrong_usage};

#[derive(clap::Args)]
pub(crate) struct DatabaseArg {
    /// The SQLite file [default: server.db in the data folder]
    #[arg(
        long,
        value_name = "PATH",
        env = "GRIDHALL_DATABASE",
        global = true,
        hide_env_values = true
    )]
    database: Option<PathBuf>,
}

impl DatabaseArg {
    pub(crate) fn path(&self) -> anyhow::Result<PathBuf> {
        match &self.database {
            Some(url) if url.to_string_lossy().contains("://") => {
                Err(wrong_usage("--database takes the path of a SQLite file, not a URL"))
            }
            Some(path) => Ok(path.clone()),
            None => Ok(data_folder()?.join("server.db")),
        }
    }
}
