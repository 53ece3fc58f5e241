//! The classic bots: simple published strategies, the floor that the levels are measured against.

mod caro;
mod draughts;
mod halma;
mod random;
mod soccer;
#[cfg(test)]
mod tests;
mod timer;

use gridhall_games::{Game, Play, Position, Spec};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::Limits;
use timer::Timer;

/// One classic strategy.
pub(crate) struct Classic {
    pub(crate) name: &'static str,
    pub(crate) about: &'static str,
    /// A whole turn as canonical moves; empty if the game is over.
    pub(crate) choose: fn(&Game, Limits<'_>) -> Vec<String>,
}

/// A [`Classic`] whose strategy plays one family of games.
macro_rules! classic {
    ($name:literal, $family:ident, $strategy:expr, $about:literal) => {
        Classic {
            name: $name,
            about: $about,
            choose: |game, limits| match game {
                Game::$family(play) => turn(play, limits, $strategy),
                _ => Vec::new(),
            },
        }
    };
}

const RANDOM: Classic =
    Classic { name: "random", about: "Plays any legal move", choose: random::choose };

const CARO: &[Classic] = &[
    classic!("classic-1", Caro, caro::choose::<1>, "Counts runs of stones, one move ahead"),
    classic!("classic-2", Caro, caro::choose::<2>, "Counts runs of stones, two moves ahead"),
    classic!("classic-3", Caro, caro::choose::<3>, "Counts runs of stones, three moves ahead"),
    RANDOM,
];

const DRAUGHTS: &[Classic] = &[
    classic!("classic-1", Draughts, draughts::choose, "Takes the most, or moves to a safe square"),
    RANDOM,
];

const SOCCER: &[Classic] = &[
    classic!("classic-1", Soccer, soccer::choose::<1>, "Gains the most ground this turn"),
    classic!("classic-2", Soccer, soccer::choose::<2>, "Gains the most ground after your reply"),
    RANDOM,
];

const HALMA: &[Classic] = &[
    classic!("chain", Halma, halma::chain, "Builds a ladder and hops along it"),
    classic!("three-ply", Halma, halma::three_ply, "Gains the most ground over three moves"),
    classic!("kuovi", Halma, halma::kuovi, "Shortens its pieces' ways to the goal"),
    classic!("weighted", Halma, halma::weighted, "Weighs features, with weights bred by play"),
    RANDOM,
];

/// The classic bots that play this game.
pub(crate) fn all(spec: Spec) -> &'static [Classic] {
    match spec {
        Spec::Caro(_) => CARO,
        Spec::Draughts(_) => DRAUGHTS,
        Spec::Soccer(_) => SOCCER,
        Spec::Halma(_) => HALMA,
        _ => &[RANDOM],
    }
}

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    Spec::FAMILIES
        .iter()
        .flat_map(|family| family.parse())
        .flat_map(all)
        .map(|classic| classic.name)
}

/// Runs a strategy, which gets a position of its own and breaks its ties with the generator.
fn turn<P: Position, Moves: IntoIterator<Item = P::Move>>(
    play: &Play<P>,
    limits: Limits<'_>,
    strategy: fn(P, &Timer<'_>, &mut SmallRng) -> Moves,
) -> Vec<String> {
    if play.outcome().is_some() {
        return Vec::new();
    }
    let (timer, mut rng) = (Timer::start(limits), SmallRng::seed_from_u64(limits.seed));
    let mut position = play.position().clone();
    let moves = strategy(position.clone(), &timer, &mut rng).into_iter();
    let write = |mv| {
        let text = position.move_text(mv);
        position.play(mv);
        text
    };
    moves.map(write).collect()
}
