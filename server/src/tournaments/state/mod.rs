//! A tournament as a pure state machine, with no socket, task or database in it.
//!
//! [`Tournament::decide`] turns a command into events or a refusal, and [`Tournament::apply`] turns
//! the state and an event into the next state. [`Tournament::settle`] adds the games that follow.

mod apply;
mod arena;
mod command;
mod corrections;
mod entries;
mod event;
mod games;
mod queries;
mod rounds;
mod settings;
mod standings;
#[cfg(test)]
mod tests;
mod view;

pub(super) use apply::Tournament;
pub(crate) use command::Command;
pub(super) use event::{BoardRef, Entry, Event};
pub(super) use settings::Settings;
pub(super) use view::{People, View};
