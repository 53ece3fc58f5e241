//! Hashing and checking passwords with Argon2id, off the async threads and a few at a time.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use gridhall_protocol::{ErrorCode, Password, Refusal};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

/// Each takes 19 MiB.
const AT_ONCE: usize = 2;
const MOST_WAITING: usize = 200;

/// In the PHC format, which names its own salt and costs.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HashedPassword(pub(crate) String);

pub(crate) struct Passwords {
    working: Arc<Semaphore>,
    waiting: Semaphore,
}

fn busy<E>(_: E) -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the server cannot check a password just now; try again")
}

impl Passwords {
    pub(crate) fn new() -> Passwords {
        Passwords {
            working: Arc::new(Semaphore::new(AT_ONCE)),
            waiting: Semaphore::new(MOST_WAITING),
        }
    }

    pub(crate) async fn hash(&self, password: Password) -> Result<HashedPassword, Refusal> {
        let hash = self.work(move || Argon2::default().hash_password(password.0.as_bytes()));
        Ok(HashedPassword(hash.await?.map_err(busy)?.to_string()))
    }

    pub(crate) async fn is_right(
        &self,
        password: Password,
        hashed: &HashedPassword,
    ) -> Result<bool, Refusal> {
        let hash = PasswordHash::new(&hashed.0).map_err(busy)?;
        self.work(move || Argon2::default().verify_password(password.0.as_bytes(), &hash).is_ok())
            .await
    }

    async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.waiting.try_acquire().map_err(busy)?;
        let turn = Arc::clone(&self.working).acquire_owned().await.map_err(busy)?;
        let holding_the_turn = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(holding_the_turn).await.map_err(busy)
    }
}
