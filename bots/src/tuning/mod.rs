//! Learning a game's network from the bot's games against itself.

mod adam;
mod model;
mod policy;
mod samples;
mod self_play;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::Arc;
use std::thread;

use gridhall_games::{Game, Spec};
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::network::{Learner, MAX_BLOCKS, Network, WIDTH, WeightsError};
use crate::with_player::with_player;
use model::Model;
use policy::MovePolicy;
use samples::Samples;
use self_play::play_game;

/// The most positions fitted to in a round, for each new one.
const PASSES: usize = 6;

/// A network being learned, a round at a time. The same seed and rounds give the same weights.
///
/// ```
/// use std::num::NonZero;
///
/// use gridhall_bots::Tuning;
///
/// let spec = "draughts:rules=english".parse()?;
/// let mut tuning = Tuning::new(spec, None, 1)?;
/// assert!(tuning.round(4, 10, 1.0, NonZero::<usize>::MIN).positions > 0);
/// let file = tuning.weights("four short games");
/// assert!(Tuning::new(spec, Some(&file), 2).is_ok());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Tuning {
    spec: Spec,
    model: Model,
    policy: MovePolicy,
    /// The network that plays the next round's games. The hand-made evaluation plays the very
    /// first.
    player: Option<Arc<Network>>,
    earlier_commands: Vec<String>,
    /// The samples of the later rounds.
    rounds: VecDeque<Samples>,
    played: usize,
    rng: SmallRng,
}

/// How a round went.
#[derive(Clone, Copy, Debug)]
pub struct Round {
    /// The positions that its games gave.
    pub positions: usize,
    /// The root mean square error of their expected scores, before they were fitted to.
    pub error_before: f32,
    /// And after.
    pub error_after: f32,
}

impl Tuning {
    /// A network's width is a multiple of the first of these, up to the last.
    pub const WIDTHS: [usize; 2] = [WIDTH, MAX_BLOCKS * WIDTH];

    /// Starts afresh, or from the weights file `from`.
    pub fn new(spec: Spec, from: Option<&[u8]>, seed: u64) -> Result<Tuning, WeightsError> {
        let shape = with_player!(&Game::new(spec), player => player.shape());
        if shape.features == 0 {
            return Err(WeightsError::NoNetwork);
        }
        let read = |file| with_player!(&Game::new(spec), player => player.read_network(file));
        let mut player = from.map(read).transpose()?;
        player.iter_mut().for_each(|old| old.move_features.resize(shape.move_features, 0));
        let mut rng = SmallRng::seed_from_u64(seed);
        Ok(Tuning {
            spec,
            model: player.as_ref().map_or_else(|| Model::random(shape, &mut rng), Model::of),
            policy: MovePolicy::new(
                player.as_ref().map_or(&vec![0; shape.move_features], |old| &old.move_features),
            ),
            earlier_commands: player.as_ref().map_or(Vec::new(), |old| old.commands.clone()),
            player: player.map(Arc::new),
            rounds: VecDeque::new(),
            played: 0,
            rng,
        })
    }

    /// Makes the network sum each view into at least `width` numbers, as far as
    /// [`Tuning::WIDTHS`] allows.
    pub fn widen(&mut self, width: usize) {
        self.model.widen(width.div_ceil(WIDTH).min(MAX_BLOCKS), &mut self.rng);
    }

    /// Plays `games` games at `nodes` positions a turn, and fits the network to the later three
    /// quarters of all the rounds. `pace`, from 0 to 1, is how boldly it changes.
    pub fn round(&mut self, games: usize, nodes: u64, pace: f32, jobs: NonZero<usize>) -> Round {
        let mut samples = self.play(games, nodes, jobs);
        self.policy.fit(&std::mem::take(&mut samples.choices), pace);
        let (positions, error_before) = (samples.len(), self.model.error(&samples));
        self.played += 1;
        self.rounds.push_front(samples);
        self.rounds.truncate(2 + self.played * 3 / 4);
        let rounds: Vec<_> = self.rounds.iter().filter(|round| round.len() > 0).collect();
        // With only a few rounds of samples, more passes would overfit.
        self.model.fit(&rounds, PASSES.min(1 + rounds.len()) * positions, pace, &mut self.rng);
        self.player = Some(Arc::new(self.network()));
        Round { positions, error_before, error_after: self.model.error(&self.rounds[0]) }
    }

    /// The weights file, which records `command` as what made it.
    pub fn weights(&self, command: &str) -> Vec<u8> {
        let mut network = self.network();
        network.commands.extend(command.lines().filter(|line| !line.is_empty()).map(String::from));
        network.write()
    }

    fn network(&self) -> Network {
        self.model.rounded(self.earlier_commands.clone(), self.policy.rounded())
    }

    fn play(&mut self, games: usize, nodes: u64, jobs: NonZero<usize>) -> Samples {
        let seeds: Vec<u64> = (0..games).map(|_| self.rng.random()).collect();
        let (start, network) = (Game::new(self.spec), self.player.as_ref());
        let play = |seeds: &[u64]| {
            let (mut samples, start) = (Samples::default(), start.clone());
            for &seed in seeds {
                with_player!(&start, player => play_game(player, network, nodes, seed, &mut samples));
            }
            samples
        };
        thread::scope(|scope| {
            let shares = seeds.chunks(games.div_ceil(jobs.get()).max(1));
            let threads: Vec<_> = shares.map(|share| scope.spawn(|| play(share))).collect();
            let played = threads.into_iter().map(|thread| thread.join().expect("self-play failed"));
            played.reduce(Samples::followed_by).unwrap_or_default()
        })
    }
}
