//! One game of the bot against itself, and what its positions turned out to be worth.

use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, SeedableRng};

use super::samples::{Choice, Samples};
use crate::assessment::expected;
use crate::level::Effort;
use crate::network::{Learner, Network, POLICY_ONE, Views};
use crate::search::score::is_proven;
use crate::search::{Budget, Candidate, RootMove, Score, Search, SearchResult, TranspositionTable};

/// A game begins with up to this many random turns.
const RANDOM_TURNS: usize = 8;
/// How often a side that is sure to win plays a random move. A search must judge bad lines as well
/// as good ones, and a game stays close if it is mostly the leader that plays them.
const EXPLORATION_RATE: f32 = 0.12;
/// How much of a position's worth comes from the rest of the game, and not from its own search.
const TD_LAMBDA: f32 = 0.7;

/// How many moves are searched, where their order is learned.
const LIKELIEST: usize = 14;

/// A turn of the game.
struct Step {
    /// The samples of its position and of the mirror image. There are none if it was not quiet.
    samples: Range<usize>,
    /// The expected score that the search gave, unless it saw to the end.
    searched: Option<f32>,
    /// Whether a random move was played in place of the best.
    explored: bool,
}

pub(super) fn play_game<P: Learner>(
    player: &mut P,
    network: Option<&Arc<Network>>,
    nodes: u64,
    seed: u64,
    samples: &mut Samples,
) {
    if let Some(network) = network {
        player.set_network(Arc::clone(network));
    }
    let (rng, stop) = (&mut SmallRng::seed_from_u64(seed), AtomicBool::new(false));
    let (lead, random_turns) = (player.scale().lead, rng.random_range(2..=RANDOM_TURNS));
    let leads = |score: Score| score as f32 / lead as f32;
    let (mut table, mut steps, mut views) =
        (TranspositionTable::new(1 << 17), Vec::new(), Views::default());
    let images: &[bool] = if P::HAS_MIRROR { &[false, true] } else { &[false] };
    if let Some(&first) = player.first_moves().choose(rng) {
        player.play(first);
    }
    let mut turns = 0..;
    let end = loop {
        let budget = &mut Budget::new(Duration::MAX, &stop);
        if let Some(terminal_score) = player.terminal_score() {
            break player.margin(terminal_score, budget);
        }
        let mut moves = Vec::new();
        player.generate(&mut moves);
        moves.shuffle(rng);
        let any = moves[0].mv;
        if turns.next() < Some(random_turns) {
            player.play(any);
            continue;
        }
        let first = samples.len();
        for &mirrored in images.iter().filter(|_| !player.is_forced()) {
            views.iter_mut().for_each(Vec::clear);
            let estimate = player.write_features(&mut views, mirrored);
            samples.add(&views, leads(estimate));
        }
        let mut step = Step { samples: first..samples.len(), searched: None, explored: false };
        let mut mv = any;
        if let Some(planned) = player.plan(0, budget) {
            mv = planned;
        } else if moves.len() > 1 {
            let found = search(player, &moves, nodes, &mut table, rng, samples);
            step.searched = found.score.filter(|&s| !is_proven(s)).map(leads).map(expected);
            step.explored =
                step.searched.is_some_and(|it| rng.random::<f32>() < EXPLORATION_RATE * it * it);
            mv = if step.explored { any } else { found.mv };
        }
        player.play(mv);
        steps.push(step);
    };
    set_targets(&steps, expected(leads(end)), samples);
}

/// Finds the best of `moves`. Where the game has move features, it searches only the likeliest, and
/// records its choice as a policy sample.
fn search<P: Learner>(
    player: &mut P,
    moves: &[Candidate<P::Move>],
    nodes: u64,
    table: &mut TranspositionTable,
    rng: &mut SmallRng,
    samples: &mut Samples,
) -> SearchResult<P::Move> {
    let mut roots: Vec<_> =
        moves.iter().map(|&candidate| RootMove { candidate, noise: 0 }).collect();
    let mut searched = roots.len();
    if player.shape().move_features > 0 {
        roots.sort_by_cached_key(|root| rng.random_range(0..2 * POLICY_ONE) - root.candidate.rank);
        searched = searched.min(LIKELIEST);
    }
    table.resume(1);
    let stop = AtomicBool::new(false);
    let budget = &mut Budget::new(Duration::MAX, &stop);
    let found = Search::new(player, table, budget, Effort::FULL.options)
        .iterative_deepening(&mut roots[..searched], nodes);
    let mut move_features = Vec::new();
    roots.iter().for_each(|root| move_features.extend(player.move_features(root.candidate.mv)));
    if !move_features.is_empty()
        && found.score.is_some_and(|score| score > -3 * player.scale().lead)
    {
        samples.choices.push(Choice { move_features, moves: roots.len() });
    }
    found
}

/// Sets each position's target, from the `worth` of the game's end to the side to move there.
fn set_targets(steps: &[Step], mut worth: f32, samples: &mut Samples) {
    for step in steps.iter().rev() {
        worth = match step.searched {
            Some(searched) if step.explored => searched,
            Some(searched) => searched + TD_LAMBDA * (1.0 - worth - searched),
            None => 1.0 - worth,
        };
        for sample in step.samples.clone() {
            samples.set_target(sample, worth);
        }
    }
}
