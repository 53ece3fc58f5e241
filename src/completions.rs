//! `gridhall completions`

use std::io::{self, Write};

use clap_complete::Shell;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub(crate) fn run(args: Args, mut cli: clap::Command) -> anyhow::Result<()> {
    // `generate` panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli, "gridhall", &mut script);
    match io::stdout().write_all(&script) {
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        written => Ok(written?),
    }
}
