//! One game after another. Each event only updates the state; [`Session::act`] then does what the
//! state calls for, so a fresh `room` after a takeback or a lost link needs no care of its own.

use std::time::Duration;

use anyhow::{Context, bail, ensure};
use gridhall_arena::Player;
use gridhall_client::{Connection, Event};
use gridhall_games::Spec;
use gridhall_protocol::{
    ErrorCode, Left, Message, OfferKind, Quick, Refusal, Request, Room, RoomCode, TimeControl, text,
};
use tokio::time::{Instant, sleep_until, timeout};

use super::table::Table;
use super::worker::{Answer, Question, Worker};

/// The wait before a request that brought nothing is made again.
const RETRY: Duration = Duration::from_secs(2);
/// How long a room that was joined by its code waits for an offer of a rematch.
const LINGER: Duration = Duration::from_secs(60);
/// An engine that fails on this many turns in a row is not worth anyone's time.
const MOST_FAULTS: u32 = 3;

/// What the command line asks for.
pub(super) struct Plan {
    pub(super) spec: Spec,
    /// The one room to play in; without it, quick matches.
    pub(super) code: Option<RoomCode>,
    pub(super) clock: Option<TimeControl>,
    pub(super) time: Duration,
    pub(super) games: Option<u32>,
}

#[derive(PartialEq)]
enum Seek {
    Off,
    On,
    Cancelling,
}

pub(super) struct Session {
    connection: Connection,
    worker: Worker,
    plan: Plan,
    table: Option<Table>,
    /// A turn that waits for the answer to a draw offer, which playing it would decline.
    held_turn: Option<Vec<String>>,
    seek: Seek,
    /// When to seek again, or to give up on a rematch.
    idle_until: Instant,
    games: u32,
    faults: u32,
}

impl Session {
    pub(super) fn new(connection: Connection, player: Player, plan: Plan) -> Session {
        Session {
            connection,
            worker: Worker::new(player),
            plan,
            table: None,
            held_turn: None,
            seek: Seek::Off,
            idle_until: Instant::now(),
            games: 0,
            faults: 0,
        }
    }

    pub(super) async fn run(&mut self) -> anyhow::Result<()> {
        match self.plan.code {
            // Only watching at first, so as not to take a seat at another game.
            Some(code) => self.send([Request::new_watch(code)]).await,
            None => eprintln!("looking for games of {}", self.plan.spec),
        }
        while !self.is_done() {
            self.act().await;
            let claim_at = self.table.as_ref().filter(|t| t.is_live()).and_then(|t| t.claim_at);
            let wake_at = claim_at.or(Some(self.idle_until).filter(|&at| at > Instant::now()));
            tokio::select! {
                event = self.connection.next() => match event.context("the connection failed")? {
                    Event::Message(message) => self.receive(message).await?,
                    Event::Reconnecting(cause) => eprintln!("reconnecting: {cause}"),
                    _ => {}
                },
                answer = self.worker.answer() => self.use_answer(answer?).await?,
                () = sleep_until(wake_at.unwrap_or_else(|| Instant::now() + RETRY)) => {}
            }
        }
        Ok(())
    }

    /// Resigns a live game, so that the opponent need not wait to claim it.
    pub(super) async fn close(self) {
        self.worker.cancel();
        let live = self.table.as_ref().filter(|table| table.is_live() && !table.has_resigned);
        self.send(live.map(|table| Request::Resign(table.at))).await;
        let _ = timeout(RETRY, self.connection.close()).await;
    }

    async fn send(&self, requests: impl IntoIterator<Item = Request>) {
        for request in requests {
            self.connection.send(request).await;
        }
    }

    fn is_done(&self) -> bool {
        let finished = self.table.as_ref().filter(|table| table.result.is_some());
        let deserted =
            finished.is_some_and(|t| t.opponent_is_away || self.idle_until <= Instant::now());
        self.plan.games == Some(self.games) || (self.plan.code.is_some() && deserted)
    }

    async fn act(&mut self) {
        let requests = match &self.table {
            Some(table) if table.result.is_none() => self.act_in_game(),
            _ => self.act_between_games().into_iter().collect(),
        };
        self.send(requests).await;
    }

    fn act_in_game(&mut self) -> Vec<Request> {
        let Some(table) = self.table.as_mut().filter(|t| t.is_live()) else { return Vec::new() };
        let mut requests = Vec::from_iter(table.answer(OfferKind::Takeback, !table.rated));
        if table.claim_at.is_some_and(|at| at <= Instant::now()) {
            table.claim_at = Some(Instant::now() + RETRY);
            requests.push(Request::Claim(table.at));
        }
        let time = table.time_for_turn(self.plan.time);
        if table.offer == Some(OfferKind::Draw) {
            self.worker.ask(Question::Draw(table.seat), &table.game, time / 4);
        } else if let Some(turn) = self.held_turn.take() {
            requests.extend(table.moves(turn));
        } else if table.needs_turn() {
            self.worker.ask(Question::Turn, &table.game, time);
        }
        requests
    }

