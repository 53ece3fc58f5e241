//! The server from the outside: the real binary, real sockets and a real database.

#[path = "../common/mod.rs"]
mod common;

mod games;
