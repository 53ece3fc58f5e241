//! All that the client knows of particular games: a module for each, behind [`GameUi`].

mod caro;
mod draughts;
mod halma;
mod soccer;
#[cfg(test)]
mod tests;
mod ui;

use gridhall_games::{Game, Spec};
pub(crate) use ui::{GameUi, MoveInput, Route, Setting};

/// The one place that leads from a game to its module.
pub(crate) fn ui(game: &Game) -> &dyn GameUi {
    match game {
        Game::Caro(play) => play,
        Game::Draughts(play) => play,
        Game::Halma(play) => play,
        Game::Soccer(play) => play,
    }
}

/// Each family with its usual options.
pub(crate) fn families() -> Vec<Spec> {
    Spec::FAMILIES.iter().filter_map(|family| family.parse().ok()).collect()
}
