//! The features that order turns: where one ends, and what it leaves in the opponent's reach.

use gridhall_games::Seat;

use super::pitch::{Pitch, Point, STRIDE};
use crate::network::{Feature, numbered};

/// More than the rows of any pitch.
const ROWS: usize = 20;
const MAX_COUNTED: usize = 31;

/// How many values each feature has.
const SIZES: [usize; 5] =
    [ROWS * STRIDE, ROWS * ROWS, ROWS * ROWS, MAX_COUNTED + 1, 8 * (MAX_COUNTED + 1)];

pub(super) const MOVE_FEATURES: usize = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3] + SIZES[4];

/// The features of the turn of `seat` that has just ended, after so many `steps`.
#[inline(always)]
pub(super) fn move_features(pitch: &Pitch, seat: Seat, steps: usize) -> [Feature; 5] {
    let row = |point: Point| (pitch.advance(point, seat) + ROWS as i32 / 2) as usize;
    let (reach, column) = (pitch.reach(), pitch.ball % STRIDE);
    let ends = [reach.iter().next(), reach.highest()].map(|end| row(end.unwrap_or(pitch.ball)));
    let rests = (reach & pitch.fresh).len();
    let values = [
        row(pitch.ball) * STRIDE + column.min(usize::from(pitch.rules.width()) - column),
        row(pitch.ball) * ROWS + ends[0].min(ends[1]),
        row(pitch.ball) * ROWS + ends[0].max(ends[1]),
        steps.min(MAX_COUNTED),
        rests.min(MAX_COUNTED) * 8 + (reach.len() - rests).div_ceil(3).min(7),
    ];
    numbered(SIZES, values)
}
