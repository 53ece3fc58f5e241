use std::str::FromStr;

use super::elo::expected_score;
use super::tally::Tally;
use crate::parse_error::ParseError;

/// A sequential test of whether A leads B by `elo1` (H1) or only by `elo0` (H0). Either verdict is
/// wrong about one time in twenty. Written `ELO0,ELO1`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    pub(crate) elo0: f64,
    pub(crate) elo1: f64,
}

impl Sprt {
    /// ln(0.95 / 0.05): the test ends when the log-likelihood ratio is this far from 0.
    pub(crate) const BOUND: f64 = 2.944_438_979_166_44;

    /// The log-likelihood ratio of H1 to H0, taking the mean score of pairs as normal.
    pub fn llr(self, tally: &Tally) -> f64 {
        let (score0, score1) = (expected_score(self.elo0), expected_score(self.elo1));
        let spread = tally.spread();
        let lead = spread.mean - (score0 + score1) / 2.0;
        (score1 - score0) * lead * spread.pairs.powi(2) / spread.squares
    }

    /// `H0` or `H1`, once the results are enough.
    pub(crate) fn verdict(self, tally: &Tally) -> Option<&'static str> {
        let llr = self.llr(tally);
        (llr.abs() >= Sprt::BOUND).then_some(if llr > 0.0 { "H1" } else { "H0" })
    }
}

impl FromStr for Sprt {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Sprt, Self::Err> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').map(|(elo0, elo1)| (elo(elo0), elo(elo1))) {
            Some((Some(elo0), Some(elo1))) if elo0 < elo1 => Ok(Sprt { elo0, elo1 }),
            _ => Err(ParseError(
                "write two Elo differences within 1000, the lower first, such as 0,20",
            )),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::SmallRng;
    use rand::{Rng, SeedableRng};

    use super::*;

    /// How many of 1,000 simulated tests accept H1 when A truly leads by `elo`.
    fn accepted(sprt: Sprt, elo: f64) -> usize {
        let mut rng = SmallRng::seed_from_u64(1);
        let mut run = || {
            let mut tally = Tally::default();
            loop {
                let wins = (0..2).filter(|_| rng.random_bool(expected_score(elo))).count();
                tally.pairs[2 * wins] += 1;
                if let Some(verdict) = sprt.verdict(&tally) {
                    return verdict;
                }
            }
        };
        (0..1000).filter(|_| run() == "H1").count()
    }

    #[test]
    fn each_verdict_is_wrong_about_one_time_in_twenty() {
        let sprt = "0,40".parse().unwrap();
        assert!((25..=70).contains(&accepted(sprt, 0.0)));
        assert!((930..=975).contains(&accepted(sprt, 40.0)));
    }

    #[test]
    fn bounds_must_be_finite_and_in_order() {
        assert_eq!("-5, 0".parse(), Ok(Sprt { elo0: -5.0, elo1: 0.0 }));
        for text in ["", "5", "5,5", "10,0", "0,inf", "NaN,1"] {
            assert!(text.parse::<Sprt>().is_err(), "{text}");
        }
    }
}
