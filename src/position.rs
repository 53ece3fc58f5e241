//! The flags that name a position.

use gridhall_games::{Game, ReplayError, Spec};

use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct PositionArgs {
    /// The game and its options, such as caro:size=9 or draughts:rules=english
    #[arg(long, value_name = "SPEC")]
    game: Spec,
    /// Start from this position instead of the standard one
    #[arg(long)]
    position: Option<String>,
    /// Moves to play first, separated by spaces
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
}

impl PositionArgs {
    pub(crate) fn game(&self) -> anyhow::Result<Game> {
        let game = Game::replay(self.game, self.position.as_deref(), self.moves.split_whitespace());
        game.map_err(|cause| match cause {
            ReplayError::Position(_) => wrong_usage(format!("--position: {cause}")),
            ReplayError::Move { .. } => wrong_usage(format!("--moves, {cause}")),
        })
    }
}
