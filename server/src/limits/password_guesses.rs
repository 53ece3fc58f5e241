//! Keeping passwords slow to guess, without letting a stranger lock the owner out.
//!
//! Tokens are reserved before a password is checked, so that many attempts at once gain nothing,
//! and only a wrong password spends them. They belong to the password and not to the account, so a
//! new one starts afresh.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dashmap::DashMap;
use gridhall_protocol::{PlayerId, Refusal};

use super::address::Address;
use super::rate::{RateLimit, Reserved, too_many};
use super::settings::Limits;
use super::usage::Caller;

const MAX_KNOWN_ADDRESSES: usize = 4;
const KNOWN_FOR: Duration = Duration::from_hours(30 * 24);

/// The stored hash of the password that is being guessed.
type Target = Arc<str>;

/// Each bucket fills at least as fast as one user of the bucket before it can empty it. So one
/// player never exhausts an address, nor one address the account.
pub(crate) struct PasswordGuesses {
    per_player: RateLimit<(Target, PlayerId)>,
    per_address: RateLimit<(Target, Address)>,
    /// Once an address is exhausted, its players each get one try from this.
    spare_per_address: RateLimit<(Target, Address)>,
    spare_per_player: RateLimit<(Target, PlayerId)>,
    /// For all the addresses that the account is not known at.
    from_elsewhere: RateLimit<Target>,
    /// Where each account has been logged in, the latest last.
    known: DashMap<PlayerId, Vec<(Address, Instant)>>,
}

impl PasswordGuesses {
    pub(super) fn new(limits: &Limits) -> PasswordGuesses {
        let rate = |burst, seconds: u64| limits.rate(burst, seconds * 1000);
        PasswordGuesses {
            per_player: RateLimit::new(rate(10, 120)),
            per_address: RateLimit::new(rate(20, 120)),
            spare_per_address: RateLimit::new(rate(50, 120)),
            spare_per_player: RateLimit::new(rate(1, 600)),
            from_elsewhere: RateLimit::new(rate(200, 30)),
            known: DashMap::new(),
        }
    }

    /// Notes that a device at this address is logged in to the caller's account.
    pub(crate) fn note_login(&self, Caller { player, address }: Caller) {
        let mut known = self.known.entry(player).or_default();
        known.retain(|(other, _)| *other != address);
        if known.len() == MAX_KNOWN_ADDRESSES {
            known.remove(0);
        }
        known.push((address, Instant::now()));
    }

    /// For one attempt at `account`'s password, which is stored as `hash`.
    pub(crate) fn reserve(
        &self,
        caller: Caller,
        account: PlayerId,
        hash: &str,
    ) -> Result<Reserved<'_>, Refusal> {
        let reserved = self.reserve_all(caller, account, hash.into());
        reserved.map_err(too_many("attempts at this account's password"))
    }

    /// For one attempt at a username, whether or not it is anyone's. It limits only the caller.
    pub(crate) fn reserve_own(&self, caller: Caller, login: &str) -> Result<Reserved<'_>, Refusal> {
        let reserved = self.per_player.reserve((login.into(), caller.player));
        reserved.map_err(too_many("attempts at this account's password"))
    }

    fn reserve_all(
        &self,
        Caller { player, address }: Caller,
        account: PlayerId,
        target: Target,
    ) -> Result<Reserved<'_>, Duration> {
        let (by_player, by_address) =
            ((Arc::clone(&target), player), (Arc::clone(&target), address));
        let own = self.per_player.reserve(by_player.clone())?;
        // A device that is logged in, and is changing the password.
        if player == account {
            return Ok(own);
        }
        let shared = self.per_address.reserve(by_address.clone()).or_else(|wait| {
            let one_try = self.spare_per_player.reserve(by_player).map_err(|_| wait)?;
            self.spare_per_address.reserve(by_address).map(|spare| spare.and(one_try))
        })?;
        if self.is_known(account, address) {
            return Ok(own.and(shared));
        }
        Ok(own.and(shared).and(self.from_elsewhere.reserve(target)?))
    }

    fn is_known(&self, account: PlayerId, address: Address) -> bool {
        self.known.get(&account).is_some_and(|known| known.iter().any(|(at, _)| *at == address))
    }

    pub(super) fn forget_idle(&self) {
        self.per_player.forget_idle();
        self.per_address.forget_idle();
        self.spare_per_address.forget_idle();
        self.spare_per_player.forget_idle();
        self.from_elsewhere.forget_idle();
        self.known.retain(|_, known| {
            known.retain(|(_, since)| since.elapsed() < KNOWN_FOR);
            !known.is_empty()
        });
    }
}
