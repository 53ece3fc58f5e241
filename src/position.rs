//! The flags that name a position.

use gridhall_games::{Game, Spec};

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
        let mut game = Game::starting_at(self.game, self.position.as_deref())
            .map_err(|cause| wrong_usage(format!("--position: {cause}")))?;
        for (number, text) in (1..).zip(self.moves.split_whitespace()) {
            game.play(text)
                .map_err(|cause| wrong_usage(format!("--moves, move {number}: {cause}")))?;
        }
        Ok(game)
    }
}
