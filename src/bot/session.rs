//! The bot's games. Each event only updates the state; [`Session::send_due_requests`] then does what
//! the state calls for, so a fresh `room` after a takeback or a lost link needs no care of its own.

use std::collections::BTreeMap;

use anyhow::{Context, bail, ensure};
use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use gridhall_client::{Connection, Event};
use gridhall_protocol::{
    ErrorCode, Left, Message, OfferKind, Player, Refusal, Request, Room, RoomCode, Welcome, text,
};
use tokio::task::JoinError;
use tokio::time::{Instant, sleep_until, timeout};

use super::finder::{Finder, Spare};
use super::game::{BotGame, RETRY};
use super::options::{Options, Source};
use super::room::{BotRoom, room_of};
use super::tournament::Entry;
use super::worker::{JobResult, Worker};

/// An engine that fails on this many turns in a row is not worth anyone's time.
const MAX_FAULTS: u32 = 3;
/// With the slow games whose opponents are away. Each may have an engine's process.
const MAX_UNFINISHED: usize = 50;
pub(super) const BAD_TOKEN: &str = "the server does not know the token; it may have been revoked";

pub(super) struct Session {
    connection: Connection,
    me: Player,
    options: Options,
    entry: Option<Entry>,
    finder: Finder,
    games: BTreeMap<RoomCode, BotGame>,
    played: u32,
    faults: u32,
}

impl Session {
    pub(super) fn new(
        connection: Connection,
        me: Player,
        options: Options,
        entry: Option<Entry>,
    ) -> Session {
        let (finder, games) = (Finder::new(), BTreeMap::new());
        Session { connection, me, options, entry, finder, games, played: 0, faults: 0 }
    }

    pub(super) async fn run(&mut self, welcome: &Welcome) -> anyhow::Result<()> {
        let (name, spec) = (text::clean(&self.me.name), self.options.spec);
        match self.options.source {
            // Only watching at first, so as not to take a seat at another game.
            Source::Room(code) => self.send([Request::new_watch(code)]).await,
            Source::Tournament => {}
            Source::QuickMatch => eprintln!("looking for games of {spec}"),
            Source::Ladder => eprintln!("{name} is on the ladder of {spec}, and takes challenges"),
            Source::Challenges => eprintln!("{name} takes challenges to {spec}"),
        }
        self.welcomed(welcome).await?;
        while !self.is_done() {
            self.send_due_requests().await;
            let claims = self.unfinished().filter_map(|room| room.claim_at);
            let waits = self.games.values().map(|it| it.leave_at).chain([self.finder.wait_until]);
            let wake_at = claims.chain(waits.filter(|&at| at > Instant::now())).min();
            tokio::select! {
                event = self.connection.next() => match event.context("the connection failed")? {
                    Event::Message(message) => self.receive(message).await?,
                    Event::Reconnecting(cause) => eprintln!("reconnecting: {cause}"),
                    _ => {}
                },
                Some((code, result)) = next_result(&mut self.games) => {
                    self.on_result(code, result?).await?;
                }
                () = sleep_until(wake_at.unwrap_or_else(|| Instant::now() + RETRY)) => {}
            }
        }
        self.entry.iter().flat_map(|entry| &entry.result).for_each(|line| println!("{line}"));
        Ok(())
    }

    /// Resigns, so that no opponent need wait to claim a game. An account keeps its slow games for
    /// its next start.
    pub(super) async fn close(self) {
        self.send(self.entry.as_ref().and_then(Entry::withdrawal)).await;
        let is_lost =
            |room: &&BotRoom| !room.has_resigned && (room.must_stay || !self.me.registered);
        self.send(self.unfinished().filter(is_lost).map(|room| Request::Resign(room.at))).await;
        let _ = timeout(RETRY, self.connection.close()).await;
    }

    async fn send(&self, requests: impl IntoIterator<Item = Request>) {
        for request in requests {
            self.connection.send(request).await;
        }
    }

    fn unfinished(&self) -> impl Iterator<Item = &BotRoom> {
        self.games.values().map(|game| &game.room).filter(|room| room.is_playing())
    }

