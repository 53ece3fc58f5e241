//! The challenges that await an answer. A player has one out at most.

use std::sync::Arc;

use gridhall_protocol::{ChallengeEnd, Challenged, ErrorCode, Message, PlayerId, Refusal};
use tokio::time::Instant;
use tokio_util::task::AbortOnDropHandle;
use uuid::Uuid;

use super::{Lobby, State};
use crate::connection::Connection;

pub(crate) struct OpenChallenge {
    pub(crate) challenger: Arc<Connection>,
    pub(crate) terms: Challenged,
    pub(crate) public: bool,
    pub(crate) since: Instant,
    pub(crate) _timer: AbortOnDropHandle<()>,
}

impl OpenChallenge {
    fn announcement(&self) -> Message {
        let waited_ms = self.since.elapsed().as_millis() as u64;
        let mut terms = Box::new(self.terms.clone());
        terms.timeout_ms = terms.timeout_ms.saturating_sub(waited_ms);
        Message::Challenged(terms)
    }

    fn players(&self) -> [PlayerId; 2] {
        [self.terms.from.id, self.terms.to.id]
    }
}

impl Lobby {
    /// Tells both players. It takes the place of the challenger's last one.
    pub(crate) fn add_challenge(&self, challenge: OpenChallenge) -> Result<(), Refusal> {
        let (mut state, [from, to]) = (self.state.lock(), challenge.players());
        if !state.may_meet(from, to) {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you cannot challenge that player"));
        }
        state.end_challenge_of(from, ChallengeEnd::Withdrawn, |_| true);
        state.tell_both(&challenge, &challenge.announcement());
        state.challenges.insert(from, challenge);
        Ok(())
    }

    pub(crate) fn is_challenger(&self, id: Uuid, player: PlayerId) -> bool {
        self.state.lock().challenges.get(&player).is_some_and(|open| open.terms.challenge_id == id)
    }

    /// Removes a challenge that `player` has made or got. Nobody is told before
    /// [`Lobby::close_challenge`].
    pub(crate) fn take_challenge(&self, id: Uuid, player: PlayerId) -> Option<OpenChallenge> {
        let is_it = |_: &_, open: &mut OpenChallenge| {
            open.terms.challenge_id == id && open.players().contains(&player)
        };
        self.state.lock().challenges.extract_if(is_it).next().map(|(_, open)| open)
    }

    pub(crate) fn close_challenge(&self, challenge: &OpenChallenge, reason: ChallengeEnd) {
        self.state.lock().close_challenge(challenge, reason);
    }

    pub(crate) fn withdraw_challenge(&self, challenger: PlayerId) {
        self.state.lock().end_challenge_of(challenger, ChallengeEnd::Withdrawn, |_| true);
    }

    /// Ends any challenge between a player and someone whom they now block.
    pub(crate) fn part(&self, by: PlayerId, whom: PlayerId) {
        let mut state = self.state.lock();
        state.end_challenge_of(by, ChallengeEnd::Withdrawn, |open| open.terms.to.id == whom);
        state.end_challenge_of(whom, ChallengeEnd::Declined, |open| open.terms.to.id == by);
    }
}

impl State {
    /// Shows a new connection the challenges that await its player's answer.
    pub(super) fn repeat_challenges(&self, connection: &Connection) {
        let theirs = self.challenges.values().filter(|open| open.terms.to.id == connection.id);
        theirs.for_each(|open| connection.send(&open.announcement()));
    }

    pub(super) fn withdraw_challenge_by(&mut self, connection: &Arc<Connection>) {
        let is_its = |open: &OpenChallenge| Arc::ptr_eq(&open.challenger, connection);
        self.end_challenge_of(connection.id, ChallengeEnd::Withdrawn, is_its);
    }

    fn end_challenge_of(
        &mut self,
        challenger: PlayerId,
        reason: ChallengeEnd,
        is_meant: impl Fn(&OpenChallenge) -> bool,
    ) {
        if let Some(open) = self.challenges.get(&challenger).filter(|open| is_meant(open)) {
            self.close_challenge(open, reason);
            self.challenges.remove(&challenger);
        }
    }

    fn close_challenge(&self, challenge: &OpenChallenge, reason: ChallengeEnd) {
        let challenge_id = challenge.terms.challenge_id;
        self.tell_both(challenge, &Message::ChallengeEnded { challenge_id, reason });
    }

    fn tell_both(&self, challenge: &OpenChallenge, message: &Message) {
        challenge.players().into_iter().for_each(|player| self.tell(player, message));
    }
}
