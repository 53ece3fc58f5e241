//! Bots' thinking on whichever node has a thread free, through a NATS queue group.

use std::sync::Arc;
use std::time::Duration;

use async_nats::{Client, Request};
use futures_util::StreamExt;
use futures_util::future::join_all;
use gridhall_bots::Bot;
use gridhall_games::{Game, Seat};
use gridhall_protocol::SeatIndex;
use serde::{Deserialize, Serialize};

use super::Cluster;
use crate::archive::game_view;
use crate::bots::{BotJob, BotPool, BotReply, BotRequest, BotTask, MAX_THINKING_TIME};

/// A request holds no secret and needs no database, so any cluster's bots may answer it.
const SUBJECT: &str = "gridhall.2.bots";

/// How long past its time an answer is awaited, before this node thinks for itself.
const GRACE: Duration = Duration::from_millis(500);

/// A [`BotRequest`] on its way to another node.
#[derive(Serialize, Deserialize)]
struct BotMessage {
    spec: String,
    start: Option<String>,
    moves: Vec<String>,
    /// `None` for a judgement.
    bot: Option<String>,
    /// The bot's seat, if it is asked about a draw.
    draw_for: Option<SeatIndex>,
    within: Duration,
}

impl BotMessage {
    fn of(BotRequest { game, task, within }: &BotRequest) -> BotMessage {
        let (bot, draw_for) = match *task {
            BotTask::Turn(bot) => (Some(bot), None),
            BotTask::Draw(seat) => (None, Some(SeatIndex::from(seat))),
            BotTask::Judgement => (None, None),
        };
        let (spec, start, moves) =
            (game.spec().to_string(), game.start_text(), game_view::moves(game));
        BotMessage {
            spec,
            start,
            moves,
            bot: bot.map(|bot| bot.name().into()),
            draw_for,
            within: *within,
        }
    }

    fn request(self) -> Option<BotRequest> {
        let game = Game::replay(self.spec.parse().ok()?, self.start.as_deref(), self.moves).ok()?;
        let bot = self.bot.map(|name| Bot::named(&name, game.spec())).transpose().ok()?;
        let task = match (bot, self.draw_for) {
            (Some(bot), _) => BotTask::Turn(bot),
            (None, Some(seat)) => BotTask::Draw(Seat::from(seat)),
            (None, None) => BotTask::Judgement,
        };
        Some(BotRequest { game, task, within: self.within })
    }
}

impl Cluster {
    /// Offers it to the other nodes first. If none answers, this one thinks after all.
    pub(super) fn ask_bots(&self, request: BotRequest) -> BotJob {
        let (pool, nats) = (Arc::clone(&self.bots.pool), self.peers.nats().clone());
        if !self.peers.is_connected() {
            return pool.ask(request);
        }
        let remote_replies = self.metrics.remote_bot_replies.clone();
        BotJob::of(async move {
            match ask_other_nodes(&nats, &request).await {
                Some(reply) => {
                    remote_replies.inc();
                    Some(reply)
                }
                None => (&mut pool.ask(request).answer).await.ok(),
            }
        })
    }
}

/// `None` at once if no node has room.
async fn ask_other_nodes(nats: &Client, request: &BotRequest) -> Option<BotReply> {
    let patience = request.within.min(MAX_THINKING_TIME) + GRACE;
    let message = serde_json::to_vec(&BotMessage::of(request)).ok()?;
    let message = Request::new().payload(message.into()).timeout(Some(patience));
    serde_json::from_slice(&nats.send_request(SUBJECT, message).await.ok()?.payload).ok()?
}

/// Answers other nodes' requests. It is in the queue group only while it has a thread free.
pub(super) async fn serve_other_nodes(pool: &BotPool, nats: &Client) {
    let lend_one = async || {
        loop {
            if !pool.has_room() || answer_one(pool, nats).await.is_none() {
                tokio::time::sleep(Duration::from_millis(50)).await;
            }
        }
    };
    join_all((0..BotPool::threads()).map(|_| lend_one())).await;
}

async fn answer_one(pool: &BotPool, nats: &Client) -> Option<()> {
    let mut requests = nats.queue_subscribe(SUBJECT, "bots".into()).await.ok()?;
    // NATS forgets this limit in an outage, but then dropping the subscription still ends it.
    requests.unsubscribe_after(1).await.ok()?;
    let message = requests.next().await?;
    drop(requests);
    let request = serde_json::from_slice(&message.payload).ok().and_then(BotMessage::request);
    // Its own games may have taken the thread meanwhile; then the asker is told at once.
    let answer = match request.filter(|_| pool.has_room()) {
        Some(request) => (&mut pool.ask(request).answer).await.ok(),
        None => None,
    };
    nats.publish(message.reply?, serde_json::to_vec(&answer).ok()?.into()).await.ok()
}
