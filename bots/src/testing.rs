//! What the crate's tests share.

use gridhall_games::Game;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

/// Seeded games of random moves, played to the end.
pub(crate) fn random_games(spec: &str, count: u64) -> impl Iterator<Item = Game> + use<> {
    let start = Game::new(spec.parse().unwrap());
    (0..count).map(move |seed| {
        let (mut game, mut rng) = (start.clone(), SmallRng::seed_from_u64(seed));
        while let Some(text) = game.legal_moves().choose(&mut rng) {
            game.play(text).unwrap();
        }
        game
    })
}