    fn is_done(&self) -> bool {
        let has_ended = match (&self.entry, &self.options.source) {
            (Some(entry), _) => entry.result.is_some() && self.unfinished().next().is_none(),
            (_, Source::Room(code)) => self.games.get(code).is_some_and(BotGame::is_deserted),
            _ => false,
        };
        let awaits_rating = self.games.values().any(BotGame::awaits_rating);
        has_ended || self.options.games.is_some_and(|games| self.played >= games) && !awaits_rating
    }

    fn spare(&self) -> Spare {
        let (all, jobs) = (self.unfinished().count(), self.options.jobs);
        let attended = self.unfinished().filter(|it| it.must_stay || !it.opponent_is_away).count();
        let left = self
            .options
            .games
            .map_or(usize::MAX, |games| games.saturating_sub(self.played) as usize);
        let may_begin = all < left.min(MAX_UNFINISHED);
        Spare { for_seeking: may_begin && all < jobs, for_accepting: may_begin && attended < jobs }
    }

    async fn send_due_requests(&mut self) {
        let (time, spare) = (self.options.time, self.spare());
        let mut requests: Vec<_> =
            self.games.values_mut().flat_map(|game| game.due_requests(time)).collect();
        let mut rooms = self.games.values_mut().map(|game| &mut game.room);
        let rematch = rooms.find(|room| room.offer == Some(OfferKind::Rematch));
        requests.extend(match &mut self.entry {
            Some(_) if self.finder.wait_until > Instant::now() => None,
            Some(entry) => entry.due_request(),
            None => self.finder.due_request(&self.options, spare, rematch),
        });
        self.send(requests).await;
    }

    async fn receive(&mut self, message: Message) -> anyhow::Result<()> {
        self.finder.update(&message, &self.options);
        let code = room_of(&message);
        let was_playing = code.is_some_and(|code| self.unfinished().any(|it| it.at.code == code));
        let is_presence = matches!(message, Message::Presence(_) | Message::Room(_));
        match message {
            Message::Room(snapshot) => self.enter(&snapshot).await?,
            Message::Tournament(tournament) => {
                self.entry.as_mut().map_or(Ok(()), |entry| entry.update(&tournament))?
            }
            Message::Welcome(welcome) => self.welcomed(&welcome).await?,
            Message::Challenged(challenge) if challenge.to.id == self.me.id => {
                let refusal = self.finder.challenged(&challenge, &self.options);
                self.send(refusal).await;
            }
            Message::Left(Left { code, .. }) => self.lose_room(code, "it has closed")?,
            Message::Deleted => bail!("the bot has been deleted"),
            Message::LoggedOut if self.me.registered => bail!("the token has been revoked"),
            Message::Error(refusal) => self.refused(&refusal)?,
            news => match code.and_then(|code| self.games.get_mut(&code)) {
                Some(game) => game.room.update(news)?,
                None => return Ok(()),
            },
        }
        let Some(game) = code.and_then(|code| self.games.get_mut(&code)) else { return Ok(()) };
        if is_presence && let Some(note) = game.room.waiting_note() {
            eprintln!("{note}");
        }
        if was_playing && let Some(summary) = game.room.summary() {
            println!("{summary}");
            game.end_game();
            self.played += 1;
        }
        Ok(())
    }

    /// Games may have begun while the link was down, or be left from an account's last run.
    async fn welcomed(&mut self, welcome: &Welcome) -> anyhow::Result<()> {
        ensure!(welcome.player.registered || !self.me.registered, BAD_TOKEN);
        self.me = welcome.player.clone();
        self.entry.iter_mut().for_each(|entry| entry.has_asked = false);
        if !matches!(self.options.source, Source::Room(_)) {
            let missed = welcome.rooms.iter().filter(|code| !self.games.contains_key(code));
            self.send(missed.map(|&code| Request::new_join(code))).await;
        }
        Ok(())
    }

