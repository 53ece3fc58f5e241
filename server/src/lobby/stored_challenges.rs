//! Challenges that wait for days, for a player who need not be online.

use std::sync::Arc;

use gridhall_protocol::{
    ChallengeEnd, Challenged, Message, Notification, NotificationKind, Player, PlayerId, Refusal,
};
use uuid::Uuid;

use super::Lobby;
use super::challenges::{challenge_ended, challenge_not_allowed, own_challenge};
use super::matchmaker::setup;
use super::store::{ChallengeFilter, EndedChallenge, StoredChallenge, Terms};
use crate::players::{Connection, PlayerEvent};
use crate::rooms::{GameSettings, Opening, RoomRequest, Setup};
use crate::store::Time;

impl StoredChallenge {
    fn announcement(&self, now: Time) -> Message {
        let StoredChallenge { id: challenge_id, from, to, terms, expires } = self.clone();
        let Terms { game, seat, rated, .. } = terms;
        let (clock, timeout_ms) =
            (terms.clock_ms.map(Into::into), expires.since(now).as_millis() as u64);
        let challenged =
            Challenged { challenge_id, from, to, game, seat, clock, rated, timeout_ms };
        Message::Challenged(Box::new(challenged))
    }

    fn notification(&self) -> Notification {
        Notification {
            topic: self.id.to_string(),
            kind: NotificationKind::Challenge,
            game: self.terms.game.clone(),
            opponent: self.from.name.clone(),
            code: None,
            seat: None,
            left_ms: None,
            result: None,
        }
    }

    fn opening(&self) -> Opening {
        let Terms { game, clock_ms, rated, seat, public } = self.terms.clone();
        let settings = GameSettings { game, clock: clock_ms.map(Into::into), rated };
        let matched = setup(settings, &self.from, seat.map(Into::into), &self.to);
        Opening { setup: Setup { public, matched: false, ..matched }, challenge: Some(self.id) }
    }
}

impl Lobby {
    /// Shows a new connection those that its player has made or got. It needs only the store, and so
    /// may be called anywhere.
    pub(crate) async fn repeat_stored_challenges(&self, to: &Connection) -> Result<(), Refusal> {
        let challenges = self.store.challenges_of(to.id).await?;
        challenges.iter().for_each(|it| to.send(&it.announcement(self.store.now())));
        Ok(())
    }

    pub(crate) async fn expire_challenges(&self) -> Result<(), Refusal> {
        self.end_stored(ChallengeFilter::ExpiredBy(self.store.now()), |_| ChallengeEnd::Expired)
            .await
    }

    /// Ends those of a player who is banned.
    pub(crate) async fn end_challenges_of(&self, player: PlayerId) -> Result<(), Refusal> {
        self.end_stored(ChallengeFilter::Of(player), ended_by(player)).await
    }

    /// Ends those between a player and someone whom they now block.
    pub(super) async fn end_stored_between(
        &self,
        by: PlayerId,
        whom: PlayerId,
    ) -> Result<(), Refusal> {
        self.end_stored(ChallengeFilter::Between(by, whom), ended_by(by)).await
    }

    pub(super) async fn store_challenge(
        &self,
        challenger: &Connection,
        to: Player,
        terms: Terms,
    ) -> Result<(), Refusal> {
        let (store, from) = (&self.store, challenger.player());
        if from.id == to.id
            || store.either_blocks(from.id, to.id).await?
            || store.is_banned(to.id).await?
        {
            return Err(challenge_not_allowed());
        }
        let _pairing = self.pairing.lock().await;
        let (id, now) = (Uuid::new_v4(), store.now());
        let wanted = StoredChallenge { id, from, to, terms, expires: now + self.timing.invite };
        let push = (wanted.notification(), now + self.timing.push);
        let challenge = store.add_challenge(wanted, push).await?;
        let announcement = challenge.announcement(now);
        if challenge.id != id {
            challenger.send(&announcement);
            return Ok(());
        }
        self.tell([challenge.from.id, challenge.to.id], &announcement);
        let event = PlayerEvent::Notification(Box::new(challenge.notification()));
        self.rooms.connections.notify(challenge.to.id, &event);
        Ok(())
    }

    /// The caller holds `pairing`.
    pub(super) async fn answer_stored_challenge(
        &self,
        by: &Arc<Connection>,
        id: Uuid,
        accept: bool,
    ) -> Result<(), Refusal> {
        let theirs = |it: &StoredChallenge| [it.from.id, it.to.id].contains(&by.id);
        let mut challenge =
            self.store.challenge(id).await?.filter(theirs).ok_or_else(challenge_ended)?;
        if !accept {
            let ended = self.store.end_challenges(ChallengeFilter::One(id)).await?;
            self.tell_ended(ended, ended_by(by.id));
            return Ok(());
        }
        let (from, to) = (challenge.from.id, challenge.to.id);
        if from == by.id {
            return Err(own_challenge());
        }
        // The block's own request may never have reached the lobby.
        if self.store.either_blocks(from, to).await? {
            self.tell_ended(
                self.store.end_challenges(ChallengeFilter::One(id)).await?,
                ended_by(from),
            );
            return Err(challenge_ended());
        }
        challenge.to = by.player();
        self.cancel_pending(to);
        let code = self.rooms.open(challenge.opening(), vec![Arc::clone(by)]).await?;
        by.set_matched(code);
        let devices = self.state.lock().online.connections_of(from).to_vec();
        for device in devices {
            self.rooms.request(code, RoomRequest::Watch(device)).await.ok();
        }
        self.tell_ended(vec![EndedChallenge { id, from, to }], |_| ChallengeEnd::Accepted);
        self.store.cancel_push(to, id.to_string()).await.ok();
        Ok(())
    }

    async fn end_stored(
        &self,
        filter: ChallengeFilter,
        reason: impl Fn(&EndedChallenge) -> ChallengeEnd,
    ) -> Result<(), Refusal> {
        let _pairing = self.pairing.lock().await;
        self.tell_ended(self.store.end_challenges(filter).await?, reason);
        Ok(())
    }

    fn tell_ended(
        &self,
        ended: Vec<EndedChallenge>,
        reason: impl Fn(&EndedChallenge) -> ChallengeEnd,
    ) {
        for challenge in ended {
            let (challenge_id, reason) = (challenge.id, reason(&challenge));
            self.tell(
                [challenge.from, challenge.to],
                &Message::ChallengeEnded { challenge_id, reason },
            );
        }
    }

    fn tell(&self, players: [PlayerId; 2], message: &Message) {
        let state = self.state.lock();
        players.into_iter().for_each(|player| state.online.tell(player, message));
    }
}

fn ended_by(player: PlayerId) -> impl Fn(&EndedChallenge) -> ChallengeEnd {
    move |ended| if ended.from == player { ChallengeEnd::Withdrawn } else { ChallengeEnd::Declined }
}
