use std::time::Duration;

use crate::player::Margins;
use crate::stats::Sprt;

/// A match's settings.
#[derive(Clone, Copy, Debug)]
pub struct MatchConfig {
    /// How many games; with `sprt`, the most.
    pub games: usize,
    /// The time for each turn.
    pub time: Duration,
    /// What outside engines get on top.
    pub margins: Margins,
    /// Every turn's seed comes from this one.
    pub seed: u64,
    /// How many games run at once; 0 counts as 1.
    pub jobs: usize,
    /// Ends the match once this test has its answer.
    pub sprt: Option<Sprt>,
}

impl MatchConfig {
    /// How many openings the games need.
    pub fn pairs(&self) -> usize {
        self.games.div_ceil(2)
    }
}

impl Default for MatchConfig {
    fn default() -> MatchConfig {
        let time = Duration::from_millis(100);
        MatchConfig { games: 100, time, margins: Margins::default(), seed: 0, jobs: 1, sprt: None }
    }
}
