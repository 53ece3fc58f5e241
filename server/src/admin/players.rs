//! The commands about one player.

use std::sync::atomic::Ordering;
use std::time::Duration;

use gridhall_protocol::moderation::Role;
use gridhall_protocol::{ErrorCode, Message, Player, PlayerId, Refusal, text};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::execute::{Admin, Done};
use super::lists::time;
use super::store::LogLine;
use crate::archive::Archive;
use crate::players::{HashedPassword, RefreshTarget};
use crate::rooms::RoomRequest;
use crate::store::unix_seconds;

/// Who gives a command; `None` for the operator.
pub(super) type Actor = Option<(PlayerId, Role)>;

fn done(action: &'static str, player: &Player, news: &str) -> Done {
    (LogLine { player: Some(player.id), ..LogLine::new(action) }, format!("{} {news}", player.name))
}

fn guest_refusal(player: &Player, lack: &str) -> Refusal {
    Refusal::new(ErrorCode::AccountRequired, format!("{} is a guest, and {lack}", player.name))
}

impl Admin {
    /// The player who is meant, if `actor` may act on them.
    pub(super) async fn find(&self, who: &str, actor: Actor) -> Result<Player, Refusal> {
        let store = &self.store;
        let ids = match (who.parse(), Archive(store).account(who).await) {
            (Ok(id), _) => vec![PlayerId(id)],
            (_, Ok(account)) => vec![account.id],
            (_, Err(missing)) if missing.error == ErrorCode::PlayerNotFound => {
                store.players_named(who.into()).await?
            }
            (_, Err(refusal)) => return Err(refusal),
        };
        let (found, problem) = match ids[..] {
            [id] => (store.identity_of(id).await?, "no player has that id"),
            [] => (None, "no player has that name"),
            _ => (None, "several guests have that name; give the id"),
        };
        let help = if actor.is_none() { " (`gridhall admin players` lists them)" } else { "" };
        let found = found
            .ok_or_else(|| Refusal::new(ErrorCode::PlayerNotFound, format!("{problem}{help}")))?;
        let refusal = match actor {
            Some((id, _)) if id == found.player.id => "you cannot do that to yourself",
            Some((_, role)) if !role.may_act_on(found.role) => "only an admin can do that to them",
            _ => return Ok(found.player),
        };
        Err(Refusal::new(ErrorCode::NotAllowed, refusal))
    }

