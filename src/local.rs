//! The server that the terminal client runs inside its own process.
