//! Finds the weights of Halma's `weighted` bot by letting sets of weights play each other.
//!
//! Each generation plays a round robin on all five boards. The best few live on, and the rest are
//! replaced by their mutated children. The run is seeded, so it always prints the same weights.

#[path = "../src/classic/halma/race.rs"]
mod race;
#[path = "../src/classic/halma/weighted.rs"]
mod weighted;

use gridhall_games::halma::{Board, Rules};
use gridhall_games::{PerSeat, Position, Seat};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use race::Race;
use weighted::{WEIGHTS, Weights};

const POPULATION: usize = 16;
const SURVIVORS: usize = 4;
const GENERATIONS: u8 = 20;

fn main() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let mut population: Vec<Weights> =
        (0..POPULATION).map(|_| mutated([0.0; _], 1.0, rng)).collect();
    for generation in 1..=GENERATIONS {
        population = ranked(&population, rng);
        eprintln!("generation {generation}: {:.2?}", population[0]);
        for child in SURVIVORS..POPULATION {
            let parents = [(); 2].map(|()| population[rng.random_range(0..SURVIVORS)]);
            let mixed = std::array::from_fn(|i| parents[rng.random_range(0..2)][i]);
            population[child] = mutated(mixed, 0.5 * 0.9f32.powi(generation.into()), rng);
        }
    }
    let lead = (0..20).map(|_| lead(&population[0], &WEIGHTS, rng)).sum::<i32>();
    eprintln!("wins less losses in 200 games against the weights in use: {lead}");
    println!("{:.2?}", population[0]);
}

/// Scaled so that the largest is 1, since only their ratios matter.
fn mutated(weights: Weights, reach: f32, rng: &mut SmallRng) -> Weights {
    let weights = weights.map(|weight| weight + rng.random_range(-reach..reach));
    let largest = weights.iter().fold(f32::EPSILON, |largest, weight| largest.max(weight.abs()));
    weights.map(|weight| weight / largest)
}

/// The best first.
fn ranked(population: &[Weights], rng: &mut SmallRng) -> Vec<Weights> {
    let mut standings: Vec<_> = population.iter().map(|&weights| (0, weights)).collect();
    for one in 0..population.len() {
        for other in 0..one {
            let lead = lead(&population[one], &population[other], rng);
            standings[one].0 += lead;
            standings[other].0 -= lead;
        }
    }
    standings.sort_by_key(|&(lead, _)| -lead);
    standings.into_iter().map(|(_, weights)| weights).collect()
}

/// The wins less the losses of `one`, from each seat on each board.
fn lead(one: &Weights, other: &Weights, rng: &mut SmallRng) -> i32 {
    let games = Rules::ALL.iter().copied().flat_map(|rules| Seat::BOTH.map(|seat| (rules, seat)));
    let play = |(rules, own)| {
        let sides = PerSeat::from_fn(|seat| if seat == own { one } else { other });
        winner(rules, sides, rng).map_or(0, |winner| if winner == own { 1 } else { -1 })
    };
    games.map(play).sum()
}

fn winner(rules: Rules, sides: PerSeat<&Weights>, rng: &mut SmallRng) -> Option<Seat> {
    let mut board = Board::start(rules);
    while board.outcome().is_none() {
        let race = Race::new(board, rng);
        board = race.after(race.choose(0, |race| weighted::choose(race, sides[race.seat]))?);
    }
    board.outcome()?.winner
}
