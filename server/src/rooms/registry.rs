//! Every room of the server, as the rest of it sees them.

use std::sync::Arc;

use dashmap::DashMap;
use futures_util::TryFutureExt;
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal, RoomCode, Status};
use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use uuid::Uuid;

use super::lobby_event::LobbyEvent;
use super::request::{Departure, Opening, RoomReply, RoomRequest, interrupted};
use super::slots::RoomSlot;
use super::state::Room;
use crate::bots::Bots;
use crate::hook::{AsyncHook, Hook};
use crate::limits::{Counts, Limits, Timing, Usage};
use crate::metrics::Metrics;
use crate::players::{Connection, Connections};
use crate::store::{Store, Time};

pub(crate) struct Rooms {
    pub(crate) store: Arc<Store>,
    pub(crate) bots: Arc<Bots>,
    pub(crate) connections: Arc<Connections>,
    pub(crate) usage: Arc<Usage>,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) limits: Limits,
    pub(crate) timing: Timing,
    pub(crate) shutdown: CancellationToken,
    pub(crate) open_bot_games: Counts<PlayerId>,
    /// When this server started. Every connection to it from before then is lost.
    pub(crate) started_at: Time,
    /// When another server last went, with the rooms and connections that it had.
    pub(crate) lost_connections_at: Mutex<Option<Time>>,
    pub(crate) loaded: DashMap<RoomCode, Arc<RoomSlot>>,
    /// Takes each request to wherever its room is, and there calls [`Rooms::handle`].
    pub(crate) request_hook: AsyncHook<(RoomCode, RoomRequest), Result<RoomReply, Refusal>>,
    pub(crate) lobby_hook: Hook<LobbyEvent, ()>,
    /// Hears which tournament has a new result in the store.
    pub(crate) tournament_hook: Hook<Uuid, ()>,
}

impl Rooms {
    /// Returns once the room has done it and told everyone. Dropping the future before that unloads
    /// the room, and its followers get it anew.
    pub(crate) fn request<'a>(
        self: &'a Arc<Self>,
        code: RoomCode,
        request: RoomRequest,
    ) -> impl Future<Output = Result<(), Refusal>> + use<'a> {
        self.ask(code, request).map_ok(drop)
    }

    /// The same, for a request that has a reply.
    pub(super) async fn ask(
        self: &Arc<Self>,
        code: RoomCode,
        request: RoomRequest,
    ) -> Result<RoomReply, Refusal> {
        if let Some(route) = self.request_hook.get() {
            return route((code, request)).await;
        }
        match self.handle(code, request).await? {
            RoomReply::Elsewhere(_) => Err(interrupted()),
            reply => Ok(reply),
        }
    }

    pub(super) fn notify_lobby(&self, event: LobbyEvent) {
        if let Some(lobby) = self.lobby_hook.get() {
            lobby(event);
        }
    }

    pub(super) fn notify_tournament(&self, room: &Room) {
        let ended_in = room.tournament().filter(|_| room.status() == Status::Over);
        if let (Some(hook), Some(tournament)) = (self.tournament_hook.get(), ended_in) {
            hook(tournament.id);
        }
    }

    /// Refuses a player who has as many bot games open as they may.
    pub(crate) fn bot_game_limit(&self, player: PlayerId) -> Result<(), Refusal> {
        let most = self.limits.open_bot_games_per_player;
        if self.open_bot_games.count(player) < most {
            return Ok(());
        }
        let message = format!("you have {most} games against bots open; finish or leave one first");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }

    pub(crate) async fn notify_departure(
        self: &Arc<Self>,
        closed: &Arc<Connection>,
        rooms: impl IntoIterator<Item = RoomCode>,
        how: Departure,
    ) {
        for code in rooms {
            self.request(code, RoomRequest::Disconnected { from: Arc::clone(closed), how })
                .await
                .ok();
        }
    }

    /// Makes a room under a fresh code, and shows it to its first followers.
    pub(crate) async fn open(
        self: &Arc<Self>,
        opening: Opening,
        followers: Vec<Arc<Connection>>,
    ) -> Result<RoomCode, Refusal> {
        loop {
            let code = RoomCode::from_random(rand::random());
            let request = RoomRequest::Open {
                opening: Box::new(opening.clone()),
                followers: followers.clone(),
            };
            match self.request(code, request).await {
                Err(taken) if taken.error == ErrorCode::RoomFull => {}
                outcome => return outcome.map(|()| code),
            }
        }
    }

    /// Gives a guest's unfinished games to the account that they have logged in to.
    pub(crate) async fn pass_seats(
        self: &Arc<Self>,
        guest: PlayerId,
        account: &Player,
    ) -> Result<(), Refusal> {
        for code in self.store.unfinished_rooms(guest).await? {
            match self
                .request(code, RoomRequest::PassSeats { guest, account: Box::new(account.into()) })
                .await
            {
                Err(gone) if gone.error == ErrorCode::RoomNotFound => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}