    pub(super) async fn mute(&self, player: Player, span: Duration) -> Result<Done, Refusal> {
        let until = unix_seconds().saturating_add_unsigned(span.as_secs());
        self.store.mute(player.id, until).await?;
        let left_ms = self.store.identity_of(player.id).await?.map_or(0, |it| it.muted_ms());
        self.refresh(player.id, Some(Message::Muted { left_ms })).await?;
        if span.is_zero() && left_ms > 0 {
            let message = format!("{} stays muted for as long as all new guests do", player.name);
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        if span.is_zero() {
            return Ok(done("unmute", &player, "may chat again"));
        }
        let news = format!("is muted until {}", time(until, "%F %R UTC"));
        let (line, answer) = done("mute", &player, &news);
        Ok((line.lasting(span), answer))
    }

    pub(super) async fn ban(&self, player: Player, on: bool) -> Result<Done, Refusal> {
        if on {
            // Before as well as after, so that a crash between the commits leaves no spam.
            self.erase_chat(player.id, None).await?;
        }
        self.store.ban(player.id, on).await?;
        // After the ban, so that the owner cannot create another bot meanwhile.
        for bot in self.store.bots_of(player.id).await? {
            Box::pin(self.ban(bot.player, on)).await?;
        }
        self.refresh(player.id, None).await?;
        self.lobby.note_open_rooms_changed();
        if on {
            self.lobby.end_challenges_of(player.id).await?;
            self.erase_chat(player.id, None).await?;
            self.announce_report_counts().await?;
        }
        for code in self.store.unfinished_rooms(player.id).await? {
            // A room that misses this reads it when it is next loaded.
            self.rooms.request(code, RoomRequest::BansChanged).await.ok();
        }
        Ok(match on {
            true => done("ban", &player, "is banned"),
            false => done("unban", &player, "is no longer banned"),
        })
    }

    pub(super) async fn delete_chat(
        &self,
        player: Player,
        text: Option<String>,
    ) -> Result<Done, Refusal> {
        self.erase_chat(player.id, text).await?;
        Ok(done("delete_chat", &player, "has had those lines deleted"))
    }

    async fn erase_chat(&self, player: PlayerId, text: Option<String>) -> Result<(), Refusal> {
        let rooms = self.store.delete_chat(player, text.clone()).await?;
        self.lobby.erase_chat(player, text.as_deref());
        for code in rooms {
            self.rooms.request(code, RoomRequest::ChatDeleted(player, text.clone())).await.ok();
        }
        self.tournaments.delete_chat(player, text).await
    }

    pub(super) async fn set_role(&self, player: Player, role: Role) -> Result<Done, Refusal> {
        if !player.registered {
            return Err(guest_refusal(&player, "a role needs an account"));
        }
        if player.owner().is_some() {
            return Err(Refusal::new(ErrorCode::NotAllowed, "a bot account has no role"));
        }
        self.store.set_role(player.id, role).await?;
        self.refresh(player.id, Some(self.role_message(role).await?)).await?;
        let action = ["make_member", "make_moderator", "make_admin"][role as usize];
        Ok(done(action, &player, &format!("has the {} role", role.name())))
    }

    pub(super) async fn reset_password(
        &self,
        player: Player,
        password: Option<HashedPassword>,
    ) -> Result<Done, Refusal> {
        if player.owner().is_some() {
            return Err(Refusal::new(ErrorCode::NotAllowed, "a bot account has no password"));
        }
        let password = password.filter(|_| player.registered);
        let password = password.ok_or_else(|| guest_refusal(&player, "has no password"))?;
        self.store.set_password(player.id, password, None).await?;
        self.refresh(player.id, None).await?;
        Ok(done("reset_password", &player, "is logged out everywhere"))
    }

    pub(super) async fn add_account(
        &self,
        username: &str,
        password: Option<HashedPassword>,
    ) -> Result<Done, Refusal> {
        let missing = || Refusal::new(ErrorCode::BadMessage, "an account needs a password");
        let (username, password) = (text::new_username(username)?, password.ok_or_else(missing)?);
        let player = self.store.add_account(username, password).await?;
        self.accounts.refresh(RefreshTarget::guests_like(&player.name), None).await?;
        Ok(done("add_account", &player, "has an account"))
    }

    pub(super) async fn delete(&self, player: Player) -> Result<Done, Refusal> {
        for deleted in self.begin_deletion(player.id).await? {
            self.finish_deletion(deleted).await?;
        }
        let nobody = Player { id: PlayerId(Uuid::nil()), ..player };
        Ok(done("delete_player", &nobody, "is deleted"))
    }

    /// A site that has an admin keeps one.
    pub(crate) async fn delete_own(&self, player: PlayerId) -> Result<(), Refusal> {
        let admins = self.store.staff().await?.into_iter().filter(|it| it.1 == Role::Admin);
        if admins.map(|it| it.0).eq([player]) {
            let message = "you are the only admin; make someone else one first";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.begin_deletion(player).await.map(drop)
    }

    /// Shuts a player and their bots out, so that they add nothing more, and gives them all. The leader
    /// does the rest within seconds, also after a crash.
    async fn begin_deletion(&self, player: PlayerId) -> Result<Vec<PlayerId>, Refusal> {
        let deleted = self.store.begin_deletion(player).await?;
        for &player in &deleted {
            self.refresh(player, None).await?;
        }
        Ok(deleted)
    }

    pub(super) async fn finish_deletions(&self) {
        for player in self.store.being_deleted().await.unwrap_or_default() {
            if let Err(cause) = self.finish_deletion(player).await {
                tracing::warn!(%cause, "a player's deletion is not finished yet");
            }
        }
        if self.must_purge_log.swap(false, Ordering::SeqCst) && !self.store.purge_log().await {
            self.must_purge_log.store(true, Ordering::SeqCst);
        }
    }

    async fn finish_deletion(&self, player: PlayerId) -> Result<(), Refusal> {
        self.lobby.note_open_rooms_changed();
        self.lobby.end_challenges_of(player).await?;
        let departure = timeout(Duration::from_secs(5), async {
            while self.lobby.player(player).is_some() {
                sleep(Duration::from_millis(20)).await;
            }
        });
        let lingering = "the player is still connected, and will be deleted once they are not";
        departure.await.map_err(|_| Refusal::new(ErrorCode::Unavailable, lingering))?;
        self.tournaments.erase(player).await?;
        for code in self.store.visited_rooms(player).await? {
            match self.rooms.request(code, RoomRequest::Erase(player)).await {
                Err(gone) if gone.error == ErrorCode::RoomNotFound => {}
                outcome => outcome?,
            }
        }
        self.lobby.erase_chat(player, None);
        self.store.delete_player(player).await?;
        self.must_purge_log.store(true, Ordering::SeqCst);
        self.announce_report_counts().await
    }

    pub(super) async fn refresh(
        &self,
        player: PlayerId,
        message: Option<Message>,
    ) -> Result<(), Refusal> {
        self.accounts.refresh(RefreshTarget::Player(player), message).await
    }
}
