//! The rooms that are in memory: a task and a bounded mailbox each. A room is loaded by its first
//! request and leaves memory when nobody follows it.

use std::sync::Arc;

use dashmap::DashMap;
use gridhall_protocol::{ErrorCode, Player, PlayerId, Refusal, RoomCode};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::actor::RoomActor;
use super::lobby_event::LobbyEvent;
use super::request::{Departure, RoomReply, RoomRequest, interrupted};
use super::state::Setup;
use crate::bots::Bots;
use crate::hook::{AsyncHook, Hook};
use crate::limits::{Counts, Limits, Timing, Usage};
use crate::metrics::Metrics;
use crate::players::{Connection, Connections};
use crate::store::Store;

const MAILBOX: usize = 32;

/// A request, and who waits for it to be done. What it causes is in the outboxes by then.
pub(crate) struct Mail {
    pub(super) request: RoomRequest,
    pub(super) done: oneshot::Sender<Result<RoomReply, Refusal>>,
}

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
    pub(crate) loaded: DashMap<RoomCode, mpsc::Sender<Box<Mail>>>,
    /// Takes each request to wherever its room is, and there calls [`Rooms::handle`].
    pub(crate) request_hook: AsyncHook<(RoomCode, RoomRequest), Result<(), Refusal>>,
    pub(crate) lobby_hook: Hook<LobbyEvent, ()>,
}

impl Rooms {
    pub(crate) fn in_memory(&self) -> usize {
        self.loaded.len()
    }

    /// Returns once the room has done it and told everyone.
    pub(crate) async fn request(
        self: &Arc<Self>,
        code: RoomCode,
        request: RoomRequest,
    ) -> Result<(), Refusal> {
        if let Some(route) = self.request_hook.get() {
            return route((code, request)).await;
        }
        match self.handle(code, request).await? {
            RoomReply::Done => Ok(()),
            RoomReply::Elsewhere(_) => Err(interrupted()),
        }
    }

    /// Leaves out the hook.
    pub(crate) async fn handle(
        self: &Arc<Self>,
        code: RoomCode,
        request: RoomRequest,
    ) -> Result<RoomReply, Refusal> {
        let (done, outcome) = oneshot::channel();
        self.deliver(code, Box::new(Mail { request, done })).await;
        outcome.await.map_err(|_| interrupted())?
    }

    pub(super) fn notify_lobby(&self, event: LobbyEvent) {
        if let Some(lobby) = self.lobby_hook.get() {
            lobby(event);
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

    /// Gives a request to every room in memory, and waits for none.
    pub(crate) fn request_all(self: &Arc<Self>, request: RoomRequest) {
        for mailbox in self.loaded.iter().map(|entry| entry.clone()) {
            let mail = Box::new(Mail { request: request.clone(), done: oneshot::channel().0 });
            tokio::spawn(async move { mailbox.send(mail).await.ok() });
        }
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

    /// Makes a room under a fresh code, and shows it to its first guests.
    pub(crate) async fn open(
        self: &Arc<Self>,
        setup: Setup,
        guests: Vec<Arc<Connection>>,
    ) -> Result<RoomCode, Refusal> {
        loop {
            let code = RoomCode::from_random(rand::random());
            let request =
                RoomRequest::Open { setup: Box::new(setup.clone()), guests: guests.clone() };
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

    /// Ends every room's task, for a shutdown.
    pub(crate) fn unload_all(&self) {
        self.loaded.clear();
    }

    async fn deliver(self: &Arc<Self>, code: RoomCode, mut mail: Box<Mail>) {
        loop {
            let mailbox = self.loaded.entry(code).or_insert_with(|| self.spawn(code)).clone();
            match mailbox.send(mail).await {
                Ok(()) => return,
                Err(returned) => mail = returned.0,
            }
        }
    }

    fn spawn(self: &Arc<Self>, code: RoomCode) -> mpsc::Sender<Box<Mail>> {
        let (sender, mut mailbox) = mpsc::channel(MAILBOX);
        let rooms = self.clone();
        tokio::spawn(async move {
            let entry = Registration { rooms: &rooms, code };
            RoomActor::serve(code, &rooms, &mut mailbox).await;
            drop(entry);
            // Mail that arrived at the last moment goes to the room's next task.
            mailbox.close();
            while let Some(mail) = mailbox.recv().await {
                Box::pin(rooms.deliver(code, mail)).await;
            }
        });
        sender
    }
}

/// A room's place in the map, given up even if its task panics.
struct Registration<'a> {
    rooms: &'a Rooms,
    code: RoomCode,
}

impl Drop for Registration<'_> {
    fn drop(&mut self) {
        self.rooms.loaded.remove(&self.code);
    }
}
