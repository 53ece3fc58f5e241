//! Draughts: captures searched to the end, and an evaluation of material, placement and freedom.

mod evaluation;
mod features;
mod learner;
mod player;
#[cfg(test)]
mod tests;

pub(crate) use player::Draughts;