    async fn enter(&mut self, snapshot: &Room) -> anyhow::Result<()> {
        let (code, its_game, spec) =
            (snapshot.code, text::clean(&snapshot.game), self.options.spec);
        let is_asked_for = self.options.source == Source::Room(code);
        ensure!(
            its_game.parse() == Ok(spec) || !is_asked_for,
            "room {code} plays {its_game}, not {spec}"
        );
        let Some(seat) = snapshot.seat.filter(|_| its_game.parse() == Ok(spec)) else {
            if is_asked_for && !self.games.contains_key(&code) {
                self.send([Request::new_join(code)]).await;
                return Ok(());
            }
            self.send([Request::new_leave_keeping(code)]).await;
            return self.lose_room(code, "the server has forgotten us");
        };
        let room = BotRoom::new(snapshot, seat)?;
        let begins = room.is_playing() && self.unfinished().all(|other| other.at.code != code);
        if begins {
            eprintln!("{code}: playing {}", room.opponent);
            self.finder.game_began(&self.options);
        }
        match self.games.get_mut(&code) {
            Some(game) => game.replace(room),
            None => {
                let worker = Worker::new(self.options.entrant.clone());
                self.games.insert(code, BotGame::new(room, worker));
            }
        }
        if begins {
            self.leave_finished().await;
        }
        Ok(())
    }

    /// It stays only where it has room for a rematch, and one may yet be offered.
    async fn leave_finished(&mut self) {
        let has_room = self.spare().for_accepting;
        let is_over = |_: &RoomCode, game: &mut BotGame| {
            game.is_deserted() || game.room.result.is_some() && (game.room.rated || !has_room)
        };
        let left: Vec<_> = self.games.extract_if(.., is_over).map(|(code, _)| code).collect();
        self.send(left.into_iter().map(Request::new_leave)).await;
    }

    fn lose_room(&mut self, code: RoomCode, cause: &str) -> anyhow::Result<()> {
        self.games.remove(&code);
        ensure!(self.options.source != Source::Room(code), "the room is gone: {cause}");
        Ok(())
    }

    fn refused(&mut self, refusal: &Refusal) -> anyhow::Result<()> {
        let cause = text::clean(&refusal.message);
        let is_first_try = matches!(self.options.source, Source::Room(_)) && self.games.is_empty();
        match (refusal.error, refusal.code) {
            _ if is_first_try => bail!("{cause}"),
            (ErrorCode::RoomNotFound, Some(code)) => self.lose_room(code, &cause)?,
            (ErrorCode::RateLimited | ErrorCode::Unavailable, _) => {
                eprintln!("the server is busy: {cause}");
                // It may be a resignation that was lost.
                self.games.values_mut().for_each(|game| game.room.has_resigned = false);
                self.entry.iter_mut().for_each(|entry| entry.has_asked = false);
                self.finder.ask_again_later();
            }
            (ErrorCode::TournamentNotFound | ErrorCode::Banned, _) => bail!("{cause}"),
            (ErrorCode::IllegalMove, _) => bail!("the server refuses a legal move: {cause}"),
            // The game went on, or the challenge ended, while the request was on its way.
            (_, Some(_)) => {}
            (ErrorCode::NoOffer, None) => drop(self.finder.drop_accepted()),
            _ if self.finder.drop_accepted() || !self.games.is_empty() => {}
            _ => bail!("{cause}"),
        }
        Ok(())
    }

    async fn on_result(&mut self, code: RoomCode, result: Option<JobResult>) -> anyhow::Result<()> {
        let (Some(result), Some(game)) = (result, self.games.get_mut(&code)) else {
            return Ok(());
        };
        if matches!(result, JobResult::Turn(Ok(_))) {
            self.faults = 0;
        }
        let request = match game.on_result(result) {
            Ok(answer) => answer,
            Err(fault) => {
                self.faults += 1;
                ensure!(self.faults < MAX_FAULTS, "the engine {fault}");
                eprintln!("{code}: resigning, because the engine {fault}");
                game.room.has_resigned = true;
                Some(Request::Resign(game.room.at))
            }
        };
        self.send(request).await;
        Ok(())
    }
}

/// The next job to finish in any game.
async fn next_result(
    games: &mut BTreeMap<RoomCode, BotGame>,
) -> Option<(RoomCode, Result<Option<JobResult>, JoinError>)> {
    let results = games.iter_mut().map(async |(&code, game)| (code, game.worker.result().await));
    results.collect::<FuturesUnordered<_>>().next().await
}
