//! `gridhall perft`

use std::io::Write;

use crate::output::Output;
use crate::position::PositionArgs;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    position: PositionArgs,
    /// How many moves each sequence has
    #[arg(long, value_parser = clap::value_parser!(u32).range(..=1000))]
    depth: u32,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    Ok(writeln!(Output, "{}", args.position.game()?.perft(args.depth))?)
}
