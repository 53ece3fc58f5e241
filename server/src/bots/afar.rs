//! Bots' thinking on whichever node has a thread free, through a NATS queue group.

use std::time::Duration;

use async_nats::{Client, Request};
use futures_util::StreamExt;
use futures_util::future::join_all;
use gridhall_bots::Bot;
use gridhall_games::Game;
use gridhall_protocol::SeatIndex;
use serde::{Deserialize, Serialize};

use super::pool::BotPool;
use super::question::{Answer, FULL_THOUGHT, Question, Topic};
use crate::depict;

/// A question holds no secret and needs no database, so any cluster's bots may answer it.
const SUBJECT: &str = "gridhall.1.bots";

/// How long past its time an answer is awaited, before this node thinks for itself.
const GRACE: Duration = Duration::from_millis(500);

/// A [`Question`] on its way to another node.
#[derive(Serialize, Deserialize)]
struct Letter {
    spec: String,
    start: Option<String>,
    moves: Vec<String>,
    /// `None` for a judgement.
    bot: Option<String>,
    /// The bot's seat, if it is asked about a draw.
    draw_for: Option<SeatIndex>,
    within: Duration,
}

impl Letter {
    fn of(Question { game, topic, within }: &Question) -> Letter {
        let (bot, draw_for) = match *topic {
            Topic::Turn(bot) => (Some(bot), None),
            Topic::Draw(seat) => (None, Some(depict::seat_to_wire(seat))),
            Topic::Judgement => (None, None),
        };
        let (spec, start, moves) =
            (game.spec().to_string(), game.start_text(), depict::moves(game));
        Letter {
            spec,
            start,
            moves,
            bot: bot.map(|bot| bot.name().into()),
            draw_for,
            within: *within,
        }
    }

    fn question(self) -> Option<Question> {
        let moves = self.moves.iter().map(String::as_str);
        let game: Game = depict::play_out(&self.spec, self.start.as_deref(), moves).ok()?;
        let bot = self.bot.map(|name| Bot::named(&name, game.spec())).transpose().ok()?;
        let topic = match (bot, self.draw_for) {
            (Some(bot), _) => Topic::Turn(bot),
            (None, Some(seat)) => Topic::Draw(depict::seat_from_wire(seat)),
            (None, None) => Topic::Judgement,
        };
        Some(Question { game, topic, within: self.within })
    }
}

/// `None` at once if no node has room.
pub(super) async fn ask_afar(nats: &Client, question: &Question) -> Option<Answer> {
    let patience = question.within.min(FULL_THOUGHT) + GRACE;
    let letter = serde_json::to_vec(&Letter::of(question)).ok()?;
    let request = Request::new().payload(letter.into()).timeout(Some(patience));
    serde_json::from_slice(&nats.send_request(SUBJECT, request).await.ok()?.payload).ok()?
}

/// Answers other nodes' questions. It is in the queue group only while it has a thread free.
pub(super) async fn lend_bots(pool: &BotPool, nats: &Client) {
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
    let mut questions = nats.queue_subscribe(SUBJECT, "bots".into()).await.ok()?;
    // NATS forgets this limit in an outage, but then dropping the subscription still ends it.
    questions.unsubscribe_after(1).await.ok()?;
    let message = questions.next().await?;
    drop(questions);
    let question = serde_json::from_slice(&message.payload).ok().and_then(Letter::question);
    // Its own games may have taken the thread meanwhile; then the asker is told at once.
    let answer = match question.filter(|_| pool.has_room()) {
        Some(question) => (&mut pool.ask(question).answer).await.ok(),
        None => None,
    };
    nats.publish(message.reply?, serde_json::to_vec(&answer).ok()?.into()).await.ok()
}
