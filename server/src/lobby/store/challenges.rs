//! The challenges that wait for days.

use gridhall_protocol::{ErrorCode, Notification, Player, PlayerId, Refusal, SeatIndex};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::archive::StoredClock;
use crate::players::{cancel_push, queue_push, read_player};
use crate::store::{Db, Result, Row, Store, Time, to_json};

const MAX_MADE: u32 = 100;
const MAX_TO_ONE: u32 = 5;
const MAX_RECEIVED: u32 = 200;

const COLUMNS: &str = "SELECT challenger, opponent, id, terms, expires FROM challenges";

#[derive(Clone)]
pub(crate) struct StoredChallenge {
    pub(crate) id: Uuid,
    pub(crate) from: Player,
    pub(crate) to: Player,
    pub(crate) terms: Terms,
    pub(crate) expires: Time,
}

/// A stored format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Terms {
    pub(crate) game: String,
    pub(crate) clock_ms: Option<StoredClock>,
    pub(crate) rated: bool,
    /// The challenger's.
    pub(crate) seat: Option<SeatIndex>,
    pub(crate) public: bool,
}

pub(crate) struct EndedChallenge {
    pub(crate) id: Uuid,
    pub(crate) from: PlayerId,
    pub(crate) to: PlayerId,
}

/// Which stored challenges to end.
#[derive(Clone, Copy)]
pub(crate) enum ChallengeFilter {
    One(Uuid),
    Of(PlayerId),
    Between(PlayerId, PlayerId),
    ExpiredBy(Time),
}

fn read_challenges(db: &Db, rows: Vec<Row>) -> Result<Vec<StoredChallenge>> {
    let mut challenges = Vec::new();
    for row in rows {
        let (id, terms, expires) = (row.get(2)?, row.json(3)?, row.get(4)?);
        let players = read_player(db, row.get(0)?)?.zip(read_player(db, row.get(1)?)?);
        challenges.extend(players.map(|(from, to)| StoredChallenge {
            id,
            from,
            to,
            terms,
            expires,
        }));
    }
    Ok(challenges)
}

fn check_limits(db: &Db, from: PlayerId, to: PlayerId) -> Result<Result<(), Refusal>> {
    let query =
        "SELECT challenger, opponent FROM challenges WHERE challenger = $1 OR opponent = $2";
    let pairs: Vec<(PlayerId, PlayerId)> = db.all(query, [from, to], Row::pair)?;
    let count = |is_it: &dyn Fn(&&_) -> bool| pairs.iter().filter(is_it).count() as u32;
    let message = if count(&|pair| **pair == (from, to)) >= MAX_TO_ONE {
        format!("{MAX_TO_ONE} of your challenges already wait for that player")
    } else if count(&|pair| pair.0 == from) >= MAX_MADE {
        format!("you have {MAX_MADE} challenges out; withdraw one first")
    } else if count(&|pair| pair.1 == to) >= MAX_RECEIVED {
        format!("{MAX_RECEIVED} challenges already wait for that player")
    } else {
        return Ok(Ok(()));
    };
    Ok(Err(Refusal::new(ErrorCode::RateLimited, message)))
}

impl Store {
    /// Those that a player has made or got, oldest first.
    pub(crate) async fn challenges_of(
        &self,
        id: PlayerId,
    ) -> Result<Vec<StoredChallenge>, Refusal> {
        let query = format!(
            "{COLUMNS} WHERE (challenger = $1 OR opponent = $1) AND expires > $2 ORDER BY expires"
        );
        let values = [id.into(), self.now().into()];
        self.read(move |db| read_challenges(db, db.rows(&query, &values)?)).await
    }

    pub(crate) async fn challenge(&self, id: Uuid) -> Result<Option<StoredChallenge>, Refusal> {
        let query = format!("{COLUMNS} WHERE id = $1 AND expires > $2");
        let values = [id.into(), self.now().into()];
        self.read(move |db| Ok(read_challenges(db, db.rows(&query, &values)?)?.pop())).await
    }

    /// Stores it with its push. If its like is waiting already, it stores nothing and gives that one.
    pub(crate) async fn add_challenge(
        &self,
        challenge: StoredChallenge,
        (notification, push_at): (Notification, Time),
    ) -> Result<StoredChallenge, Refusal> {
        let like = "SELECT id, expires FROM challenges
                    WHERE challenger = $1 AND opponent = $2 AND terms = $3 AND expires > $4";
        let (from, to, terms) = (challenge.from.id, challenge.to.id, to_json(&challenge.terms));
        let now = self.now();
        self.write_serialised(move |db| {
            if let Some((id, expires)) = db.first(like, (from, to, &terms, now), Row::pair)? {
                return Ok(Ok(StoredChallenge { id, expires, ..challenge.clone() }));
            }
            let allowed = check_limits(db, from, to)?;
            if allowed.is_ok() {
                let values = (challenge.id, from, to, &terms, challenge.expires);
                db.run("INSERT INTO challenges VALUES ($1, $2, $3, $4, $5)", values)?;
                queue_push(db, to, &notification, push_at)?;
            }
            Ok(allowed.map(|()| challenge.clone()))
        })
        .await?
    }

    pub(crate) async fn end_challenges(
        &self,
        filter: ChallengeFilter,
    ) -> Result<Vec<EndedChallenge>, Refusal> {
        let (condition, values) = match filter {
            ChallengeFilter::One(id) => ("id = $1", vec![id.into()]),
            ChallengeFilter::Of(player) => {
                ("challenger = $1 OR opponent = $1", vec![player.into()])
            }
            ChallengeFilter::Between(one, other) => {
                ("challenger IN ($1, $2) AND opponent IN ($1, $2)", vec![one.into(), other.into()])
            }
            ChallengeFilter::ExpiredBy(now) => ("expires <= $1", vec![now.into()]),
        };
        let (any, asked) = (format!("SELECT 1 FROM challenges WHERE {condition}"), values.clone());
        if self.read(move |db| db.rows(&any, &asked)).await?.is_empty() {
            return Ok(Vec::new());
        }
        let delete =
            format!("DELETE FROM challenges WHERE {condition} RETURNING id, challenger, opponent");
        self.write_serialised(move |db| {
            let end = |row: &Row| {
                let (id, from, to): (Uuid, _, _) = (row.get(0)?, row.get(1)?, row.get(2)?);
                cancel_push(db, to, &id.to_string()).map(|()| EndedChallenge { id, from, to })
            };
            db.rows(&delete, &values)?.iter().map(end).collect()
        })
        .await
    }

    /// Gives a guest's challenges to the account that they have logged in to.
    pub(crate) async fn pass_challenges(
        &self,
        guest: PlayerId,
        to: PlayerId,
    ) -> Result<(), Refusal> {
        self.write_serialised(move |db| {
            for (own, other) in [("challenger", "opponent"), ("opponent", "challenger")] {
                let update =
                    format!("UPDATE challenges SET {own} = $2 WHERE {own} = $1 AND {other} != $2");
                db.run(&update, [guest, to])?;
            }
            Ok(())
        })
        .await
    }
}
