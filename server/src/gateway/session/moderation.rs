//! Reports, and the requests of moderators and admins.

use std::time::Duration;

use gridhall_protocol::moderation::ChangeSite;
use gridhall_protocol::{Message, Password, PlayerId, Refusal, Request};

use super::requests::PlayerSession;
use crate::admin::{AdminCommand, AdminRequest};

fn who(player: PlayerId) -> String {
    player.0.to_string()
}

impl PlayerSession {
    pub(super) async fn answer_about_moderation(
        &mut self,
        request: Request,
    ) -> Result<(), Refusal> {
        let (admin, from) = (&self.app.admin, &*self.connection);
        let span = |minutes: u32| Duration::from_mins(minutes.into());
        let command = match request {
            Request::Report { speaker, reason, .. } => {
                from.require_unmuted()?;
                self.app.usage.reports.take(self.caller, "reports")?;
                return admin.report(from, speaker, &reason).await;
            }
            Request::Moderation { search, .. } => {
                return admin.overview(from, search).await.map(|answer| from.send(&answer));
            }
            Request::Inspect(speaker) => {
                return admin.inspect(from, speaker).await.map(|answer| from.send(&answer));
            }
            Request::ResetPassword { player, .. } => return self.reset_password(player).await,
            Request::ChangeSite(change) => return self.moderate(site_commands(change)).await,
            Request::Mute { player, minutes, .. } => AdminCommand::Mute(who(player), span(minutes)),
            Request::Ban { player, on: true, .. } => AdminCommand::Ban(who(player)),
            Request::Ban { player, .. } => AdminCommand::Unban(who(player)),
            Request::DeleteChat { player, text, .. } => AdminCommand::DeleteChat(who(player), text),
            Request::MuteNewcomers { minutes, .. } => AdminCommand::MuteNewcomers(span(minutes)),
            Request::CloseReport { report_id, .. } => AdminCommand::CloseReport(report_id),
            Request::SetRole { player, role, .. } => AdminCommand::Role(who(player), role),
            Request::CreateInvitation { uses, days, .. } => AdminCommand::Invite { uses, days },
            Request::RevokeInvitation { invitation, .. } => {
                AdminCommand::RevokeInvitation(invitation)
            }
            request => return self.answer_about_tournaments(request).await,
        };
        self.moderate(vec![command]).await
    }

    async fn moderate(&self, commands: Vec<AdminCommand>) -> Result<(), Refusal> {
        for command in commands {
            self.command(command).await?;
        }
        self.connection.send(&Message::Moderated);
        Ok(())
    }

    async fn reset_password(&self, id: PlayerId) -> Result<(), Refusal> {
        let password = self.command(AdminCommand::ResetPassword(who(id))).await?;
        if let Some((player, password)) = self.app.store.player(id).await?.zip(password) {
            self.connection.send(&Message::PasswordReset { player, password });
        }
        Ok(())
    }

    /// Gives the password that it has made, if any.
    async fn command(&self, command: AdminCommand) -> Result<Option<Password>, Refusal> {
        let (admin, by) = (&self.app.admin, self.connection.id);
        // Before anything is hashed or stored for it.
        admin.require_role(by, command.least_role()).await?;
        let passwords = &self.app.accounts.passwords;
        let (request, password) = AdminRequest::prepare(command, Some(by), passwords).await?;
        admin.submit(request).await.map(|_| password)
    }
}

fn site_commands(change: ChangeSite) -> Vec<AdminCommand> {
    let commands = [
        change.name.map(AdminCommand::SiteName),
        change.notice.map(AdminCommand::Notice),
        change.registration.map(AdminCommand::Registration),
        change.members_only.map(AdminCommand::MembersOnly),
    ];
    commands.into_iter().flatten().collect()
}
