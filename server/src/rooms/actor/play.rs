//! Taking a seat, and what a seated player does to the game.

use std::sync::Arc;
use std::time::Duration;

use gridhall_games::Seat;
use gridhall_protocol::{ErrorCode, PlayerId, Refusal, Status};

use super::RoomActor;
use crate::limits::too_many;
use crate::players::Connection;
use crate::rooms::state::{Command, Decision, Event, Proposal};
use crate::store::Time;

/// How long a player's time is held after their move could not be stored.
const TIME_TO_RESEND: Duration = Duration::from_secs(10);

impl RoomActor {
    pub(super) async fn take_seat(
        &mut self,
        from: &Arc<Connection>,
        matched: bool,
        now: Time,
    ) -> Result<(), Refusal> {
        let seated = self.room().seat((&from.player()).into(), matched)?;
        self.refuse_if_blocked(from.id).await?;
        self.journal.stage(now, [seated]);
        let broadcasts = self.commit().await?;
        self.subscribers.admit(from, self.room().code());
        self.note_presence();
        self.tell(&broadcasts);
        Ok(())
    }

    /// Refuses a game between `player` and anyone seated here, if either blocks the other.
    async fn refuse_if_blocked(&self, player: PlayerId) -> Result<(), Refusal> {
        let others = self.journal.seating().players.into_iter().flatten();
        for other in others.filter(|&other| other != player) {
            if Box::pin(self.rooms.store.either_blocks(player, other)).await? {
                let message = "one of you has blocked the other, so you cannot play";
                return Err(Refusal::new(ErrorCode::NotAllowed, message));
            }
        }
        Ok(())
    }

    pub(super) async fn act(
        &mut self,
        from: &Arc<Connection>,
        epoch: Option<u32>,
        command: Command,
        now: Time,
    ) -> Result<(), Refusal> {
        let seat = self.require_seat(from).await?;
        if matches!(command, Command::Offer(_) | Command::Restart | Command::Pause(true)) {
            self.room_for_more()?;
            if self.room().status() == Status::Over && self.room().house_bot().is_some() {
                self.rooms.bot_game_limit(from.id)?;
            }
        }
        if let Command::Offer(Proposal::Rematch)
        | Command::Answer { what: Proposal::Rematch, accept: true } = command
        {
            self.refuse_if_blocked(from.id).await?;
        }
        match self.room().decide(seat, epoch, command, &self.context(now))? {
            Decision::Events(events) => {
                if matches!(events.last(), Some(Event::Offered { .. })) && !self.room().is_solo() {
                    self.share_of_offers(seat)?;
                    self.rooms.usage.offers.take(from.id).map_err(too_many("offers"))?;
                }
                let is_move = matches!(events[..], [Event::Moved(_)]);
                let stored = self.commit_at(now, events).await;
                if is_move {
                    self.excused_until[seat] = stored.is_err().then(|| now + TIME_TO_RESEND);
                }
                stored?;
            }
            Decision::RepeatMove(ply) => {
                from.outbox.send_json(&self.room().moved(ply, from.detail))
            }
            Decision::Unchanged => from.send(&self.view(from)),
        }
        Ok(())
    }

    /// Refuses a player whose offers might fill the room's history for their opponent.
    fn share_of_offers(&self, seat: Seat) -> Result<(), Refusal> {
        let most = self.rooms.limits.events_per_room / 10;
        if self.room().offers_made(seat) < most {
            return Ok(());
        }
        let message = format!("you have made {most} offers in this room; go on in a new one");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }
}
