//! Carrying commands out inside a server.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_protocol::moderation::Role;
use gridhall_protocol::{ErrorCode, PlayerId, Refusal};
use tokio::time::{sleep, timeout};

use super::command::AdminCommand;
use super::request::AdminRequest;
use super::store::LogLine;
use crate::lobby::Lobby;
use crate::players::Accounts;
use crate::rooms::{RoomRequest, Rooms};
use crate::store::Store;
use crate::tournaments::Tournaments;

const POLL_INTERVAL: Duration = Duration::from_millis(500);

/// How long a moderator waits for another node.
const TIMEOUT: Duration = Duration::from_secs(10);

pub(crate) struct Admin {
    pub(crate) store: Arc<Store>,
    pub(crate) accounts: Arc<Accounts>,
    pub(crate) rooms: Arc<Rooms>,
    pub(crate) lobby: Arc<Lobby>,
    pub(crate) tournaments: Arc<Tournaments>,
    /// Whether the database's log still holds a deleted player.
    pub(crate) must_purge_log: AtomicBool,
}

/// What to log, and what to tell whoever asked.
pub(super) type Done = (LogLine, String);

impl Admin {
    /// Answers the commands that other processes leave in the database, and finishes deletions.
    pub(crate) async fn poll(&self) {
        let store = &self.store;
        for look in 0u64.. {
            sleep(POLL_INTERVAL).await;
            if !store.is_leader() {
                continue;
            }
            if look % 4 == 0 {
                self.finish_deletions().await;
            }
            let Ok(Some((id, json))) = store.next_command().await else { continue };
            let other_version = "the running server is another version of Gridhall";
            let answer = match serde_json::from_str(&json) {
                Ok(request) => self.execute(request).await,
                Err(_) => Err(Refusal::new(ErrorCode::Unavailable, other_version)),
            };
            store.answer_command(id, answer).await.ok();
        }
    }

    /// Has it executed by the leader, which has the lobby.
    pub(crate) async fn submit(&self, request: AdminRequest) -> Result<String, Refusal> {
        if self.store.is_leader() {
            return self.execute(request).await;
        }
        let id = self.store.queue_command(&request).await?;
        let answer = timeout(TIMEOUT, self.store.await_answer(id)).await;
        self.store.remove_command(id).await.ok();
        answer
            .map_err(|_| Refusal::new(ErrorCode::Unavailable, "no node has answered; try again"))?
    }

    /// Gives what to tell the operator. Doing a command twice does no harm.
    pub(crate) async fn execute(
        &self,
        AdminRequest { command, password, by }: AdminRequest,
    ) -> Result<String, Refusal> {
        let actor = match by {
            Some(id) => Some((id, self.require_role(id, command.least_role()).await?)),
            None => None,
        };
        let find = async |who: &str| self.find(who, actor).await;
        let (line, answer) = match command {
            AdminCommand::Players(text) => return self.list_players(text).await,
            AdminCommand::Rooms => return self.list_rooms().await,
            AdminCommand::Log => return self.list_log().await,
            AdminCommand::Close(code) => {
                self.rooms.request(code, RoomRequest::Close).await?;
                (LogLine::new("close_room"), format!("room {code} is closed"))
            }
            AdminCommand::DeleteTournament(id) => {
                self.tournaments.delete(id).await?;
                (LogLine::new("delete_tournament"), "the tournament is deleted".into())
            }
            AdminCommand::Mute(who, span) => self.mute(find(&who).await?, span).await?,
            AdminCommand::Ban(who) => self.ban(find(&who).await?, true).await?,
            AdminCommand::Unban(who) => self.ban(find(&who).await?, false).await?,
            AdminCommand::DeleteChat(who, text) => {
                self.delete_chat(find(&who).await?, text).await?
            }
            AdminCommand::Delete(who) => self.delete(find(&who).await?).await?,
            AdminCommand::Role(who, role) => self.set_role(find(&who).await?, role).await?,
            AdminCommand::ResetPassword(who) => {
                self.reset_password(find(&who).await?, password).await?
            }
            AdminCommand::AddAccount(username) => self.add_account(&username, password).await?,
            AdminCommand::CloseReport(id) => self.close_report(id, actor).await?,
            AdminCommand::Registration(is_open) => self.open_registration(is_open).await?,
            AdminCommand::MembersOnly(on) => self.set_members_only(on).await?,
            AdminCommand::SiteName(name) => self.set_name(&name).await?,
            AdminCommand::Notice(notice) => self.set_notice(&notice).await?,
            AdminCommand::MuteNewcomers(span) => self.mute_newcomers(span).await?,
            AdminCommand::Invite { uses, days } => self.invite(uses, days).await?,
            AdminCommand::RevokeInvitation(id) => self.revoke_invitation(id).await?,
        };
        tracing::info!(action = line.action, "a command has been carried out");
        self.store.add_to_log(by, line).await?;
        Ok(answer)
    }

    /// Gives the player's role, which is read afresh.
    pub(crate) async fn require_role(&self, id: PlayerId, least: Role) -> Result<Role, Refusal> {
        let identity = self.store.identity_of(id).await?.filter(|it| !it.is_banned);
        identity.map(|it| it.role).filter(|&role| role >= least).ok_or_else(|| {
            Refusal::new(ErrorCode::NotAllowed, format!("that needs the {} role", least.name()))
        })
    }
}
