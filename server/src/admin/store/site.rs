//! The site's settings and its invitations.

use gridhall_protocol::{ErrorCode, Refusal};
use uuid::Uuid;

use crate::store::{Row, Store, millis_until, unix_seconds};

const MAX_INVITATIONS: u32 = 200;

impl Store {
    pub(crate) async fn open_registration(&self, is_open: bool) -> Result<(), Refusal> {
        let update = "UPDATE settings SET registration_is_open = $1";
        self.write_serialised(move |db| db.run(update, [is_open]).map(drop)).await
    }

    /// Guests who are shut out get no more pushes either.
    pub(crate) async fn set_members_only(&self, on: bool) -> Result<(), Refusal> {
        let unsubscribe = "DELETE FROM push_subscriptions
                           WHERE $1 AND player NOT IN (SELECT player FROM accounts)";
        self.write_serialised(move |db| {
            db.run("UPDATE settings SET members_only = $1", [on])?;
            db.run(unsubscribe, [on]).map(drop)
        })
        .await
    }

    pub(crate) async fn set_site_name(&self, name: Option<String>) -> Result<(), Refusal> {
        let update = "UPDATE settings SET site_name = $1";
        self.write_serialised(move |db| db.run(update, [name.as_ref()]).map(drop)).await
    }

    pub(crate) async fn set_notice(&self, notice: Option<String>) -> Result<(), Refusal> {
        let update = "UPDATE settings SET notice = $1";
        self.write_serialised(move |db| db.run(update, [notice.as_ref()]).map(drop)).await
    }

    /// In Unix seconds. While an earlier mute lasts, those whom it covers stay covered.
    pub(crate) async fn mute_newcomers(&self, since: i64, until: i64) -> Result<(), Refusal> {
        let update = "UPDATE settings SET newcomers_muted_until = $2, newcomers_since =
                          CASE WHEN newcomers_muted_until > $3 THEN newcomers_since ELSE $1 END";
        self.write_serialised(move |db| db.run(update, [since, until, unix_seconds()]).map(drop))
            .await
    }

    /// Whether registration is open, and for how many milliseconds new guests stay muted.
    pub(crate) async fn newcomers_settings(&self) -> Result<(bool, u64), Refusal> {
        let query = "SELECT registration_is_open, newcomers_muted_until FROM settings";
        let row = self.read(move |db| db.first(query, (), Row::pair::<bool, i64>)).await?;
        let (is_open, until) = row.unwrap_or_default();
        Ok((is_open, millis_until(until)))
    }

    pub(crate) async fn add_invitation(
        &self,
        id: Uuid,
        uses: u32,
        expires: i64,
    ) -> Result<(), Refusal> {
        let insert = "INSERT INTO invitations VALUES (
                          $1, (SELECT coalesce(max(number), 0) + 1 FROM invitations), $2, $3)";
        self.write_serialised(move |db| {
            db.run("DELETE FROM invitations WHERE uses <= 0 OR expires <= $1", [unix_seconds()])?;
            let open = db.first("SELECT count(*) FROM invitations", (), Row::one)?;
            if open >= Some(MAX_INVITATIONS) {
                let message = format!("{MAX_INVITATIONS} invitations are open; withdraw one first");
                return Ok(Err(Refusal::new(ErrorCode::RateLimited, message)));
            }
            db.run(insert, (id, uses, expires)).map(|_| Ok(()))
        })
        .await?
    }

    /// Each usable one's id, uses and end, newest first.
    pub(crate) async fn invitations(&self) -> Result<Vec<(Uuid, u32, i64)>, Refusal> {
        let query = "SELECT id, uses, expires FROM invitations WHERE uses > 0 AND expires > $1
                     ORDER BY number DESC";
        let read = |row: &Row| Ok((row.get(0)?, row.get(1)?, row.get(2)?));
        self.read(move |db| db.all(query, [unix_seconds()], read)).await
    }

    pub(crate) async fn delete_invitation(&self, id: Uuid) -> Result<(), Refusal> {
        let delete = "DELETE FROM invitations WHERE id = $1";
        self.write_serialised(move |db| db.run(delete, [id]).map(drop)).await
    }
}
