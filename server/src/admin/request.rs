//! A command on its way to the server.

use std::time::{Duration, Instant};

use gridhall_protocol::{Password, PlayerId, Refusal, RoomCode};
use serde::{Deserialize, Serialize};

use super::command::{AdminCommand, AdminError};
use super::queue::QueuedCommand;
use crate::players::{HashedPassword, Passwords};
use crate::store::{Database, to_json};

/// How long an operator waits for a running server.
const TIMEOUT: Duration = Duration::from_secs(60);

/// A command as a server gets it. A new password reaches the database only as its hash.
#[derive(Serialize, Deserialize)]
pub(crate) struct AdminRequest {
    pub(super) command: AdminCommand,
    pub(super) password: Option<HashedPassword>,
    /// `None` for the operator.
    pub(super) by: Option<PlayerId>,
}

impl AdminRequest {
    /// Also gives the new password, if the command needs one.
    pub(crate) async fn prepare(
        command: AdminCommand,
        by: Option<PlayerId>,
        passwords: &Passwords,
    ) -> Result<(AdminRequest, Option<Password>), Refusal> {
        if !matches!(command, AdminCommand::ResetPassword(_) | AdminCommand::AddAccount(_)) {
            return Ok((AdminRequest { command, password: None, by }, None));
        }
        // A room code's characters are easy to read out, and three codes are hard to guess.
        let words = [(); 3].map(|()| RoomCode::from_random(rand::random()).to_string());
        let password = Password(words.join("-").to_lowercase());
        let hashed = passwords.hash_generated(password.clone()).await?;
        Ok((AdminRequest { command, password: Some(hashed), by }, Some(password)))
    }

    /// Leaves it for the server that has the database open, and blocks until it answers.
    pub(crate) fn submit(&self, database: &Database) -> Result<String, AdminError> {
        let (queued, began) = (QueuedCommand::submit(database, &to_json(self))?, Instant::now());
        while began.elapsed() < TIMEOUT {
            if let Some(answer) = queued.answer()? {
                let answer = answer.map_err(|refusal| AdminError::Refused(refusal.message))?;
                if let AdminCommand::Delete(_) = self.command {
                    queued.purge().map_err(|cause| {
                        AdminError::Refused(format!(
                            "{answer}, but stays in the -wal file until the server stops: {cause}"
                        ))
                    })?;
                }
                return Ok(answer);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err(AdminError::Unanswered)
    }
}
