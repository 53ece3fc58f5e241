//! What a room does for each request.

use std::sync::Arc;
use std::time::Duration;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{ChatLine, ErrorCode, Left, Message, PlayerId, Refusal, Status};

use super::RoomActor;
use super::hint::Hint;
use crate::limits::too_many;
use crate::players::Connection;
use crate::rooms::registry::Rooms;
use crate::rooms::request::{Departure, RoomReply, RoomRequest, code_is_taken, no_such_room};
use crate::rooms::state::{Broadcast, Command, Decision, Event, Proposal};
use crate::store::Time;

/// How long a player's time is held after the server has lost their connection. A client
/// notices within this.
const TIME_TO_RECONNECT: Duration = Duration::from_secs(30);

/// How long a player's time is held after their move could not be stored.
const TIME_TO_RESEND: Duration = Duration::from_secs(10);

impl RoomActor {
    pub(super) async fn run(
        &mut self,
        request: RoomRequest,
        now: Time,
    ) -> Result<RoomReply, Refusal> {
        if request.asker().is_some_and(|from| self.is_hidden_from(from)) {
            return Err(no_such_room(self.room().code()));
        }
        // The rarer requests are boxed, so that a move does not pay for the size of their futures.
        match request {
            RoomRequest::Open { .. } => return Err(code_is_taken()),
            RoomRequest::Join { from, matched } if matched || self.seat_of(&from).is_err() => {
                Box::pin(self.take_seat(&from, matched, now)).await?;
            }
            RoomRequest::Join { from, .. } | RoomRequest::Watch(from) => {
                Box::pin(self.enter(&from)).await?
            }
            RoomRequest::Resync(from) => {
                // Their opponent may have been lost with the room.
                self.excuse_absent(now);
                Box::pin(self.enter(&from)).await?;
            }
            RoomRequest::PassSeats { guest, account } => {
                Box::pin(self.commit_at(now, self.room().reseated(guest, account))).await?;
            }
            RoomRequest::Leave(from) => Box::pin(self.leave(&from, now)).await?,
            RoomRequest::Forget(from) => self.dismiss(&from),
            RoomRequest::Disconnected { from, how } => {
                // Nobody can claim a game from a player who is online on another device.
                let room = self.room();
                let has_opponent = room.status() == Status::Playing && !room.is_solo();
                let seat = room.seat_of(from.id);
                if !(how == Departure::StillOnline && has_opponent && seat.is_some()) {
                    self.subscribers.remove_closed(from.id);
                }
                if let (Departure::CutOff, Some(seat)) = (how, seat)
                    && !self.subscribers.has_player(from.id)
                {
                    self.excused_until[seat] = Some(now + TIME_TO_RECONNECT);
                }
            }
            RoomRequest::Act { from, epoch, command } => {
                self.act(&from, epoch, command, now).await?
            }
            RoomRequest::Chat { from, text } => Box::pin(self.say(&from, text)).await?,
            RoomRequest::Hint { from, epoch } => {
                let seat = self.require_seat(&from).await?;
                self.room().allow_hint(seat, epoch)?;
                self.hint = Some(Hint::start(self.room(), from, &self.rooms.bots));
            }
            RoomRequest::Erase(player) => Box::pin(self.erase(player, now)).await?,
            RoomRequest::Shut => Box::pin(self.shut(now)).await?,
            RoomRequest::WithdrawRematch(from) => {
                Box::pin(self.withdraw_rematch(from.id, now)).await?
            }
            RoomRequest::View { from, ply } => from.send(&self.room().view_at(ply)?),
            RoomRequest::Record(from) => from.send(&self.room().record()),
            RoomRequest::Relist => {
                self.subscribers.remove_all_closed();
                self.announced.forget_lobby();
            }
            RoomRequest::Evict => self.journal.abandon(),
            RoomRequest::Deadline => Box::pin(self.renew_deadline(now)).await?,
        }
        Ok(RoomReply::Done)
    }

    /// A private room whose game has ended is only for those who are in it.
    fn is_hidden_from(&self, from: &Connection) -> bool {
        let room = self.room();
        room.status() == Status::Over
            && !room.is_public()
            && room.seat_of(from.id).is_none()
            && !self.subscribers.has_player(from.id)
    }

