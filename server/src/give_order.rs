//! Giving an order from outside a server.

use tokio::task::spawn_blocking;

use crate::config::Config;
use crate::operator::{Clerk, Order, OrderError, Paper};
use crate::server::{Server, StartError};
use crate::store::{Database, DatabaseError};

/// Has an order carried out by the server that is using `database`, or if none is, by one that runs
/// just for that. Gives the answer as text for people, whose wording may change. It never
/// creates a database.
///
/// ```
/// use gridhall_server::{Config, Database, Order, Server, give_order};
///
/// # #[tokio::main] async fn main() -> Result<(), Box<dyn std::error::Error>> {
/// # let folder = tempfile::tempdir()?;
/// # let file = folder.path().join("club.db");
/// let database = Database::Sqlite(file);
/// let server = Server::start(Config::new(database.clone())).await?;
/// let answer = give_order(database, Order::Registration(false)).await?;
/// assert_eq!(answer, "registration is closed");
/// # server.shutdown().await;
/// # Ok(()) }
/// ```
pub async fn give_order(database: Database, order: Order) -> Result<String, OrderError> {
    let named = database.clone();
    spawn_blocking(move || named.require_existing()).await.map_err(DatabaseError::failed)??;
    let (paper, postscript) = Paper::draw_up(order).await?;
    let answer = match Server::start(Config::new(database.clone())).await {
        Err(StartError::Database(DatabaseError::InUse)) => {
            spawn_blocking(move || paper.hand_in(&database))
                .await
                .map_err(DatabaseError::failed)??
        }
        Err(StartError::Database(cause)) => return Err(cause.into()),
        started => {
            let server = started.map_err(DatabaseError::failed)?;
            let answer = Clerk(&server.hub).carry_out(paper).await;
            server.shutdown().await;
            answer.map_err(|refusal| OrderError::Refused(refusal.message))?
        }
    };
    Ok(answer + &postscript)
}
