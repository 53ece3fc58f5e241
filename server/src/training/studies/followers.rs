//! Sending a study and its chat to the connections that follow it, again after each change.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridhall_protocol::training::Analysis;
use gridhall_protocol::{ChatLine, Message, Refusal};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::Studies;
use super::store::StudyRow;
use crate::players::Connection;
use crate::store::to_json;

const BETWEEN_UPDATES: Duration = Duration::from_millis(40);
/// A change that nobody has announced, such as a ban or a deleted line, is found within this.
const POLL_INTERVAL: Duration = Duration::from_secs(3);
/// How long a follower is listed without word from their server, which sends that three times as often.
const FOLLOWER_TTL: Duration = Duration::from_secs(60);

/// A chapter's id, and its version.
type ChapterVersion = (Uuid, i64);

/// Those who follow one study on this server.
#[derive(Default)]
pub(super) struct Audience {
    /// By their numbers in the store.
    followers: Mutex<HashMap<i64, Follower>>,
    changed: Notify,
    /// The chapter on the board. It is held while the study is read and sent, so that no older
    /// reading follows a newer.
    chapter: tokio::sync::Mutex<Option<(ChapterVersion, Analysis)>>,
}

struct Follower {
    connection: Arc<Connection>,
    /// What it was last sent: the chapter, and the hashes of the rest and of the chat.
    chapter: Option<ChapterVersion>,
    study: Option<u64>,
    chat: Option<u64>,
}

/// A connection follows a study for as long as this is kept.
pub(crate) struct Following {
    studies: Arc<Studies>,
    id: Uuid,
    number: i64,
}

impl Drop for Following {
    fn drop(&mut self) {
        let (studies, id, number) = (Arc::clone(&self.studies), self.id, self.number);
        studies.audiences.get(&id).iter().for_each(|it| drop(it.followers.lock().remove(&number)));
        tokio::spawn(async move {
            studies.store.remove_follower(id, number).await.ok();
            studies.announce(id);
        });
    }
}

impl Audience {
    pub(super) fn note_change(&self) {
        self.changed.notify_one();
    }

    pub(super) fn has(&self, connection: &Connection) -> bool {
        self.followers.lock().values().any(|it| it.connection.number == connection.number)
    }
}

/// Whether `json` differs from what was sent last, which it then becomes.
fn is_new(sent: &mut Option<u64>, json: &str) -> bool {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(json);
    sent.replace(hash) != Some(hash)
}

impl Follower {
    fn send(
        &mut self,
        study: &StudyRow,
        site: &str,
        (version, analysis): &(ChapterVersion, Analysis),
        chat: &[ChatLine],
    ) {
        let (mut view, to) = (study.view(site), &self.connection);
        let has_changed = is_new(&mut self.study, &to_json(&view));
        view.analysis =
            (self.chapter.replace(*version) != Some(*version)).then(|| analysis.clone());
        if has_changed || view.analysis.is_some() {
            to.send(&Message::Study(Box::new(view)));
        }
        let lines = chat.iter().filter(|line| !to.blocks(line.from.id)).cloned().collect();
        let json = Message::StudyChat { study_id: study.id, lines }.to_json();
        if is_new(&mut self.chat, &json) {
            to.outbox.send_json(&json);
        }
    }
}

impl Studies {
    /// Returns once the connection has been sent the study.
    pub(crate) async fn follow(
        self: &Arc<Self>,
        connection: &Arc<Connection>,
        id: Uuid,
    ) -> Result<Following, Refusal> {
        self.read_for(connection, id).await?;
        let number = rand::random();
        // If the disk is failing they still get the study, and are listed later.
        self.store.register_followers(id, vec![(number, connection.id)], FOLLOWER_TTL).await.ok();
        let audience = {
            let audience = self.audiences.entry(id).or_insert_with(|| {
                let audience = Arc::<Audience>::default();
                let publisher = Arc::clone(self).keep_publishing(id, Arc::clone(&audience));
                tokio::spawn(self.shutdown.child_token().run_until_cancelled_owned(publisher));
                audience
            });
            let connection = Arc::clone(connection);
            let follower = Follower { connection, chapter: None, study: None, chat: None };
            audience.followers.lock().insert(number, follower);
            Arc::clone(&audience)
        };
        let following = Following { studies: Arc::clone(self), id, number };
        self.publish(id, &audience, Some(number)).await?;
        self.announce(id);
        Ok(following)
    }

    async fn keep_publishing(self: Arc<Self>, id: Uuid, audience: Arc<Audience>) {
        let mut listed = Instant::now();
        loop {
            timeout(POLL_INTERVAL, audience.changed.notified()).await.ok();
            if self.audiences.remove_if(&id, |_, it| it.followers.lock().is_empty()).is_some() {
                return;
            }
            if listed.elapsed() > FOLLOWER_TTL / 3 {
                let all = audience
                    .followers
                    .lock()
                    .iter()
                    .map(|(&number, it)| (number, it.connection.id))
                    .collect();
                self.store.register_followers(id, all, FOLLOWER_TTL).await.ok();
                listed = Instant::now();
            }
            self.publish(id, &audience, None).await.ok();
            sleep(BETWEEN_UPDATES).await;
        }
    }

    /// Sends the followers, or `only` one, what they lack.
    async fn publish(
        &self,
        id: Uuid,
        audience: &Audience,
        only: Option<i64>,
    ) -> Result<(), Refusal> {
        let mut chapter = audience.chapter.lock().await;
        let study = loop {
            let Some(study) = self.store.study(id).await? else { break None };
            let version = (study.chapter, study.chapter_version);
            if chapter.as_ref().is_some_and(|known| known.0 == version) {
                break Some(study);
            }
            // The study is read again, in case it has changed between the two.
            let analysis = self.store.chapter(id, study.chapter).await?;
            *chapter = Some((version, analysis.unwrap_or_default()));
        };
        let chat = self.store.study_chat(id).await?;
        let numbers: Vec<i64> = audience.followers.lock().keys().copied().collect();
        for number in numbers.into_iter().filter(|&number| only.is_none_or(|only| only == number)) {
            // A long chapter for a crowd must not hold this thread.
            tokio::task::yield_now().await;
            let mut followers = audience.followers.lock();
            let Some(follower) = followers.get_mut(&number) else { continue };
            let to = Arc::clone(&follower.connection);
            match study.as_ref().filter(|study| study.admits(to.id)).zip(chapter.as_ref()) {
                Some(_) if to.outbox.is_busy() && only.is_none() => audience.note_change(),
                Some((study, chapter)) => {
                    follower.send(study, &self.connections.site_for(&to), chapter, &chat)
                }
                None => {
                    followers.remove(&number);
                    to.send(&Message::StudyClosed { study_id: id });
                }
            }
        }
        Ok(())
    }
}
