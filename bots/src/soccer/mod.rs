//! Paper soccer: whole turns as moves, with goals, dead ends and cut-offs found by reachability.

mod cues;
mod evaluation;
mod features;
mod learner;
mod pitch;
mod player;
#[cfg(test)]
mod tests;
mod turns;

pub(crate) use player::Soccer;
