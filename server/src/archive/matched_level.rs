//! The level of the ladder against which a player should score about half.

use gridhall_bots::Bot;
use gridhall_games::Spec;
use gridhall_protocol::{PlayerId, Refusal, SeatIndex};

use super::finished::{GameFacts, Side};
use super::queries::Archive;

/// Where someone with no results starts, as an index, and how many levels off that may well be.
const PRIOR_LEVEL: f64 = 2.0;
const PRIOR_DEVIATION: f64 = 3.0;
/// What a game counts for beside the one after it, so that the level follows a learner.
const DECAY: f64 = 0.85;

/// About where the named levels stand on the ladder.
const NAMED: [(&str, usize); 4] = [("easy", 2), ("medium", 5), ("hard", 8), ("max", 11)];

impl Archive<'_> {
    pub(crate) async fn matched_level(self, player: PlayerId, spec: Spec) -> Result<Bot, Refusal> {
        let games = self.0.latest_facts(player).await?;
        let results: Vec<_> = games.iter().filter_map(|game| result(game, spec)).collect();
        Ok(Bot::ladder(spec)[likeliest(&results)])
    }
}

/// The index of the level in a game of this family, and what its opponent scored.
fn result(game: &GameFacts, spec: Spec) -> Option<(usize, f64)> {
    let is_alike = game.family() == spec.family() && game.start.is_none();
    let (seat, name) = SeatIndex::BOTH.into_iter().zip(&game.sides).find_map(|(seat, side)| {
        if let Side::HouseBot(name) = side { Some((seat, name.as_str())) } else { None }
    })?;
    let named = NAMED.into_iter().find(|level| level.0 == name).map(|level| level.1);
    let level = named.or_else(|| Bot::ladder(spec).iter().position(|bot| bot.name() == name))?;
    is_alike.then(|| (level, game.winner.map_or(0.5, |winner| f64::from(winner != seat))))
}

/// The level that best explains the results, which come newest first. One step is taken to make the
/// odds e times better, which is about 175 Elo.
fn likeliest(results: &[(usize, f64)]) -> usize {
    let log_likelihood = |own: usize| {
        let games = (0..).zip(results).map(|(age, &(level, score))| {
            let expected = 1.0 / (1.0 + (level as f64 - own as f64).exp());
            DECAY.powi(age) * (score * expected.ln() + (1.0 - score) * (1.0 - expected).ln())
        });
        let doubt = ((own as f64 - PRIOR_LEVEL) / PRIOR_DEVIATION).powi(2) / 2.0;
        // The first guess fades like a game before all the others.
        games.sum::<f64>() - DECAY.powi(results.len() as i32) * doubt
    };
    (0..Bot::LADDER.len())
        .max_by(|&a, &b| log_likelihood(a).total_cmp(&log_likelihood(b)))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn a_player_of_any_strength_soon_scores_about_half() {
        let mut rng = rand::rngs::StdRng::seed_from_u64(1);
        for strength in [1.0, 4.5, 9.0] {
            let mut results = Vec::new();
            for _ in 0..208 {
                let level = likeliest(&results[..results.len().min(40)]);
                let chances = 1.0 / (1.0 + (level as f64 - strength).exp());
                results.insert(0, (level, f64::from(rng.random_bool(chances))));
            }
            let score = results[..200].iter().map(|game| game.1).sum::<f64>() / 200.0;
            assert!((0.4..0.6).contains(&score), "{strength}: {score}");
        }
    }
}
