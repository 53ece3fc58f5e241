//! The challenges between two players who are online, which last a minute. A player has one out at most.

use std::collections::HashMap;
use std::sync::Arc;

use gridhall_protocol::{ChallengeEnd, Challenged, ErrorCode, Message, PlayerId, Refusal};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::online::Online;
use crate::players::Connection;

pub(super) fn challenge_not_allowed() -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, "you cannot challenge that player")
}

pub(super) fn own_challenge() -> Refusal {
    Refusal::new(ErrorCode::NotAllowed, "you cannot accept your own challenge")
}

pub(super) fn challenge_ended() -> Refusal {
    Refusal::new(ErrorCode::NoOffer, "that challenge has ended")
}

pub(super) struct OpenChallenge {
    pub(super) challenger: Arc<Connection>,
    pub(super) challenged: Challenged,
    pub(super) public: bool,
    pub(super) since: Instant,
    pub(super) _timer: AbortOnDropHandle<()>,
}

impl OpenChallenge {
    fn announcement(&self) -> Message {
        let waited_ms = self.since.elapsed().as_millis() as u64;
        let mut challenged = Box::new(self.challenged.clone());
        challenged.timeout_ms = challenged.timeout_ms.saturating_sub(waited_ms);
        Message::Challenged(challenged)
    }

    fn players(&self) -> [PlayerId; 2] {
        [self.challenged.from.id, self.challenged.to.id]
    }

    /// Tells both players that it has ended.
    pub(super) fn close(&self, reason: ChallengeEnd, online: &Online) {
        let challenge_id = self.challenged.challenge_id;
        self.tell_both(&Message::ChallengeEnded { challenge_id, reason }, online);
    }

    fn tell_both(&self, message: &Message, online: &Online) {
        self.players().into_iter().for_each(|player| online.tell(player, message));
    }
}

/// By challenger.
#[derive(Default)]
pub(super) struct Challenges(HashMap<PlayerId, OpenChallenge>);

impl Challenges {
    pub(super) fn add(&mut self, challenge: OpenChallenge, online: &Online) -> Result<(), Refusal> {
        let [from, to] = challenge.players();
        if !online.may_meet(from, to) {
            return Err(challenge_not_allowed());
        }
        self.withdraw(from, online);
        challenge.tell_both(&challenge.announcement(), online);
        self.0.insert(from, challenge);
        Ok(())
    }

    pub(super) fn is_by(&self, id: Uuid, player: PlayerId) -> bool {
        self.0.get(&player).is_some_and(|open| open.challenged.challenge_id == id)
    }

    pub(super) fn take(&mut self, id: Uuid, player: PlayerId) -> Option<OpenChallenge> {
        let is_it = |_: &_, open: &mut OpenChallenge| {
            open.challenged.challenge_id == id && open.players().contains(&player)
        };
        self.0.extract_if(is_it).next().map(|(_, open)| open)
    }

    /// Shows a new connection the challenges that await its player's answer.
    pub(super) fn repeat_to(&self, connection: &Connection) {
        let theirs = self.0.values().filter(|open| open.challenged.to.id == connection.id);
        theirs.for_each(|open| connection.send(&open.announcement()));
    }

    pub(super) fn withdraw(&mut self, challenger: PlayerId, online: &Online) {
        self.end(challenger, ChallengeEnd::Withdrawn, online, |_| true);
    }

    pub(super) fn withdraw_if_made_on(&mut self, connection: &Arc<Connection>, online: &Online) {
        let is_its = |open: &OpenChallenge| Arc::ptr_eq(&open.challenger, connection);
        self.end(connection.id, ChallengeEnd::Withdrawn, online, is_its);
    }

    pub(super) fn end_between(&mut self, by: PlayerId, whom: PlayerId, online: &Online) {
        self.end(by, ChallengeEnd::Withdrawn, online, |open| open.challenged.to.id == whom);
        self.end(whom, ChallengeEnd::Declined, online, |open| open.challenged.to.id == by);
    }

    fn end(
        &mut self,
        challenger: PlayerId,
        reason: ChallengeEnd,
        online: &Online,
        is_meant: impl Fn(&OpenChallenge) -> bool,
    ) {
        if let Some(open) = self.0.get(&challenger).filter(|open| is_meant(open)) {
            open.close(reason, online);
            self.0.remove(&challenger);
        }
    }
}
