//! What an account does to its bots, and what a bot account may not do.

use gridhall_protocol::{ErrorCode, Message, Player, PlayerId, Refusal, Request, text};

use super::requests::PlayerSession;
use crate::lobby::LobbyRequest;
use crate::players::{RefreshTarget, new_bot_token};
use crate::rooms::parse_spec;

/// People meet a bot only by choice, and its token can do nothing in its owner's name.
#[rustfmt::skip]
pub(super) fn check_bot_request(request: &Request) -> Result<(), Refusal> {
    use Request::*;
    let why = match request {
        Quick(_) => "takes no quick matches; it can join the ladder",
        Create(create) if create.public => "opens no public rooms",
        Create(_) | Join { .. } | Watch { .. } | Leave { .. } | Dismiss { .. } | MyRooms { .. }
        | Move { .. } | Resign(_) | Abort(_) | Claim(_) | Offer { .. } | Answer { .. }
        | View { .. } | Record { .. } | Bots { .. } | Lobby { .. } | Cancel | Ladder { .. }
        | Challenge(_) | AnswerChallenge { .. } | Block { .. } | Profile { .. }
        | Leaderboard { .. } | History { .. } | Game { .. } | GameView { .. } | GameRecord { .. }
        | MyRecords { .. } | Tournament { .. } | Tournaments { .. } | UnfollowTournament
        | Enter(_) | Withdraw(_) | RequestBye { .. } | Logout | Ping => return Ok(()),
        _ => "can only play, and look games and players up",
    };
    Err(Refusal::new(ErrorCode::NotAllowed, format!("a bot account {why}")))
}

impl PlayerSession {
    pub(super) async fn answer_about_bots(&mut self, request: Request) -> Result<(), Refusal> {
        let (app, from) = (&self.app, &self.connection);
        match request {
            Request::MyBots => {}
            Request::CreateBot { name, .. } => self.create_bot(&name).await?,
            Request::NewBotToken { player, .. } => {
                let (player, token) = (self.own_bot(player).await?, new_bot_token());
                app.usage.bot_tokens.take(self.caller, "new bots and tokens")?;
                app.store.set_bot_token(player.id, Some((&token).into())).await?;
                app.accounts.refresh(RefreshTarget::Player(player.id), None).await?;
                from.send(&Message::BotToken { player, token });
            }
            Request::RevokeBotToken { player, .. } => {
                app.store.set_bot_token(self.own_bot(player).await?.id, None).await?;
                app.accounts.refresh(RefreshTarget::Player(player), None).await?;
            }
            Request::DeleteBot { player, .. } => {
                app.admin.delete_own(self.own_bot(player).await?.id).await?;
            }
            Request::Ladder { game, on, .. } => return self.ladder(&game, on).await,
            request => return self.answer_about_training(request).await,
        }
        from.send(&Message::MyBots { bots: app.store.bots_of(from.id).await? });
        Ok(())
    }

    async fn create_bot(&self, name: &str) -> Result<(), Refusal> {
        let (app, from) = (&self.app, &self.connection);
        from.require_account("making a bot")?;
        // A muted player could talk through a name.
        from.require_unmuted()?;
        let name = format!("{}@{}", text::bot_name(name)?, from.player().name);
        app.usage.bot_tokens.take(self.caller, "new bots and tokens")?;
        let token = new_bot_token();
        let player = app.store.add_bot(from.id, name, (&token).into()).await?;
        app.accounts.refresh(RefreshTarget::guests_like(&player.name), None).await?;
        from.send(&Message::BotToken { player, token });
        Ok(())
    }

    async fn own_bot(&self, id: PlayerId) -> Result<Player, Refusal> {
        let bots = self.app.store.bots_of(self.connection.id).await?;
        let found = bots.into_iter().map(|bot| bot.player).find(|bot| bot.id == id);
        found.ok_or_else(|| Refusal::new(ErrorCode::PlayerNotFound, "you have no such bot"))
    }

    async fn ladder(&self, game: &str, on: bool) -> Result<(), Refusal> {
        if !self.connection.is_bot_account() {
            return Err(Refusal::new(ErrorCode::NotAllowed, "the ladder is for bot accounts"));
        }
        let game = parse_spec(game)?.to_string();
        if on {
            self.new_game_limit(None).await?;
        }
        self.ask_lobby(LobbyRequest::Ladder { game, on }).await
    }
}
