//! What a room does for each request.

use std::sync::Arc;
use std::time::Duration;

use gridhall_games::Seat;
use gridhall_protocol::{ChatLine, ErrorCode, Refusal, Status};

use super::RoomActor;
use super::hint::Hint;
use crate::limits::too_many;
use crate::players::Connection;
use crate::rooms::request::{Departure, RoomReply, RoomRequest, code_is_taken, no_such_room};
use crate::rooms::state::Broadcast;
use crate::store::Time;

/// How long a player's time is held after the server has lost their connection. A client
/// notices within this.
pub(super) const TIME_TO_RECONNECT: Duration = Duration::from_secs(30);

impl RoomActor {
    pub(super) async fn run(
        &mut self,
        request: RoomRequest,
        now: Time,
    ) -> Result<RoomReply, Refusal> {
        if request.asker().is_some_and(|from| self.is_hidden_from(from)) {
            return Err(no_such_room(self.room().code()));
        }
        self.asker = request.asker().map(|from| from.id);
        // The rarer requests are boxed, so that a move does not pay for the size of their futures.
        match request {
            RoomRequest::Open { .. } => return Err(code_is_taken()),
            RoomRequest::Join { from, matched } if matched || self.seat_of(&from).is_err() => {
                Box::pin(self.take_seat(&from, matched, now)).await?;
            }
            RoomRequest::WatchOnceStarted(from) if self.room().status() == Status::Waiting => {
                Box::pin(self.arrive(&from)).await?;
            }
            RoomRequest::Join { from, .. }
            | RoomRequest::Watch(from)
            | RoomRequest::WatchOnceStarted(from) => Box::pin(self.enter(&from)).await?,
            RoomRequest::Resync(from) => {
                // Their opponent may have been lost with the room.
                self.excuse_absent(now + TIME_TO_RECONNECT);
                Box::pin(self.enter(&from)).await?;
            }
            RoomRequest::PassSeats { guest, account } => {
                Box::pin(self.commit_at(now, self.room().reseated(guest, account))).await?;
            }
            RoomRequest::Leave(from) => Box::pin(self.leave(&from, now)).await?,
            RoomRequest::Unfollow(from) => Box::pin(self.unfollow(&from, now)).await,
            RoomRequest::Dismiss(from) => Box::pin(self.dismiss(&from, now)).await?,
            RoomRequest::Entry(from) => {
                let entry = || self.room().entry(from.id, &self.rooms.timing).map(Box::new);
                return Ok(RoomReply::Entry(
                    self.journal.is_listed_for(from.id).then(entry).flatten(),
                ));
            }
            RoomRequest::EntryOf(player) => {
                let entry = self.room().entry(player, &self.rooms.timing);
                return Ok(RoomReply::Entry(entry.map(Box::new)));
            }
            RoomRequest::Disconnected { from, how } => {
                // Nobody can claim a game from a player who is online on another device.
                let room = self.room();
                let has_opponent = room.status() == Status::Playing && !room.is_solo();
                let seat = room.seat_of(from.id);
                self.subscribers.depart(&from, how, has_opponent && seat.is_some());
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
                self.hint = Some(Hint::start(self.room(), from, Arc::clone(&self.rooms)));
            }
            RoomRequest::Erase(player) => Box::pin(self.erase(player, now)).await?,
            RoomRequest::ChatDeleted(player, text) => self.erase_chat(player, text.as_deref()),
            RoomRequest::BansChanged => {
                Box::pin(self.read_bans()).await?;
                self.tell(&[Broadcast::Whole]);
            }
            RoomRequest::RequireNotStarted => self.room().require_not_started()?,
            RoomRequest::Close => Box::pin(self.close_room(now, self.room().code().into())).await?,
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

    pub(super) fn excuse_absent(&mut self, until: Time) {
        for seat in
            Seat::BOTH.into_iter().filter(|&seat| self.subscribers.away_since[seat].is_some())
        {
            self.excused_until[seat] = self.excused_until[seat].max(Some(until));
        }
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

    pub(super) fn seat_of(&self, connection: &Connection) -> Result<Seat, Refusal> {
        self.room().seat_of(connection.id).ok_or_else(|| {
            Refusal::new(
                ErrorCode::NotSeated,
                format!("you have no seat in room {}", self.room().code()),
            )
        })
    }
}
