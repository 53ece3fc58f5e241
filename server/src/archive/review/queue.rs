//! The reviews that a server has been asked for. Each is worked out once, whoever waits for it.
//!
//! They take turns a position at a time: a player's among themselves, an address's players among
//! themselves, and then the addresses. So nobody waits for another's whole game.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use gridhall_protocol::{ErrorCode, Message, PlayerId, Refusal, Review};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::analysis::Analysis;
use crate::archive::queries::Archive;
use crate::bots::{BotReply, BotRequest, Bots};
use crate::limits::{Address, Caller, Counts, Held, Turns, Usage};
use crate::players::Connection;
use crate::store::Store;

/// Positions with the bots at a time.
const AT_ONCE: usize = 4;

const MAX_UNDER_WAY: usize = 2_000;
const MAX_PER_ADDRESS: usize = 500;
const MAX_PER_PLAYER: usize = 10;

/// A game's id and moves. A takeback against a bot can give one id another ending.
type Subject = (Uuid, String);

struct Work {
    followers: Vec<(Arc<Connection>, Caller)>,
    progress: Message,
    /// It counts against whoever asked first.
    _share: (Held<PlayerId>, Held<Address>),
}

pub(crate) struct Reviews {
    store: Arc<Store>,
    bots: Arc<Bots>,
    usage: Arc<Usage>,
    shutdown: CancellationToken,
    under_way: Mutex<HashMap<Subject, Work>>,
    per_player: Counts<PlayerId>,
    per_address: Counts<Address>,
    player_turns: Turns<PlayerId>,
    address_turns: Turns<Address>,
    turns: Semaphore,
}

impl Reviews {
    pub(crate) fn new(
        store: Arc<Store>,
        bots: Arc<Bots>,
        usage: Arc<Usage>,
        shutdown: CancellationToken,
    ) -> Arc<Reviews> {
        Arc::new(Reviews {
            store,
            bots,
            usage,
            shutdown,
            under_way: Mutex::default(),
            per_player: Counts::new(),
            per_address: Counts::new(),
            player_turns: Turns::new(1),
            address_turns: Turns::new(AT_ONCE),
            turns: Semaphore::new(AT_ONCE),
        })
    }

    /// Sends the stored review, or else the progress from now on and then the review.
    pub(crate) async fn ask(
        self: &Arc<Self>,
        from: &Arc<Connection>,
        caller: Caller,
        game_id: Uuid,
    ) -> Result<(), Refusal> {
        let (stored, game) = Archive(&self.store).replay(game_id).await?;
        if let Some(review) = stored.review {
            from.send(&Message::Review { game_id, review });
            return Ok(());
        }
        let mut under_way = self.under_way.lock();
        let is_full = under_way.len() >= MAX_UNDER_WAY;
        let work = match under_way.entry((game_id, stored.moves)) {
            Entry::Occupied(work) => work.into_mut(),
            Entry::Vacant(_) if is_full => {
                let message = "the server has too many games to review; try again later";
                return Err(Refusal::new(ErrorCode::Unavailable, message));
            }
            Entry::Vacant(place) => {
                let _share = self.take_share(caller)?;
                let analysis = Analysis::new(game);
                let progress = progress(game_id, &analysis);
                let work = Arc::clone(self).work(place.key().clone(), analysis);
                tokio::spawn(self.shutdown.clone().run_until_cancelled_owned(work));
                place.insert(Work { followers: Vec::new(), progress, _share })
            }
        };
        work.followers.retain(|(other, _)| !Arc::ptr_eq(other, from) && !other.outbox.is_closed());
        work.followers.push((Arc::clone(from), caller));
        from.send(&work.progress);
        Ok(())
    }

    fn take_share(&self, caller: Caller) -> Result<(Held<PlayerId>, Held<Address>), Refusal> {
        let who = if self.per_player.count(caller.player) >= MAX_PER_PLAYER {
            format!("you have {MAX_PER_PLAYER}")
        } else if self.per_address.count(caller.address) >= MAX_PER_ADDRESS {
            format!("your address has {MAX_PER_ADDRESS}")
        } else {
            self.usage.reviews.take(caller, "reviews")?;
            return Ok((
                self.per_player.hold(caller.player),
                self.per_address.hold(caller.address),
            ));
        };
        let message = format!("{who} reviews under way; wait for one to finish");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }

    /// Whose turn a review takes, so that asking first for another's game does not slow it down.
    fn least_busy_follower(&self, subject: &Subject) -> Option<Caller> {
        let under_way = self.under_way.lock();
        let callers = under_way.get(subject)?.followers.iter().map(|(_, caller)| *caller);
        callers.min_by_key(|caller| self.per_player.count(caller.player))
    }

    async fn work(self: Arc<Self>, subject: Subject, analysis: Analysis) {
        let game_id = subject.0;
        let message = match self.analyse(&subject, analysis).await {
            Some(review) => {
                // If the disk is failing they still get it, and it is made again next time.
                self.store.save_review(game_id, subject.1.clone(), &review).await.ok();
                Message::Review { game_id, review }
            }
            None => Message::Error(Refusal::new(ErrorCode::Unavailable, "the review has failed")),
        };
        let work = self.under_way.lock().remove(&subject);
        work.iter()
            .flat_map(|work| &work.followers)
            .for_each(|(follower, _)| follower.send(&message));
    }

    async fn analyse(&self, subject: &Subject, mut analysis: Analysis) -> Option<Review> {
        while let Some(position) = analysis.next_position() {
            let caller = self.least_busy_follower(subject)?;
            let _turns = (
                self.player_turns.wait(caller.player).await,
                self.address_turns.wait(caller.address).await,
                self.turns.acquire().await.ok()?,
            );
            let mut job = self.bots.ask(BotRequest::judgement(position));
            let Ok(BotReply::Judgement(evaluation)) = (&mut job.answer).await else {
                return None;
            };
            analysis.add(evaluation?);
            let mut under_way = self.under_way.lock();
            let work = under_way.get_mut(subject)?;
            work.progress = progress(subject.0, &analysis);
            work.followers.iter().for_each(|(follower, _)| follower.send(&work.progress));
        }
        Some(analysis.review())
    }
}

fn progress(game_id: Uuid, analysis: &Analysis) -> Message {
    Message::Reviewing { game_id, done: analysis.done(), total: analysis.total() }
}
