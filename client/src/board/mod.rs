//! Pictures of the games, as large as fits and never stretched: a square is twice as many columns
//! as it is rows.

mod caro;
mod grid;
mod picture;
mod pieces;
mod scene;
mod soccer;
mod sprite;

use gridhall_games::Game;
pub(crate) use picture::Picture;
pub(crate) use pieces::emblem;
use ratatui::layout::Size;
pub(crate) use scene::{Hints, Scene};

/// The largest picture that fits in `room`, or the smallest there is.
pub(crate) fn paint(scene: &Scene, room: Size) -> Picture {
    match scene.game {
        Game::Caro(play) => caro::paint(scene, play.position(), room).padded(room),
        Game::Draughts(play) => pieces::paint_draughts(scene, play.position(), room).padded(room),
        Game::Halma(play) => pieces::paint_halma(scene, play.position(), room).padded(room),
        Game::Soccer(play) => soccer::paint(scene, play.position(), room),
        _ => unreachable!("every game has its arm"),
    }
}
