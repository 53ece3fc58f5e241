//! `gridhall engine`

use std::io;

use gridhall_arena::Protocol;
use gridhall_bots::Bot;

use crate::output::Output;
use crate::search_args::SearchArgs;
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
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    if let Some(spec) = args.protocol.default_game() {
        Bot::named(&args.bot, spec).map_err(|cause| wrong_usage(format!("--bot: {cause}")))?;
    }
    let seed = args.seed.unwrap_or_else(rand::random);
    let engine = args.search.engine(1);
    Ok(args.protocol.serve_with(engine, &args.bot, seed, io::stdin().lock(), Output)?)
}
