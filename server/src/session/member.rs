//! The requests of a client that has said hello.

use std::collections::BTreeSet;
use std::sync::Arc;

use gridhall_bots::Bot;
use gridhall_protocol::{
    BotInfo, Challenge, ChatLine, Create, ErrorCode, GameRef, Message, OfferKind, Player, Quick,
    Refusal, Request, RoomCode, Status, text,
};

use super::account::Account;
use super::setup;
use crate::archive::Archive;
use crate::connection::Connection;
use crate::depict::RecordFile;
use crate::hub::Hub;
use crate::limits::{Address, Caller, too_many};
use crate::notes::{Departure, Reply, Wish};
use crate::room::Command;
use crate::room_tasks::Errand;

pub(super) struct Member {
    hub: Arc<Hub>,
    caller: Caller,
    pub(super) connection: Arc<Connection>,
    /// Whether a seek of theirs may be open.
    has_sought: bool,
    /// The room where a rematch offer of theirs may stand.
    rematch_offer: Option<RoomCode>,
}

impl Member {
    pub(super) fn new(hub: Arc<Hub>, address: Address, connection: Arc<Connection>) -> Member {
        let caller = Caller { player: connection.id, address };
        Member { hub, caller, connection, has_sought: false, rematch_offer: None }
    }

    pub(super) async fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        match request {
            Request::Move { game, ply, text, .. } => {
                self.act(game, Command::Move { ply, text }).await?
            }
            // Boxed, so that a move does not pay for the size of the rarer requests' futures.
            request => Box::pin(self.answer_other(request)).await?,
        }
        if let Some(code) = self.connection.surplus_room(self.hub.services.limits.followed_rooms) {
            self.connection.unfollow(code);
            self.hub.rooms.ask(code, Errand::Forget(self.me())).await.ok();
        }
        Ok(())
    }

    #[warn(clippy::wildcard_enum_match_arm)]
    async fn answer_other(&mut self, request: Request) -> Result<(), Refusal> {
        let from = self.me();
        let archive = Archive(&self.hub.services.store);
        match request {
            Request::Hello(_) | Request::Login(_) => {
                return Err(Refusal::new(ErrorCode::BadMessage, "you have already said hello"));
            }
            Request::Create(create) => self.create(&create).await?,
            Request::Join { code, .. } => self.join(code).await?,
            Request::Watch { code, .. } => self.ask(code, Errand::Watch(from)).await?,
            Request::Leave { code, .. } => self.ask(code, Errand::Leave(from)).await?,
            Request::Quick(quick) => self.quick(&quick).await?,
            Request::Cancel => self.wish(Wish::Cancel).await?,
            Request::Lobby { on, .. } => {
                from.set_follows_lobby(on);
                self.wish(Wish::Follow(on)).await?;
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
            Request::View { code, ply, .. } => self.ask(code, Errand::View { from, ply }).await?,
            Request::Record { code, .. } => self.ask(code, Errand::Record(from)).await?,
            Request::Bots { game, .. } => {
                let spec = setup::spec(&game)?;
                let info = |bot: Bot| BotInfo::new(bot.name().into(), bot.about().into());
                let bots = Bot::all(spec).into_iter().map(info).collect();
                from.send(&Message::new_bots(spec.to_string(), bots));
            }
            Request::Hint(GameRef { code, epoch, .. }) => {
                self.hub.services.usage.hints.take(from.id).map_err(too_many("hints"))?;
                self.ask(code, Errand::Hint { from, epoch }).await?;
            }
            Request::Register(credentials) => self.account().register(credentials).await?,
            Request::ChangePassword { password, new_password, .. } => {
                self.account().change_password(password, new_password).await?;
            }
            Request::Logout => self.account().log_out().await?,
            Request::LogoutOthers => self.account().log_others_out().await?,
            Request::Block { player, on, .. } => self.account().block(player, on).await?,
            Request::Challenge(challenge) => self.challenge(challenge).await?,
            Request::AnswerChallenge { challenge_id, accept, .. } => {
                if accept {
                    self.new_game_limit(None).await?;
                }
                self.wish(Wish::AnswerChallenge { id: challenge_id, accept }).await?;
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
                from.send(&Message::new_game_record(game_id, file_name, text));
            }
            Request::Review { game_id, .. } => {
                self.hub.reviews.ask(&from, self.caller, game_id).await?
            }
            Request::Ping => from.send(&Message::Pong),
            _ => {
                return Err(Refusal::new(ErrorCode::BadMessage, "this server has no such request"));
            }
        }
        Ok(())
    }

    pub(super) async fn depart(self) {
        let Member { hub, connection, has_sought, .. } = self;
        let followed = connection.close();
        let departure = Wish::Depart { rooms: followed.clone(), has_sought };
        let (rooms, how) = match hub.ask_lobby(&connection, departure).await {
            Ok(Reply::Departed(rooms, true)) => (rooms, Departure::StillOnline),
            Ok(Reply::Departed(rooms, false)) => (rooms, Departure::Offline),
            _ => (Vec::new(), Departure::Offline),
        };
        let rooms: BTreeSet<_> = rooms.into_iter().chain(followed).collect();
        hub.rooms.tell_of_departure(&connection, rooms, how).await;
        hub.services.directory.remove(&connection);
    }

    async fn wish(&self, wish: Wish) -> Result<(), Refusal> {
        self.hub.ask_lobby(&self.connection, wish).await.map(drop)
    }

    fn me(&self) -> Arc<Connection> {
        Arc::clone(&self.connection)
    }

    pub(super) fn account(&self) -> Account<'_> {
        Account { hub: &self.hub, caller: self.caller, connection: &self.connection }
    }

    async fn player_or_self(&self, username: Option<String>) -> Result<Player, Refusal> {
        match username {
            Some(username) => Archive(&self.hub.services.store).account(&username).await,
            None => Ok(self.connection.player()),
        }
    }

    async fn challenge(&self, challenge: Challenge) -> Result<(), Refusal> {
        let terms =
            setup::terms(&self.connection, &challenge.game, challenge.clock, challenge.rated)?;
        self.hub.services.usage.offers.take(self.caller.player).map_err(too_many("challenges"))?;
        self.new_game_limit(None).await?;
        self.wish(Wish::Challenge(challenge, terms)).await
    }

    async fn create(&mut self, create: &Create) -> Result<(), Refusal> {
        let setup = setup::setup(create, &self.connection)?;
        if create.bot.is_some() {
            self.hub.services.bot_game_limit(self.connection.id)?;
        }
        self.new_game_limit(None).await?;
        self.stop_seeking().await;
        self.connection.notice_match(None);
        let code = self.hub.rooms.open(setup, vec![self.me()]).await?;
        if create.public {
            self.wish(Wish::Fill(code)).await.ok();
        }
        Ok(())
    }

    async fn join(&mut self, code: RoomCode) -> Result<(), Refusal> {
        if !self.connection.follows(code) {
            self.room_limit(Some(code)).await?;
        }
        self.ask(code, Errand::Join { from: self.me(), matched: false }).await?;
        self.wish(Wish::Fill(code)).await.ok();
        Ok(())
    }

    async fn quick(&mut self, quick: &Quick) -> Result<(), Refusal> {
        let terms = setup::terms(&self.connection, &quick.game, quick.clock, quick.rated)?;
        self.new_game_limit(None).await?;
        // A seek and a rematch offer never stand together, or both might be taken up.
        if let Some(code) = self.rematch_offer.take() {
            self.ask(code, Errand::WithdrawRematch(self.me())).await.ok();
        }
        self.has_sought = true;
        self.wish(Wish::Seek(terms)).await
    }

    async fn before_rematch(&mut self, code: RoomCode) -> Result<(), Refusal> {
        self.new_game_limit(Some(code)).await?;
        if self.has_sought && self.is_following(code, Status::Over).await {
            self.stop_seeking().await;
        }
        let unnoticed = self.connection.unnoticed_match().filter(|&other| other != code);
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
            && self.hub.rooms.summary(code).await.is_ok_and(|room| room.status() == status)
    }

    async fn stop_seeking(&mut self) {
        if std::mem::take(&mut self.has_sought) {
            self.wish(Wish::Withdraw).await.ok();
        }
    }

    async fn chat(&self, code: Option<RoomCode>, text: &str) -> Result<(), Refusal> {
        let text = text::chat(text)?;
        self.connection.require_voice()?;
        self.hub.services.usage.chat.take(self.caller.player).map_err(too_many("chat messages"))?;
        if let Some(code) = code {
            return self.ask(code, Errand::Chat { from: self.me(), text }).await;
        }
        let line = ChatLine::new(self.connection.player(), text, false);
        self.hub.services.store.save_lobby_chat(&line).await?;
        self.wish(Wish::Say(line)).await
    }

    async fn act(&self, game: GameRef, command: Command) -> Result<(), Refusal> {
        self.connection.notice_match(Some(game.code));
        self.ask(game.code, Errand::Act { from: self.me(), epoch: game.epoch, command }).await
    }

    /// After too many wrong codes even a right one is refused, or guessing could go on. The
    /// player's own rooms stay open to them.
    async fn ask(&self, code: RoomCode, errand: Errand) -> Result<(), Refusal> {
        if self.connection.follows(code) {
            return self.hub.rooms.ask(code, errand).await;
        }
        let guess = match self.hub.services.usage.code_guesses.reserve(self.caller) {
            Ok(guess) => Some(guess),
            Err(_) if Box::pin(self.unfinished_rooms()).await?.contains(&code) => None,
            Err(refusal) => return Err(refusal),
        };
        let outcome = self.hub.rooms.ask(code, errand).await;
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
        self.hub.services.usage.new_games.take(self.caller, "new games")
    }

    /// Refuses a player who has as many unfinished rooms as they may, unless `room` is one. Solo
    /// games do not count, since nobody waits for them to be finished.
    async fn room_limit(&self, room: Option<RoomCode>) -> Result<(), Refusal> {
        let most = self.hub.services.limits.unfinished_rooms_per_player;
        let rooms = self.hub.services.store.shared_rooms(self.connection.id).await?;
        if rooms.len() < most || room.is_some_and(|room| rooms.contains(&room)) {
            return Ok(());
        }
        let message =
            format!("you have {most} unfinished games; finish, resign or close one first");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }

    async fn unfinished_rooms(&self) -> Result<Vec<RoomCode>, Refusal> {
        self.hub.services.store.unfinished_rooms(self.connection.id).await
    }
}
