//! The task around one room. It commits the room's events, and only then sends them out.

use std::sync::Arc;
use std::time::{Duration, SystemTime};

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{
    DEFAULT_HTTP_PORT, ErrorCode, Message, PlayerId, Refusal, RoomCode, Status,
};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};
use uuid::Uuid;

use super::audience::Audience;
use super::bot_seat::BotSeat;
use super::errand::{Errand, Mail};
use super::services::Services;
use crate::connection::Connection;
use crate::quota::Held;
use crate::room::{
    Command, Context, Damaged, Decision, Entry, Event, GameStamp, Notice, Room, Viewer,
};
use crate::store::{Head, Standing};
use crate::uptime::Time;

/// How long the room waits before it tries again something of its own that failed.
const RETRY: Duration = Duration::from_millis(500);

pub(super) struct Shell<'a> {
    pub(super) services: &'a Services,
    pub(super) room: Room,
    pub(super) audience: Audience,
    pub(super) away_since: PerSeat<Option<Time>>,
    head: Head,
    /// As the store has it.
    standing: Standing,
    /// Events that the room has applied and nobody may hear of yet.
    staged: Vec<Entry>,
    notices: Vec<Notice>,
    /// Whether `room` is ahead of the store, which could not be read again either.
    is_lost: bool,
    bot: BotSeat,
    open_bot_game: Option<Held<PlayerId>>,
    /// What the lobby shows.
    listed: Option<Standing>,
    retry_at: Option<Instant>,
}

enum Wake {
    Mail(Box<Mail>),
    Bot(Vec<Command>),
    Alarm,
}

pub(crate) fn new_game() -> GameStamp {
    let unix_seconds = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    GameStamp { id: Uuid::new_v4(), unix_seconds }
}

/// Refuses a player who has as many bot games open as they may.
pub(crate) fn bot_game_limit(services: &Services, player: PlayerId) -> Result<(), Refusal> {
    let most = services.limits.open_bot_games_per_player;
    if services.open_bot_games.count(player) < most {
        return Ok(());
    }
    let message = format!("you have {most} games against bots open; finish or leave one first");
    Err(Refusal::new(ErrorCode::RateLimited, message))
}

fn standing(room: &Room) -> Standing {
    Standing { status: room.status(), players: Seat::BOTH.map(|seat| room.player_in(seat)) }
}

fn damaged(code: RoomCode, cause: &Damaged) -> Refusal {
    tracing::error!(%code, %cause, "a room's events do not add up");
    Refusal::new(ErrorCode::Unavailable, format!("room {code} is damaged: {cause}"))
}

async fn load(code: RoomCode, services: &Services) -> Result<Option<(Head, Room)>, Refusal> {
    let Some((head, entries)) = services.store.room(code).await? else { return Ok(None) };
    let room = Room::fold(code, &entries).map_err(|cause| damaged(code, &cause))?;
    Ok(Some((head, room)))
}

impl<'a> Shell<'a> {
    /// Loads or makes the room for its first errand, and serves until nobody follows it.
    pub(super) async fn serve(
        code: RoomCode,
        services: &'a Arc<Services>,
        mailbox: &mut mpsc::Receiver<Box<Mail>>,
    ) {
        let Some(mail) = mailbox.recv().await else { return };
        let Some(mut shell) = Box::pin(Shell::begin(code, services, *mail)).await else { return };
        let mut alarm = std::pin::pin!(sleep_until(Instant::now()));
        while shell.is_needed() || (shell.is_usable() && !mailbox.is_empty()) {
            let alarm_at = shell.alarm_at();
            if let Some(at) = alarm_at {
                alarm.as_mut().reset(at);
            }
            let wake = tokio::select! {
                biased;
                commands = shell.bot.commands() => Wake::Bot(commands),
                Some(mail) = mailbox.recv() => Wake::Mail(mail),
                () = &mut alarm, if alarm_at.is_some() => Wake::Alarm,
            };
            Box::pin(shell.handle(wake)).await;
        }
    }

    async fn begin(code: RoomCode, services: &'a Services, mail: Mail) -> Option<Box<Shell<'a>>> {
        let found = match (load(code, services).await, &mail.errand) {
            (Ok(None), Errand::Open { setup, guests }) => {
                let entries =
                    [Entry { at: services.store.now(), event: Event::Opened(setup.clone()) }];
                let made = Shell::make(code, services, &entries, guests).await;
                mail.done.send(made.as_ref().map(drop).map_err(Refusal::clone)).ok();
                return made.ok();
            }
            (Ok(None), _) => {
                Err(Refusal::new(ErrorCode::RoomNotFound, format!("there is no room {code}")))
            }
            (Ok(Some(stored)), _) => Ok(stored),
            (Err(refusal), _) => Err(refusal),
        };
        match found {
            Ok((head, room)) => {
                let mut shell = Shell::new(services, head, room);
                // After a crash: its one person has been away since its last event.
                if let Some(event) = shell.room.attendance(false) {
                    shell.commit_at(shell.room.last_event_at(), [event]).await.ok();
                }
                shell.handle(Wake::Mail(Box::new(mail))).await;
                Some(shell)
            }
            Err(refusal) => {
                mail.done.send(Err(refusal)).ok();
                None
            }
        }
    }

    async fn make(
        code: RoomCode,
        services: &'a Services,
        entries: &[Entry],
        guests: &[Arc<Connection>],
    ) -> Result<Box<Shell<'a>>, Refusal> {
        let room = Room::fold(code, entries).map_err(|cause| damaged(code, &cause))?;
        let head = services.store.append(code, None, entries, Some(standing(&room))).await?;
        let mut shell = Shell::new(services, head, room);
        guests.iter().for_each(|guest| shell.admit(guest));
        shell.note_presence();
        shell.tell(&[Notice::Whole]);
        shell.settle().await;
        Ok(shell)
    }

