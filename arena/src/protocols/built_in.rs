use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_bots::{Bot, Bounds, Engine, Iteration, Limits};
use gridhall_games::Game;
use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

/// The time for a turn when a manager names none.
pub(super) const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Our bot behind a protocol. It is known by name, since the manager chooses the game.
pub(super) struct BuiltInEngine {
    bot: String,
    pub(super) search: Engine,
    seeds: SmallRng,
}

impl BuiltInEngine {
    pub(super) fn new(engine: Engine, bot: &str, seed: u64) -> BuiltInEngine {
        let seeds = SmallRng::seed_from_u64(seed);
        BuiltInEngine { bot: bot.to_owned(), search: engine, seeds }
    }

    /// Makes the turns from here on follow from `seed`.
    pub(super) fn reseed(&mut self, seed: u64) {
        self.seeds = SmallRng::seed_from_u64(seed);
    }

    /// A whole turn, its moves parted by spaces, or why there is none.
    pub(super) fn turn(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
    ) -> Result<String, String> {
        self.turn_within(game, time, stop, Bounds::default(), None)
    }

    /// The same within `bounds` too, with a `report` after each depth.
    pub(super) fn turn_within(
        &mut self,
        game: &Game,
        time: Duration,
        stop: &AtomicBool,
        bounds: Bounds,
        report: Option<&dyn Fn(Iteration)>,
    ) -> Result<String, String> {
        if game.outcome().is_some() {
            return Err("the game is over".into());
        }
        let bot = Bot::named(&self.bot, game.spec()).map_err(|cause| cause.to_string())?;
        let limits = Limits { time, stop, seed: self.seeds.random() };
        Ok(self.search.choose_within(bot, game, limits, bounds, report).join(" "))
    }
}
