//! The flag that names a server's database.

use std::path::PathBuf;

use gridhall_server::Database;

use crate::data_folder::data_folder;
use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct DatabaseArg {
    /// A SQLite file, or a postgres:// URL [default: server.db in the data folder]
    #[arg(
        long,
        value_name = "PATH|URL",
        env = "GRIDHALL_DATABASE",
        global = true,
        hide_env_values = true
    )]
    database: Option<PathBuf>,
}

pub(crate) fn is_postgres(url: &str) -> bool {
    url.starts_with("postgres://") || url.starts_with("postgresql://")
}

/// What is said before the reason.
pub(crate) fn cannot_open(database: &Database) -> String {
    format!("cannot open {database} (--database chooses it)")
}

impl DatabaseArg {
    pub(crate) fn get(&self) -> anyhow::Result<Database> {
        let Some(path) = &self.database else { return Ok(data_folder()?.join("server.db").into()) };
        match path.to_string_lossy() {
            url if is_postgres(&url) => Ok(Database::Postgres(url.into())),
            url if url.contains("://") => {
                Err(wrong_usage("--database takes the path of a SQLite file or a postgres:// URL"))
            }
            _ => Ok(path.into()),
        }
    }
}
