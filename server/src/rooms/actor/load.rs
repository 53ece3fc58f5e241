//! Bringing a room into memory, from the store or as a new one.

use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{Refusal, RoomCode};

use super::RoomActor;
use super::chat::Chat;
use super::journal::{Journal, Loaded};
use super::requests::TIME_TO_RECONNECT;
use crate::rooms::lobby_event::LobbyEvent;
use crate::rooms::registry::Rooms;
use crate::rooms::request::{RoomReply, RoomRequest, code_is_taken, no_such_room};
use crate::rooms::state::Broadcast;
use crate::store::{Head, Time};

/// What became of a request for a room that was not in memory.
pub(crate) enum Start {
    /// The room is loaded, and has yet to get the request.
    Loaded(Box<RoomActor>),
    /// The request was to open it.
    Opened(Box<RoomActor>),
    /// It is answered, and there is no room to keep.
    Answered(RoomReply),
}

impl RoomActor {
    pub(crate) async fn start(
        rooms: &Arc<Rooms>,
        code: RoomCode,
        request: &RoomRequest,
    ) -> Result<Start, Refusal> {
        match (Journal::load(&rooms.store, code).await?, request) {
            (Loaded::Here { journal, was_orphaned }, _) => {
                RoomActor::resume(rooms, *journal, was_orphaned).await.map(Start::Loaded)
            }
            (Loaded::Damaged(head, refusal), _) => {
                let outcome = RoomActor::serve_damaged(rooms, head, request, refusal).await;
                rooms.store.release_room(head).await;
                outcome.map(|()| Start::Answered(RoomReply::Done))
            }
            (Loaded::At(node), _) => Ok(Start::Answered(RoomReply::Elsewhere(node))),
            (Loaded::Nowhere, RoomRequest::Open { opening, followers }) => {
                let present: Vec<_> = followers.iter().map(|follower| follower.id).collect();
                let journal = Journal::open(rooms, code, *opening.clone(), &present).await?;
                let mut actor = RoomActor::new(rooms, journal);
                followers.iter().for_each(|follower| actor.subscribers.admit(follower, code));
                actor.note_presence();
                actor.end_seeks_for_tournament();
                actor.tell(&[Broadcast::Whole]);
                actor.after_change().await;
                Ok(Start::Opened(actor))
            }
            (Loaded::Nowhere, _) => Err(no_such_room(code)),
        }
    }

    /// Its players have not asked for this game just now, and may be seeking another.
    fn end_seeks_for_tournament(&self) {
        if self.room().tournament().is_some() && self.room().is_live() {
            for player in self.journal.seating().players.into_iter().flatten() {
                self.rooms.notify_lobby(LobbyEvent::PlayerSeated(player));
            }
        }
    }

    async fn resume(
        rooms: &Arc<Rooms>,
        journal: Journal,
        was_orphaned: bool,
    ) -> Result<Box<RoomActor>, Refusal> {
        let chat = Chat(rooms.store.room_chat(journal.head()).await?);
        let mut actor = RoomActor::new(rooms, journal);
        actor.chat = chat;
        // It is only shown, so a failure is no reason to refuse the room.
        actor.read_bans().await.ok();
        // The server stopped under a game with one person. Its time stopped there too.
        let gone = actor.attendance().filter(|_| actor.room().is_solo());
        actor.commit_at(actor.room().last_event_at(), gone).await.ok();
        let turn = actor.room().game().turn();
        actor.excused_until[turn] = actor.room().held_until();
        if let Some((lost_at, wait)) = actor.lost_connections(was_orphaned) {
            // The hold is dated from the loss, so that no flag falls for the time since.
            actor.excuse_absent(lost_at + wait);
            let hold = actor.room().hold(actor.excused_until[turn], lost_at);
            actor.commit_at(lost_at, hold).await.ok();
        }
        actor.commit_attendance().await.ok();
        Ok(actor)
    }

    /// When its players were last cut off by a node's going or by a restart, and how long they have to return.
    fn lost_connections(&self, was_orphaned: bool) -> Option<(Time, Duration)> {
        let (rooms, room) = (&self.rooms, self.room());
        if let Some(node_went_at) = rooms.lost_connections_at.lock().filter(|_| was_orphaned) {
            return Some((node_went_at, TIME_TO_RECONNECT));
        }
        // After a crash on PostgreSQL, the time starts a little before the last events.
        let (last, started) = (room.last_event_at(), rooms.started_at);
        let wait = TIME_TO_RECONNECT.min(rooms.timing.grace / 2);
        (room.is_live() && (was_orphaned || last <= started)).then_some((last.max(started), wait))
    }

    async fn serve_damaged(
        rooms: &Rooms,
        head: Head,
        request: &RoomRequest,
        refusal: Refusal,
    ) -> Result<(), Refusal> {
        match request {
            RoomRequest::Close | RoomRequest::Erase(_) => rooms.store.delete_room(head).await,
            RoomRequest::Deadline => rooms.store.set_deadline(head, None).await.and(Err(refusal)),
            RoomRequest::Open { .. } => Err(code_is_taken()),
            // It stays with the guest, and is no reason not to log in.
            RoomRequest::PassSeats { .. } => Ok(()),
            _ => Err(refusal),
        }
    }

    /// Drops it, and lets any server take the room.
    pub(crate) async fn unload(mut self: Box<Self>) {
        if self.is_usable() {
            self.journal.store_entries(&self.rooms).await;
        }
        let (store, head) = (Arc::clone(&self.rooms.store), self.journal.head());
        drop(self);
        store.release_room(head).await;
    }
}
