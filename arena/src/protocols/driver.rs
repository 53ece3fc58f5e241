use gridhall_bots::Limits;
use gridhall_games::Game;

use crate::fault::Fault;
use crate::process::{Deadline, Process};

/// The manager's end of a protocol, for one game with one process.
pub(crate) trait Driver: Send {
    /// Gets a new process ready to play.
    fn greet(&self, process: &mut Process, game: &Game, deadline: Deadline) -> Result<(), Fault>;

    /// Waits, off the engine's clock, until it can be asked again.
    fn settle(&self) {}

    /// At least one move for the side to move, in our notation and not yet checked.
    fn ask(
        &mut self,
        process: &mut Process,
        game: &Game,
        limits: Limits<'_>,
        deadline: Deadline,
    ) -> Result<Vec<String>, Fault>;

    /// What tells the engine to end.
    fn farewell(&self) -> &'static str;
}
