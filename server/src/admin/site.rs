//! The commands about the whole site: who may come in, and what it says of itself.

use std::ops::RangeInclusive;
use std::time::Duration;

use gridhall_protocol::{ErrorCode, Message, Refusal, text};
use uuid::Uuid;

use super::execute::{Admin, Done};
use super::lists::time;
use super::store::LogLine;
use crate::players::RefreshTarget;
use crate::store::unix_seconds;

const INVITATION_USES: RangeInclusive<u32> = 1..=1000;
const INVITATION_DAYS: RangeInclusive<u32> = 1..=365;

/// The mute is capped, so that a forgotten one cannot silence guests for ever.
const LONGEST_NEWCOMERS_MUTE: Duration = Duration::from_hours(7 * 24);

/// Guests who came this recently count as newcomers, since a banned one may be back already.
const NEWCOMER_SECONDS: i64 = 600;

pub(super) fn invitation_link(site: &str, id: Uuid) -> String {
    format!("{site}/i/{}", id.simple())
}

/// `None` for a blank one.
pub(super) fn optional(
    text: &str,
    read: fn(&str) -> Result<String, Refusal>,
) -> Result<Option<String>, Refusal> {
    (!text.trim().is_empty()).then(|| read(text)).transpose()
}

impl Admin {
    pub(super) async fn open_registration(&self, is_open: bool) -> Result<Done, Refusal> {
        self.store.open_registration(is_open).await?;
        Ok(match is_open {
            true => (LogLine::new("open_registration"), "registration is open".into()),
            false => (LogLine::new("close_registration"), "registration is closed".into()),
        })
    }

    pub(super) async fn set_members_only(&self, on: bool) -> Result<Done, Refusal> {
        self.store.set_members_only(on).await?;
        self.announce_site().await?;
        Ok(match on {
            true => (LogLine::new("close_site"), "the site is for members only".into()),
            false => (LogLine::new("open_site"), "the site is open to guests".into()),
        })
    }

    pub(super) async fn set_name(&self, name: &str) -> Result<Done, Refusal> {
        self.store.set_site_name(optional(name, text::title)?).await?;
        self.announce_site().await?;
        Ok((LogLine::new("change_name"), "the site's name is changed".into()))
    }

    pub(super) async fn set_notice(&self, notice: &str) -> Result<Done, Refusal> {
        self.store.set_notice(optional(notice, text::chat)?).await?;
        self.announce_site().await?;
        Ok((LogLine::new("change_notice"), "the notice is changed".into()))
    }

    /// It also ends the connections of guests who may no longer stay.
    async fn announce_site(&self) -> Result<(), Refusal> {
        let site = Message::Site(self.store.site().await?);
        self.accounts.refresh(RefreshTarget::Everyone, Some(site)).await
    }

    pub(super) async fn mute_newcomers(&self, span: Duration) -> Result<Done, Refusal> {
        if span > LONGEST_NEWCOMERS_MUTE {
            return Err(Refusal::new(ErrorCode::BadMessage, "newcomers are muted a week at most"));
        }
        let now = unix_seconds();
        let until = now.saturating_add_unsigned(span.as_secs());
        self.store.mute_newcomers(now - NEWCOMER_SECONDS, until).await?;
        self.accounts.refresh(RefreshTarget::Everyone, None).await?;
        Ok(match span.is_zero() {
            true => (LogLine::new("unmute_newcomers"), "new guests may chat again".into()),
            false => (
                LogLine::new("mute_newcomers").lasting(span),
                format!("new guests are muted until {}", time(until, "%F %R UTC")),
            ),
        })
    }

    pub(super) async fn invite(&self, uses: u32, days: u32) -> Result<Done, Refusal> {
        if !INVITATION_USES.contains(&uses) || !INVITATION_DAYS.contains(&days) {
            let message = "an invitation is for 1 to 1,000 people, and lasts 1 to 365 days";
            return Err(Refusal::new(ErrorCode::BadMessage, message));
        }
        let (id, expires) = (Uuid::new_v4(), unix_seconds() + i64::from(days) * 24 * 3600);
        self.store.add_invitation(id, uses, expires).await?;
        let site = self.accounts.connections.public_url.lock().clone();
        let how = if site.is_some() { "with" } else { "at the site's address followed by" };
        let link = invitation_link(&site.unwrap_or_default(), id);
        let until = time(expires, "%F %R UTC");
        Ok((LogLine::new("invite"), format!("until {until}, {uses} may register {how}\n{link}")))
    }

    pub(super) async fn revoke_invitation(&self, id: Uuid) -> Result<Done, Refusal> {
        self.store.delete_invitation(id).await?;
        Ok((LogLine::new("revoke_invitation"), "the invitation has ended".into()))
    }
}
