//! `gridhall admin`

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use gridhall_client::TournamentLink;
use gridhall_protocol::RoomCode;
use gridhall_protocol::moderation::Role;
use gridhall_server::{
    AdminCommand, AdminError, Copied, Database, DatabaseError, run_admin_command,
};

use crate::archive;
use crate::database::{DatabaseArg, cannot_open, is_postgres};
use crate::output::Output;
use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    database: DatabaseArg,
    #[command(subcommand)]
    task: Task,
}

#[derive(clap::Subcommand)]
enum Task {
    /// Copy a SQLite database to a new file, also while a server is using it
    Backup {
        /// Where to write the copy
        file: PathBuf,
    },
    /// Put a backup in the place of a SQLite database, which is moved aside; stop the server first
    Restore {
        /// The backup [default: the latest that the server has made]
        file: Option<PathBuf>,
    },
    /// Copy a SQLite database, whole, into an empty PostgreSQL one; stop the server first
    CopyTo {
        /// Such as postgres://gridhall@localhost/gridhall
        url: String,
    },
    /// Print the finished games as records, the private ones too
    Export(archive::ExportArgs),
    /// Add the games of record files to the archive, unrated
    Import(archive::ImportArgs),
    /// List the players, first those who are online
    Players {
        /// Only those whose name holds this
        text: Option<String>,
    },
    /// List the unfinished rooms
    Rooms,
    /// Refuse a player's chat for a while
    Mute {
        #[command(flatten)]
        who: Who,
        /// For how long
        #[arg(long, value_name = "N", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..=10_000_000))]
        minutes: u64,
    },
    /// Let a muted player chat again
    Unmute(Who),
    /// Disconnect a player, keep them out and delete their chat
    Ban(Who),
    /// Let a banned player in again
    Unban(Who),
    /// Abort a room's game and delete the room
    Close {
        /// The room's code
        code: RoomCode,
    },
    /// Delete a player's account, ratings, rooms and chat for good
    Delete(Who),
    /// Delete a tournament for good; its finished games stay
    DeleteTournament {
        /// Its link, or the id at the end of that
        tournament: TournamentLink,
    },
    /// Give an account a random password, and log it out everywhere
    ResetPassword(Who),
    /// Allow new accounts, or not
    Registration {
        #[arg(value_parser = ["open", "closed"])]
        state: String,
    },
    /// Let only members in, or guests too; it may create the database
    Access {
        #[arg(value_parser = ["members", "open"])]
        who: String,
    },
    /// Make an account, and print its first password; it may create the database
    AddAccount {
        /// 2 to 24 letters, digits, _ - or .
        username: String,
    },
    /// Make an account a moderator or an admin, or a member again
    Role {
        #[command(flatten)]
        who: Who,
        #[arg(value_parser = PossibleValuesParser::new(Role::ALL.map(Role::name)).map(role))]
        role: Role,
    },
    /// Print a link that people can register with, whatever the access
    Invite {
        /// How many people
        #[arg(long, value_name = "N", default_value_t = 1)]
        uses: u32,
        /// How long it lasts
        #[arg(long, value_name = "N", default_value_t = 14)]
        days: u32,
    },
    /// Mute the guests of the last ten minutes, and those who come meanwhile
    MuteNewcomers {
        /// For how long; 0 ends it
        #[arg(long, value_name = "N", default_value_t = 60)]
        minutes: u32,
    },
    /// List what moderators, admins and these commands have done
    Log,
}

#[derive(clap::Args)]
struct Who {
    /// A username, a guest's name, or an id from `gridhall admin players`
    player: String,
}

