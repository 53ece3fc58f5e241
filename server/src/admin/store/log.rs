//! The log of who did what.

use std::time::Duration;

use gridhall_protocol::moderation::LogEntry;
use gridhall_protocol::{Player, PlayerId, Refusal};

use crate::players::{names, read_player};
use crate::store::{Db, Result, Store, unix_seconds};

const KEPT: u32 = 10_000;

/// What is logged of a command.
pub(crate) struct LogLine {
    /// As the wire names it.
    pub(crate) action: &'static str,
    pub(crate) player: Option<PlayerId>,
    pub(crate) minutes: Option<u32>,
}

impl LogLine {
    pub(crate) fn new(action: &'static str) -> LogLine {
        LogLine { action, player: None, minutes: None }
    }

    pub(crate) fn lasting(self, span: Duration) -> LogLine {
        LogLine { minutes: Some(u32::try_from(span.as_secs() / 60).unwrap_or(u32::MAX)), ..self }
    }
}

impl Store {
    pub(crate) async fn add_to_log(
        &self,
        by: Option<PlayerId>,
        line: LogLine,
    ) -> Result<(), Refusal> {
        let insert = "INSERT INTO moderation_log VALUES (
                          (SELECT coalesce(max(number), 0) + 1 FROM moderation_log), $1, $2, $3, $4, $5)";
        let trim = "DELETE FROM moderation_log
                    WHERE number <= (SELECT max(number) FROM moderation_log) - $1";
        self.write_serialised(move |db| {
            db.run(insert, (unix_seconds(), by, line.action, line.player, line.minutes))?;
            db.run(trim, [KEPT]).map(drop)
        })
        .await
    }

    /// Newest first.
    pub(crate) async fn moderation_log(&self, most: u32) -> Result<Vec<LogEntry>, Refusal> {
        let query = "SELECT at, actor, action, player, minutes FROM moderation_log
                     ORDER BY number DESC LIMIT $1";
        self.read(move |db| {
            let named = |id: Option<PlayerId>| id.map(|id| player_or_deleted(db, id)).transpose();
            let entries = db.rows(query, &[most.into()])?.into_iter().map(|row| {
                let (at, by, action) =
                    (row.get::<i64>(0)? as u64, named(row.get(1)?)?, row.get(2)?);
                Ok(LogEntry { at, by, action, player: named(row.get(3)?)?, minutes: row.get(4)? })
            });
            entries.collect()
        })
        .await
    }
}

pub(super) fn player_or_deleted(db: &Db, id: PlayerId) -> Result<Player> {
    Ok(read_player(db, id)?.unwrap_or_else(|| names::deleted(id, false)))
}
