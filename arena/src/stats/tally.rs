use super::elo::wilson_interval;
use crate::fault::Fault;
use crate::finished_game::FinishedGame;
use crate::timing::Timing;

/// A match's results so far, from A's side.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    /// Games by A's half points: losses, draws, wins.
    pub(crate) results: [usize; 3],
    /// Pairs by A's half points.
    pub(crate) pairs: [usize; 5],
    /// Pairs in which the same seat won twice on the board.
    pub(crate) decided_by_opening: usize,
    pub(crate) forfeits: Vec<Forfeit>,
    /// A's and B's.
    pub(crate) timing: [Timing; 2],
}

/// A game lost off the board.
#[derive(Clone, Debug)]
pub(crate) struct Forfeit {
    pub(crate) game: usize,
    /// 0 for A, 1 for B.
    pub(crate) entrant: usize,
    pub(crate) fault: Fault,
}

impl Tally {
    /// Counts the games of one opening: two, or one at the end of an odd match.
    pub(crate) fn add(&mut self, games: &[FinishedGame]) {
        for played in games {
            self.results[played.half_points()] += 1;
            for (entrant, timing) in played.entrants.0.into_iter().zip(played.timing.0) {
                self.timing[entrant].add(timing);
            }
            if let Some((entrant, fault)) = played.forfeited() {
                self.forfeits.push(Forfeit { game: played.number, entrant, fault: fault.clone() });
            }
        }
        if let [first, second] = games {
            self.pairs[first.half_points() + second.half_points()] += 1;
            let [first, second] = [first, second].map(|played| played.game.outcome()?.winner);
            self.decided_by_opening += usize::from(first.is_some() && first == second);
        }
    }

    /// How many games are counted.
    pub fn games(&self) -> usize {
        self.results.iter().sum()
    }

    /// A's wins, draws and losses.
    pub fn wins_draws_losses(&self) -> [usize; 3] {
        let [losses, draws, wins] = self.results;
        [wins, draws, losses]
    }

    /// A's points: 1 for a win and a half for a draw.
    pub(crate) fn points(&self) -> f64 {
        self.results[2] as f64 + self.results[1] as f64 / 2.0
    }

    /// A's share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.points() / self.games().max(1) as f64
    }

    /// The score over the games that ended on the board, if any did.
    pub(crate) fn score_without_forfeits(&self) -> Option<f64> {
        let finished = self.games() - self.forfeits.len();
        (finished > 0).then(|| (self.points() - self.forfeits_by(1) as f64) / finished as f64)
    }

    pub(crate) fn forfeits_by(&self, entrant: usize) -> usize {
        self.forfeits.iter().filter(|forfeit| forfeit.entrant == entrant).count()
    }

    pub(crate) fn pairs_won_split_lost(&self) -> [usize; 3] {
        [self.pairs[3] + self.pairs[4], self.pairs[2], self.pairs[0] + self.pairs[1]]
    }

    /// The 95% interval of the score.
    pub(crate) fn score_interval(&self) -> [f64; 2] {
        // Draws and lopsided openings make pairs vary less than independent wins and losses
        // would, so each game is worth more than one trial.
        let spread = self.spread();
        let if_independent = spread.pairs * spread.mean * (1.0 - spread.mean) / 2.0 + Spread::PRIOR;
        wilson_interval(self.score(), self.games() as f64 * if_independent / spread.squares)
    }

    pub(super) fn spread(&self) -> Spread {
        let sum = |term: &dyn Fn(f64) -> f64| -> f64 {
            (0u8..).zip(self.pairs).map(|(i, count)| count as f64 * term(f64::from(i) / 4.0)).sum()
        };
        let pairs = sum(&|_| 1.0);
        let mean = sum(&|score| score) / pairs.max(1.0);
        Spread { pairs, mean, squares: sum(&|score| (score - mean).powi(2)) + Spread::PRIOR }
    }
}

/// How the pairs' scores, each from 0 to 1, are spread.
pub(super) struct Spread {
    pub(super) pairs: f64,
    pub(super) mean: f64,
    /// The sum of squared distances from the mean, and [`Spread::PRIOR`].
    pub(super) squares: f64,
}

impl Spread {
    /// What four pairs of coin tosses add, so that a few equal results do not pass for certainty.
    const PRIOR: f64 = 0.5;
}

#[cfg(test)]
mod tests {
    use super::*;

    fn width(results: [usize; 3], pairs: [usize; 5]) -> f64 {
        let [low, high] = Tally { results, pairs, ..Tally::default() }.score_interval();
        high - low
    }

    #[test]
    fn coin_tosses_get_the_plain_interval() {
        assert!((width([200, 0, 200], [50, 0, 100, 0, 50]) - 0.0975).abs() < 0.0005);
    }

    #[test]
    fn the_interval_follows_the_spread_of_pairs() {
        assert!(width([200, 0, 200], [100, 0, 0, 0, 100]) > 0.13);
        assert!((0.005..0.03).contains(&width([200, 0, 200], [0, 0, 200, 0, 0])));
    }

    #[test]
    fn one_game_says_little() {
        assert!(width([0, 0, 1], [0; 5]) > 0.75);
    }
}
