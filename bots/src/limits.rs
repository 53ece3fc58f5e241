use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// The bounds of one piece of thinking.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Limits<'a> {
    /// The longest it may take.
    pub time: Duration,
    /// Set from another thread to get an answer at once.
    pub stop: &'a AtomicBool,
    /// Chooses among near-equal moves.
    pub seed: u64,
}

impl<'a> Limits<'a> {
    /// Thinking that ends after `time`, or once `stop` is set.
    pub fn new(time: Duration, stop: &'a AtomicBool, seed: u64) -> Limits<'a> {
        Limits { time, stop, seed }
    }
}
