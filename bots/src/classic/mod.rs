//! The classic bots: simple published strategies, the floor that the levels are measured against.

mod random;

use gridhall_games::{Game, Spec};

use crate::Limits;

/// One classic strategy.
pub(crate) struct Classic {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// A whole turn as canonical moves; empty if the game is over.
    pub(crate) choose: fn(&Game, Limits<'_>) -> Vec<String>,
}

const RANDOM: Classic =
    Classic { name: "random", about: "Plays any legal move", choose: random::choose };

/// The classic bots that play this game.
pub(crate) fn all(_spec: Spec) -> &'static [Classic] {
    &[RANDOM]
}