    pub(super) fn excuse_absent(&mut self, now: Time) {
        for seat in
            Seat::BOTH.into_iter().filter(|&seat| self.subscribers.away_since[seat].is_some())
        {
            self.excused_until[seat] = self.excused_until[seat].max(Some(now + TIME_TO_RECONNECT));
        }
    }

    /// Closes the room if it has expired, and otherwise stores when to look at it next. A forced end
    /// that was due has been stored by now.
    async fn renew_deadline(&mut self, now: Time) -> Result<(), Refusal> {
        let Rooms { store, timing, .. } = &*self.rooms;
        let mut next = self.room().deadline(timing);
        if let Some(lifetime) = self.room().lifetime(timing)
            && self.room().last_event_at() + lifetime <= now
            && self.room().forced_end(timing).is_none()
        {
            if !self.subscribers.has_a_player_of(self.room()) {
                return self.close(now).await;
            }
            next = Some(now + lifetime);
        }
        self.journal.set_deadline(store, next).await
    }

    async fn say(&mut self, from: &Arc<Connection>, text: String) -> Result<(), Refusal> {
        if !self.subscribers.has(from) {
            self.require_seat(from).await?;
        }
        if self.room().seat_of(from.id).is_none() {
            let limit = &self.rooms.usage.watchers_chat;
            limit.take(self.room().code()).map_err(too_many("chat messages among the watchers"))?;
        }
        let line =
            ChatLine { from: from.player(), text, aside: self.room().is_with_watchers(from.id) };
        self.rooms.store.save_room_chat(self.journal.head(), &line).await?;
        self.chat.add(line.clone());
        self.tell(&[Broadcast::Chat(line)]);
        // A watcher's own line answers their request, so it does not wait for the crowd.
        from.outbox.flush();
        Ok(())
    }

    async fn erase(&mut self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        self.rooms.store.erase_room_chat(self.journal.head(), player).await?;
        if self.chat.erase(player) {
            self.tell(&[Broadcast::Whole]);
        }
        if self.room().has_seated(player) {
            Box::pin(self.shut(now)).await?;
        }
        Ok(())
    }

    async fn shut(&mut self, now: Time) -> Result<(), Refusal> {
        // Even a room whose game cannot be stored can be closed.
        let aborted = self.commit_at(now, self.room().aborted()).await;
        if self.journal.is_lost() { aborted } else { self.close(now).await }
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
            if Box::pin(self.rooms.store.are_apart(player, other)).await? {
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
    async fn require_seat(&mut self, from: &Arc<Connection>) -> Result<Seat, Refusal> {
        let seat = self.seat_of(from)?;
        if self.subscribers.has(from) {
            from.follow(self.room().code());
        } else {
            Box::pin(self.arrive(from)).await?;
        }
        Ok(seat)
    }

    /// Adds a connection to the subscribers. Only the others hear of what its coming changes.
    async fn arrive(&mut self, from: &Arc<Connection>) -> Result<(), Refusal> {
        let player = from.id;
        if self.room().seat_of(player).is_some() && !self.subscribers.has_player(player) {
            if self.room().house_bot().is_some() && self.room().status() == Status::Playing {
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
        self.subscribers.admit(from, self.room().code());
        Ok(())
    }

    async fn leave(&mut self, from: &Arc<Connection>, now: Time) -> Result<(), Refusal> {
        if self.room().status() == Status::Waiting && self.seat_of(from).is_ok() {
            self.subscribers.admit(from, self.room().code());
            return self.close(now).await;
        }
        self.dismiss(from);
        if !self.subscribers.has_player(from.id) {
            Box::pin(self.withdraw_rematch(from.id, now)).await.ok();
        }
        Ok(())
    }

    fn dismiss(&mut self, connection: &Arc<Connection>) {
        self.subscribers.remove(connection);
        connection.unfollow(self.room().code());
        connection.send(&Message::Left(Left { code: self.room().code() }));
    }

    async fn close(&mut self, now: Time) -> Result<(), Refusal> {
        self.commit_at(now, [Event::Closed]).await?;
        self.subscribers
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
