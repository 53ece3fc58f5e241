//! What a position is worth, by how many turns the ball is from each goal.

use gridhall_games::{PerSeat, Seat};

use super::pitch::{Pitch, Points};
use crate::search::Score;

/// The points where a turn can end, in a position with no bounce.
const USUAL_CHOICES: Score = 8;

/// The score of `seat`, which is to move, can touch `reach` and cannot score.
pub(super) fn evaluate(pitch: &Pitch, seat: Seat, reach: Points) -> Score {
    let distances = turns_to_goals(pitch, reach);
    let danger = |side| match distances[side] {
        Some(turns) => 600 / (turns + 1) - 20 * turns,
        None => -600,
    };
    let rests = reach & pitch.fresh;
    let (mut furthest, mut choices) = (-Score::from(pitch.rules.length()), 0);
    for point in rests.iter() {
        furthest = furthest.max(pitch.advance(point, seat));
        choices += 1;
    }
    danger(seat) - danger(!seat)
        + 10 * pitch.advance(pitch.ball, seat)
        + 20 * furthest
        + 12 * (choices - USUAL_CHOICES)
}

/// What is left of that `score` when a stuck ball is a draw, which is worth `draw` to `seat`.
pub(super) fn with_draws(
    score: Score,
    pitch: &Pitch,
    seat: Seat,
    reach: Points,
    draw: Score,
) -> Score {
    let distances = turns_to_goals(pitch, reach);
    let dead_end = |point| pitch.exit_count(point) == 1 && pitch.scorer(point).is_none();
    let can_lose = distances[!seat].is_some() && !(score < draw && reach.iter().any(dead_end));
    match distances[seat] {
        None if score > draw => draw,
        _ if score < draw && !can_lose => draw,
        _ => score,
    }
}

/// How many turns of its own would take the ball to each side's target, unless that is cut off.
pub(super) fn turns_to_goals(pitch: &Pitch, reach: Points) -> PerSeat<Option<Score>> {
    let (mut seen, mut layer, mut turns) = (reach, reach, 1);
    let mut distances = PerSeat([None; 2]);
    while !layer.is_empty() {
        for seat in Seat::BOTH.into_iter().filter(|&seat| layer.meets(pitch.goals[seat])) {
            distances[seat].get_or_insert(turns);
        }
        if distances.0.iter().all(Option::is_some) {
            break;
        }
        layer = pitch.spread(layer & pitch.fresh, &mut seen);
        turns += 1;
    }
    distances
}
