//! The strongest bot's advice to someone who plays alone.

use std::sync::Arc;

use gridhall_bots::Bot;
use gridhall_protocol::Message;
use tokio_util::task::AbortOnDropHandle;

use crate::archive::game_view;
use crate::bots::{BotReply, BotRequest, BotTask, Bots, MAX_THINKING_TIME};
use crate::players::Connection;
use crate::rooms::state::Room;

/// A hint being worked on. Dropping it cancels the work.
pub(super) struct Hint {
    _task: AbortOnDropHandle<()>,
}

impl Hint {
    /// Sends `asker` the best turn in the room's position, once it is found.
    pub(super) fn start(room: &Room, asker: Arc<Connection>, bots: &Bots) -> Hint {
        let (code, epoch, game) = (room.code(), room.epoch(), room.game().clone());
        let task =
            BotTask::Turn(Bot::named("max", game.spec()).expect("every game has the levels"));
        let mut job = bots.ask(BotRequest { game: game.clone(), task, within: MAX_THINKING_TIME });
        let task = tokio::spawn(async move {
            if let Ok(BotReply::Turn(moves)) = (&mut job.answer).await {
                let (ply, advice) = (game.plies().len(), game_view::advice(game, moves));
                asker.send(&Message::Hint { code, epoch, ply, advice });
            }
        });
        Hint { _task: AbortOnDropHandle::new(task) }
    }
}
