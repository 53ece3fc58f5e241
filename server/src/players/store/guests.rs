//! Forgetting the guests whom nothing refers to and who have not come back.

use std::collections::HashSet;
use std::time::Duration;

use gridhall_protocol::{PlayerId, Refusal};

use crate::store::{Row, Store};

/// How many are looked at in one commit.
const AT_ONCE: u32 = 100;

const DELETE_IF_UNUSED: &str = "
    DELETE FROM players WHERE id = $1 AND seen <= $2 AND NOT banned AND muted_until = 0
        AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM visits JOIN rooms ON rooms.id = room WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM played WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM room_chat WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM lobby_chat WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM tournament_players WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM tournament_chat WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM study_chat WHERE player = $1)
        AND NOT EXISTS (SELECT 1 FROM blocks WHERE player = $1 OR blocked = $1)";

const MARK_SEEN: &str = "UPDATE players SET seen = $2 WHERE id = $1";

/// How far `seen` may be behind, so that most visits need no write.
fn slack(lifetime: Duration) -> Duration {
    lifetime / 30
}

impl Store {
    /// Keeps a guest for `lifetime` more.
    pub(crate) async fn keep_guest(&self, id: PlayerId, lifetime: Duration) -> Result<(), Refusal> {
        let (query, now) = ("SELECT 1 FROM players WHERE id = $1 AND seen < $2", self.now());
        if self.read(move |db| db.has(query, (id, (now - slack(lifetime)).0))).await? {
            self.write_serialised(move |db| db.run(MARK_SEEN, (id, now.0))).await?;
        }
        Ok(())
    }

    /// Deletes the unused guests who have been away for `lifetime`. The others are looked at again
    /// when as long has passed once more.
    pub(crate) async fn expire_guests(
        &self,
        lifetime: Duration,
        online: impl Fn() -> HashSet<PlayerId>,
    ) -> Result<(), Refusal> {
        let (query, now) = ("SELECT id FROM players WHERE seen <= $1 LIMIT $2", self.now());
        let seen_by = (now - lifetime - slack(lifetime)).0;
        loop {
            let idle: Vec<PlayerId> =
                self.read(move |db| db.all(query, (seen_by, AT_ONCE), Row::one)).await?;
            if idle.is_empty() {
                return Ok(());
            }
            let online = online();
            self.write_serialised(move |db| {
                for &id in &idle {
                    if online.contains(&id) || db.run(DELETE_IF_UNUSED, (id, seen_by))? == 0 {
                        db.run(MARK_SEEN, (id, now.0))?;
                    } else {
                        db.run("DELETE FROM tokens WHERE player = $1", [id])?;
                        db.run("DELETE FROM visits WHERE player = $1", [id])?;
                    }
                }
                Ok(())
            })
            .await?;
        }
    }
}
