//! `gridhall best`

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::anyhow;
use gridhall_arena::{Entrant, Margins, Player};
use gridhall_bots::Limits;

use crate::position::PositionArgs;
use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// A level (easy, medium, hard, max), a classic bot, or gomocup:CMD, hub:CMD or exec:CMD
    #[arg(long, value_name = "NAME", default_value = "max")]
    bot: String,
    /// The longest it may think, in milliseconds
    #[arg(long, value_name = "N", default_value_t = 1000)]
    time_ms: u32,
    /// Makes its choice among near-equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let game = args.position.game()?;
    let entrant = Entrant::parse(&args.bot, game.spec())
        .map_err(|cause| wrong_usage(format!("--bot {cause}")))?;
    if let Some(outcome) = game.outcome() {
        anyhow::bail!("the game is over ({}), so there is no move to make", outcome.reason);
    }
    let stop = AtomicBool::new(false);
    let limits = Limits {
        time: Duration::from_millis(args.time_ms.into()),
        stop: &stop,
        seed: args.seed.unwrap_or_else(rand::random),
    };
    let mut player = Player::new(entrant, Margins::default());
    let turn = player.turn(&game, limits).map_err(|fault| anyhow!("{} {fault}", args.bot))?;
    println!("{}", turn.moves.join(" "));
    player.end_game();
    Ok(())
}
