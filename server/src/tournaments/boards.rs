//! Opening a room for each game that is due, taking its players there, and closing those whose
//! games are no longer wanted.

use std::sync::Arc;

use futures_util::future::join_all;
use gridhall_protocol::{ErrorCode, PlayerId, Refusal, RoomCode};
use uuid::Uuid;

use super::registry::{TournamentEvent, Tournaments};
use super::replica::Replica;
use super::state::BoardRef;
use crate::players::Connection;
use crate::rooms::{FORMAT, GameStamp, Kind, Person, RoomRequest, Setup};

impl Tournaments {
    pub(super) async fn arrange_boards(
        self: &Arc<Self>,
        replica: &mut Replica,
    ) -> Result<(), Refusal> {
        let (due, mut missing, mut unwanted) = (replica.state.due_games(), Vec::new(), Vec::new());
        for (&game, row) in &replica.games {
            match (due.get(&game), row.code) {
                (Some(&board), None) => missing.push((board, game)),
                (Some(_), Some(_)) => {}
                (None, code) => unwanted.push((game, code.filter(|_| row.result.is_none()))),
            }
        }
        if missing.is_empty() && unwanted.is_empty() {
            return Ok(());
        }
        // First, so that players who are paired anew hear last of their new room.
        for (game, code) in unwanted {
            self.close_board(game, code).await.ok();
        }
        missing.sort_by_key(|(board, _)| board.board);
        self.open_boards(replica, missing).await?;
        replica.sync(&self.store).await?;
        self.announce(replica.state.id);
        Ok(())
    }

    async fn close_board(&self, game: Uuid, code: Option<RoomCode>) -> Result<(), Refusal> {
        if let Some(code) = code {
            self.close_room(code).await?;
        }
        self.store.forget_tournament_game(game).await
    }

    pub(super) async fn close_room(&self, code: RoomCode) -> Result<(), Refusal> {
        match self.rooms.request(code, RoomRequest::Close).await {
            Err(gone) if gone.error == ErrorCode::RoomNotFound => Ok(()),
            outcome => outcome,
        }
    }

    /// All at once, so that they share commits. One that fails is tried again later.
    async fn open_boards(
        self: &Arc<Self>,
        replica: &mut Replica,
        games: Vec<(BoardRef, Uuid)>,
    ) -> Result<(), Refusal> {
        let state = Arc::clone(&replica.state);
        let players =
            |board| state.next_sides(board).into_iter().filter_map(|it| state.entry(it).player());
        replica
            .read_people(&self.store, games.iter().flat_map(|&(board, _)| players(board)).collect())
            .await?;
        let openings = games.iter().map(|&(board, game)| {
            tokio::spawn(
                Arc::clone(self).open_board(setup(replica, board, game), players(board).collect()),
            )
        });
        join_all(openings).await;
        Ok(())
    }

    async fn open_board(self: Arc<Self>, setup: Setup, players: Vec<PlayerId>) {
        let clients: Vec<_> = players.iter().flat_map(|&player| self.clients_of(player)).collect();
        if let Ok(code) = self.rooms.open(setup.into(), clients.clone()).await {
            clients.iter().for_each(|client| client.set_matched(code));
            self.notify_elsewhere(TournamentEvent::Seated(code, players));
        }
    }

    /// For players whose room another server has opened.
    pub(super) fn take_to_board(&self, code: RoomCode, players: &[PlayerId]) {
        for client in players.iter().flat_map(|&player| self.clients_of(player)) {
            let rooms = Arc::clone(&self.rooms);
            client.set_matched(code);
            tokio::spawn(async move { rooms.request(code, RoomRequest::Watch(client)).await });
        }
    }

    fn clients_of(&self, player: PlayerId) -> Vec<Arc<Connection>> {
        let mut connections = self.rooms.connections.of(player);
        connections.retain(|it| !it.is_proxy() && !it.outbox.is_closed());
        connections
    }
}

fn setup(Replica { state, people, .. }: &Replica, board: BoardRef, game: Uuid) -> Setup {
    let seated = |entrant| {
        let entry = state.entry(entrant);
        let person = Person::from(&people.entrant(entry));
        Some(if entry.is_house_bot() { Person { kind: Kind::HouseBot, ..person } } else { person })
    };
    let settings = &state.settings;
    Setup {
        spec: settings.spec.clone(),
        start: None,
        clock_ms: settings.clock_ms,
        public: settings.public,
        rated: settings.rated,
        matched: false,
        seats: state.next_sides(board).map(seated),
        game: GameStamp { id: game, ..GameStamp::new() },
        format: FORMAT,
        tournament: Some(Box::new(state.terms(board))),
    }
}
