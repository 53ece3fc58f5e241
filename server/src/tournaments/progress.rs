//! What a tournament does with no request: counting results, starting rounds and pairing an arena.
//! All of it follows from the store, so whatever a crash interrupts is done later, and once.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use gridhall_games::Seat;
use gridhall_pairing::Outcome;
use gridhall_protocol::Refusal;
use tokio::sync::oneshot;
use tokio::time::sleep;
use uuid::Uuid;

use super::registry::Tournaments;
use super::replica::Replica;
use super::state::{Event, Tournament};
use crate::rooms::{TournamentResult, interrupted};
use crate::store::unix_seconds;

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// A field up to this size is paired in a moment.
const SMALL_FIELD: usize = 100;

fn outcome(TournamentResult { winner, is_forfeit }: TournamentResult) -> Outcome {
    match (winner.map(Seat::from), is_forfeit) {
        (Some(Seat::First), false) => Outcome::WhiteWins,
        (Some(Seat::Second), false) => Outcome::BlackWins,
        (None, false) => Outcome::Draw,
        (Some(Seat::First), true) => Outcome::WhiteWinsByForfeit,
        (Some(Seat::Second), true) => Outcome::BlackWinsByForfeit,
        (None, true) => Outcome::DoubleForfeit,
    }
}

/// Of the games that have ended and are not yet counted.
fn new_results(Replica { state, games, .. }: &Replica) -> Vec<Event> {
    let result = |(id, board)| Some(state.next_result(board, outcome(games.get(&id)?.result?)));
    state.due_games().into_iter().filter_map(result).collect()
}

impl Tournaments {
    pub(crate) async fn watch_deadlines(self: &Arc<Self>) {
        loop {
            sleep(POLL_INTERVAL).await;
            if self.store.is_leader() && self.store.is_healthy() {
                let due = self.store.due_tournaments().await.unwrap_or_default();
                due.into_iter().for_each(|id| self.wake(id));
            }
        }
    }

    /// Has a tournament catch up, on a task of its own.
    pub(super) fn wake(self: &Arc<Self>, id: Uuid) {
        let (this, slot) = (Arc::clone(self), self.slot(id));
        if let Ok(waiting) = Arc::clone(&slot.waiting).try_lock_owned() {
            tokio::spawn(async move {
                let mut replica = this.lock_then(&slot, || drop(waiting)).await?;
                this.catch_up(&mut replica).await
            });
        }
    }

    /// Does all that is due.
    pub(super) async fn catch_up(self: &Arc<Self>, replica: &mut Replica) -> Result<(), Refusal> {
        loop {
            let events = self.due_events(replica).await?;
            if events.is_empty() {
                return self.arrange_boards(replica).await;
            }
            self.commit(replica, events).await?;
        }
    }

    async fn due_events(&self, replica: &Replica) -> Result<Vec<Event>, Refusal> {
        let (results, now, unix_seconds) =
            (new_results(replica), self.store.now(), unix_seconds() as u64);
        if !results.is_empty() {
            Ok(results)
        } else if replica.state.is_round_due(now, unix_seconds) {
            self.pair(replica, move |state| state.start_due_round(unix_seconds)).await
        } else if self.store.is_leader() {
            // Only the leader's lobby knows who is online.
            let is_online = |player| self.lobby.player(player).is_some();
            Ok(replica.state.arena_event(now, is_online).into_iter().collect())
        } else {
            Ok(Vec::new())
        }
    }

    /// Runs `work` on a thread of its own, whose end frees the memory that matching has taken.
    pub(super) async fn pair<T: Send + 'static>(
        &self,
        replica: &Replica,
        work: impl FnOnce(&Tournament) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let state = Arc::clone(&replica.state);
        let is_large = state.summary().entrants > SMALL_FIELD;
        let _alone = if is_large { Some(self.large_pairing.lock().await) } else { None };
        let (done, paired) = oneshot::channel();
        thread::spawn(move || done.send(work(&state)).ok());
        paired.await.map_err(|_| interrupted())
    }

    /// As [`Replica::commit`], and has the followers told.
    pub(super) async fn commit(
        self: &Arc<Self>,
        replica: &mut Replica,
        events: Vec<Event>,
    ) -> Result<bool, Refusal> {
        let committed = replica.commit(&self.store, events).await;
        self.announce(replica.state.id);
        committed
    }
}
