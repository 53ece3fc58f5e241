//! The open reports. One that is closed is deleted, with the lines that it quoted.

use gridhall_protocol::moderation::{Report, Role};
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal};
use uuid::Uuid;

use super::log::player_or_deleted;
use crate::players::no_such_player;
use crate::store::{Row, Store, to_json, unix_seconds};

const MAX_FROM_ONE: u32 = 20;

/// Past this only accounts can add any, since new guests are free.
const MAX_FOR_GUESTS: u32 = 1000;

/// The lines kept when a player is reported by the same person again.
const MAX_LINES: usize = 50;

/// Only admins read those about anyone who has a role.
fn readable_by(role: Role) -> &'static str {
    match role {
        Role::Member => "FALSE",
        Role::Moderator => "player NOT IN (SELECT player FROM roles)",
        Role::Admin => "TRUE",
    }
}

impl Store {
    /// It is added to the reporter's open one about that player, if they have one.
    pub(crate) async fn add_report(
        &self,
        from: Player,
        player: PlayerId,
        reason: String,
        lines: Vec<String>,
    ) -> Result<(), Refusal> {
        let earlier = "SELECT lines FROM reports WHERE reporter = $1 AND player = $2";
        let upsert = "INSERT INTO reports VALUES ($1, $2, $3, $4, $5, $6)
                      ON CONFLICT (reporter, player) DO UPDATE SET lines = excluded.lines,
                          reason = coalesce(nullif(excluded.reason, ''), reports.reason)";
        let counts = "SELECT count(*) FILTER (WHERE reporter = $1), count(*) FROM reports";
        let exists = "SELECT 1 FROM players WHERE id = $1";
        self.write_serialised(move |db| {
            let (own, all): (u32, u32) =
                db.first(counts, [from.id], Row::pair)?.unwrap_or_default();
            if own >= MAX_FROM_ONE || all >= MAX_FOR_GUESTS && !from.registered {
                let message = "too many reports are waiting for the moderators";
                return Ok(Err(Refusal::new(ErrorCode::RateLimited, message)));
            }
            if !db.has(exists, [player])? || !db.has(exists, [from.id])? {
                return Ok(Err(no_such_player()));
            }
            let earlier = db.first(earlier, [from.id, player], |row| row.json(0))?;
            let mut kept: Vec<String> = earlier.unwrap_or_default();
            kept.retain(|line| !lines.contains(line));
            kept.extend_from_slice(&lines);
            let lines = to_json(&&kept[kept.len().saturating_sub(MAX_LINES)..]);
            db.run(upsert, (Uuid::new_v4(), unix_seconds(), from.id, player, &reason, lines))?;
            Ok(Ok(()))
        })
        .await?
    }

    pub(crate) async fn reports(&self, role: Role, most: u32) -> Result<Vec<Report>, Refusal> {
        let query = format!(
            "SELECT id, at, reporter, player, reason, lines FROM reports WHERE {}
             ORDER BY reporter IN (SELECT player FROM accounts) DESC, at LIMIT $1",
            readable_by(role)
        );
        self.read(move |db| {
            let rows = db.rows(&query, &[most.into()])?;
            let report = |row: Row| {
                Ok(Report {
                    report_id: row.get(0)?,
                    at: row.get::<i64>(1)? as u64,
                    from: player_or_deleted(db, row.get(2)?)?,
                    player: player_or_deleted(db, row.get(3)?)?,
                    reason: row.get(4)?,
                    lines: row.json(5)?,
                })
            };
            rows.into_iter().map(report).collect()
        })
        .await
    }

    pub(crate) async fn count_reports(&self, role: Role) -> Result<u32, Refusal> {
        let query = format!("SELECT count(*) FROM reports WHERE {}", readable_by(role));
        Ok(self.read(move |db| db.first(&query, (), Row::one)).await?.unwrap_or(0))
    }

    pub(crate) async fn reported_in(&self, id: Uuid) -> Result<Option<PlayerId>, Refusal> {
        self.read(move |db| db.first("SELECT player FROM reports WHERE id = $1", [id], Row::one))
            .await
    }

    pub(crate) async fn delete_report(&self, id: Uuid) -> Result<(), Refusal> {
        self.write_serialised(move |db| db.run("DELETE FROM reports WHERE id = $1", [id]).map(drop))
            .await
    }
}
