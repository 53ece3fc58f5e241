//! The Gomocup protocol, as <https://plastovicka.github.io/protocl2en.htm> defines it.

mod brain;
mod manager;
mod notation;

pub(super) use brain::serve;
pub(super) use manager::Manager;
