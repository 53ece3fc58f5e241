//! What a server's operator can have done. An order goes through the database, so only those who
//! may write to that can give one.

mod clerk;

use std::time::{Duration, Instant};

use gridhall_protocol::{Password, RoomCode};
use serde::{Deserialize, Serialize};

pub(crate) use clerk::Clerk;

use crate::passwords::{HashedPassword, Passwords};
use crate::store::{Database, DatabaseError, OrderSlip};

/// How long an operator waits for a running server.
const PATIENCE: Duration = Duration::from_secs(60);

/// A task for a server. A player is given by username, by id, or by a name that only one guest has.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Order {
    /// List the players whose name holds this text.
    Players(String),
    /// List the unfinished rooms.
    Rooms,
    /// Refuse a player's chat for so long from now; zero lets them speak again.
    Mute(String, Duration),
    /// Disconnect a player and keep them out.
    Ban(String),
    /// Let a banned player in again.
    Unban(String),
    /// Abort a room's game and delete the room.
    Close(RoomCode),
    /// Delete all that is kept of a player.
    Delete(String),
    /// Give an account a random password, and log it out everywhere.
    ResetPassword(String),
    /// Allow new accounts, or not.
    Registration(bool),
}

/// Why an order was not carried out.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// The database cannot be used.
    #[error(transparent)]
    Database(#[from] DatabaseError),
    /// The server would not or could not do it, for the reason given.
    #[error("{0}")]
    Refused(String),
    /// A server has the database open and has not answered.
    #[error("the server has not answered in a minute; look at its log")]
    Unanswered,
}

/// An order as a server gets it. A new password reaches the database only as its hash.
#[derive(Serialize, Deserialize)]
pub(crate) struct Paper {
    order: Order,
    password: Option<HashedPassword>,
}

impl Paper {
    /// Also gives what the operator must be told after the server's answer.
    pub(crate) async fn draw_up(order: Order) -> Result<(Paper, String), OrderError> {
        if !matches!(order, Order::ResetPassword(_)) {
            return Ok((Paper { order, password: None }, String::new()));
        }
        // A room code's characters are easy to read out, and three codes are hard to guess.
        let words = [(); 3].map(|()| RoomCode::from_random(rand::random()).to_string());
        let password = words.join("-").to_lowercase();
        let hashed = Passwords::new().hash(Password(password.clone())).await;
        let hashed = hashed.map_err(|refusal| OrderError::Refused(refusal.message))?;
        Ok((Paper { order, password: Some(hashed) }, format!("; the new password is {password}")))
    }

    /// Leaves it for the server that has the database open, and blocks until it answers.
    pub(crate) fn hand_in(&self, database: &Database) -> Result<String, OrderError> {
        let json = serde_json::to_string(self).expect("an order has only string keys");
        let (slip, began) = (OrderSlip::hand_in(database, &json)?, Instant::now());
        while began.elapsed() < PATIENCE {
            if let Some(answer) = slip.answer()? {
                return answer.map_err(OrderError::Refused);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err(OrderError::Unanswered)
    }
}
