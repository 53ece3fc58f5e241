//! The queries about finished games.

mod games;
mod ratings;

pub(crate) use games::{StoredGame, add_game, erase_from_game, games_naming, remove_game};
