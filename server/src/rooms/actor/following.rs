//! Connections that come to a room and go from it.

use std::sync::Arc;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{ErrorCode, Message, PlayerId, Refusal, Status};

use super::RoomActor;
use crate::players::Connection;
use crate::rooms::state::Event;
use crate::store::Time;

impl RoomActor {
    /// Shows the room to a watcher or a returning player, who follows it from then on.
    pub(super) async fn enter(&mut self, from: &Arc<Connection>) -> Result<(), Refusal> {
        self.arrive(from).await?;
        from.send(&self.view(from));
        Ok(())
    }

    /// A player's command needs no `join` before it.
    pub(super) async fn require_seat(&mut self, from: &Arc<Connection>) -> Result<Seat, Refusal> {
        let seat = self.seat_of(from)?;
        if self.subscribers.has(from) {
            from.follow(self.room().code());
        } else {
            Box::pin(self.arrive(from)).await?;
        }
        Ok(seat)
    }

    /// Adds a connection to the subscribers. Only the others hear of what its coming changes.
    pub(super) async fn arrive(&mut self, from: &Arc<Connection>) -> Result<(), Refusal> {
        let player = from.id;
        if self.room().seat_of(player).is_some() && !self.subscribers.has_player(player) {
            let room = self.room();
            if room.is_solo() && room.house_bot().is_some() && room.status() == Status::Playing {
                self.rooms.bot_game_limit(player)?;
            }
            let returned = PerSeat::from_fn(|seat| self.room().player_in(seat) == Some(player));
            for seat in Seat::BOTH.into_iter().filter(|&seat| returned[seat]) {
                (self.subscribers.away_since[seat], self.excused_until[seat]) = (None, None);
            }
            self.note_countdowns(self.now());
            self.tell_presence(returned);
            // If the disk is failing, they can still see the game, and this is tried again.
            self.commit_attendance().await.ok();
        }
        self.journal.mark_seen(&self.rooms, player).await.ok();
        self.subscribers.admit(from, self.room().code());
        Ok(())
    }

    pub(super) async fn leave(&mut self, from: &Arc<Connection>, now: Time) -> Result<(), Refusal> {
        if self.room().status() == Status::Waiting && self.seat_of(from).is_ok() {
            self.subscribers.admit(from, self.room().code());
            return self.close(now).await;
        }
        self.send_away(from);
        if !self.subscribers.has_player(from.id) {
            self.commit_at(now, self.room().rematch_ended(from.id)).await.ok();
        }
        Ok(())
    }

    /// A live game's rematch would start without the one who offered it, so that offer ends.
    pub(super) async fn unfollow(&mut self, from: &Arc<Connection>, now: Time) {
        self.send_away(from);
        if self.room().is_live() && !self.subscribers.has_player(from.id) {
            self.withdraw_rematch(from.id, now).await.ok();
        }
    }

    /// Takes the room off this player's list.
    pub(super) async fn dismiss(
        &mut self,
        from: &Arc<Connection>,
        now: Time,
    ) -> Result<(), Refusal> {
        self.seat_of(from)?;
        match self.room().status() {
            Status::Over => {
                self.journal.mark_seen(&self.rooms, from.id).await?;
                self.leave(from, now).await
            }
            Status::Playing if !self.room().is_solo() => {
                let message = "a game that others wait for stays in your list until it ends";
                Err(Refusal::new(ErrorCode::NotAllowed, message))
            }
            _ => {
                self.subscribers.admit(from, self.room().code());
                self.close(now).await
            }
        }
    }

    pub(super) async fn withdraw_rematch(
        &mut self,
        by: PlayerId,
        now: Time,
    ) -> Result<(), Refusal> {
        let withdrawn = self.room().rematch_ended(by).filter(|event| *event == Event::Withdrawn);
        self.commit_at(now, withdrawn).await
    }

    fn send_away(&mut self, connection: &Arc<Connection>) {
        self.subscribers.remove(connection);
        connection.unfollow(self.room().code());
        connection.send(&Message::Left(self.room().code().into()));
    }
}
