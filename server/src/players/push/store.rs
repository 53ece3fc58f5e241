//! Subscriptions, and the pushes that are yet to be sent.

use gridhall_protocol::{Notification, PlayerId, Refusal};

use super::subscription::Subscription;
use crate::players::token::TokenHash;
use crate::store::{Db, Result, Row, Store, Time, to_json};

/// Past this many browsers, a player's oldest is dropped.
const MAX_SUBSCRIPTIONS: u32 = 10;

const OF_PLAYER: &str = "SELECT endpoint FROM push_subscriptions WHERE player = $1";

pub(super) struct Push {
    pub(super) endpoint: String,
    pub(super) topic: String,
    version: i64,
    pub(super) json: String,
    pub(super) tries: u32,
    pub(super) subscription: Subscription,
}

/// Has it pushed at `due` to each of a player's browsers, in place of any other of its topic.
pub(crate) fn queue_push(db: &Db, to: PlayerId, what: &Notification, due: Time) -> Result<()> {
    let insert = "INSERT INTO pushes
                  SELECT endpoint, $2, $3, $4, $5, 0 FROM push_subscriptions WHERE player = $1
                  ON CONFLICT (endpoint, topic) DO UPDATE SET version = $3, json = $4, due = $5, tries = 0";
    if db.has(OF_PLAYER, [to])? {
        db.take_write_lock()?;
        db.run(insert, (to, &what.topic, rand::random::<i64>(), to_json(what), due))?;
    }
    Ok(())
}

pub(crate) fn cancel_push(db: &Db, to: PlayerId, topic: &str) -> Result<()> {
    if is_queued(db, to, topic)? {
        db.take_write_lock()?;
        let delete = format!("DELETE FROM pushes WHERE topic = $2 AND endpoint IN ({OF_PLAYER})");
        db.run(&delete, (to, topic))?;
    }
    Ok(())
}

fn is_queued(db: &Db, to: PlayerId, topic: &str) -> Result<bool> {
    let query = format!("SELECT 1 FROM pushes WHERE topic = $2 AND endpoint IN ({OF_PLAYER})");
    db.has(&query, (to, topic))
}

impl Store {
    /// The stored one, which the first call makes.
    pub(super) async fn push_key(&self, generate: fn() -> String) -> Result<String, Refusal> {
        let (query, fresh) = ("SELECT push_key FROM settings", generate());
        self.write_serialised(move |db| {
            db.run("UPDATE settings SET push_key = $1 WHERE push_key IS NULL", [&fresh])?;
            Ok(db.first(query, (), Row::one)?.unwrap_or_default())
        })
        .await
    }

    /// It takes the endpoint from whoever had it, with no push of theirs.
    pub(super) async fn subscribe(
        &self,
        player: PlayerId,
        token: TokenHash,
        endpoint: String,
        subscription: &Subscription,
    ) -> Result<(), Refusal> {
        let (json, now) = (to_json(subscription), self.now());
        let query =
            "SELECT 1 FROM push_subscriptions WHERE endpoint = $1 AND token = $2 AND json = $3";
        let values = (endpoint.clone(), token.0, json.clone());
        if self.read(move |db| db.has(query, values)).await? {
            return Ok(());
        }
        let trim = format!(
            "DELETE FROM push_subscriptions WHERE player = $1
                 AND endpoint NOT IN ({OF_PLAYER} ORDER BY since DESC LIMIT $2)"
        );
        let insert = "INSERT INTO push_subscriptions
                      SELECT $1, player, sha256, $3, $4 FROM tokens WHERE sha256 = $2";
        self.write_serialised(move |db| {
            db.run("DELETE FROM push_subscriptions WHERE endpoint = $1", [&endpoint])?;
            db.run(&trim, (player, MAX_SUBSCRIPTIONS - 1))?;
            db.run(insert, (&endpoint, token.0, &json, now)).map(drop)
        })
        .await
    }

    /// Only if it is that player's, when one is given.
    pub(crate) async fn end_subscription(
        &self,
        endpoint: String,
        of: Option<PlayerId>,
    ) -> Result<(), Refusal> {
        let delete =
            "DELETE FROM push_subscriptions WHERE endpoint = $1 AND player = coalesce($2, player)";
        self.write_serialised(move |db| db.run(delete, (&endpoint, of)).map(drop)).await
    }

    pub(crate) async fn cancel_push(&self, to: PlayerId, topic: String) -> Result<(), Refusal> {
        let asked = topic.clone();
        if self.read(move |db| is_queued(db, to, &asked)).await? {
            self.write(move |db| cancel_push(db, to, &topic)).await?;
        }
        Ok(())
    }

    /// New ones first, so that a service that is down delays nobody else's.
    pub(super) async fn due_pushes(&self, most: u32) -> Result<Vec<Push>, Refusal> {
        let query = "SELECT endpoint, topic, version, pushes.json, tries, push_subscriptions.json
                     FROM pushes JOIN push_subscriptions USING (endpoint)
                     WHERE due <= $1 ORDER BY due DESC LIMIT $2";
        let read = |row: &Row| {
            let ((endpoint, topic), version, json) = (row.pair()?, row.get(2)?, row.get(3)?);
            Ok(Push {
                endpoint,
                topic,
                version,
                json,
                tries: row.get(4)?,
                subscription: row.json(5)?,
            })
        };
        let values = (self.now(), most);
        self.read(move |db| db.all(query, values, read)).await
    }

    pub(super) async fn postpone_push(&self, push: &Push, due: Time) -> Result<(), Refusal> {
        let update =
            "UPDATE pushes SET due = $3, tries = tries + 1 WHERE endpoint = $1 AND version = $2";
        let values = (push.endpoint.clone(), push.version, due);
        self.write_serialised(move |db| db.run(update, values.clone()).map(drop)).await
    }

    pub(super) async fn remove_push(&self, push: &Push) -> Result<(), Refusal> {
        let delete = "DELETE FROM pushes WHERE endpoint = $1 AND version = $2";
        let values = (push.endpoint.clone(), push.version);
        self.write_serialised(move |db| db.run(delete, values.clone()).map(drop)).await
    }
}
