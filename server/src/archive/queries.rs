//! Profiles, leaderboards and finished games, as both the protocol and the HTTP routes give them.

use gridhall_games::record::Record;
use gridhall_games::{Game, Spec};
use gridhall_protocol::{
    ErrorCode, History, Leaderboard, Message, PastGame, Player, Profile, Refusal, text,
};
use uuid::Uuid;

use super::game_view::{self, RecordFile};
use super::store::StoredGame;
use crate::store::{Store, parse_cursor};

const HISTORY_PAGE: usize = 20;

#[derive(Clone, Copy)]
pub(crate) struct Archive<'a>(pub(crate) &'a Store);

pub(crate) fn no_such_game() -> Refusal {
    Refusal::new(ErrorCode::GameNotFound, "no finished game has that id")
}

impl Archive<'_> {
    pub(crate) async fn account(self, username: &str) -> Result<Player, Refusal> {
        let missing = || Refusal::new(ErrorCode::PlayerNotFound, "no account has that username");
        let username = text::account_name(username).map_err(|_| missing())?;
        let (id, _) = self.0.account(&username).await?.ok_or_else(missing)?;
        self.0.player(id).await?.ok_or_else(missing)
    }

    pub(crate) async fn profile(self, player: Player) -> Result<Profile, Refusal> {
        let ratings = self.0.ratings(player.id).await?;
        let bots = self.0.bots_of(player.id).await?.into_iter().map(|bot| bot.player).collect();
        Ok(Profile { player, ratings, bots })
    }

    pub(crate) async fn leaderboard(
        self,
        game: Option<&str>,
        bots: bool,
    ) -> Result<Leaderboard, Refusal> {
        let spec = game.map(str::parse::<Spec>).transpose();
        let spec = spec.map_err(|cause| Refusal::new(ErrorCode::BadGame, cause.to_string()))?;
        self.0.leaderboard(spec.map(|spec| spec.to_string()), bots).await
    }

    pub(crate) async fn history(
        self,
        player: Player,
        with_private: bool,
        next: Option<&str>,
    ) -> Result<History, Refusal> {
        let next = parse_cursor(next)?;
        let (games, next) = self.0.history(player.id, with_private, next, HISTORY_PAGE).await?;
        Ok(History { player, games, next: next.map(|next| next.to_string()) })
    }

    pub(crate) async fn game(self, id: Uuid) -> Result<PastGame, Refusal> {
        let (StoredGame { summary, start, review, .. }, game) = self.replay(id).await?;
        let (moves, movers) = (game_view::moves(&game), game_view::movers(&game));
        let (position, reviewed) = (game.position_text(), review.is_some());
        Ok(PastGame { summary, start, moves, movers, position, reviewed })
    }

    pub(crate) async fn view(self, game_id: Uuid, ply: usize) -> Result<Message, Refusal> {
        let game = game_view::earlier(&self.replay(game_id).await?.1, ply)?;
        let (position, turn) = (game.position_text(), game_view::turn(&game));
        Ok(Message::GameView {
            game_id,
            ply,
            position,
            turn,
            detail: game_view::detail(&game, None),
        })
    }

    /// For a file of many games: `None` if this one is damaged, or is no longer kept.
    pub(crate) async fn readable_record(self, id: Uuid) -> Result<Option<Record>, Refusal> {
        Ok(self.0.game(id).await?.and_then(|stored| stored.record()).ok())
    }

    pub(crate) async fn record_file(self, id: Uuid) -> Result<RecordFile, Refusal> {
        Ok(RecordFile::new(&self.stored(id).await?.record()?, &id.to_string()[..8]))
    }

    /// A stored game, and its moves played out.
    pub(crate) async fn replay(self, id: Uuid) -> Result<(StoredGame, Game), Refusal> {
        let stored = self.stored(id).await?;
        let game = stored.replay()?;
        Ok((stored, game))
    }

    pub(crate) async fn stored(self, id: Uuid) -> Result<StoredGame, Refusal> {
        self.0.game(id).await?
    }
}
