use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// The limits of one search.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    /// The longest it may take.
    pub time: Duration,
    /// Set from another thread to get an answer at once.
    pub stop: &'a AtomicBool,
    /// Chooses among near-equal moves.
    pub seed: u64,
}
