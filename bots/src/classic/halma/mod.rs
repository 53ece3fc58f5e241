//! Halma's classic bots. They share their first moves and their way of filling the last holes, and
//! differ in the race between.

mod chain;
mod kuovi;
mod race;
mod three_ply;
mod weighted;

use gridhall_games::halma::{Board, Move};
use rand::rngs::SmallRng;

use super::timer::Timer;
use race::Race;

pub(super) fn chain(board: Board, _: &Timer<'_>, rng: &mut SmallRng) -> Option<Move> {
    Race::new(board, rng).choose(2, chain::choose)
}

pub(super) fn three_ply(board: Board, timer: &Timer<'_>, rng: &mut SmallRng) -> Option<Move> {
    Race::new(board, rng).choose(4, |race| three_ply::choose(race, timer))
}

pub(super) fn kuovi(board: Board, timer: &Timer<'_>, rng: &mut SmallRng) -> Option<Move> {
    Race::new(board, rng).choose(6, |race| kuovi::choose(race, timer))
}

pub(super) fn weighted(board: Board, _: &Timer<'_>, rng: &mut SmallRng) -> Option<Move> {
    Race::new(board, rng).choose(0, |race| weighted::choose(race, &weighted::WEIGHTS))
}
