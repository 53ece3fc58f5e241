//! What a run measured.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use hdrhistogram::Histogram;
use serde_json::json;

use super::background::BackgroundReport;

const PERCENTILES: [(&str, f64); 4] = [("p50", 0.5), ("p90", 0.9), ("p99", 0.99), ("max", 1.0)];

pub(super) struct Metrics {
    latency_us: RefCell<Histogram<u64>>,
    errors: RefCell<BTreeMap<String, u64>>,
}

pub(super) struct Report {
    seconds: f64,
    latency_us: Histogram<u64>,
    errors: BTreeMap<String, u64>,
    bot_moves: Vec<u64>,
}

impl Metrics {
    pub(super) fn new() -> Metrics {
        let latency_us = Histogram::new(3).expect("three significant digits are allowed");
        Metrics { latency_us: RefCell::new(latency_us), errors: RefCell::default() }
    }

    pub(super) fn moved(&self, latency: Duration) {
        self.latency_us.borrow_mut().record(latency.as_micros() as u64).ok();
    }

    pub(super) fn failed(&self, cause: &anyhow::Error) {
        *self.errors.borrow_mut().entry(format!("{cause:#}")).or_default() += 1;
    }

    pub(super) fn report(&self, seconds: f64, background: BackgroundReport) -> Report {
        background.errors.iter().for_each(|cause| self.failed(cause));
        let latency_us = self.latency_us.borrow().clone();
        Report { seconds, latency_us, errors: self.errors.take(), bot_moves: background.bot_moves }
    }
}

impl Report {
    pub(super) fn errors(&self) -> u64 {
        self.errors.values().sum()
    }

    pub(super) fn to_json(&self) -> String {
        let latency_ms: BTreeMap<_, _> = self.percentiles().into_iter().collect();
        let report = json!({
            "moves": self.latency_us.len(),
            "seconds": self.seconds,
            "moves_per_second": self.moves_per_second(),
            "latency_ms": latency_ms,
            "errors": self.errors(),
            "causes": self.errors,
            "bot_moves": self.bot_moves.iter().sum::<u64>(),
            "fewest_moves_by_a_bot": self.bot_moves.iter().min(),
        });
        report.to_string()
    }

    fn moves_per_second(&self) -> f64 {
        self.latency_us.len() as f64 / self.seconds
    }

    fn percentiles(&self) -> [(&'static str, f64); 4] {
        PERCENTILES
            .map(|(name, share)| (name, self.latency_us.value_at_quantile(share) as f64 / 1e3))
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (moves, rate) = (self.latency_us.len(), self.moves_per_second());
        writeln!(f, "moves    {moves} in {:.1} s, {rate:.0} a second", self.seconds)?;
        let latencies = self.percentiles().map(|(name, ms)| format!("{name} {ms:.2} ms"));
        writeln!(f, "latency  {}", latencies.join(", "))?;
        if let Some(fewest) = self.bot_moves.iter().min() {
            let all: u64 = self.bot_moves.iter().sum();
            writeln!(f, "bots     {all} moves, at least {fewest} in each game")?;
        }
        write!(f, "errors   {}", self.errors())?;
        self.errors.iter().try_for_each(|(cause, count)| write!(f, "\n  {count}: {cause}"))
    }
}
