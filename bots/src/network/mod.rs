//! The small network that `max` evaluates with, where it has one for the game.
//!
//! A game describes a position as two views, each a list of features. A view's features are summed
//! into blocks of [`WIDTH`] numbers, and both sums feed one hidden layer. All of it is whole numbers,
//! so every machine gets the same score.

mod accumulator;
mod built_in;
mod file;
mod learner;
mod row;
#[cfg(test)]
mod tests;
mod vectors;
mod weights;

pub(crate) use accumulator::Accumulator;
pub(crate) use built_in::built_in;
pub use file::WeightsError;
pub(crate) use learner::{Learner, NetworkShape, Views, numbered};
pub(crate) use row::{HIDDEN, POLICY_ONE, Row, SUM_ONE, WEIGHT_ONE, WIDTH};
pub(crate) use vectors::vectorised;
pub(crate) use weights::{Block, Feature, MAX_BLOCKS, NO_FEATURE, Network};
