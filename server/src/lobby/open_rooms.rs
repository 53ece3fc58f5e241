//! The public rooms that wait while their owners are away, and quick match with time per move, which
//! takes or opens one.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use gridhall_protocol::{Create, Message, Queued, Refusal, RoomCode};

use super::listings::SHOWN_PER_PLAYER;
use super::{LISTED, Lobby};
use crate::players::Connection;
use crate::rooms::{GameSettings, RoomRequest, room_setup};

impl Lobby {
    /// Has them read again before the lobby is next sent.
    pub(crate) fn note_open_rooms_changed(&self) {
        self.open_rooms_are_current.store(false, Ordering::SeqCst);
        self.change(|_| ());
    }

    /// Only if they have changed. After a failure the last ones are shown.
    pub(super) async fn load_open_rooms(&self) {
        let _loading = self.loading.lock().await;
        if !self.open_rooms_are_current.swap(true, Ordering::SeqCst) {
            match self.store.open_rooms(LISTED, SHOWN_PER_PLAYER).await {
                Ok(rooms) => self.state.lock().rooms.set_open(rooms),
                Err(_) => self.open_rooms_are_current.store(false, Ordering::SeqCst),
            }
        }
    }

    /// Seats `seeker` in the oldest room that suits, or else gives their own, which waits.
    pub(super) async fn seek_open_room(
        &self,
        seeker: &Arc<Connection>,
        settings: GameSettings,
    ) -> Result<Option<RoomCode>, Refusal> {
        let _pairing = self.pairing.lock().await;
        self.cancel_seek(seeker.id, Some(seeker));
        let timeout_ms = self.timing.invite.as_millis() as u64;
        let queued = |code| seeker.send(&Message::Queued(Queued { timeout_ms, code }));
        let rooms = self.store.open_rooms_for(seeker.id, &settings).await?;
        for &(code, _) in rooms.iter().filter(|(_, is_own)| !is_own) {
            queued(None);
            if self.seat(seeker, code).await? {
                return Ok(None);
            }
        }
        let code = match rooms.into_iter().find(|&(_, is_own)| is_own) {
            Some((code, _)) => code,
            None => {
                let GameSettings { game, clock, rated } = settings;
                let create =
                    Create::builder().game(game).maybe_clock(clock).rated(rated).public(true);
                self.rooms.open(room_setup(&create.build(), seeker)?.into(), Vec::new()).await?
            }
        };
        queued(Some(code));
        self.rooms.request(code, RoomRequest::WatchOnceStarted(Arc::clone(seeker))).await?;
        Ok(Some(code))
    }
}
