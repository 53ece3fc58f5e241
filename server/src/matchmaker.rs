//! Quick match.

use std::sync::Arc;

use gridhall_protocol::{ErrorCode, Message, Refusal, RoomCode};
use tokio::sync::Mutex;
use tokio_util::task::AbortOnDropHandle;

use crate::connection::Connection;
use crate::lobby::{Seek, Terms};
use crate::room::Setup;
use crate::rooms::{Errand, Rooms, Services, new_game};

#[derive(Clone)]
pub(crate) struct Matchmaker {
    services: Arc<Services>,
    rooms: Rooms,
    /// Held from choosing a partner until they are seated. So a seek ends in exactly one of a
    /// room, a timeout and a cancellation, and `cancelled` is never followed by its room.
    pairing: Arc<Mutex<()>>,
}

impl Matchmaker {
    pub(crate) fn new(services: Arc<Services>, rooms: Rooms) -> Matchmaker {
        Matchmaker { services, rooms, pairing: Arc::default() }
    }

    /// Seats `seeker` if anyone suits, and otherwise lets them wait. It replaces their last seek.
    pub(crate) async fn seek(&self, seeker: &Arc<Connection>, terms: Terms) -> Result<(), Refusal> {
        let _pairing = self.pairing.lock().await;
        let Services { lobby, timing, .. } = &*self.services;
        lobby.cancel_seek(seeker.player.id, Some(seeker));
        seeker.send(&Message::Queued { timeout_ms: timing.seek.as_millis() as u64 });
        // Rooms first: an owner who is also seeking is then seated once, not in both.
        for code in lobby.rooms_for(&terms, seeker.player.id) {
            if self.seat(seeker, code).await? {
                return Ok(());
            }
        }
        let suits = |seek: &Seek| seek.terms == terms && !seek.seeker.outbox.is_closed();
        if let Some(partner) = lobby.take_seek(suits) {
            return self.pair(seeker, partner).await;
        }
        let _timeout =
            AbortOnDropHandle::new(tokio::spawn(self.clone().time_out(Arc::clone(seeker))));
        lobby.add_seek(Seek { seeker: Arc::clone(seeker), terms, _timeout });
        Ok(())
    }

    /// Gives a room that may have just been listed as waiting to a seeker whom it suits.
    pub(crate) async fn fill(&self, code: RoomCode) {
        let lobby = &self.services.lobby;
        if !lobby.is_waiting(code) {
            return;
        }
        let _pairing = self.pairing.lock().await;
        if let Some(seek) = lobby.take_seek_for(code)
            && self.seat(&seek.seeker, code).await != Ok(true)
        {
            lobby.add_seek(seek);
        }
    }

    /// Ends the player's seek, after any pairing that is under way.
    pub(crate) async fn cancel(&self, asker: &Arc<Connection>) {
        let _pairing = self.pairing.lock().await;
        self.services.lobby.cancel_seek(asker.player.id, Some(asker));
    }

    /// Ends this connection's own seek, and says whether it had one.
    pub(crate) async fn withdraw(&self, seeker: &Arc<Connection>) -> bool {
        let _pairing = self.pairing.lock().await;
        self.services.lobby.take_seek(|seek| Arc::ptr_eq(&seek.seeker, seeker)).is_some()
    }

    async fn time_out(self, seeker: Arc<Connection>) {
        tokio::time::sleep(self.services.timing.seek).await;
        if self.withdraw(&seeker).await {
            seeker.send(&Message::QuickTimeout);
        }
    }

    async fn pair(&self, seeker: &Arc<Connection>, partner: Seek) -> Result<(), Refusal> {
        let mut pair = [Arc::clone(seeker), Arc::clone(&partner.seeker)];
        if rand::random() {
            pair.reverse();
        }
        let setup = Setup {
            spec: partner.terms.game.clone(),
            start: None,
            clock_ms: partner.terms.clock.map(|clock| (clock.base_ms, clock.increment_ms)),
            public: true,
            matched: true,
            seats: pair.each_ref().map(|connection| Some((&connection.player).into())),
            game: new_game(),
        };
        let opened = self.rooms.open(setup, pair.to_vec()).await;
        let code = opened.inspect_err(|_| self.services.lobby.add_seek(partner))?;
        pair.iter().for_each(|connection| *connection.unnoticed_match.lock() = Some(code));
        Ok(())
    }

    /// False if the room has filled or closed meanwhile.
    async fn seat(&self, seeker: &Arc<Connection>, code: RoomCode) -> Result<bool, Refusal> {
        match self.rooms.ask(code, Errand::Join { from: Arc::clone(seeker), matched: true }).await {
            Ok(()) => {
                *seeker.unnoticed_match.lock() = Some(code);
                Ok(true)
            }
            Err(refusal) if refusal.error == ErrorCode::Unavailable => Err(refusal),
            Err(_) => Ok(false),
        }
    }
}
