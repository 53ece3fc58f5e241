//! Hashing and checking passwords with Argon2id, off the async threads and a few at a time.

use std::sync::Arc;
use std::thread::available_parallelism;

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Argon2, Params};
use gridhall_protocol::{ErrorCode, Password, Refusal};
use serde::{Deserialize, Serialize};
use tokio::sync::Semaphore;

use crate::limits::{Address, Turns};

const SALT_BYTES: usize = 16;

/// Follows the random part of a generated password's salt.
const GENERATED: &[u8] = b"generated";

/// In the PHC format, which names its own salt and costs.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct HashedPassword(pub(crate) String);

impl HashedPassword {
    /// One that takes as long to check as any, and that no password fits.
    pub(super) fn decoy() -> HashedPassword {
        let (m, t, p) = (Params::DEFAULT_M_COST, Params::DEFAULT_T_COST, Params::DEFAULT_P_COST);
        let (salt, hash) = ("A".repeat(22), "A".repeat(43));
        HashedPassword(format!("$argon2id$v=19$m={m},t={t},p={p}${salt}${hash}"))
    }

    /// Whether it came from [`Passwords::hash_generated`].
    pub(super) fn is_generated(&self) -> bool {
        let salt = PasswordHash::new(&self.0).ok().and_then(|hash| hash.salt);
        salt.is_some_and(|salt| salt.get(SALT_BYTES..) == Some(GENERATED))
    }
}

/// The queue needs no bound of its own, since a connection has one request in hand at most.
pub(crate) struct Passwords {
    working: Arc<Semaphore>,
    per_address: Turns<Address>,
}

fn failed<E>(_: E) -> Refusal {
    Refusal::new(ErrorCode::Unavailable, "the server cannot check a password just now; try again")
}

impl Passwords {
    pub(crate) fn new() -> Passwords {
        // Each takes 19 MiB.
        let at_once = available_parallelism().map_or(0, |cores| cores.get() / 2).clamp(2, 8);
        Passwords { working: Arc::new(Semaphore::new(at_once)), per_address: Turns::new(at_once) }
    }

    pub(crate) async fn hash(
        &self,
        from: Address,
        password: Password,
    ) -> Result<HashedPassword, Refusal> {
        self.hash_marked(from, password, b"").await
    }

    /// For a random password that is too long to guess. Attempts at it are not limited, so nobody
    /// can lock its owner out.
    pub(crate) async fn hash_generated(
        &self,
        password: Password,
    ) -> Result<HashedPassword, Refusal> {
        self.hash_marked(Address::IN_MEMORY, password, GENERATED).await
    }

    async fn hash_marked(
        &self,
        from: Address,
        password: Password,
        mark: &[u8],
    ) -> Result<HashedPassword, Refusal> {
        let salt = [&rand::random::<[u8; SALT_BYTES]>()[..], mark].concat();
        let hash = move || Argon2::default().hash_password_with_salt(password.0.as_bytes(), &salt);
        Ok(HashedPassword(self.work(from, hash).await?.map_err(failed)?.to_string()))
    }

    pub(super) async fn is_right(
        &self,
        from: Address,
        password: Password,
        hashed: &HashedPassword,
    ) -> Result<bool, Refusal> {
        let hash = PasswordHash::new(&hashed.0).map_err(failed)?;
        let check = move || Argon2::default().verify_password(password.0.as_bytes(), &hash).is_ok();
        self.work(from, check).await
    }

    async fn work<T: Send + 'static>(
        &self,
        from: Address,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _place = self.per_address.wait(from).await;
        let turn = Arc::clone(&self.working).acquire_owned().await.map_err(failed)?;
        let holding_the_turn = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(holding_the_turn).await.map_err(failed)
    }
}
