//! The rooms that are in memory. Each has a lock and no task: a request runs on its sender's task, so
//! it wakes nobody. A room is loaded by its first request, and unloaded when nobody follows it.

use std::sync::Arc;

use gridhall_protocol::{Refusal, RoomCode};

use super::actor::{RoomActor, Start, Wake};
use super::registry::Rooms;
use super::request::{RoomReply, RoomRequest};

/// Fair, so requests run in the order that they come. Empty until the room is loaded, and while a
/// request has it, so that one which panics or is dropped leaves no room half changed.
pub(crate) type RoomSlot = tokio::sync::Mutex<Option<Box<RoomActor>>>;

/// Takes a slot out of the map once nobody waits for it and its room is not needed.
struct Cleanup<'a> {
    rooms: &'a Rooms,
    code: RoomCode,
}

impl Drop for Cleanup<'_> {
    fn drop(&mut self) {
        let is_unused = |_: &_, slot: &mut Arc<RoomSlot>| {
            let room = Arc::get_mut(slot).map(RoomSlot::get_mut);
            room.is_some_and(|room| room.as_ref().is_none_or(|actor| !actor.is_needed()))
        };
        self.rooms.loaded.remove_if_mut(&self.code, is_unused);
    }
}

impl Rooms {
    pub(crate) fn in_memory(&self) -> usize {
        self.loaded.len()
    }

    /// Like [`Rooms::request`], but on this node, without cluster routing.
    pub(crate) async fn handle(
        self: &Arc<Self>,
        code: RoomCode,
        request: RoomRequest,
    ) -> Result<RoomReply, Refusal> {
        let _cleanup = Cleanup { rooms: self, code };
        let slot = Arc::clone(&self.loaded.entry(code).or_default());
        let mut room = slot.lock().await;
        let mut actor = match room.take() {
            Some(actor) => actor,
            None => match Box::pin(RoomActor::start(self, code, &request)).await? {
                Start::Loaded(actor) => actor,
                Start::Opened(actor) => {
                    *room = keep_or_unload(actor, &slot).await;
                    return Ok(RoomReply::Done);
                }
                Start::Answered(reply) => return Ok(reply),
            },
        };
        let outcome = actor.handle(Wake::Request(request)).await;
        *room = keep_or_unload(actor, &slot).await;
        outcome
    }

    /// Wakes a room on a task of its own, if it is in memory.
    pub(super) fn wake(self: &Arc<Self>, code: RoomCode, wake: Wake) {
        let rooms = Arc::clone(self);
        tokio::spawn(async move {
            let _cleanup = Cleanup { rooms: &rooms, code };
            let Some(slot) = rooms.loaded.get(&code).map(|slot| Arc::clone(&slot)) else { return };
            let mut room = slot.lock().await;
            if let Some(mut actor) = room.take() {
                actor.handle(wake).await.ok();
                *room = keep_or_unload(actor, &slot).await;
            }
        });
    }

    /// Gives a request to every room in memory, and waits for none.
    pub(crate) fn request_all(self: &Arc<Self>, request: RoomRequest) {
        let codes: Vec<RoomCode> = self.loaded.iter().map(|slot| *slot.key()).collect();
        codes.into_iter().for_each(|code| self.wake(code, Wake::Request(request.clone())));
    }

    /// For a shutdown.
    pub(crate) fn unload_all(&self) {
        self.loaded.clear();
    }
}

async fn keep_or_unload(actor: Box<RoomActor>, slot: &Arc<RoomSlot>) -> Option<Box<RoomActor>> {
    // The map has one, and so has the caller.
    let is_awaited = Arc::strong_count(slot) > 2;
    if actor.is_usable() && (actor.is_needed() || is_awaited) {
        return Some(actor);
    }
    Box::pin(actor.unload()).await;
    None
}