    fn new(services: &'a Services, head: Head, room: Room) -> Box<Shell<'a>> {
        let now = services.store.now();
        Box::new(Shell {
            services,
            head,
            standing: standing(&room),
            away_since: PerSeat::from_fn(|seat| room.player_in(seat).map(|_| now)),
            room,
            audience: Audience::default(),
            staged: Vec::new(),
            notices: Vec::new(),
            is_lost: false,
            bot: BotSeat::default(),
            open_bot_game: None,
            listed: None,
            retry_at: None,
        })
    }

    fn is_usable(&self) -> bool {
        !self.is_lost && !self.room.is_closed() && !self.services.shutdown.is_cancelled()
    }

    fn is_needed(&self) -> bool {
        self.is_usable() && (!self.audience.is_empty() || self.bot.is_thinking())
    }

    fn alarm_at(&self) -> Option<Instant> {
        self.retry_at.or_else(|| {
            let (at, _) = self.room.deadline(&self.services.timing)?;
            Some(Instant::now() + at.since(self.now()) + Duration::from_millis(1))
        })
    }

    async fn handle(&mut self, wake: Wake) {
        // One reading of the time judges both the flag and the move that races it.
        let now = self.now();
        let on_time = match self.room.due(now, &self.services.timing) {
            Some((at, event)) => self.commit_at(at, [event]).await,
            None => Ok(()),
        };
        let mut succeeded = on_time.is_ok();
        let mut answer = None;
        match wake {
            Wake::Mail(mail) => {
                let outcome = match on_time {
                    Err(refusal) if matches!(mail.errand, Errand::Act { .. }) => Err(refusal),
                    _ => self.run(mail.errand, now).await,
                };
                answer = Some((mail.done, outcome));
            }
            Wake::Bot(commands) => succeeded = succeeded && self.act_as_bot(commands, now).await,
            Wake::Alarm => self.retry_at = None,
        }
        if !succeeded {
            self.retry_at = Some(Instant::now() + RETRY);
        }
        self.settle().await;
        if let Some((done, outcome)) = answer {
            done.send(outcome).ok();
        }
    }

    /// Does what follows from the room's state and from who is there.
    async fn settle(&mut self) {
        let changed = self.note_presence();
        self.tell_presence(changed);
        if self.retry_at.is_none() && self.is_usable() {
            let mut succeeded = self.commit_attendance().await.is_ok();
            while succeeded
                && let Some(command) = self.bot.attend(&self.room, self.now(), &self.services.bots)
            {
                succeeded = self.act_as_bot(vec![command], self.now()).await;
            }
            self.retry_at = (!succeeded).then(|| Instant::now() + RETRY);
        }
        let is_open = self.standing.status != Status::Over && self.someone_is_seated_here();
        let against_bot = self.room.house_bot().and_then(|(seat, _)| self.room.player_in(!seat));
        let hold = |player| {
            self.open_bot_game.take().unwrap_or_else(|| self.services.open_bot_games.hold(player))
        };
        self.open_bot_game = against_bot.filter(|_| is_open).map(hold);
        let listed =
            (is_open && self.room.is_public() && self.is_usable()).then_some(self.standing);
        if std::mem::replace(&mut self.listed, listed) != listed {
            self.services.lobby.list(self.room.code(), listed.map(|_| self.room.listing()));
        }
    }

    /// Commits a bot's whole turn at once. False if it should try again later.
    async fn act_as_bot(&mut self, commands: Vec<Command>, now: Time) -> bool {
        let Some((seat, _)) = self.room.house_bot() else { return true };
        for command in commands {
            match self.room.decide(seat, None, command, &self.context(now)) {
                Ok(Decision::Events(events)) => self.stage(now, events),
                Err(refusal) if refusal.error == ErrorCode::GameOver => return true,
                other => tracing::error!(code = %self.room.code(), ?other, "a bot was refused"),
            }
        }
        !self.staged.is_empty() && self.flush().await.is_ok()
    }

    pub(super) async fn commit_attendance(&mut self) -> Result<(), Refusal> {
        let event = self.room.attendance(self.someone_is_seated_here());
        self.commit_at(self.now(), event).await
    }

    pub(super) async fn commit_at(
        &mut self,
        at: Time,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<(), Refusal> {
        self.stage(at, events);
        self.flush().await
    }

    /// Applies events ahead of their commit. Nothing may be shown before [`Shell::flush`].
    pub(super) fn stage(&mut self, at: Time, events: impl IntoIterator<Item = Event>) {
        for event in events {
            let entry = Entry { at, event };
            self.room.apply(&entry, &mut self.notices).expect("a room's own events apply to it");
            self.staged.push(entry);
        }
    }

    /// Commits the staged events and tells everyone, or goes back to what is stored.
    pub(super) async fn flush(&mut self) -> Result<(), Refusal> {
        let notices = self.store_staged().await?;
        self.tell(&notices);
        Ok(())
    }

    /// Like [`Shell::flush`], but leaves the telling to the caller.
    pub(super) async fn store_staged(&mut self) -> Result<Vec<Notice>, Refusal> {
        let (entries, notices) =
            (std::mem::take(&mut self.staged), std::mem::take(&mut self.notices));
        if entries.is_empty() {
            return Ok(notices);
        }
        let (code, standing, store) =
            (self.room.code(), standing(&self.room), &self.services.store);
        let news =
            (standing != self.standing || standing.status == Status::Waiting).then_some(standing);
        if news.is_some() && standing.status == Status::Playing {
            // Nobody is paired while they are being seated here.
            let players = standing.players.into_iter().flatten();
            players.for_each(|player| self.services.lobby.cancel_seek(player, None));
        }
        let stored = if self.room.is_closed() {
            store
                .delete_room(self.head, standing.players.into_iter().flatten().next())
                .await
                .map(|()| self.head)
        } else {
            store.append(code, Some(self.head), &entries, news).await
        };
        match stored {
            Ok(head) => (self.head, self.standing) = (head, standing),
            Err(refusal) => {
                Box::pin(self.reload()).await;
                return Err(refusal);
            }
        }
        let moves = notices.iter().filter(|notice| matches!(notice, Notice::Moved(_)));
        self.services.metrics.moves.inc_by(moves.count() as u64);
        if news.is_some() {
            // Seats may have been taken or swapped, which `room` itself shows.
            self.note_seats();
        }
        Ok(notices)
    }

    async fn reload(&mut self) {
        match load(self.room.code(), self.services).await {
            Ok(Some((head, room))) => (self.head, self.room) = (head, room),
            _ => {
                self.is_lost = true;
                self.disconnect_all();
            }
        }
    }

    /// Clients come back by themselves, and the room is then loaded afresh.
    fn disconnect_all(&mut self) {
        self.audience.take_all().iter().for_each(|connection| connection.outbox.close());
    }

    pub(super) fn admit(&mut self, connection: &Arc<Connection>) {
        if connection.follow(self.room.code()) {
            self.audience.add(connection);
        }
    }

    fn someone_is_seated_here(&self) -> bool {
        Seat::BOTH
            .into_iter()
            .any(|seat| self.room.player_in(seat).is_some() && self.away_since[seat].is_none())
    }

    fn note_seats(&mut self) {
        self.away_since = PerSeat::default();
        self.note_presence();
    }

    /// Brings `away_since` up to date, and says which seats' players have come or gone.
    pub(super) fn note_presence(&mut self) -> PerSeat<bool> {
        PerSeat::from_fn(|seat| {
            let player = self.room.player_in(seat);
            let is_away = player.is_some_and(|player| !self.audience.has_player(player));
            let has_changed = is_away != self.away_since[seat].is_some();
            if has_changed {
                self.away_since[seat] = is_away.then(|| self.now());
            }
            has_changed
        })
    }

    pub(super) fn tell_presence(&self, changed: PerSeat<bool>) {
        for seat in Seat::BOTH.into_iter().filter(|&seat| changed[seat]) {
            self.tell(&[Notice::Plain(self.room.presence(seat, &self.context(self.now())))]);
        }
    }

    pub(super) fn tell(&self, notices: &[Notice]) {
        self.audience.tell(&self.room, notices, |connection| self.view(connection));
    }

    pub(super) fn view(&self, connection: &Connection) -> Message {
        let site = self.services.public_url.lock().clone().or_else(|| connection.site.clone());
        let site = site.unwrap_or_else(|| format!("http://127.0.0.1:{DEFAULT_HTTP_PORT}"));
        let viewer =
            Viewer { player: connection.player.id, detail: connection.detail, site: &site };
        self.room.view(&viewer, &self.context(self.now()))
    }

    pub(super) fn context(&self, now: Time) -> Context<'a> {
        Context { now, timing: &self.services.timing, away_since: self.away_since, new_game }
    }

    fn now(&self) -> Time {
        self.services.store.now()
    }
}

impl Drop for Shell<'_> {
    fn drop(&mut self) {
        if self.listed.is_some() {
            self.services.lobby.list(self.room.code(), None);
        }
        if std::thread::panicking() {
            self.disconnect_all();
        }
    }
}
