//! Keeping room codes hard to guess, without one guesser shutting out the rest of their address.
//!
//! A token is reserved before a code is looked up, so that a right guess is refused like a wrong
//! one, however many are sent at once. Only a miss spends it.

use gridhall_protocol::Refusal;

use super::address::Address;
use super::rate::{RateLimit, Reserved, too_many};
use super::settings::Limits;
use super::usage::{Caller, CallerLimit};

const WHAT: &str = "wrong room codes";

pub(crate) struct CodeGuesses {
    /// A player's first few misses. Their address has enough for a whole school.
    typos: CallerLimit,
    /// Any more, of which an address has few.
    guesses: CallerLimit,
    /// Over HTTP, where there is no player to count by.
    anonymous: RateLimit<Address>,
}

impl CodeGuesses {
    pub(super) fn new(limits: &Limits) -> CodeGuesses {
        let rate = |burst, seconds: u64| limits.rate(burst, seconds * 1000);
        CodeGuesses {
            typos: CallerLimit::new([rate(4, 600), rate(5_000, 10)]),
            guesses: CallerLimit::new([rate(16, 10), rate(200, 10)]),
            anonymous: RateLimit::new(rate(4_000, 10)),
        }
    }

    pub(crate) fn reserve(&self, caller: Caller) -> Result<Reserved<'_>, Refusal> {
        self.typos.reserve(caller, WHAT).or_else(|_| self.guesses.reserve(caller, WHAT))
    }

    pub(crate) fn reserve_anonymous(&self, address: Address) -> Result<Reserved<'_>, Refusal> {
        self.anonymous.reserve(address).map_err(too_many(WHAT))
    }

    pub(super) fn forget_idle(&self) {
        self.typos.forget_idle();
        self.guesses.forget_idle();
        self.anonymous.forget_idle();
    }
}
