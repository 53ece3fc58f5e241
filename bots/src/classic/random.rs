//! Any legal move, in any game.

use gridhall_games::Game;
use rand::rngs::SmallRng;
use rand::{SeedableRng, seq::IndexedRandom};

use crate::Limits;

pub(super) fn choose(game: &Game, limits: Limits<'_>) -> Vec<String> {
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
