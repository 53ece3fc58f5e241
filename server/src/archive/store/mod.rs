//! The queries about finished games.

mod damaged;
mod games;
mod ratings;
mod stored_game;

pub(super) use damaged::read_game;
pub(super) use games::{GAME_COLUMNS, game_row, list_game, summary};
pub(crate) use games::{add_game, erase_from_game, games_naming, remove_game};
pub(crate) use ratings::read_glicko;
pub(super) use stored_game::{STORED_COLUMNS, StoredGame, StoredRow, stored_row};
