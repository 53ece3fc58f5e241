//! The server from the outside: the real binary, real sockets and a real database.

#[path = "../common/mod.rs"]
mod common;

mod access;
mod bad_input;
mod chat;
mod claims;
mod clocks;
mod connections;
mod crashes;
mod damage;
mod database;
mod deadlines;
mod faults;
mod games;
mod limits;
mod matching;
mod operating;
mod races;
mod set_up;
mod sharing;
