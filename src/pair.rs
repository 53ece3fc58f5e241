//! `gridhall pair`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use gridhall_games::record;
use gridhall_pairing::{Bye, swiss, trf};

use crate::input::read_input;
use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A FIDE tournament report file (TRF) with the rounds so far; - is standard input
    file: PathBuf,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let unreadable = || format!("cannot read {}", args.file.display());
    let bytes = read_input(&args.file).with_context(unreadable)?;
    let text = record::decode(&bytes).with_context(unreadable)?;
    let report = trf::read(&text).with_context(unreadable)?;
    let round = swiss::pair(&report.tournament, &report.options)
        .with_context(|| format!("cannot pair round {}", report.tournament.rounds.len() + 1))?;

    let games = round.pairings.iter().map(|it| format!("{} {}\n", it.white, it.black));
    let bye = round.byes.iter().filter(|(_, bye)| *bye == Bye::Allocated);
    let boards: Vec<String> = games.chain(bye.map(|(player, _)| format!("{player} 0\n"))).collect();
    write!(Output, "{}\n{}", boards.len(), boards.concat()).context("cannot write the pairings")
}
