//! Waking a room at a time of its choosing.

use std::sync::Arc;

use gridhall_protocol::RoomCode;
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use super::Wake;
use crate::rooms::registry::Rooms;

#[derive(Default)]
pub(super) struct Alarm(Option<(Instant, AbortOnDropHandle<()>)>);

impl Alarm {
    /// One that is set for sooner stays, so that most moves touch no timer. The room then finds
    /// nothing due, and sets it again.
    pub(super) fn ring_by(&mut self, at: Instant, rooms: &Arc<Rooms>, code: RoomCode) {
        if self.0.as_ref().is_none_or(|(set, _)| at < *set) {
            let rooms = Arc::clone(rooms);
            let timer = tokio::spawn(async move {
                sleep_until(at).await;
                rooms.wake(code, Wake::Alarm);
            });
            self.0 = Some((at, AbortOnDropHandle::new(timer)));
        }
    }
}
