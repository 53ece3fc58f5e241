//! Making a challenge and answering it.

use std::sync::Arc;

use gridhall_protocol::{Challenge, ChallengeEnd, Challenged, ErrorCode, PlayerId, Refusal};
use tokio::time::{Instant, sleep};
use uuid::Uuid;

use super::Lobby;
use super::challenges::{OpenChallenge, own_challenge};
use super::matchmaker::{setup, timer};
use super::store::Terms;
use crate::archive::Archive;
use crate::players::{Connection, bots_play_unrated, no_such_player};
use crate::rooms::{GameSettings, Setup};

impl Lobby {
    pub(super) async fn challenge(
        self: &Arc<Self>,
        challenger: &Arc<Connection>,
        challenge: &Challenge,
        GameSettings { game, clock, rated }: GameSettings,
    ) -> Result<(), Refusal> {
        let is_per_move = clock.is_some_and(|clock| clock.per_move_ms.is_some());
        let offline = || Refusal::new(ErrorCode::PlayerNotFound, "that player is not online");
        let to = match (challenge.player, &challenge.username) {
            (None, Some(username)) => Archive(&self.store).account(username).await?,
            (Some(id), None) if is_per_move => {
                self.store.player(id).await?.ok_or_else(no_such_player)?
            }
            (Some(id), None) => self.player(id).ok_or_else(offline)?,
            _ => {
                let message = "a challenge names either a `player` or a `username`";
                return Err(Refusal::new(ErrorCode::BadMessage, message));
            }
        };
        if rated && !to.registered {
            let message = format!("{} is a guest, and a rated game needs two accounts", to.name);
            return Err(Refusal::new(ErrorCode::AccountRequired, message));
        }
        if to.owner().is_none() && challenger.is_bot_account() {
            let message = "a bot account challenges only other bot accounts";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        if rated && to.owner().is_some() {
            return Err(bots_play_unrated());
        }
        if is_per_move || challenge.username.is_some() {
            let (clock_ms, seat, public) =
                (clock.map(Into::into), challenge.seat, challenge.public);
            let terms = Terms { game, clock_ms, rated, seat, public };
            return self.store_challenge(challenger, to, terms).await;
        }
        let (challenge_id, from, seat) = (Uuid::new_v4(), challenger.player(), challenge.seat);
        let timeout_ms = self.timing.challenge.as_millis() as u64;
        self.add_challenge(OpenChallenge {
            challenger: Arc::clone(challenger),
            challenged: Challenged { challenge_id, from, to, game, seat, clock, rated, timeout_ms },
            public: challenge.public,
            since: Instant::now(),
            _timer: timer(Arc::clone(self).time_challenge(challenge_id, challenger.id)),
        })
    }

    pub(super) async fn answer_challenge(
        &self,
        from: &Arc<Connection>,
        id: Uuid,
        accept: bool,
    ) -> Result<(), Refusal> {
        let _pairing = self.pairing.lock().await;
        if accept && self.is_challenger(id, from.id) {
            return Err(own_challenge());
        }
        let Some(open) = self.take_challenge(id, from.id) else {
            return self.answer_stored_challenge(from, id, accept).await;
        };
        let started = if accept { self.accept_challenge(&open, from).await } else { Ok(()) };
        let reason = match started {
            Err(_) => ChallengeEnd::Expired,
            Ok(()) if accept => ChallengeEnd::Accepted,
            Ok(()) if open.challenger.id == from.id => ChallengeEnd::Withdrawn,
            Ok(()) => ChallengeEnd::Declined,
        };
        self.close_challenge(&open, reason);
        started
    }

    async fn accept_challenge(
        &self,
        open: &OpenChallenge,
        by: &Arc<Connection>,
    ) -> Result<(), Refusal> {
        let Challenged { game, clock, rated, seat, .. } = open.challenged.clone();
        let (settings, seat) = (GameSettings { game, clock, rated }, seat.map(Into::into));
        let setup = setup(settings, &open.challenger.player(), seat, &by.player());
        self.open(Setup { public: open.public, matched: false, ..setup }, [&open.challenger, by])
            .await
    }

    async fn time_challenge(self: Arc<Self>, id: Uuid, challenger: PlayerId) {
        sleep(self.timing.challenge).await;
        if let Some(open) = self.take_challenge(id, challenger) {
            self.close_challenge(&open, ChallengeEnd::Expired);
        }
    }
}
