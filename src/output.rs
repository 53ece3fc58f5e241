//! Standard output, for commands whose output may be piped.

use std::io::{self, ErrorKind, Write};

/// Ends the program quietly once a reader such as `head` has seen enough.
pub(crate) struct Output;

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout().write(bytes).inspect_err(exit_if_closed)
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush().inspect_err(exit_if_closed)
    }
}

fn exit_if_closed(cause: &io::Error) {
    if cause.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
}
