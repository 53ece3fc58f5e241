//! The speed of International draughts' move generator: `cargo bench -p gridhall-games`.

use std::hint::black_box;
use std::time::Instant;

use gridhall_games::draughts::{Board, Rules};
use gridhall_games::{Position, perft};

const DEPTH: u32 = 9;
const RUNS: usize = 7;

fn main() {
    let start = Board::start(Rules::International);
    let mut rates = [(); RUNS].map(|()| {
        let began = Instant::now();
        perft(black_box(&start), DEPTH) as f64 / began.elapsed().as_secs_f64() / 1e6
    });
    rates.sort_by(f64::total_cmp);
    let (least, median, most) = (rates[0], rates[RUNS / 2], rates[RUNS - 1]);
    println!(
        "perft {DEPTH}: {median:.0}M leaves a second (from {least:.0} to {most:.0} in {RUNS} runs)"
    );
}
