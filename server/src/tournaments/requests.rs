//! What a player can ask of a tournament.

use std::sync::Arc;

use gridhall_protocol::tournament::{self as wire, CreateTournament};
use gridhall_protocol::{ChatLine, Message, Refusal};
use uuid::Uuid;

use super::followers::{Following, MAX_GAMES_SENT};
use super::registry::{Slot, Tournaments};
use super::replica::Replica;
use super::state::{BoardRef, Command, Event, Settings};
use crate::limits::{Address, Caller, too_many};
use crate::players::Connection;
use crate::rooms::{RoomRequest, game_settings, interrupted};
use crate::store::unix_seconds;

impl Tournaments {
    pub(crate) async fn create(
        self: &Arc<Self>,
        from: &Arc<Connection>,
        caller: Caller,
        create: &CreateTournament,
    ) -> Result<(), Refusal> {
        from.require_account("organising a tournament")?;
        if create.public {
            from.require_unmuted()?;
        }
        let game = game_settings(from, &create.game, create.clock, create.rated)?;
        let settings =
            Settings::new(create, from.id, game, &self.rooms.timing, unix_seconds() as u64)?;
        self.rooms.usage.new_tournaments.take(caller, "new tournaments")?;
        let id = self.store.add_tournament(settings).await?;
        self.show(from, id, false).await.map(drop)
    }

    /// Sends them the tournament, and with `follow` its changes for as long as the result is kept.
    pub(crate) async fn show(
        self: &Arc<Self>,
        to: &Arc<Connection>,
        id: Uuid,
        follow: bool,
    ) -> Result<Option<Following>, Refusal> {
        let slot = self.slot(id);
        let mut replica = self.lock(&slot).await?;
        self.catch_up(&mut replica).await.ok();
        let following = follow.then(|| self.follow(&slot, to));
        self.answer(&slot, &mut replica, to);
        Ok(following)
    }

    /// With all its games. A large one counts against the asker's address as a file does.
    pub(crate) async fn whole(
        self: &Arc<Self>,
        id: Uuid,
        asker: Address,
    ) -> Result<wire::Tournament, Refusal> {
        let view = move |this: &Tournaments, replica: &Replica| {
            if replica.state.boards() > MAX_GAMES_SENT {
                this.rooms.usage.take_export(asker)?;
            }
            Ok(replica.view(&this.store, usize::MAX))
        };
        self.read(id, view).await?
    }

    /// It runs on a task of its own, since an HTTP client may go while a room is being opened.
    pub(super) async fn read<T: Send + 'static>(
        self: &Arc<Self>,
        id: Uuid,
        read: impl FnOnce(&Tournaments, &Replica) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let (this, slot) = (Arc::clone(self), self.slot(id));
        let task = tokio::spawn(async move {
            let mut replica = this.lock(&slot).await?;
            this.catch_up(&mut replica).await.ok();
            Ok(read(&this, &replica))
        });
        task.await.map_err(|_| interrupted())?
    }

    /// Their answer comes once any rooms that it needs are open.
    pub(crate) async fn command(
        self: &Arc<Self>,
        from: &Arc<Connection>,
        caller: Caller,
        id: Uuid,
        mut command: Command,
    ) -> Result<(), Refusal> {
        let (slot, by, usage) = (self.slot(id), from.player(), &self.rooms.usage);
        let mut replica = self.lock(&slot).await?;
        match replica.state.is_organiser(by.id) {
            true => usage.organising.take(by.id).map_err(too_many("changes to tournaments"))?,
            false => usage.entries.take(caller, "entries and withdrawals")?,
        }
        if let Command::Enter { rating, .. } = &mut command {
            *rating = self.store.seeding_rating(by.id, replica.state.settings.spec.clone()).await?;
        }
        loop {
            self.catch_up(&mut replica).await?;
            let (by, command) = (by.clone(), command.clone());
            let events = match command {
                Command::StartRound { .. } => {
                    self.pair(&replica, move |state| state.decide(&by, command)).await??
                }
                _ => replica.state.decide(&by, command)?,
            };
            self.require_not_started(&replica, &events).await?;
            if events.is_empty() || self.commit(&mut replica, events).await? {
                break;
            }
        }
        // What is stored stands, and whatever fails here is tried again.
        self.catch_up(&mut replica).await.ok();
        self.answer(&slot, &mut replica, from);
        Ok(())
    }

    pub(crate) async fn say(
        self: &Arc<Self>,
        from: &Connection,
        id: Uuid,
        line: ChatLine,
    ) -> Result<(), Refusal> {
        let slot = self.slot(id);
        self.store.save_tournament_chat(id, &line).await?;
        let replica = self.lock(&slot).await?;
        self.announce(id);
        if !slot.followers.send_chat_to(from, &replica) {
            from.send(&Message::TournamentChat {
                tournament_id: id,
                lines: vec![line],
                whole: false,
            });
        }
        Ok(())
    }

    /// Refuses to rearrange a board whose game has got under way.
    async fn require_not_started(
        &self,
        replica: &Replica,
        events: &[Event],
    ) -> Result<(), Refusal> {
        let [Event::Rearranged { boards, .. }] = events else { return Ok(()) };
        let is_replaced = |it: &BoardRef| boards.iter().any(|&(board, _)| board == it.board);
        for (game, _) in replica.state.due_games().iter().filter(|(_, board)| is_replaced(board)) {
            if let Some(code) = replica.games.get(game).and_then(|row| row.code) {
                self.rooms.request(code, RoomRequest::RequireNotStarted).await?;
            }
        }
        Ok(())
    }

    fn answer(&self, slot: &Slot, replica: &mut Replica, to: &Connection) {
        let before = replica.version;
        replica.note_player(to.player());
        if replica.version != before {
            slot.followers.note_change();
        }
        slot.followers.note_sent(to, replica.version);
        let link = format!("{}/t/{}", self.rooms.connections.site_for(to), slot.id);
        let view =
            wire::Tournament { link: Some(link), ..replica.view(&self.store, MAX_GAMES_SENT) };
        to.send(&Message::Tournament(Box::new(view)));
        slot.followers.send_chat_to(to, replica);
    }
}
