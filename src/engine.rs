//! `gridhall engine`

use std::io;

use gridhall_arena::Protocol;
use gridhall_bots::Bot;

use crate::usage::wrong_usage;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// gomocup (five in a row), hub (international draughts) or exec (any game)
    protocol: Protocol,
    /// A level (easy, medium, hard, max) or a classic bot
    #[arg(long, value_name = "NAME", default_value = "max")]
    bot: String,
    /// Makes its choice among near-equal moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if let Some(spec) = args.protocol.default_game() {
        Bot::named(&args.bot, spec).map_err(|cause| wrong_usage(format!("--bot: {cause}")))?;
    }
    let seed = args.seed.unwrap_or_else(rand::random);
    match args.protocol.serve(&args.bot, seed, io::stdin().lock(), io::stdout()) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        served => Ok(served?),
    }
}
