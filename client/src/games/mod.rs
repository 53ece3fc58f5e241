//! All that the client knows of particular games: a module for each, behind [`GameUi`].

mod caro;
mod draughts;
mod halma;
mod placement;
mod soccer;
#[cfg(test)]
mod tests;
mod ui;

pub(crate) use gridhall_games::soccer::ARROWS;
use gridhall_games::{Game, Spec};
pub(crate) use placement::{Piece, Placement, SetUp};
pub(crate) use ui::{Choice, GameUi, MoveInput, Route, Setting, numbered_player};

/// The one place that leads from a game to its module.
pub(crate) fn ui(game: &Game) -> &dyn GameUi {
    match game {
        Game::Caro(play) => play,
        Game::Draughts(play) => play,
        Game::Halma(play) => play,
        Game::Soccer(play) => play,
    }
}

/// Each family with the options that the set-up begins with.
pub(crate) fn families() -> Vec<Spec> {
    let preset = |spec| ui(&Game::new(spec)).preset().map_or(Ok(spec), str::parse);
    Spec::FAMILIES.iter().filter_map(|family| family.parse().and_then(preset).ok()).collect()
}
