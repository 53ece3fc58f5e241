//! One move ahead, over a weighted sum of features.

use gridhall_games::Cell;
use gridhall_games::halma::{Move, Rules};

use super::race::Race;

/// A weight for each of [`features`].
pub(super) type Weights = [f32; 8];

/// Printed by `cargo run --release -p gridhall-bots --example breed_weights`.
pub(super) const WEIGHTS: Weights = [0.84, 0.34, 0.61, 0.44, -0.76, 0.29, 0.64, -1.00];

/// Only moves that gain ground are weighed, so that any weights finish the race.
pub(super) fn choose(race: &Race, weights: &Weights) -> Option<Move> {
    let worth = |mv| features(race, mv).iter().zip(weights).map(|(x, w)| x * w).sum::<f32>();
    let forward = race.moves.iter().filter(|&&mv| race.advance(race.seat, mv) > 0);
    let weighed = forward.map(|&mv| (worth(mv), mv));
    weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, mv)| mv)
}

fn features(race: &Race, mv: Move) -> Weights {
    let (seat, after) = (race.seat, race.after(mv));
    let pieces = race.board.pieces(seat);
    let to_go = |cell| race.to_go(seat, cell);
    let mean = pieces.iter().map(|&piece| to_go(piece)).sum::<i32>() as f32 / pieces.len() as f32;
    let rear = |pieces: &[Cell]| pieces.iter().map(|&piece| to_go(piece)).max().unwrap_or(0);
    let off_centre = |cell: Cell| match race.rules {
        Rules::Pomppis => cell.column.abs_diff(race.rules.turned(cell).column) / 2,
        _ => cell.column.abs_diff(cell.row),
    };
    [
        // The ground gained.
        race.advance(seat, mv) as f32,
        // How far the piece was behind the others.
        to_go(mv.from()) as f32 - mean,
        // How far the rear comes up.
        (rear(pieces) - rear(after.pieces(seat))) as f32,
        // How much nearer the piece comes to the middle line.
        f32::from(off_centre(mv.from())) - f32::from(off_centre(mv.to())),
        // Whether it leaves home, and whether it arrives.
        f32::from(race.board.at_home(seat)) - f32::from(after.at_home(seat)),
        f32::from(after.arrived(seat)) - f32::from(race.board.arrived(seat)),
        // Our best next move, and theirs.
        race.best_advance(&after, seat) as f32,
        race.best_advance(&after, !seat) as f32,
    ]
}
