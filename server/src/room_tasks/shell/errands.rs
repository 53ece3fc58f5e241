//! What a room's task does for each errand.

use std::sync::Arc;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{ErrorCode, Left, Message, PlayerId, Refusal, Status};

use super::Shell;
use crate::connection::Connection;
use crate::limits::too_many;
use crate::notes::Reply;
use crate::room::{Command, Decision, Event, Proposal};
use crate::room_tasks::hint::Hint;
use crate::room_tasks::mail::Errand;
use crate::uptime::Time;

impl Shell<'_> {
    pub(super) async fn run(&mut self, errand: Errand, now: Time) -> Result<Reply, Refusal> {
        match errand {
            Errand::Open { .. } => {
                return Err(Refusal::new(ErrorCode::RoomFull, "the code is taken"));
            }
            Errand::Join { from, matched } if matched || self.seat_of(&from).is_err() => {
                self.take_seat(&from, matched, now).await?;
            }
            Errand::Join { from, .. } | Errand::Watch(from) => self.enter(&from).await?,
            Errand::Leave(from) => self.leave(&from, now).await?,
            Errand::Forget(from) => self.dismiss(&from),
            Errand::Disconnected { from, is_online } => {
                // Nobody can claim a game from a player who is online on another device.
                let room = self.room();
                let has_opponent = room.status() == Status::Playing && !room.is_solo();
                if !(is_online && has_opponent && room.seat_of(from.id).is_some()) {
                    self.audience.remove_closed(from.id);
                }
            }
            Errand::Act { from, epoch, command } => self.act(&from, epoch, command, now).await?,
            Errand::Chat { from, text } => {
                if !self.audience.has(&from) {
                    self.sit_down(&from).await?;
                }
                self.room_for_more()?;
                self.commit_at(now, [self.room().chatted(&from.player(), text)]).await?;
            }
            Errand::Hint { from, epoch } => {
                let seat = self.sit_down(&from).await?;
                self.room().allow_hint(seat, epoch)?;
                self.hint = Some(Hint::start(self.room(), from, &self.services.bots));
            }
            Errand::Erase(player) if self.room().seat_of(player).is_none() => {
                Box::pin(self.journal.erase_chat(&self.services.store, player)).await?;
            }
            Errand::Shut | Errand::Erase(_) => {
                self.commit_at(now, self.room().broken_off()).await?;
                self.close(now).await?;
            }
            Errand::WithdrawRematch(from) => self.withdraw_rematch(from.id, now).await?,
            Errand::View { from, ply } => from.send(&self.room().view_at(ply)?),
            Errand::Record(from) => from.send(&self.room().record()),
            Errand::Peek => {
                return Ok(Reply::Listing(self.room().listing(self.journal.ratings()).into()));
            }
            Errand::Relist => {
                self.audience.remove_all_closed();
                self.listed = None;
            }
            Errand::Evict => self.journal.abandon(),
            Errand::Expire => {
                let is_abandoned = !self.audience.has_a_player_of(self.room());
                if is_abandoned && self.room().has_expired(now, &self.services.timing) {
                    self.close(now).await?;
                }
            }
        }
        Ok(Reply::Done)
    }

    fn seat_of(&self, connection: &Connection) -> Result<Seat, Refusal> {
        self.room().seat_of(connection.id).ok_or_else(|| {
            Refusal::new(
                ErrorCode::NotSeated,
                format!("you have no seat in room {}", self.room().code()),
            )
        })
    }

    async fn take_seat(
        &mut self,
        from: &Arc<Connection>,
        matched: bool,
        now: Time,
    ) -> Result<(), Refusal> {
        let seated = self.room().seat((&from.player()).into(), matched)?;
        self.refuse_if_blocked(from.id).await?;
        self.journal.stage(now, [seated]);
        let notices = self.commit().await?;
        self.audience.admit(from, self.room().code());
        self.note_presence();
        self.tell(&notices);
        Ok(())
    }

    /// Refuses a game between `player` and anyone seated here, if either blocks the other.
    async fn refuse_if_blocked(&self, player: PlayerId) -> Result<(), Refusal> {
        let others = self.journal.standing().players.into_iter().flatten();
        for other in others.filter(|&other| other != player) {
            if Box::pin(self.services.store.are_apart(player, other)).await? {
                let message = "one of you has blocked the other, so you cannot play";
                return Err(Refusal::new(ErrorCode::NotAllowed, message));
            }
        }
        Ok(())
    }

    /// Shows the room to a watcher or a returning player, who follows it from then on.
    async fn enter(&mut self, from: &Arc<Connection>) -> Result<(), Refusal> {
        self.arrive(from).await?;
        from.send(&self.view(from));
        Ok(())
    }

    /// A player's command needs no `join` before it.
    async fn sit_down(&mut self, from: &Arc<Connection>) -> Result<Seat, Refusal> {
        let seat = self.seat_of(from)?;
        if self.audience.has(from) {
            from.follow(self.room().code());
        } else {
            Box::pin(self.arrive(from)).await?;
        }
        Ok(seat)
    }

    /// Adds a connection to the audience. Only the others hear of what its coming changes.
    async fn arrive(&mut self, from: &Arc<Connection>) -> Result<(), Refusal> {
        let player = from.id;
        if self.room().seat_of(player).is_some() && !self.audience.has_player(player) {
            if self.room().house_bot().is_some() && self.room().status() == Status::Playing {
                self.services.bot_game_limit(player)?;
            }
            let returned = PerSeat::from_fn(|seat| self.room().player_in(seat) == Some(player));
            for seat in Seat::BOTH.into_iter().filter(|&seat| returned[seat]) {
                self.audience.away_since[seat] = None;
            }
            self.tell_presence(returned);
            // If the disk is failing, they can still see the game, and this is tried again.
            self.commit_attendance().await.ok();
        }
        self.audience.admit(from, self.room().code());
        Ok(())
    }

    async fn leave(&mut self, from: &Arc<Connection>, now: Time) -> Result<(), Refusal> {
        if self.room().status() == Status::Waiting && self.seat_of(from).is_ok() {
            self.audience.admit(from, self.room().code());
            return self.close(now).await;
        }
        self.dismiss(from);
        if !self.audience.has_player(from.id) {
            self.withdraw_rematch(from.id, now).await.ok();
        }
        Ok(())
    }

    fn dismiss(&mut self, connection: &Arc<Connection>) {
        self.audience.remove(connection);
        connection.unfollow(self.room().code());
        connection.send(&Message::Left(Left::new(self.room().code())));
    }

    async fn close(&mut self, now: Time) -> Result<(), Refusal> {
        self.commit_at(now, [Event::Closed]).await?;
        self.audience
            .take_all()
            .iter()
            .for_each(|connection| connection.unfollow(self.room().code()));
        Ok(())
    }

    async fn withdraw_rematch(&mut self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        let theirs = self.room().seat_of(player).map(|seat| (seat, Proposal::Rematch));
        let stands = theirs.is_some() && self.room().offer() == theirs;
        self.commit_at(now, stands.then_some(Event::Declined)).await
    }

    async fn act(
        &mut self,
        from: &Arc<Connection>,
        epoch: Option<u32>,
        command: Command,
        now: Time,
    ) -> Result<(), Refusal> {
        let seat = self.sit_down(from).await?;
        if matches!(command, Command::Offer(_) | Command::Restart | Command::Pause(true)) {
            self.room_for_more()?;
            if self.room().status() == Status::Over && self.room().house_bot().is_some() {
                self.services.bot_game_limit(from.id)?;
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
                    from.offers.take().map_err(too_many("offers"))?;
                }
                self.commit_at(now, events).await?;
            }
            Decision::RepeatMove(ply) => from.send(&self.room().moved(ply, from.detail)),
            Decision::Unchanged => from.send(&self.view(from)),
        }
        Ok(())
    }
}
