//! The requests of a client that has said hello.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridhall_bots::Bot;
use gridhall_protocol::{
    BotInfo, Challenge, ChatLine, Create, ErrorCode, GameRef, Message, OfferKind, Player, Quick,
    Refusal, Request, RoomCode, Status, text,
};

use crate::archive::{Archive, RecordFile};
use crate::gateway::app_state::AppState;
use crate::limits::{Address, Caller, too_many};
use crate::lobby::{LobbyReply, LobbyRequest};
use crate::players::{Account, Connection};
use crate::rooms::{Command, Departure, RoomRequest, game_settings, parse_spec, room_setup};

pub(super) struct PlayerSession {
    app: Arc<AppState>,
    caller: Caller,
    pub(super) connection: Arc<Connection>,
    /// Whether a seek of theirs may be open.
    has_sought: bool,
    /// The room where a rematch offer of theirs may stand.
    rematch_offer: Option<RoomCode>,
}

impl PlayerSession {
    pub(super) fn new(
        app: Arc<AppState>,
        address: Address,
        connection: Arc<Connection>,
    ) -> PlayerSession {
        let caller = Caller { player: connection.id, address };
        PlayerSession { app, caller, connection, has_sought: false, rematch_offer: None }
    }

    pub(super) async fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Move { game, ply, text, .. } => {
                self.act(game, Command::Move { ply, text }).await?
            }
            // Boxed, so that a move does not pay for the size of the rarer requests' futures.
            request => Box::pin(self.answer_other(request)).await?,
        }
        if let Some(code) = self.connection.least_recent_room(self.app.limits.followed_rooms) {
            self.connection.unfollow(code);
            self.app.rooms.request(code, RoomRequest::Forget(self.me())).await.ok();
        }
        Ok(())
    }

    #[warn(clippy::wildcard_enum_match_arm)]
    async fn answer_other(&mut self, request: Request) -> Result<(), Refusal> {
        let from = self.me();
        let archive = Archive(&self.app.store);
        match request {
            Request::Hello(_) | Request::Login(_) => {
                return Err(Refusal::new(ErrorCode::BadMessage, "you have already said hello"));
            }
            Request::Create(create) => self.create(&create).await?,
            Request::Join { code, .. } => self.join(code).await?,
            Request::Watch { code, .. } => self.ask_room(code, RoomRequest::Watch(from)).await?,
            Request::Leave { code, .. } => self.ask_room(code, RoomRequest::Leave(from)).await?,
            Request::Quick(quick) => self.quick(&quick).await?,
            Request::Cancel => self.ask_lobby(LobbyRequest::Cancel).await?,
            Request::Lobby { on, .. } => {
                from.set_follows_lobby(on);
                self.ask_lobby(LobbyRequest::Follow(on)).await?;
            }
            Request::Chat { code, text, .. } => self.chat(code, &text).await?,
            Request::Move { game, ply, text, .. } => {
                self.act(game, Command::Move { ply, text }).await?
            }
            Request::Resign(game) => self.act(game, Command::Resign).await?,
            Request::Abort(game) => self.act(game, Command::Abort).await?,
            Request::Claim(game) => self.act(game, Command::Claim).await?,
            Request::Offer { game, what, .. } => {
                if what == OfferKind::Rematch {
                    self.before_rematch(game.code).await?;
                }
                self.act(game, Command::Offer(what.into())).await?;
            }
            Request::Answer { game, what, accept, .. } => {
                if what == OfferKind::Rematch && accept {
                    self.before_rematch(game.code).await?;
                }
                self.act(game, Command::Answer { what: what.into(), accept }).await?;
            }
            Request::Pause { game, on, .. } => self.act(game, Command::Pause(on)).await?,
            Request::Restart(game) => {
                self.new_game_limit(Some(game.code)).await?;
                self.act(game, Command::Restart).await?;
            }
            Request::View { code, ply, .. } => {
                self.ask_room(code, RoomRequest::View { from, ply }).await?
            }
            Request::Record { code, .. } => self.ask_room(code, RoomRequest::Record(from)).await?,
            Request::Bots { game, .. } => {
                let spec = parse_spec(&game)?;
                let info =
                    |bot: Bot| BotInfo { name: bot.name().into(), about: bot.about().into() };
                let bots = Bot::all(spec).into_iter().map(info).collect();
                from.send(&Message::Bots { game: spec.to_string(), bots });
            }
            Request::Hint(GameRef { code, epoch, .. }) => {
                self.app.usage.hints.take(from.id).map_err(too_many("hints"))?;
                self.ask_room(code, RoomRequest::Hint { from, epoch }).await?;
            }
            Request::Register(credentials) => self.account().register(credentials).await?,
            Request::ChangePassword { password, new_password, .. } => {
                self.account().change_password(password, new_password).await?;
            }
            Request::Logout => self.account().log_out().await?,
            Request::LogoutOthers => self.account().log_others_out().await?,
            Request::Block { player, on, .. } => {
                self.account().block(player, on).await?;
                if on {
                    self.ask_lobby(LobbyRequest::Blocked(player)).await.ok();
                }
            }
            Request::Challenge(challenge) => self.challenge(challenge).await?,
            Request::AnswerChallenge { challenge_id, accept, .. } => {
                if accept {
                    self.new_game_limit(None).await?;
                }
                self.ask_lobby(LobbyRequest::AnswerChallenge { id: challenge_id, accept }).await?;
            }
            Request::Profile { username, .. } => {
                let player = self.player_or_self(username).await?;
                from.send(&Message::Profile(archive.profile(player).await?));
            }
            Request::Leaderboard { game, .. } => {
                from.send(&Message::Leaderboard(archive.leaderboard(game.as_deref()).await?));
            }
            Request::History { username, next, .. } => {
                let player = self.player_or_self(username).await?;
                let is_own = player.id == from.id;
                from.send(&Message::History(
                    archive.history(player, is_own, next.as_deref()).await?,
                ));
            }
            Request::Game { game_id, .. } => {
                from.send(&Message::Game(archive.game(game_id).await?.into()))
            }
            Request::GameView { game_id, ply, .. } => from.send(&archive.view(game_id, ply).await?),
            Request::GameRecord { game_id, .. } => {
                let RecordFile { file_name, text } = archive.record(game_id).await?;
                from.send(&Message::GameRecord { game_id, file_name, text });
            }
            Request::Review { game_id, .. } => {
                self.app.reviews.ask(&from, self.caller, game_id).await?
            }
            Request::Ping => from.send(&Message::Pong),
            _ => {
                return Err(Refusal::new(ErrorCode::BadMessage, "this server has no such request"));
            }
        }
        Ok(())
    }

    pub(super) async fn depart(self) {
        let PlayerSession { app, connection, has_sought, .. } = self;
        let followed = connection.close();
        let departure = LobbyRequest::Depart { rooms: followed.clone(), has_sought };
        let (rooms, how) = match app.lobby.request(&connection, departure).await {
            Ok(LobbyReply::Departed(rooms, true)) => (rooms, Departure::StillOnline),
            Ok(LobbyReply::Departed(rooms, false)) => (rooms, Departure::Offline),
            _ => (Vec::new(), Departure::Offline),
        };
        let rooms: BTreeSet<_> = rooms.into_iter().chain(followed).collect();
        app.rooms.notify_departure(&connection, rooms, how).await;
        app.connections.remove(&connection);
    }

    async fn ask_lobby(&self, request: LobbyRequest) -> Result<(), Refusal> {
        self.app.lobby.request(&self.connection, request).await.map(drop)
    }

    fn me(&self) -> Arc<Connection> {
        Arc::clone(&self.connection)
    }

    pub(super) fn account(&self) -> Account<'_> {
        Account { accounts: &self.app.accounts, caller: self.caller, connection: &self.connection }
    }

    async fn player_or_self(&self, username: Option<String>) -> Result<Player, Refusal> {
        match username {
            Some(username) => Archive(&self.app.store).account(&username).await,
            None => Ok(self.connection.player()),
        }
    }

    async fn challenge(&self, challenge: Challenge) -> Result<(), Refusal> {
        let settings =
            game_settings(&self.connection, &challenge.game, challenge.clock, challenge.rated)?;
        self.app.usage.offers.take(self.caller.player).map_err(too_many("challenges"))?;
        self.new_game_limit(None).await?;
        self.ask_lobby(LobbyRequest::Challenge(challenge, settings)).await
    }

    async fn create(&mut self, create: &Create) -> Result<(), Refusal> {
        let setup = room_setup(create, &self.connection)?;
        if create.bot.is_some() {
            self.app.rooms.bot_game_limit(self.connection.id)?;
        }
        self.new_game_limit(None).await?;
        self.stop_seeking().await;
        self.connection.see_match(None);
        let code = self.app.rooms.open(setup, vec![self.me()]).await?;
        if create.public {
            self.ask_lobby(LobbyRequest::Fill(code)).await.ok();
        }
        Ok(())
    }

    async fn join(&mut self, code: RoomCode) -> Result<(), Refusal> {
        if !self.connection.follows(code) {
            self.room_limit(Some(code)).await?;
        }
        self.ask_room(code, RoomRequest::Join { from: self.me(), matched: false }).await?;
        self.ask_lobby(LobbyRequest::Fill(code)).await.ok();
        Ok(())
    }

    async fn quick(&mut self, quick: &Quick) -> Result<(), Refusal> {
        let settings = game_settings(&self.connection, &quick.game, quick.clock, quick.rated)?;
        self.new_game_limit(None).await?;
        // A seek and a rematch offer never stand together, or both might be taken up.
        if let Some(code) = self.rematch_offer.take() {
            self.ask_room(code, RoomRequest::WithdrawRematch(self.me())).await.ok();
        }
        self.has_sought = true;
        self.ask_lobby(LobbyRequest::Seek(settings)).await
    }

    async fn before_rematch(&mut self, code: RoomCode) -> Result<(), Refusal> {
        self.new_game_limit(Some(code)).await?;
        if self.has_sought && self.is_following(code, Status::Over).await {
            self.stop_seeking().await;
        }
        let unnoticed = self.connection.unseen_match().filter(|&other| other != code);
        if let Some(other) = unnoticed
            && self.is_following(other, Status::Playing).await
        {
            let message = format!("you have just been seated in room {other}");
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        self.rematch_offer = Some(code);
        Ok(())
    }

    async fn is_following(&self, code: RoomCode, status: Status) -> bool {
        self.connection.follows(code)
            && self.app.rooms.summary(code).await.is_ok_and(|room| room.status() == status)
    }

    async fn stop_seeking(&mut self) {
        if std::mem::take(&mut self.has_sought) {
            self.ask_lobby(LobbyRequest::Withdraw).await.ok();
        }
    }

    async fn chat(&self, code: Option<RoomCode>, text: &str) -> Result<(), Refusal> {
        let text = text::chat(text)?;
        self.connection.require_voice()?;
        self.app.usage.chat.take(self.caller.player).map_err(too_many("chat messages"))?;
        if let Some(code) = code {
            return self.ask_room(code, RoomRequest::Chat { from: self.me(), text }).await;
        }
        let line = ChatLine { from: self.connection.player(), text, aside: false };
        self.app.store.save_lobby_chat(&line).await?;
        self.ask_lobby(LobbyRequest::Say(line)).await
    }

    async fn act(&self, game: GameRef, command: Command) -> Result<(), Refusal> {
        self.connection.see_match(Some(game.code));
        self.ask_room(game.code, RoomRequest::Act { from: self.me(), epoch: game.epoch, command })
            .await
    }

    /// After too many wrong codes even a right one is refused, or guessing could go on. The
    /// player's own rooms stay open to them.
    async fn ask_room(&self, code: RoomCode, request: RoomRequest) -> Result<(), Refusal> {
        if self.connection.follows(code) {
            return self.app.rooms.request(code, request).await;
        }
        let guess = match self.app.usage.code_guesses.reserve(self.caller) {
            Ok(guess) => Some(guess),
            Err(_) if Box::pin(self.unfinished_rooms()).await?.contains(&code) => None,
            Err(refusal) => return Err(refusal),
        };
        let outcome = self.app.rooms.request(code, request).await;
        if let (Some(guess), Err(refusal)) = (guess, &outcome)
            && refusal.error == ErrorCode::RoomNotFound
        {
            guess.spend();
        }
        outcome
    }

    /// Counts a request that may store a new room, or a new game in `room`.
    async fn new_game_limit(&self, room: Option<RoomCode>) -> Result<(), Refusal> {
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

    async fn unfinished_rooms(&self) -> Result<Vec<RoomCode>, Refusal> {
        self.app.store.unfinished_rooms(self.connection.id).await
    }
}
