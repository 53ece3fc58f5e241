//! The requests of a client that has said hello.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridhall_bots::Bot;
use gridhall_protocol::{
    BotInfo, ChatLine, ErrorCode, GameRef, Message, OfferKind, Player, PushKeys, Refusal, Request,
    RoomCode, text,
};

use super::bot_accounts::check_bot_request;
use super::new_games::Pending;
use super::training::Training;
use crate::archive::{Archive, RecordFile};
use crate::gateway::app_state::AppState;
use crate::limits::{Address, Caller, too_many};
use crate::lobby::{LobbyReply, LobbyRequest};
use crate::players::{Account, Connection};
use crate::rooms::{Command, Departure, RoomRequest, parse_spec};
use crate::tournaments::Following;

pub(super) struct PlayerSession {
    pub(super) app: Arc<AppState>,
    pub(super) caller: Caller,
    pub(super) connection: Arc<Connection>,
    pub(super) pending: Pending,
    pub(super) tournament: Option<Following>,
    pub(super) training: Option<Box<Training>>,
}

impl PlayerSession {
    pub(super) fn new(
        app: Arc<AppState>,
        address: Address,
        connection: Arc<Connection>,
    ) -> PlayerSession {
        let caller = Caller { player: connection.id, address };
        let (pending, tournament, training) = Default::default();
        PlayerSession { app, caller, connection, pending, tournament, training }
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
            self.app.rooms.request(code, RoomRequest::Unfollow(self.me())).await.ok();
        }
        Ok(())
    }

    /// What it does not know goes down a chain: bots, training, studies, moderation and tournaments.
    async fn answer_other(&mut self, request: Request) -> Result<(), Refusal> {
        let from = self.me();
        if from.is_bot_account() {
            check_bot_request(&request)?;
        }
        let archive = Archive(&self.app.store);
        match request {
            Request::Hello(_) | Request::Login(_) => {
                return Err(Refusal::new(ErrorCode::BadMessage, "you have already said hello"));
            }
            Request::Create(create) => self.create(create).await?,
            Request::Join { code, .. } => self.join(code).await?,
            Request::Watch { code, .. } => {
                self.ask_room(code, RoomRequest::Watch(from)).await?;
                // They have been sent the room already, so a failed write is no reason to refuse.
                self.app.rooms.note_watcher(self.caller.player, code).await.ok();
            }
            // It must succeed whatever has become of the room, so it never counts as a guess.
            Request::Leave { code, keep: true, .. } if !from.follows(code) => {
                from.send(&Message::Left(code.into()));
            }
            Request::Leave { code, keep: true, .. } => {
                self.ask_room(code, RoomRequest::Unfollow(from)).await?
            }
            Request::Dismiss { code, .. } => {
                self.ask_room(code, RoomRequest::Dismiss(from)).await?
            }
            Request::MyRooms { on, .. } => match on {
                true => self.app.rooms.follow_my_rooms(&from).await?,
                false => from.set_feed(None),
            },
            Request::NotificationSeen { topic, .. } => {
                self.app.store.cancel_push(from.id, topic).await?
            }
            Request::PushKey => {
                from.send(&Message::PushKey { key: self.app.pushes.public_key().await? });
            }
            Request::Push { endpoint, keys, .. } => self.push(endpoint, keys).await?,
            Request::Leave { code, .. } => self.ask_room(code, RoomRequest::Leave(from)).await?,
            Request::Quick(quick) => self.quick(&quick).await?,
            Request::Cancel => self.cancel().await?,
            Request::Lobby { on, .. } => {
                from.set_follows_lobby(on);
                self.ask_lobby(LobbyRequest::Follow(on)).await?;
            }
            Request::Chat { code, text, .. } => self.chat(code, &text).await?,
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
                let ladder = Bot::ladder(spec).map(|bot| bot.name().into()).into();
                let matched = archive.matched_level(from.id, spec).await?.name().into();
                from.send(&Message::Bots { game: spec.to_string(), bots, ladder, matched });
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
            Request::DeleteAccount { password, .. } => {
                self.account().require_password("deleting an account", &password).await?;
                self.app.admin.delete_own(from.id).await?;
            }
            Request::MyRecords { next, .. } => {
                self.app.usage.take_export(self.caller.address)?;
                from.send(&archive.own_records(&from.player(), next).await?);
            }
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
            Request::Leaderboard { game, bots, .. } => {
                from.send(&Message::Leaderboard(archive.leaderboard(game.as_deref(), bots).await?));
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
                let RecordFile { file_name, text } = archive.record_file(game_id).await?;
                from.send(&Message::GameRecord { game_id, file_name, text });
            }
            Request::Review { game_id, .. } => {
                // A game that one plays alone could be made to follow a game in play.
                let (stored, game) = archive.replay(game_id).await?;
                let [first, second] = &stored.summary.players;
                if stored.review.is_none() && (first.id == second.id || first.bot || second.bot) {
                    self.app.rooms.allow_review(from.id, &game).await?;
                }
                self.app.reviews.ask(&from, self.caller, game_id).await?
            }
            Request::Ping => from.send(&Message::Pong),
            request => self.answer_about_bots(request).await?,
        }
        Ok(())
    }

    pub(super) async fn depart(self) {
        let PlayerSession { app, connection, pending: Pending { has_sought, .. }, .. } = self;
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

    pub(super) async fn ask_lobby(&self, request: LobbyRequest) -> Result<(), Refusal> {
        self.app.lobby.request(&self.connection, request).await.map(drop)
    }

    pub(super) fn me(&self) -> Arc<Connection> {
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

    async fn push(&self, endpoint: String, keys: Option<PushKeys>) -> Result<(), Refusal> {
        let (app, from, on) = (&self.app, &self.connection, keys.is_some());
        app.usage.pushes.take(self.caller, "push subscriptions")?;
        match keys {
            Some(keys) => {
                app.pushes.subscribe(from, endpoint, keys, app.connections.site_for(from)).await?
            }
            None => app.store.end_subscription(endpoint, Some(from.id)).await?,
        }
        from.send(&Message::Push { on });
        Ok(())
    }

    /// What they say, if they may.
    pub(super) fn chat_text(&self, text: &str) -> Result<String, Refusal> {
        let text = text::chat(text)?;
        self.connection.require_unmuted()?;
        self.app.usage.chat.take(self.caller.player).map_err(too_many("chat messages"))?;
        Ok(text)
    }

    async fn chat(&self, code: Option<RoomCode>, text: &str) -> Result<(), Refusal> {
        let text = self.chat_text(text)?;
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
    pub(super) async fn ask_room(
        &self,
        code: RoomCode,
        request: RoomRequest,
    ) -> Result<(), Refusal> {
        if self.connection.follows(code) {
            return self.app.rooms.request(code, request).await;
        }
        let guess = match self.app.usage.code_guesses.reserve(self.caller) {
            Ok(guess) => Some(guess),
            Err(_) if Box::pin(self.is_in_my_rooms(code)).await? => None,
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

    async fn is_in_my_rooms(&self, code: RoomCode) -> Result<bool, Refusal> {
        Ok(self.app.store.entries(self.connection.id).await?.iter().any(|room| room.0 == code))
    }
}
