//! Quick match, and seating two players who have found each other.

use std::sync::Arc;

use gridhall_games::Seat;
use gridhall_protocol::{ErrorCode, Message, Player, Queued, Refusal, RoomCode};
use tokio::time::{Instant, sleep_until};
use tokio_util::task::AbortOnDropHandle;

use super::Lobby;
use super::seeks::Seek;
use crate::players::{Connection, Seeking};
use crate::rooms::{FORMAT, GameSettings, GameStamp, RoomRequest, Setup};

/// How many times in its life a rated seek looks again, further from its own rating.
const WIDENINGS: u32 = 20;

pub(super) fn timer(work: impl Future<Output = ()> + Send + 'static) -> AbortOnDropHandle<()> {
    AbortOnDropHandle::new(tokio::spawn(work))
}

/// A matched game's, between `one` in `seat`, or any seat, and `other`.
pub(super) fn setup(
    settings: GameSettings,
    one: &Player,
    seat: Option<Seat>,
    other: &Player,
) -> Setup {
    let mut seats = [one, other].map(|player| Some(player.into()));
    if seat.map_or_else(rand::random, |seat| seat != Seat::First) {
        seats.reverse();
    }
    Setup {
        spec: settings.game,
        start: None,
        clock_ms: settings.clock.map(Into::into),
        public: true,
        rated: settings.rated,
        matched: true,
        seats,
        game: GameStamp::new(),
        format: FORMAT,
        tournament: None,
    }
}

impl Lobby {
    /// Seats `seeker` if anyone suits, and otherwise lets them wait. It replaces their last seek.
    pub(super) async fn seek(
        self: &Arc<Self>,
        seeker: &Arc<Connection>,
        settings: GameSettings,
    ) -> Result<(), Refusal> {
        let rating = match settings.rated {
            true => Some(self.store.rating(seeker.id, settings.game.clone()).await?),
            false => None,
        };
        let _pairing = self.pairing.lock().await;
        self.cancel_seek(seeker.id, Some(seeker));
        seeker.send(&Message::Queued(Queued {
            timeout_ms: self.timing.seek.as_millis() as u64,
            code: None,
        }));
        let (seeker, since) = (Arc::clone(seeker), Instant::now());
        let _timer = timer(Arc::clone(self).time_seek(Arc::clone(&seeker), since, settings.rated));
        let (timeout, _seeking) = (self.timing.seek, Seeking::new(&seeker));
        let seek = Seek { seeker, settings, rating, since, timeout, _timer, _seeking };
        if !self.place(&seek).await? {
            self.add_seek(seek);
        }
        Ok(())
    }

    /// Gives a room that may have just been listed as waiting to a seeker whom it suits.
    pub(super) async fn fill(&self, code: RoomCode) {
        if !self.is_waiting(code) {
            return;
        }
        let _pairing = self.pairing.lock().await;
        if let Some(seek) = self.take_seek_for_room(code)
            && self.seat(&seek.seeker, code).await != Ok(true)
        {
            self.add_seek(seek);
        }
    }

    /// Ends the player's seek, after any pairing that is under way.
    pub(super) async fn cancel_player_seek(&self, asker: &Arc<Connection>) {
        let _pairing = self.pairing.lock().await;
        self.cancel_seek(asker.id, Some(asker));
    }

    /// Ends this connection's own seek, and says whether it had one.
    pub(super) async fn cancel_connection_seek(&self, seeker: &Arc<Connection>) -> bool {
        let _pairing = self.pairing.lock().await;
        self.take_seek_of(seeker).is_some()
    }

    async fn time_seek(self: Arc<Self>, seeker: Arc<Connection>, since: Instant, widens: bool) {
        let timeout = self.timing.seek;
        for step in (1..WIDENINGS).filter(|_| widens) {
            sleep_until(since + timeout * step / WIDENINGS).await;
            // A task of its own, since the end of the seek ends this one.
            tokio::spawn(Arc::clone(&self).look_again(Arc::clone(&seeker))).await.ok();
        }
        sleep_until(since + timeout).await;
        if self.cancel_connection_seek(&seeker).await {
            seeker.send(&Message::QuickTimeout);
        }
    }

    async fn look_again(self: Arc<Self>, seeker: Arc<Connection>) {
        let _pairing = self.pairing.lock().await;
        if let Some(seek) = self.take_seek_if_met(&seeker)
            && self.place(&seek).await != Ok(true)
        {
            self.add_seek(seek);
        }
    }

    /// Seats the maker of a seek that is not in the lobby. False if nobody suits.
    async fn place(&self, seek: &Seek) -> Result<bool, Refusal> {
        // Rooms first: an owner who is also seeking is then seated once, not in both.
        for code in self.rooms_for(seek) {
            if self.seat(&seek.seeker, code).await? {
                return Ok(true);
            }
        }
        let Some(partner) = self.take_partner_for(seek) else { return Ok(false) };
        let setup =
            setup(seek.settings.clone(), &seek.seeker.player(), None, &partner.seeker.player());
        let opened = self.open(setup, [&seek.seeker, &partner.seeker]).await;
        opened.inspect_err(|_| self.add_seek(partner)).map(|()| true)
    }

    pub(super) async fn open(
        &self,
        setup: Setup,
        pair: [&Arc<Connection>; 2],
    ) -> Result<(), Refusal> {
        pair.iter().for_each(|connection| self.cancel_pending(connection.id));
        let code = self.rooms.open(setup.into(), pair.map(Arc::clone).into()).await?;
        pair.iter().for_each(|connection| connection.set_matched(code));
        Ok(())
    }

    /// False if the room has filled or closed meanwhile.
    pub(super) async fn seat(
        &self,
        seeker: &Arc<Connection>,
        code: RoomCode,
    ) -> Result<bool, Refusal> {
        match self
            .rooms
            .request(code, RoomRequest::Join { from: Arc::clone(seeker), matched: true })
            .await
        {
            Ok(()) => {
                seeker.set_matched(code);
                Ok(true)
            }
            Err(refusal) if refusal.error == ErrorCode::Unavailable => Err(refusal),
            Err(_) => Ok(false),
        }
    }
}
