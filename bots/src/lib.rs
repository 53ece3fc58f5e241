//! Gridhall's bots: search, evaluation, levels and the classic strategies. No async, no network.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_games::{Game, Seat, Spec};
use rand::rngs::SmallRng;
use rand::{SeedableRng, seq::IndexedRandom};

/// A named opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bot {
    name: &'static str,
    about: &'static str,
}

/// No bot of that name plays the game. The message lists those that do.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownBot(String);

impl Bot {
    /// The bots that play this game, the levels first.
    pub fn all(_spec: Spec) -> Vec<Bot> {
        vec![Bot { name: "random", about: "Plays any legal move" }]
    }

    /// The bot of this name that plays this game.
    pub fn named(name: &str, spec: Spec) -> Result<Bot, UnknownBot> {
        let all = Bot::all(spec);
        all.iter().copied().find(|bot| bot.name.eq_ignore_ascii_case(name)).ok_or_else(|| {
            let names: Vec<_> = all.iter().map(|bot| bot.name).collect();
            let (family, names) = (spec.family(), names.join(", "));
            UnknownBot(format!("no bot of that name plays {family}; the bots are {names}"))
        })
    }

    /// What it is chosen by.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// One line on how it plays.
    pub fn about(self) -> &'static str {
        self.about
    }
}

/// The bounds of one piece of thinking.
#[derive(Clone, Copy, Debug)]
pub struct Limits<'a> {
    /// The longest it may take.
    pub time: Duration,
    /// Set from another thread to get an answer at once.
    pub stop: &'a AtomicBool,
    /// Chooses among near-equal moves.
    pub seed: u64,
}

/// What a thread thinks with. It serves any bot and game in turn.
#[derive(Debug, Default)]
pub struct Brain {}

impl Brain {
    /// A whole turn for the side to move, as canonical moves; empty if the game is over.
    pub fn choose(&mut self, _bot: Bot, game: &Game, limits: Limits<'_>) -> Vec<String> {
        let mut rng = SmallRng::seed_from_u64(limits.seed);
        let (mut game, seat, mut turn) = (game.clone(), game.turn(), Vec::new());
        while game.turn() == seat
            && let Some(text) = game.legal_moves().choose(&mut rng)
            && game.play(text).is_ok()
        {
            turn.push(text.clone());
        }
        turn
    }

    /// Whether the bot in `seat` takes a draw now, whoever is to move.
    pub fn accepts_draw(
        &mut self,
        _bot: Bot,
        _game: &Game,
        _seat: Seat,
        _limits: Limits<'_>,
    ) -> bool {
        true
    }
}
