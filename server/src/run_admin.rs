//! Giving a command from outside a server.

use gridhall_protocol::Refusal;
use tokio::task::spawn_blocking;

use crate::admin::{AdminCommand, AdminError, AdminRequest};
use crate::config::Config;
use crate::players::Passwords;
use crate::server::{Server, StartError};
use crate::store::{Database, DatabaseError};

/// Has a command carried out by the server that is using `database`, or if none is, by one that runs
/// just for that. Gives the answer as text for people, whose wording may change. A new password
/// ends it. Only `MembersOnly` and `AddAccount` create a database.
///
/// ```
/// use gridhall_server::{Config, Database, AdminCommand, Server, run_admin_command};
///
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let folder = tempfile::tempdir()?;
/// # let file = folder.path().join("club.db");
/// let database = Database::Sqlite(file);
/// let server = Server::start(Config::new(database.clone())).await?;
/// let answer = run_admin_command(database, AdminCommand::Registration(false)).await?;
/// assert_eq!(answer, "registration is closed");
/// # server.shutdown().await;
/// # Ok(()) }
/// ```
pub async fn run_admin_command(
    database: Database,
    command: AdminCommand,
) -> Result<String, AdminError> {
    if !command.may_create_database() {
        let named = database.clone();
        spawn_blocking(move || named.require_existing()).await.map_err(DatabaseError::failed)??;
    }
    let refused = |refusal: Refusal| AdminError::Refused(refusal.message);
    let before_password = match command {
        AdminCommand::AddAccount(_) => "; its first password is\n",
        _ => "; the new password is ",
    };
    let prepared = AdminRequest::prepare(command, None, &Passwords::new()).await;
    let (request, password) = prepared.map_err(refused)?;
    // It makes no backup but the one before an upgrade, and deletes none.
    let mut config = Config::new(database.clone());
    config.backups = usize::MAX;
    // The operator's settings are not known here, so no chore may run: without `push_hosts`, for one,
    // sending a push would end its subscription.
    let answer = match Server::open(&config).await {
        Err(StartError::Database(DatabaseError::InUse)) => {
            spawn_blocking(move || request.submit(&database))
                .await
                .map_err(DatabaseError::failed)??
        }
        Err(StartError::Database(cause)) => return Err(cause.into()),
        started => {
            let server = started.map_err(DatabaseError::failed)?;
            let answer = server.admin().execute(request).await;
            server.shutdown().await;
            answer.map_err(refused)?
        }
    };
    Ok(password.map_or(answer.clone(), |password| answer + before_password + &password.0))
}
