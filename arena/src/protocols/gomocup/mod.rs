//! The Gomocup protocol, as <https://plastovicka.github.io/protocl2en.htm> defines it.

mod engine;
mod manager;
mod notation;
mod swap2;

use gridhall_games::Spec;

pub(super) use engine::serve;
pub(super) use manager::Manager;

/// Whether the protocol can describe this game.
pub(super) fn plays(spec: Spec) -> bool {
    matches!(spec, Spec::Caro(rules) if rules.win() == 5)
}
