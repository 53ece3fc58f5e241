//! The terminal client, played as a person would: the real binary, keys in and a screen out.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;
mod offline;
mod online;
mod pty;
