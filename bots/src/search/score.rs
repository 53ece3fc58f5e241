//! Scores are the side to move's. A proven result also says how many turns away it is.

pub(crate) type Score = i32;

pub(crate) const DRAW: Score = 0;
/// Beyond any score.
pub(crate) const INFINITE: Score = WIN + 1;
/// The bound of an evaluation, well short of a proven result.
pub(crate) const MAX_ESTIMATE: Score = 25_000;

const WIN: Score = 30_000;
const PROVEN: Score = WIN - 2_000;

/// The side to move wins after this many turns, counting both sides'.
pub(crate) const fn win_in(turns: i32) -> Score {
    WIN - turns
}

/// The side to move loses after this many turns, counting both sides'.
pub(crate) const fn loss_in(turns: i32) -> Score {
    -win_in(turns)
}

pub(crate) const fn is_proven(score: Score) -> bool {
    score.abs() >= PROVEN
}

pub(crate) const fn is_loss(score: Score) -> bool {
    score <= -PROVEN
}

/// How many turns away a proven result is.
pub(crate) fn turns_left(score: Score) -> Option<i32> {
    is_proven(score).then(|| WIN - score.abs())
}

/// The same result, `turns` further away.
pub(crate) const fn delayed(score: Score, turns: i32) -> Score {
    if is_proven(score) { score - score.signum() * turns } else { score }
}
