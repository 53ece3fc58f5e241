//! Paper soccer: whole turns as moves, with goals, dead ends and cut-offs found by reachability.

mod evaluation;
mod features;
mod learner;
mod move_features;
mod pitch;
mod player;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use player::Soccer;
