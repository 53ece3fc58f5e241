//! Seating two players who have found each other by quick match or by a challenge.

use std::sync::Arc;

use gridhall_games::Seat;
use gridhall_protocol::{
    Challenge, ChallengeEnd, Challenged, ErrorCode, Message, PlayerId, Queued, Refusal, RoomCode,
};
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use crate::connection::{Connection, Seeking};
use crate::depict::seat_from_wire;
use crate::lobby::{OpenChallenge, Seek};
use crate::notes::Terms;
use crate::room::{FORMAT, Setup};
use crate::room_tasks::{Errand, Rooms};
use crate::services::{Services, new_game};

/// How many times in its life a rated seek looks again, further from its own rating.
const WIDENINGS: u32 = 20;

#[derive(Clone)]
pub(crate) struct Matchmaker {
    services: Arc<Services>,
    rooms: Rooms,
    /// Held from choosing a partner until they are seated. So a seek ends in exactly one of a
    /// room, a timeout and a cancellation, and `cancelled` is never followed by its room.
    pairing: Arc<Mutex<()>>,
}

fn timer(work: impl Future<Output = ()> + Send + 'static) -> AbortOnDropHandle<()> {
    AbortOnDropHandle::new(tokio::spawn(work))
}

/// A matched game's, between `one` in `seat`, or any seat, and `other`.
fn setup(terms: Terms, one: &Connection, seat: Option<Seat>, other: &Connection) -> Setup {
    let mut seats = [one, other].map(|connection| Some((&connection.player()).into()));
    if seat.map_or_else(rand::random, |seat| seat != Seat::First) {
        seats.reverse();
    }
    Setup {
        spec: terms.game,
        start: None,
        clock_ms: terms.clock.map(|clock| (clock.base_ms, clock.increment_ms)),
        public: true,
        rated: terms.rated,
        matched: true,
        seats,
        game: new_game(),
        format: FORMAT,
    }
}

impl Matchmaker {
    pub(crate) fn new(services: Arc<Services>, rooms: Rooms) -> Matchmaker {
        Matchmaker { services, rooms, pairing: Arc::default() }
    }

    /// Seats `seeker` if anyone suits, and otherwise lets them wait. It replaces their last seek.
    pub(crate) async fn seek(&self, seeker: &Arc<Connection>, terms: Terms) -> Result<(), Refusal> {
        let Services { lobby, timing, store, .. } = &*self.services;
        let rating = match terms.rated {
            true => Some(store.rating(seeker.id, terms.game.clone()).await?),
            false => None,
        };
        let _pairing = self.pairing.lock().await;
        lobby.cancel_seek(seeker.id, Some(seeker));
        seeker.send(&Message::Queued(Queued::new(timing.seek.as_millis() as u64)));
        let (seeker, since) = (Arc::clone(seeker), Instant::now());
        let _timer = timer(self.clone().time_seek(Arc::clone(&seeker), since, terms.rated));
        let (timeout, _seeking) = (timing.seek, Seeking::new(&seeker));
        let seek = Seek { seeker, terms, rating, since, timeout, _timer, _seeking };
        if !self.place(&seek).await? {
            lobby.add_seek(seek);
        }
        Ok(())
    }

    /// Gives a room that may have just been listed as waiting to a seeker whom it suits.
    pub(crate) async fn fill(&self, code: RoomCode) {
        let lobby = &self.services.lobby;
        if !lobby.is_waiting(code) {
            return;
        }
        let _pairing = self.pairing.lock().await;
        if let Some(seek) = lobby.take_seek_for_room(code)
            && self.seat(&seek.seeker, code).await != Ok(true)
        {
            lobby.add_seek(seek);
        }
    }

    /// Ends the player's seek, after any pairing that is under way.
    pub(crate) async fn cancel(&self, asker: &Arc<Connection>) {
        let _pairing = self.pairing.lock().await;
        self.services.lobby.cancel_seek(asker.id, Some(asker));
    }

    /// Ends this connection's own seek, and says whether it had one.
    pub(crate) async fn withdraw(&self, seeker: &Arc<Connection>) -> bool {
        let _pairing = self.pairing.lock().await;
        self.services.lobby.take_seek_of(seeker).is_some()
    }

    pub(crate) fn challenge(
        &self,
        challenger: &Arc<Connection>,
        challenge: &Challenge,
        Terms { game, clock, rated }: Terms,
    ) -> Result<(), Refusal> {
        let Services { lobby, timing, .. } = &*self.services;
        let to = lobby.player(challenge.player);
        let to =
            to.ok_or_else(|| Refusal::new(ErrorCode::PlayerNotFound, "that player is not online"))?;
        if rated && !to.registered {
            let message = format!("{} is a guest, and a rated game needs two accounts", to.name);
            return Err(Refusal::new(ErrorCode::AccountRequired, message));
        }
        let (challenge_id, from, seat) = (Uuid::new_v4(), challenger.player(), challenge.seat);
        let timeout_ms = timing.challenge.as_millis() as u64;
        lobby.add_challenge(OpenChallenge {
            challenger: Arc::clone(challenger),
            terms: Challenged::builder()
                .challenge_id(challenge_id)
                .from(from)
                .to(to)
                .game(game)
                .maybe_seat(seat)
                .maybe_clock(clock)
                .rated(rated)
                .timeout_ms(timeout_ms)
                .build(),
            public: challenge.public,
            since: Instant::now(),
            _timer: timer(self.clone().time_challenge(challenge_id, challenger.id)),
        })
    }

