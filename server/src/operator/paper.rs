//! An order on its way to the server.

use std::time::{Duration, Instant};

use gridhall_protocol::{Password, RoomCode};
use serde::{Deserialize, Serialize};

use super::order::{Order, OrderError};
use crate::passwords::{HashedPassword, Passwords};
use crate::store::{Database, OrderSlip};

/// How long an operator waits for a running server.
const PATIENCE: Duration = Duration::from_secs(60);

/// An order as a server gets it. A new password reaches the database only as its hash.
#[derive(Serialize, Deserialize)]
pub(crate) struct Paper {
    pub(super) order: Order,
    pub(super) password: Option<HashedPassword>,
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
        let hashed = Passwords::new().hash_generated(Password(password.clone())).await;
        let hashed = hashed.map_err(|refusal| OrderError::Refused(refusal.message))?;
        Ok((Paper { order, password: Some(hashed) }, format!("; the new password is {password}")))
    }

    /// Leaves it for the server that has the database open, and blocks until it answers.
    pub(crate) fn hand_in(&self, database: &Database) -> Result<String, OrderError> {
        let json = serde_json::to_string(self).expect("an order has only string keys");
        let (slip, began) = (OrderSlip::hand_in(database, &json)?, Instant::now());
        while began.elapsed() < PATIENCE {
            if let Some(answer) = slip.answer()? {
                let answer = answer.map_err(OrderError::Refused)?;
                if let Order::Delete(_) = self.order {
                    slip.purge().map_err(|cause| {
                        OrderError::Refused(format!(
                            "{answer}, but stays in the -wal file until the server stops: {cause}"
                        ))
                    })?;
                }
                return Ok(answer);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err(OrderError::Unanswered)
    }
}
