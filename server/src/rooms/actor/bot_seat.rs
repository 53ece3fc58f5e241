//! A house bot's seat: what it has to do next, and the commands that it answers with.

use gridhall_bots::{Bot, thinking_time};
use gridhall_games::Seat;
use gridhall_protocol::Status;

use crate::bots::{BotJob, BotReply, BotRequest, BotTask, Bots, MAX_THINKING_TIME};
use crate::rooms::state::{Command, Proposal, Room};
use crate::store::Time;

/// What a bot owes. Each names the moment, so that a job for another one is dropped.
#[derive(Clone, Copy, PartialEq)]
enum BotAction {
    Move { epoch: u32, ply: usize },
    Answer { epoch: u32, ply: usize, what: Proposal },
}

#[derive(Default)]
pub(super) struct BotSeat {
    thinking: Option<(BotAction, BotJob)>,
}

fn action(room: &Room, seat: Seat) -> Option<BotAction> {
    let (epoch, ply) = (room.epoch(), room.game().plies().len());
    let to_move = room.status() == Status::Playing && room.game().turn() == seat;
    match room.offer() {
        Some((by, what)) if by != seat => Some(BotAction::Answer { epoch, ply, what }),
        _ => (to_move && !room.is_paused()).then_some(BotAction::Move { epoch, ply }),
    }
}

impl BotSeat {
    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Starts or cancels thinking to suit the room. Gives a command that needs no thinking.
    pub(super) fn poll(&mut self, room: &Room, now: Time, bots: &Bots) -> Option<Command> {
        let (seat, name) = room.house_bot()?;
        let action = action(room, seat);
        self.thinking.take_if(|(current, _)| Some(*current) != action);
        let action = action.filter(|_| self.thinking.is_none())?;
        let game = room.game().clone();
        // A stored game may name a bot that a later version has retired.
        let bot = Bot::named(name, game.spec()).unwrap_or_else(|_| Bot::all(game.spec())[0]);
        let task = match action {
            BotAction::Move { .. } => BotTask::Turn(bot),
            BotAction::Answer { what: Proposal::Draw, .. } => BotTask::Draw(seat),
            BotAction::Answer { what, .. } => return Some(Command::Answer { what, accept: true }),
        };
        let share =
            room.time_left(seat, now).map(|(left, increment)| thinking_time(left, increment));
        let within = share.map_or(MAX_THINKING_TIME, |share| share.min(MAX_THINKING_TIME));
        self.thinking = Some((action, bots.ask(BotRequest { game, task, within })));
        None
    }

    /// The bot's commands, once it has thought; none if it failed to. Pends while it is idle.
    pub(super) async fn commands(&mut self) -> Vec<Command> {
        let Some((action, job)) = &mut self.thinking else { return std::future::pending().await };
        let commands = match ((&mut job.answer).await, *action) {
            (Ok(BotReply::Turn(moves)), BotAction::Move { ply, .. }) => {
                (ply..).zip(moves).map(|(ply, text)| Command::Move { ply, text }).collect()
            }
            (Ok(BotReply::AcceptsDraw(accept)), BotAction::Answer { what, .. }) => {
                vec![Command::Answer { what, accept }]
            }
            _ => Vec::new(),
        };
        self.thinking = None;
        commands
    }
}
