//! Halma: a race measured by the distance to go, with a search of its own for the finish.

mod distance;
mod features;
mod finish;
mod jumps;
mod learner;
mod player;
#[cfg(test)]
mod tests;

pub(crate) use player::Halma;
