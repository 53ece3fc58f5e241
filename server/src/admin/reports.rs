//! Players' reports, and telling the moderators how many wait.

use gridhall_protocol::moderation::{Role, Speaker};
use gridhall_protocol::{ErrorCode, Message, Refusal, text};
use uuid::Uuid;

use super::execute::{Admin, Done};
use super::players::Actor;
use super::site::optional;
use super::store::LogLine;
use crate::players::Connection;

impl Admin {
    /// What a player has lately said where `reader` can read it.
    pub(super) async fn lines_read_by(
        &self,
        reader: &Connection,
        mut speaker: Speaker,
    ) -> Result<Vec<String>, Refusal> {
        speaker.code.take_if(|code| !reader.follows(*code));
        let aside = match speaker.code {
            Some(code) => self.rooms.summary(code).await?.is_with_watchers(reader.id),
            None => true,
        };
        self.store.lines_of(speaker, aside).await
    }

    pub(crate) async fn report(
        &self,
        from: &Connection,
        speaker: Speaker,
        reason: &str,
    ) -> Result<(), Refusal> {
        let reason = optional(reason, text::chat)?.unwrap_or_default();
        if speaker.player == from.id {
            return Err(Refusal::new(ErrorCode::NotAllowed, "you cannot report yourself"));
        }
        let lines = self.lines_read_by(from, speaker).await?;
        self.store.add_report(from.player(), speaker.player, reason, lines).await?;
        from.send(&Message::Reported);
        // It is stored, and they are told the number at each `welcome` too.
        self.announce_report_counts().await.ok();
        Ok(())
    }

    /// Only an admin closes one about a moderator or an admin.
    pub(super) async fn close_report(&self, id: Uuid, actor: Actor) -> Result<Done, Refusal> {
        let closed = || Refusal::new(ErrorCode::NoOffer, "that report is closed already");
        let player = self.store.reported_in(id).await?.ok_or_else(closed)?;
        if !matches!(actor, Some((_, Role::Admin))) {
            self.find(&player.0.to_string(), actor).await?;
        }
        self.store.delete_report(id).await?;
        self.announce_report_counts().await?;
        Ok((
            LogLine { player: Some(player), ..LogLine::new("close_report") },
            "it is closed".into(),
        ))
    }

    pub(crate) async fn role_message(&self, role: Role) -> Result<Message, Refusal> {
        Ok(Message::Role { role, reports: self.store.count_reports(role).await? })
    }

    pub(super) async fn announce_report_counts(&self) -> Result<(), Refusal> {
        for (player, role) in self.store.staff().await? {
            self.refresh(player, Some(self.role_message(role).await?)).await?;
        }
        Ok(())
    }
}