fn role(name: String) -> Role {
    Role::ALL.into_iter().find(|role| role.name() == name).unwrap_or_default()
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let database = args.database.get()?;
    // The default depends on the user and the environment, so it may not be the server's.
    match &database {
        Database::Sqlite(file) => eprintln!("using {}", std::path::absolute(file)?.display()),
        _ => eprintln!("using {database}"),
    }
    let command = match args.task {
        Task::Backup { file } => return backup(&database, &file),
        Task::Restore { file } => return restore(&database, file),
        Task::CopyTo { url } => return copy(&database, url),
        Task::Export(args) => return archive::export(&database, args),
        Task::Import(args) => return archive::import(&database, &args),
        Task::Players { text } => AdminCommand::Players(text.unwrap_or_default()),
        Task::Rooms => AdminCommand::Rooms,
        Task::Mute { who, minutes } => AdminCommand::Mute(who.player, Duration::from_mins(minutes)),
        Task::Unmute(who) => AdminCommand::Mute(who.player, Duration::ZERO),
        Task::Ban(who) => AdminCommand::Ban(who.player),
        Task::Unban(who) => AdminCommand::Unban(who.player),
        Task::Close { code } => AdminCommand::Close(code),
        Task::Delete(who) => AdminCommand::Delete(who.player),
        Task::DeleteTournament { tournament } => AdminCommand::DeleteTournament(tournament.id),
        Task::ResetPassword(who) => AdminCommand::ResetPassword(who.player),
        Task::Registration { state } => AdminCommand::Registration(state == "open"),
        Task::Access { who } => AdminCommand::MembersOnly(who == "members"),
        Task::AddAccount { username } => AdminCommand::AddAccount(username),
        Task::Role { who, role } => AdminCommand::Role(who.player, role),
        Task::Invite { uses, days } => AdminCommand::Invite { uses, days },
        Task::MuteNewcomers { minutes } => {
            AdminCommand::MuteNewcomers(Duration::from_mins(minutes.into()))
        }
        Task::Log => AdminCommand::Log,
    };
    let answer = match tokio::runtime::Runtime::new()?
        .block_on(run_admin_command(database.clone(), command))
    {
        Err(AdminError::Database(cause)) => bail!(cannot_open(&database, "--database", cause)),
        answer => answer?,
    };
    Ok(writeln!(Output, "{answer}")?)
}

fn copy(database: &Database, url: String) -> anyhow::Result<()> {
    let (Database::Sqlite(file), true) = (database, is_postgres(&url)) else {
        return Err(wrong_usage(
            "it copies the SQLite file that --database names to a postgres:// URL",
        ));
    };
    let to = Database::Postgres(url.clone());
    let Copied { players, games, .. } = match gridhall_server::copy_to_postgres(file, &url) {
        Err(
            cause @ (DatabaseError::Missing
            | DatabaseError::Empty
            | DatabaseError::Damaged(_)
            | DatabaseError::Io(_)),
        ) => {
            bail!(cannot_open(database, "--database", cause))
        }
        Err(cause @ DatabaseError::InUse) => {
            bail!("cannot copy {database} to {to}: {cause}; stop the servers on both first")
        }
        copied => copied.with_context(|| format!("cannot copy {database} to {to}"))?,
    };
    println!("copied {players} players and {games} finished games, with all else, to {to}");
    Ok(())
}

fn backup(database: &Database, to: &Path) -> anyhow::Result<()> {
    let Database::Sqlite(file) = database else {
        return Err(wrong_usage("back PostgreSQL up with its own pg_dump"));
    };
    let problem = match gridhall_server::backup(file, to) {
        Ok(()) => {
            println!("copied {database} to {}", to.display());
            return Ok(());
        }
        Err(DatabaseError::Destination(cause)) => match cause.kind() {
            ErrorKind::AlreadyExists => "it exists already; give a new file's name".into(),
            ErrorKind::NotFound => "its folder does not exist; make that first".into(),
            _ => format!("{cause}; give a file in a folder that you may write to"),
        },
        Err(DatabaseError::Failed(cause)) => cause,
        Err(cause) => bail!(cannot_open(database, "--database", cause)),
    };
    bail!("cannot copy {database} to {}: {problem}", to.display())
}

fn restore(database: &Database, from: Option<PathBuf>) -> anyhow::Result<()> {
    let Database::Sqlite(file) = database else {
        return Err(wrong_usage("restore PostgreSQL with its own psql, into an empty database"));
    };
    let from = from.or_else(|| gridhall_server::backups_of(file).pop());
    let from = from
        .with_context(|| format!("{database} has no backup beside it; name the file to restore"))?;
    let replaced = match gridhall_server::restore(&from, file) {
        Err(cause @ DatabaseError::InUse) => {
            bail!("cannot restore {database}: {cause}; stop it first")
        }
        Err(DatabaseError::Destination(cause)) => bail!("cannot write {database}: {cause}"),
        restored => restored.with_context(|| format!("cannot restore from {}", from.display()))?,
    };
    println!("restored {database} from {}", from.display());
    if let Some(folder) = replaced {
        println!("what it held is in {}, until you delete that", folder.display());
    }
    Ok(())
}
