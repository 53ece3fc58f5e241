//! The strongest bot's advice to someone who plays alone.

use std::sync::Arc;

use gridhall_bots::Bot;
use gridhall_protocol::Message;
use tokio_util::task::AbortOnDropHandle;

use crate::bots::{Answer, Bots, FULL_THOUGHT, Question, Topic};
use crate::connection::Connection;
use crate::depict;
use crate::room::Room;

/// A hint being thought about. Dropping it cancels the work.
pub(super) struct Hint {
    _task: AbortOnDropHandle<()>,
}

impl Hint {
    /// Sends `asker` the best turn in the room's position, once it is found.
    pub(super) fn start(room: &Room, asker: Arc<Connection>, bots: &Bots) -> Hint {
        let (code, epoch, game) = (room.code(), room.epoch(), room.game().clone());
        let topic = Topic::Turn(Bot::named("max", game.spec()).expect("every game has the levels"));
        let mut thought = bots.ask(Question { game: game.clone(), topic, within: FULL_THOUGHT });
        let task = tokio::spawn(async move {
            if let Ok(Answer::Turn(moves)) = (&mut thought.answer).await {
                let (ply, advice) = (game.plies().len(), depict::advice(game, moves));
                asker.send(&Message::new_hint(code, epoch, ply, advice));
            }
        });
        Hint { _task: AbortOnDropHandle::new(task) }
    }
}