    pub(crate) async fn answer_challenge(
        &self,
        from: &Arc<Connection>,
        id: Uuid,
        accept: bool,
    ) -> Result<(), Refusal> {
        let (_pairing, lobby) = (self.pairing.lock().await, &self.services.lobby);
        if accept && lobby.is_challenger(id, from.id) {
            return Err(Refusal::new(
                ErrorCode::NotAllowed,
                "you cannot accept your own challenge",
            ));
        }
        let open = lobby.take_challenge(id, from.id);
        let open =
            open.ok_or_else(|| Refusal::new(ErrorCode::NoOffer, "that challenge has ended"))?;
        let started = if accept { self.take_up(&open, from).await } else { Ok(()) };
        let reason = match started {
            Err(_) => ChallengeEnd::Expired,
            Ok(()) if accept => ChallengeEnd::Accepted,
            Ok(()) if open.challenger.id == from.id => ChallengeEnd::Withdrawn,
            Ok(()) => ChallengeEnd::Declined,
        };
        lobby.close_challenge(&open, reason);
        started
    }

    async fn take_up(&self, open: &OpenChallenge, by: &Arc<Connection>) -> Result<(), Refusal> {
        let Challenged { game, clock, rated, seat, .. } = open.terms.clone();
        let setup =
            setup(Terms { game, clock, rated }, &open.challenger, seat.map(seat_from_wire), by);
        self.open(Setup { public: open.public, matched: false, ..setup }, [&open.challenger, by])
            .await
    }

    async fn time_challenge(self, id: Uuid, challenger: PlayerId) {
        let Services { lobby, timing, .. } = &*self.services;
        sleep(timing.challenge).await;
        if let Some(open) = lobby.take_challenge(id, challenger) {
            lobby.close_challenge(&open, ChallengeEnd::Expired);
        }
    }

    async fn time_seek(self, seeker: Arc<Connection>, since: Instant, widens: bool) {
        let timeout = self.services.timing.seek;
        for step in (1..WIDENINGS).filter(|_| widens) {
            sleep_until(since + timeout * step / WIDENINGS).await;
            // A task of its own, since the end of the seek ends this one.
            tokio::spawn(self.clone().look_again(Arc::clone(&seeker))).await.ok();
        }
        sleep_until(since + timeout).await;
        if self.withdraw(&seeker).await {
            seeker.send(&Message::QuickTimeout);
        }
    }

    async fn look_again(self, seeker: Arc<Connection>) {
        let (_pairing, lobby) = (self.pairing.lock().await, &self.services.lobby);
        if let Some(seek) = lobby.take_seek_if_met(&seeker)
            && self.place(&seek).await != Ok(true)
        {
            lobby.add_seek(seek);
        }
    }

    /// Seats the maker of a seek that is not in the lobby. False if nobody suits.
    async fn place(&self, seek: &Seek) -> Result<bool, Refusal> {
        let lobby = &self.services.lobby;
        // Rooms first: an owner who is also seeking is then seated once, not in both.
        for code in lobby.rooms_for(seek) {
            if self.seat(&seek.seeker, code).await? {
                return Ok(true);
            }
        }
        let Some(partner) = lobby.take_partner_for(seek) else { return Ok(false) };
        let setup = setup(seek.terms.clone(), &seek.seeker, None, &partner.seeker);
        let opened = self.open(setup, [&seek.seeker, &partner.seeker]).await;
        opened.inspect_err(|_| lobby.add_seek(partner)).map(|()| true)
    }

    async fn open(&self, setup: Setup, pair: [&Arc<Connection>; 2]) -> Result<(), Refusal> {
        pair.iter().for_each(|connection| self.services.lobby.note_seated(connection.id));
        let code = self.rooms.open(setup, pair.map(Arc::clone).into()).await?;
        pair.iter().for_each(|connection| connection.set_matched(code));
        Ok(())
    }

    /// False if the room has filled or closed meanwhile.
    async fn seat(&self, seeker: &Arc<Connection>, code: RoomCode) -> Result<bool, Refusal> {
        match self.rooms.ask(code, Errand::Join { from: Arc::clone(seeker), matched: true }).await {
            Ok(()) => {
                seeker.set_matched(code);
                Ok(true)
            }
            Err(refusal) if refusal.error == ErrorCode::Unavailable => Err(refusal),
            Err(_) => Ok(false),
        }
    }
}
