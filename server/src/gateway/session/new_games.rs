//! The requests that may start a game, and the limits on them.

use gridhall_games::Game;
use gridhall_protocol::{Challenge, Create, ErrorCode, Quick, Refusal, RoomCode, Status};

use super::requests::PlayerSession;
use crate::archive::Archive;
use crate::limits::too_many;
use crate::lobby::{LobbyReply, LobbyRequest};
use crate::rooms::{RoomRequest, game_settings, parse_spec, room_setup};

/// What a connection has asked for that may yet seat it.
#[derive(Default)]
pub(super) struct Pending {
    /// Whether a seek of its may be open.
    pub(super) has_sought: bool,
    /// The waiting room that its latest seek has become.
    waits_in: Option<RoomCode>,
    /// The room where a rematch offer of its may stand.
    rematch_offer: Option<RoomCode>,
}

impl PlayerSession {
    pub(super) async fn challenge(&self, challenge: Challenge) -> Result<(), Refusal> {
        let settings =
            game_settings(&self.connection, &challenge.game, challenge.clock, challenge.rated)?;
        self.app.usage.offers.take(self.caller.player).map_err(too_many("challenges"))?;
        self.new_game_limit(None).await?;
        self.ask_lobby(LobbyRequest::Challenge(challenge, settings)).await
    }

    pub(super) async fn create(&mut self, mut create: Create) -> Result<(), Refusal> {
        if create.bot.as_deref().is_some_and(|name| name.eq_ignore_ascii_case("match")) {
            let (archive, spec) = (Archive(&self.app.store), parse_spec(&create.game)?);
            create.bot = Some(archive.matched_level(self.caller.player, spec).await?.name().into());
        }
        let setup = room_setup(&create, &self.connection)?;
        if create.bot.is_some() {
            self.app.rooms.bot_game_limit(self.connection.id)?;
            if let Ok(game) = Game::starting_at(parse_spec(&setup.spec)?, setup.start.as_deref())
                && setup.start.is_some()
            {
                self.app.rooms.allow_engine(self.caller.player, &game).await?;
            }
        }
        self.new_game_limit(None).await?;
        self.stop_seeking().await;
        self.connection.see_match(None);
        let code = self.app.rooms.open(setup.into(), vec![self.me()]).await?;
        if create.public {
            self.ask_lobby(LobbyRequest::Fill(code)).await.ok();
        }
        Ok(())
    }

    pub(super) async fn join(&mut self, code: RoomCode) -> Result<(), Refusal> {
        if !self.connection.follows(code) {
            self.room_limit(Some(code)).await?;
        }
        self.ask_room(code, RoomRequest::Join { from: self.me(), matched: false }).await?;
        self.ask_lobby(LobbyRequest::Fill(code)).await.ok();
        Ok(())
    }

    pub(super) async fn quick(&mut self, quick: &Quick) -> Result<(), Refusal> {
        let settings = game_settings(&self.connection, &quick.game, quick.clock, quick.rated)?;
        self.new_game_limit(None).await?;
        // A seek and a rematch offer never stand together, or both might be taken up.
        if let Some(code) = self.pending.rematch_offer.take() {
            self.ask_room(code, RoomRequest::WithdrawRematch(self.me())).await.ok();
        }
        self.pending.has_sought = true;
        let reply = self.app.lobby.request(&self.connection, LobbyRequest::Seek(settings)).await?;
        self.pending.waits_in =
            if let LobbyReply::WaitsIn(code) = reply { Some(code) } else { None };
        Ok(())
    }

    pub(super) async fn cancel(&mut self) -> Result<(), Refusal> {
        if let Some(code) = self.pending.waits_in.take()
            && self.is_following(code, Status::Waiting).await
        {
            self.ask_room(code, RoomRequest::Dismiss(self.me())).await.ok();
        }
        self.ask_lobby(LobbyRequest::CancelPlayerSeek).await
    }

    pub(super) async fn before_rematch(&mut self, code: RoomCode) -> Result<(), Refusal> {
        self.new_game_limit(Some(code)).await?;
        if self.pending.has_sought && self.is_following(code, Status::Over).await {
            self.stop_seeking().await;
        }
        let unnoticed = self.connection.unseen_match().filter(|&other| other != code);
        if let Some(other) = unnoticed
            && self.is_following(other, Status::Playing).await
        {
            let message = format!("you have just been seated in room {other}");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.pending.rematch_offer = Some(code);
        Ok(())
    }

    async fn is_following(&self, code: RoomCode, status: Status) -> bool {
        self.connection.follows(code)
            && self.app.rooms.summary(code).await.is_ok_and(|room| room.status() == status)
    }

    async fn stop_seeking(&mut self) {
        if std::mem::take(&mut self.pending.has_sought) {
            self.ask_lobby(LobbyRequest::CancelConnectionSeek).await.ok();
        }
    }

    /// Counts a request that may store a new room, or a new game in `room`.
    pub(super) async fn new_game_limit(&self, room: Option<RoomCode>) -> Result<(), Refusal> {
        self.room_limit(room).await?;
        self.app.usage.new_games.take(self.caller, "new games")
    }

    /// Refuses a player who has as many unfinished rooms as they may, unless `room` is one. Solo
    /// games do not count, since nobody waits for them to be finished.
    async fn room_limit(&self, room: Option<RoomCode>) -> Result<(), Refusal> {
        let most = self.app.limits.unfinished_rooms_per_player;
        let rooms = self.app.store.shared_rooms(self.connection.id).await?;
        if rooms.len() < most || room.is_some_and(|room| rooms.contains(&room)) {
            return Ok(());
        }
        let message =
            format!("you have {most} unfinished games; finish, resign or close one first");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }
}
