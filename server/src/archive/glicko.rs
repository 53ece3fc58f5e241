//! Glicko-2. Each game is a rating period of its own, and so is each week without one.

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{Rating, SeatRating};
use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

const CONFIG: Glicko2Config = Glicko2Config { tau: 0.5, convergence_tolerance: 0.000_001 };

/// A rating with a larger deviation is provisional.
const SETTLED_DEVIATION: f64 = 110.0;

const WEEK_SECONDS: i64 = 7 * 24 * 60 * 60;

/// What is known of a player's strength in one game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Glicko {
    pub(crate) rating: f64,
    pub(crate) deviation: f64,
    pub(crate) volatility: f64,
    pub(crate) games: u32,
    /// In Unix seconds.
    pub(crate) played_at: i64,
}

/// What a game did to a rating, as it is stored with the game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Change {
    from: i32,
    by: i32,
    provisional: bool,
}

impl Default for Glicko {
    fn default() -> Glicko {
        Glicko { rating: 1500.0, deviation: 350.0, volatility: 0.06, games: 0, played_at: 0 }
    }
}

impl Glicko {
    pub(crate) fn after_game(
        before: PerSeat<Glicko>,
        winner: Option<Seat>,
        now: i64,
    ) -> PerSeat<Glicko> {
        PerSeat::from_fn(|seat| {
            let outcome = match winner {
                None => Outcomes::DRAW,
                Some(winner) if winner == seat => Outcomes::WIN,
                Some(_) => Outcomes::LOSS,
            };
            before[seat].after_period(&[(before[!seat].at(now), outcome)], now)
        })
    }

    fn after_period(&self, results: &[(Glicko2Rating, Outcomes)], now: i64) -> Glicko {
        let Glicko2Rating { rating, deviation, volatility } =
            glicko2_rating_period(&self.at(now), results, &CONFIG);
        let games = self.games + results.len() as u32;
        Glicko { rating, deviation, volatility, games, played_at: now }
    }

    /// With the doubt that the idle weeks up to `now` have added.
    fn at(&self, now: i64) -> Glicko2Rating {
        let Glicko { rating, deviation, volatility, .. } = *self;
        let idle_weeks = if self.games == 0 { 0 } else { (now - self.played_at) / WEEK_SECONDS };
        let idle = |known, _| glicko2_rating_period(&known, &[], &CONFIG);
        (0..idle_weeks).fold(Glicko2Rating { rating, deviation, volatility }, idle)
    }

    pub(super) fn is_provisional(&self) -> bool {
        self.deviation > SETTLED_DEVIATION
    }

    pub(crate) fn to_seat_rating(self) -> SeatRating {
        SeatRating { rating: self.rounded(), provisional: self.is_provisional(), change: None }
    }

    pub(super) fn to_rating(self, game: String) -> Rating {
        let (rating, deviation) = (self.rounded(), self.deviation.round() as u32);
        Rating { game, rating, deviation, games: self.games, provisional: self.is_provisional() }
    }

    pub(crate) fn change_to(&self, after: &Glicko) -> Change {
        let from = self.rounded();
        Change { from, by: after.rounded() - from, provisional: self.is_provisional() }
    }

    fn rounded(&self) -> i32 {
        self.rating.round() as i32
    }
}

impl From<Change> for SeatRating {
    fn from(Change { from, by, provisional }: Change) -> SeatRating {
        SeatRating { rating: from, provisional, change: Some(by) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn skill(rating: f64, deviation: f64) -> Glicko {
        Glicko { rating, deviation, games: 1, ..Glicko::default() }
    }

    /// Mark Glickman, "Example of the Glicko-2 system". He rounds as he goes.
    #[test]
    fn it_gives_the_figures_of_glickmans_example() {
        let results = [
            (skill(1400.0, 30.0).at(0), Outcomes::WIN),
            (skill(1550.0, 100.0).at(0), Outcomes::LOSS),
            (skill(1700.0, 300.0).at(0), Outcomes::LOSS),
        ];
        let after = skill(1500.0, 200.0).after_period(&results, 0);
        assert!((after.rating - 1464.06).abs() < 0.01, "{after:?}");
        assert!((after.deviation - 151.52).abs() < 0.01, "{after:?}");
        assert!((after.volatility - 0.05999).abs() < 0.00001, "{after:?}");
    }

    #[test]
    fn a_game_after_a_long_absence_counts_for_more() {
        let pair = PerSeat([skill(1500.0, 60.0); 2]);
        let won_at = |now| Glicko::after_game(pair, Some(Seat::First), now)[Seat::First];
        assert_eq!(won_at(WEEK_SECONDS - 1).rounded(), won_at(0).rounded());
        assert!(won_at(104 * WEEK_SECONDS).rounded() > won_at(0).rounded() + 20);
    }
}