    /// It seeks while it still sits in the finished room, and calls the search off before it
    /// accepts a rematch there, so that it is never in two games.
    fn act_between_games(&mut self) -> Option<Request> {
        let rematch = self.table.as_mut().filter(|table| table.offer == Some(OfferKind::Rematch));
        match (rematch, &self.seek) {
            (Some(_), Seek::On) => {
                self.seek = Seek::Cancelling;
                Some(Request::Cancel)
            }
            (Some(table), Seek::Off) => {
                self.idle_until = self.idle_until.max(Instant::now() + RETRY);
                table.answer(OfferKind::Rematch, true)
            }
            (None, Seek::Off) if self.plan.code.is_none() && self.idle_until <= Instant::now() => {
                self.seek = Seek::On;
                let game = self.plan.spec.to_string();
                Some(Request::Quick(
                    Quick::builder().game(game).maybe_clock(self.plan.clock).rated(false).build(),
                ))
            }
            _ => None,
        }
    }

    async fn receive(&mut self, message: Message) -> anyhow::Result<()> {
        let was_live = self.table.as_ref().is_some_and(Table::is_live);
        let here = self.table.as_ref().map(|table| table.at.code);
        let is_presence = matches!(message, Message::Presence(_) | Message::Room(_));
        match message {
            Message::Room(room) => self.enter(&room).await?,
            Message::QuickTimeout if self.seek == Seek::On => self.seek = Seek::Off,
            Message::Cancelled | Message::Welcome(_) if self.seek == Seek::Cancelling => {
                self.seek = Seek::Off;
            }
            Message::Left(Left { code, .. }) if here == Some(code) => {
                self.lose_room("it has closed")?
            }
            Message::Error(refusal) => self.refused(&refusal)?,
            news => self.table.as_mut().map_or(Ok(()), |table| table.update(news))?,
        }
        if is_presence && let Some(note) = self.table.as_ref().and_then(Table::waiting_note) {
            eprintln!("{note}");
        }
        if was_live && let Some(summary) = self.table.as_ref().and_then(Table::summary) {
            println!("{summary}");
            self.forget_thoughts();
            self.worker.end_game();
            self.games += 1;
            self.idle_until = Instant::now() + self.plan.code.map_or(Duration::ZERO, |_| LINGER);
        }
        Ok(())
    }

    async fn enter(&mut self, room: &Room) -> anyhow::Result<()> {
        let (code, game) = (room.code, text::clean(&room.game));
        ensure!(
            game.parse() == Ok(self.plan.spec),
            "room {code} plays {game}, not {}",
            self.plan.spec
        );
        let Some(seat) = room.seat else {
            let is_lost = self.table.is_some();
            self.send([if is_lost { Request::new_leave(code) } else { Request::new_join(code) }])
                .await;
            return if is_lost { self.lose_room("the server has forgotten us") } else { Ok(()) };
        };
        let mut table = Table::new(room, seat)?;
        let old = self.table.take();
        if let Some(old) = old.as_ref().filter(|old| old.at.code != code) {
            self.send([Request::new_leave(old.at.code)]).await;
        }
        if let Some(old) = old.as_ref().filter(|old| old.at == table.at) {
            // The connection resends whatever of ours has not arrived.
            table.sent_until = old.sent_until;
        } else {
            self.forget_thoughts();
        }
        if table.is_live() && !old.is_some_and(|old| old.is_live()) {
            eprintln!("{code}: playing {}", table.opponent);
        }
        if table.is_live() {
            self.seek = Seek::Off;
        }
        self.table = Some(table);
        Ok(())
    }

    fn forget_thoughts(&mut self) {
        self.worker.cancel();
        self.held_turn = None;
    }

    fn lose_room(&mut self, cause: &str) -> anyhow::Result<()> {
        ensure!(self.plan.code.is_none(), "the room is gone: {cause}");
        self.forget_thoughts();
        self.table = None;
        Ok(())
    }

    fn refused(&mut self, refusal: &Refusal) -> anyhow::Result<()> {
        let cause = text::clean(&refusal.message);
        match refusal.error {
            ErrorCode::RoomNotFound if self.table.is_some() => self.lose_room(&cause)?,
            ErrorCode::RateLimited | ErrorCode::Unavailable
                if self.table.is_some() || self.plan.code.is_none() =>
            {
                eprintln!("the server is busy: {cause}");
                // It may be a resignation that was lost.
                self.table.iter_mut().for_each(|table| table.has_resigned = false);
                if self.seek == Seek::On {
                    (self.seek, self.idle_until) = (Seek::Off, Instant::now() + RETRY);
                }
            }
            ErrorCode::IllegalMove => bail!("the server refuses a legal move: {cause}"),
            // The game went on while the request was on its way.
            _ if self.table.is_some() => {}
            _ => bail!("{cause}"),
        }
        Ok(())
    }

    async fn use_answer(&mut self, answer: Option<Answer>) -> anyhow::Result<()> {
        let (Some(answer), Some(table)) = (answer, &mut self.table) else { return Ok(()) };
        match answer {
            Answer::Turn(Ok(turn)) => (self.held_turn, self.faults) = (Some(turn), 0),
            Answer::Turn(Err(fault)) => {
                self.faults += 1;
                ensure!(self.faults < MOST_FAULTS, "the engine {fault}");
                eprintln!("{}: resigning, because the engine {fault}", table.at.code);
                table.has_resigned = true;
                self.connection.send(Request::Resign(table.at)).await;
            }
            Answer::Draw { accept } => {
                let answer = table.answer(OfferKind::Draw, accept);
                self.send(answer).await;
            }
        }
        Ok(())
    }
}
