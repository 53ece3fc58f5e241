/// The rating difference at which `score` is expected; infinite at 0 and 1.
pub(crate) fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

/// The score expected at a rating difference.
pub(super) fn expected_score(elo: f64) -> f64 {
    1.0 / (1.0 + 10f64.powf(-elo / 400.0))
}

/// Wilson's 95% interval around a score from this many independent trials. Unlike the normal one,
/// it has a width even when one side won every game.
pub(super) fn wilson_interval(score: f64, trials: f64) -> [f64; 2] {
    const Z: f64 = 1.96;
    let pull = Z * Z / trials;
    let lowest = |score: f64| {
        let reach = (pull * score * (1.0 - score) + pull * pull / 4.0).sqrt();
        if score > 0.0 { (score + pull / 2.0 - reach) / (1.0 + pull) } else { 0.0 }
    };
    [lowest(score), 1.0 - lowest(1.0 - score)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_to_one_is_191_points() {
        assert_eq!(elo(0.75).round(), 191.0);
        assert!((expected_score(elo(0.3)) - 0.3).abs() < 1e-12);
    }

    #[test]
    fn wilson_intervals_have_their_textbook_values() {
        let rounded = |score, trials| wilson_interval(score, trials).map(|x| (x * 1e3).round());
        assert_eq!(rounded(0.5, 100.0), [404.0, 596.0]);
        assert_eq!(rounded(1.0, 10.0), [722.0, 1000.0]);
    }
}
