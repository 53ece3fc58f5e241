//! Rebuilding a game from its list of moves.

use crate::{Game, MoveError, PositionError, Spec};

/// Why a start position and a list of moves do not make a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReplayError {
    /// The start position is refused.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// A move is refused.
    #[error("move {number}: {cause}")]
    Move {
        /// Its place in the list, from 1.
        number: usize,
        /// What the rules say.
        cause: MoveError,
    },
}

impl Game {
    /// The game after `moves`, played from the position `start` or from the standard start.
    ///
    /// ```
    /// use gridhall_games::Game;
    ///
    /// let spec = "caro".parse()?;
    /// assert_eq!(Game::replay(spec, None, ["h8", "i9"])?.plies().len(), 2);
    /// let error = Game::replay(spec, None, ["h8", "h8"]).unwrap_err();
    /// assert_eq!(error.to_string(), "move 2: h8 is already taken");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn replay(
        spec: Spec,
        start: Option<&str>,
        moves: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Game, ReplayError> {
        let mut game = Game::starting_at(spec, start)?;
        for (number, text) in (1..).zip(moves) {
            game.play(text.as_ref()).map_err(|cause| ReplayError::Move { number, cause })?;
        }
        Ok(game)
    }
}
