//! The lobby's queries.

mod challenges;
mod chat;

pub(super) use challenges::{ChallengeFilter, EndedChallenge, StoredChallenge, Terms};
