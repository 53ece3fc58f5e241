//! A house bot's seat: what it has to do next, and the commands that it answers with.

use std::time::Duration;

use gridhall_bots::Bot;
use gridhall_games::Seat;
use gridhall_protocol::Status;

use crate::bots::{Answer, Bots, FULL_THOUGHT, Question, Thought, Topic};
use crate::room::{Command, Proposal, Room};
use crate::uptime::Time;

/// What a bot owes. Each names the moment, so that a thought about another one is dropped.
#[derive(Clone, Copy, PartialEq)]
enum Duty {
    Move { epoch: u32, ply: usize },
    Answer { epoch: u32, ply: usize, what: Proposal },
}

#[derive(Default)]
pub(super) struct BotSeat {
    thinking: Option<(Duty, Thought)>,
}

fn duty(room: &Room, seat: Seat) -> Option<Duty> {
    let (epoch, ply) = (room.epoch(), room.game().plies().len());
    let to_move = room.status() == Status::Playing && room.game().turn() == seat;
    match room.offer() {
        Some((by, what)) if by != seat => Some(Duty::Answer { epoch, ply, what }),
        _ => (to_move && !room.is_paused()).then_some(Duty::Move { epoch, ply }),
    }
}

/// A share of the time left that lasts through a long game.
fn thinking_time(room: &Room, seat: Seat, now: Time) -> Duration {
    let share = |(left, increment): (Duration, Duration)| (left / 30 + increment / 2).min(left / 2);
    room.time_left(seat, now).map_or(FULL_THOUGHT, share).min(FULL_THOUGHT)
}

impl BotSeat {
    pub(super) fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Starts or cancels thinking to suit the room. Gives a command that needs no thought.
    pub(super) fn attend(&mut self, room: &Room, now: Time, bots: &Bots) -> Option<Command> {
        let (seat, name) = room.house_bot()?;
        let duty = duty(room, seat);
        self.thinking.take_if(|(current, _)| Some(*current) != duty);
        let duty = duty.filter(|_| self.thinking.is_none())?;
        let game = room.game().clone();
        // A stored game may name a bot that a later version has retired.
        let bot = Bot::named(name, game.spec()).unwrap_or_else(|_| Bot::all(game.spec())[0]);
        let topic = match duty {
            Duty::Move { .. } => Topic::Turn(bot),
            Duty::Answer { what: Proposal::Draw, .. } => Topic::Draw(seat),
            Duty::Answer { what, .. } => return Some(Command::Answer { what, accept: true }),
        };
        let within = thinking_time(room, seat, now);
        self.thinking = Some((duty, bots.ask(Question { game, topic, within })));
        None
    }

    /// The bot's commands, once it has thought; none if it failed to. Pends while it is idle.
    pub(super) async fn commands(&mut self) -> Vec<Command> {
        let Some((duty, thought)) = &mut self.thinking else { return std::future::pending().await };
        let commands = match ((&mut thought.answer).await, *duty) {
            (Ok(Answer::Turn(moves)), Duty::Move { ply, .. }) => {
                (ply..).zip(moves).map(|(ply, text)| Command::Move { ply, text }).collect()
            }
            (Ok(Answer::AcceptsDraw(accept)), Duty::Answer { what, .. }) => {
                vec![Command::Answer { what, accept }]
            }
            _ => Vec::new(),
        };
        self.thinking = None;
        commands
    }
}
