//! The reviews that a server has been asked for. Each is worked out once, whoever waits for it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;

use gridhall_protocol::{ErrorCode, Message, PlayerId, Refusal, Review};
use parking_lot::Mutex;
use tokio::sync::Semaphore;
use uuid::Uuid;

use super::analysis::Analysis;
use crate::archive::Archive;
use crate::bots::{Answer, Question};
use crate::connection::Connection;
use crate::limits::{Address, Allowances, too_many};
use crate::services::Services;

const AT_ONCE: usize = 4;
const MOST_WAITING: usize = 200;

/// A game's id and moves. A takeback against a bot can give one id another ending.
type Subject = (Uuid, String);

struct Work {
    followers: Vec<Arc<Connection>>,
    progress: Message,
}

pub(crate) struct ReviewDesk {
    services: Arc<Services>,
    under_way: Mutex<HashMap<Subject, Work>>,
    turns: Semaphore,
    pub(crate) per_player: Allowances<PlayerId>,
}

impl ReviewDesk {
    pub(crate) fn new(services: Arc<Services>) -> Arc<ReviewDesk> {
        let (per_player, turns) =
            (Allowances::new(services.limits.reviews_per_player), Semaphore::new(AT_ONCE));
        Arc::new(ReviewDesk { services, under_way: Mutex::default(), turns, per_player })
    }

    /// Sends the stored review, or else the progress from now on and then the review.
    pub(crate) async fn ask(
        self: &Arc<Self>,
        from: &Arc<Connection>,
        address: &Address,
        game_id: Uuid,
    ) -> Result<(), Refusal> {
        let (stored, game) = Archive(&self.services.store).replay(game_id).await?;
        if let Some(review) = stored.review {
            from.send(&Message::new_review(game_id, review));
            return Ok(());
        }
        let mut under_way = self.under_way.lock();
        let is_full = under_way.len() >= MOST_WAITING;
        let work = match under_way.entry((game_id, stored.moves)) {
            Entry::Occupied(work) => work.into_mut(),
            Entry::Vacant(_) if is_full => {
                let message = "the server has too many games to review; try again later";
                return Err(Refusal::new(ErrorCode::Unavailable, message));
            }
            Entry::Vacant(place) => {
                self.per_player.take(&from.id).map_err(too_many("reviews"))?;
                address.reviews.take().map_err(too_many("reviews from your address"))?;
                let analysis = Analysis::new(game);
                let progress = progress(game_id, &analysis);
                let work = Arc::clone(self).work(place.key().clone(), analysis);
                tokio::spawn(self.services.shutdown.clone().run_until_cancelled_owned(work));
                place.insert(Work { followers: Vec::new(), progress })
            }
        };
        work.followers.retain(|other| !Arc::ptr_eq(other, from) && !other.outbox.is_closed());
        work.followers.push(Arc::clone(from));
        from.send(&work.progress);
        Ok(())
    }

    async fn work(self: Arc<Self>, subject: Subject, analysis: Analysis) {
        let game_id = subject.0;
        let message = match self.analyse(&subject, analysis).await {
            Some(review) => {
                // If the disk is failing they still get it, and it is made again next time.
                self.services.store.save_review(game_id, subject.1.clone(), &review).await.ok();
                Message::new_review(game_id, review)
            }
            None => Message::Error(Refusal::new(ErrorCode::Unavailable, "the review has failed")),
        };
        let work = self.under_way.lock().remove(&subject);
        work.iter().flat_map(|work| &work.followers).for_each(|follower| follower.send(&message));
    }

    async fn analyse(&self, subject: &Subject, mut analysis: Analysis) -> Option<Review> {
        let _turn = self.turns.acquire().await.ok()?;
        while let Some(position) = analysis.next_position() {
            let mut thought = self.services.bots.ask(Question::judgement(position));
            let Ok(Answer::Judgement(verdict)) = (&mut thought.answer).await else {
                return None;
            };
            analysis.add(verdict?);
            let mut under_way = self.under_way.lock();
            let work = under_way.get_mut(subject)?;
            work.progress = progress(subject.0, &analysis);
            work.followers.iter().for_each(|follower| follower.send(&work.progress));
        }
        Some(analysis.review())
    }
}

fn progress(game_id: Uuid, analysis: &Analysis) -> Message {
    Message::new_reviewing(game_id, analysis.done(), analysis.total())
}
