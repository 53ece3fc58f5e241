//! `gridhall completions`

use std::io::Write;

use clap_complete::Shell;

use crate::output::Output;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(crate) fn run(args: Args, mut cli: clap::Command) -> anyhow::Result<()> {
    // `generate` panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "gridhall", &mut script);
    Ok(Output.write_all(&script)?)
}
