//! `gridhall admin`

use std::path::PathBuf;

use anyhow::Context;

use crate::database::DatabaseArg;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    database: DatabaseArg,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Copy the database to a new file, also while a server is using it
    Backup {
        /// Where to write the copy
        file: PathBuf,
    },
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let database = args.database.path()?;
    match args.task {
        Task::Backup { file } => {
            let (from, to) = (database.display(), file.display());
            gridhall_server::backup(&database, &file)
                .with_context(|| format!("cannot copy {from} to {to}"))?;
            println!("copied {from} to {to}");
        }
    }
    Ok(())
}
