//! Closing a room: when it expires, or when the operator or a player asks.

use gridhall_protocol::{Left, Message, PlayerId, Refusal};

use super::RoomActor;
use crate::rooms::registry::Rooms;
use crate::rooms::state::{Broadcast, Event};
use crate::store::Time;

impl RoomActor {
    /// Ends an abandoned game or closes an expired room, and otherwise stores when to look at it
    /// next. A forced end that was due has been stored by now.
    pub(super) async fn renew_deadline(&mut self, now: Time) -> Result<(), Refusal> {
        let Rooms { store, timing, .. } = &*self.rooms;
        let mut next = self.room().deadline(timing);
        if self.room().abandonable_at(timing).is_some_and(|at| at <= now) {
            // With nobody here the room has only just been loaded, and cannot know for how long.
            let is_gone = |since| self.subscribers.is_empty() || since + timing.grace <= now;
            if self.subscribers.away_since[self.room().game().turn()].is_some_and(is_gone) {
                return self.commit_at(now, [self.room().abandoned()]).await;
            }
            next = Some(now + timing.grace);
        }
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

    pub(super) async fn erase(&mut self, player: PlayerId, now: Time) -> Result<(), Refusal> {
        self.rooms.store.erase_room_chat(self.journal.head(), player).await?;
        self.erase_chat(player, None);
        if self.room().has_seated(player) {
            Box::pin(self.close_room(now, Left { code: self.room().code(), player_deleted: true }))
                .await?;
        }
        Ok(())
    }

    pub(super) fn erase_chat(&mut self, speaker: PlayerId, text: Option<&str>) {
        let erased = self.chat.erase(speaker, text).into_iter().map(Broadcast::Erased);
        self.tell(&erased.collect::<Vec<_>>());
    }

    /// Its followers get `left`.
    pub(super) async fn close_room(&mut self, now: Time, left: Left) -> Result<(), Refusal> {
        // Even a room whose game cannot be stored can be closed.
        let aborted = self.commit_at(now, self.room().aborted()).await;
        if self.journal.is_lost() { aborted } else { self.close_with(now, left).await }
    }

    pub(super) async fn close(&mut self, now: Time) -> Result<(), Refusal> {
        self.close_with(now, self.room().code().into()).await
    }

    async fn close_with(&mut self, now: Time, left: Left) -> Result<(), Refusal> {
        self.commit_at(now, [Event::Closed]).await?;
        self.tell(&[Broadcast::Plain(Message::Left(left))]);
        self.subscribers
            .take_all()
            .iter()
            .for_each(|connection| connection.unfollow(self.room().code()));
        Ok(())
    }
}
