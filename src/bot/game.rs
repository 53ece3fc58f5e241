//! One of the bot's games: its room, and the engine that thinks for it.

use std::time::Duration;

use gridhall_arena::Fault;
use gridhall_protocol::{OfferKind, Request};
use tokio::time::Instant;

use super::room::BotRoom;
use super::worker::{Job, JobResult, Worker};

/// The wait before a request that brought nothing is made again.
pub(super) const RETRY: Duration = Duration::from_secs(2);
/// How long a finished game waits for an offer of a rematch.
const REMATCH_WAIT: Duration = Duration::from_secs(60);

pub(super) struct BotGame {
    pub(super) room: BotRoom,
    pub(super) worker: Worker,
    /// A turn that waits for the answer to a draw offer, which playing it would decline.
    held_turn: Option<Vec<String>>,
    /// When to give up on a rematch, or on the new rating.
    pub(super) leave_at: Instant,
}

impl BotGame {
    pub(super) fn new(room: BotRoom, worker: Worker) -> BotGame {
        BotGame { room, worker, held_turn: None, leave_at: Instant::now() }
    }

    /// Takes the room as the server has sent it anew.
    pub(super) fn replace(&mut self, mut room: BotRoom) {
        if self.room.at == room.at {
            // The connection resends whatever of ours has not arrived.
            room.sent_until = self.room.sent_until;
        } else {
            self.cancel_thinking();
        }
        self.room = room;
    }

    /// Starts any thinking that is due, for at most `time`, and gives what is to be sent.
    pub(super) fn due_requests(&mut self, time: Duration) -> Vec<Request> {
        let room = &mut self.room;
        if !room.is_playing() {
            return Vec::new();
        }
        let mut requests = Vec::from_iter(room.answer(OfferKind::Takeback, !room.rated));
        if room.claim_at.is_some_and(|at| at <= Instant::now()) {
            room.claim_at = Some(Instant::now() + RETRY);
            requests.push(Request::Claim(room.at));
        }
        let time = room.time_for_turn(time);
        if room.offer == Some(OfferKind::Draw) {
            self.worker.start(Job::Draw(room.seat), &room.game, time / 4);
        } else if let Some(turn) = self.held_turn.take() {
            requests.extend(room.moves(turn));
        } else if room.needs_turn() {
            self.worker.start(Job::Turn, &room.game, time);
        }
        requests
    }

    /// Takes what the engine has come to, and gives any answer that is to be sent.
    pub(super) fn on_result(&mut self, result: JobResult) -> Result<Option<Request>, Fault> {
        match result {
            JobResult::Turn(turn) => self.held_turn = Some(turn?),
            JobResult::Draw { accept } => return Ok(self.room.answer(OfferKind::Draw, accept)),
        }
        Ok(None)
    }

    pub(super) fn end_game(&mut self) {
        self.cancel_thinking();
        self.worker.end_game();
        self.leave_at = Instant::now() + if self.room.rated { RETRY } else { REMATCH_WAIT };
    }

    /// A rated game's change follows its result at once, if it has one.
    pub(super) fn awaits_rating(&self) -> bool {
        self.room.rated && !self.room.has_new_rating && self.leave_at > Instant::now()
    }

    /// Whether its game is over, and no rematch is to be expected.
    pub(super) fn is_deserted(&self) -> bool {
        let room = &self.room;
        room.result.is_some() && (room.opponent_is_away || self.leave_at <= Instant::now())
    }

    fn cancel_thinking(&mut self) {
        self.worker.cancel();
        self.held_turn = None;
    }
}
