//! The task around one room. It commits the room's events, and only then sends them out.

mod bot_seat;
mod chat;
mod hint;
mod journal;
mod presence;
mod requests;
mod subscribers;

use std::sync::Arc;
use std::time::Duration;

use gridhall_games::PerSeat;
use gridhall_protocol::{ChatLine, ErrorCode, Message, PlayerId, Refusal, RoomCode, Status};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::lobby_event::LobbyEvent;
use super::registry::{Mail, Rooms};
use super::request::{RoomReply, RoomRequest, code_is_taken, interrupted, no_such_room};
use super::state::{Broadcast, Command, Context, Decision, Event, GameStamp, Room, Viewer};
use crate::limits::Held;
use crate::players::Connection;
use crate::store::{Head, Time};
use bot_seat::BotSeat;
use chat::Chat;
use hint::Hint;
use journal::{Journal, Loaded, Seating};
use presence::Announced;
use subscribers::Subscribers;

/// How long the room waits before it tries again something of its own that failed.
const RETRY: Duration = Duration::from_millis(500);

pub(crate) struct RoomActor<'a> {
    rooms: &'a Rooms,
    journal: Journal,
    subscribers: Subscribers,
    bot: BotSeat,
    hint: Option<Hint>,
    open_bot_game: Option<Held<PlayerId>>,
    chat: Chat,
    announced: Announced,
    /// Until when each seat's time is held, since a fault in the server keeps its player from moving.
    excused_until: PerSeat<Option<Time>>,
    retry_at: Option<Instant>,
}

enum Wake {
    Mail(Box<Mail>),
    Bot(Vec<Command>),
    Alarm,
}

impl<'a> RoomActor<'a> {
    /// Loads or makes the room for its first request, and serves until nobody follows it.
    pub(super) async fn serve(
        code: RoomCode,
        rooms: &'a Rooms,
        mailbox: &mut mpsc::Receiver<Box<Mail>>,
    ) {
        // It stays for the queued mail, or a crowd at one wrong code would queue anew after each miss.
        let mut actor = loop {
            let Some(mail) = mailbox.recv().await else { return };
            match Box::pin(RoomActor::begin(code, rooms, mail)).await {
                Some(actor) => break actor,
                None if mailbox.is_empty() => return,
                None => {}
            }
        };
        let mut alarm = std::pin::pin!(sleep_until(Instant::now()));
        while actor.is_usable() && (actor.is_needed() || !mailbox.is_empty()) {
            let alarm_at = actor.alarm_at();
            if let Some(at) = alarm_at {
                alarm.as_mut().reset(at);
            }
            let wake = tokio::select! {
                biased;
                commands = actor.bot.commands() => Wake::Bot(commands),
                mail = mailbox.recv() => match mail {
                    Some(mail) => Wake::Mail(mail),
                    None => return,
                },
                () = &mut alarm, if alarm_at.is_some() => Wake::Alarm,
            };
            // Boxed, so that an idle room does not hold the memory of a busy one.
            Box::pin(actor.handle(wake)).await;
        }
        let head = actor.journal.head();
        drop(actor);
        Box::pin(rooms.store.release_room(head)).await;
    }

    async fn begin(code: RoomCode, rooms: &'a Rooms, mail: Box<Mail>) -> Option<Box<Self>> {
        let made = match (Journal::load(&rooms.store, code).await, &mail.request) {
            (Ok(Loaded::Here(journal)), _) => match rooms.store.room_chat(journal.head()).await {
                Ok(chat) => return Some(RoomActor::resume(rooms, *journal, chat, mail).await),
                Err(refusal) => Err(refusal),
            },
            (Ok(Loaded::Damaged(head, refusal)), request) => {
                let outcome = RoomActor::serve_damaged(rooms, head, request, refusal).await;
                mail.done.send(outcome.map(|()| RoomReply::Done)).ok();
                rooms.store.release_room(head).await;
                return None;
            }
            (Ok(Loaded::At(node)), _) => {
                mail.done.send(Ok(RoomReply::Elsewhere(node))).ok();
                return None;
            }
            (Ok(Loaded::Nowhere), RoomRequest::Open { setup, guests }) => {
                RoomActor::make(code, rooms, Event::Opened(setup.clone()), guests).await
            }
            (Ok(Loaded::Nowhere), _) => Err(no_such_room(code)),
            (Err(refusal), _) => Err(refusal),
        };
        mail.done.send(made.as_ref().map(|_| RoomReply::Done).map_err(Refusal::clone)).ok();
        made.ok()
    }

    async fn resume(
        rooms: &'a Rooms,
        journal: Journal,
        chat: Vec<ChatLine>,
        mail: Box<Mail>,
    ) -> Box<Self> {
        let mut actor = RoomActor::new(rooms, journal);
        actor.chat = Chat(chat);
        // The server stopped under a game with one person. Its time stopped there too.
        let gone = actor.attendance().filter(|_| actor.room().is_solo());
        actor.commit_at(actor.room().last_event_at(), gone).await.ok();
        actor.commit_attendance().await.ok();
        actor.handle(Wake::Mail(mail)).await;
        actor
    }

    async fn serve_damaged(
        rooms: &Rooms,
        head: Head,
        request: &RoomRequest,
        refusal: Refusal,
    ) -> Result<(), Refusal> {
        match request {
            RoomRequest::Shut | RoomRequest::Erase(_) => rooms.store.delete_room(head).await,
            RoomRequest::Deadline => rooms.store.set_deadline(head, None).await.and(Err(refusal)),
            RoomRequest::Open { .. } => Err(code_is_taken()),
            // It stays with the guest, and is no reason not to log in.
            RoomRequest::PassSeats { .. } => Ok(()),
            _ => Err(refusal),
        }
    }

    async fn make(
        code: RoomCode,
        rooms: &'a Rooms,
        opened: Event,
        guests: &[Arc<Connection>],
    ) -> Result<Box<Self>, Refusal> {
        let mut actor = RoomActor::new(rooms, Journal::open(rooms, code, opened).await?);
        guests.iter().for_each(|guest| actor.subscribers.admit(guest, code));
        actor.note_presence();
        actor.tell(&[Broadcast::Whole]);
        actor.after_change().await;
        Ok(actor)
    }

    fn new(rooms: &'a Rooms, journal: Journal) -> Box<Self> {
        let mut actor = RoomActor {
            rooms,
            journal,
            subscribers: Subscribers::default(),
            bot: BotSeat::default(),
            hint: None,
            open_bot_game: None,
            chat: Chat::default(),
            announced: Announced::default(),
            excused_until: PerSeat::default(),
            retry_at: None,
        };
        actor.note_presence();
        rooms.store.pace.add_room();
        Box::new(actor)
    }

    fn is_usable(&self) -> bool {
        !self.journal.is_lost() && !self.room().is_closed()
    }

    fn is_needed(&self) -> bool {
        !self.subscribers.is_empty() || self.bot.is_thinking()
    }

    fn alarm_at(&self) -> Option<Instant> {
        let due = self.retry_at.or_else(|| {
            let now = self.now();
            let end = self.room().forced_end(&self.rooms.timing).map(|(at, _)| at);
            let wait = end.or_else(|| self.hidden_countdown(now))?.since(now);
            // The uptime may be seating still, so it is not looked at again at once.
            Some(Instant::now() + wait.max(Duration::from_millis(10)))
        });
        due.into_iter().chain(self.announced.next_at()).min()
    }

    async fn handle(&mut self, wake: Wake) {
        // One reading of the time judges both the flag and the move that races it.
        let now = self.now();
        let caught_up = match self.room().due(now, &self.rooms.timing) {
            Some((at, event)) => self.commit_at(at, [event]).await,
            None => Ok(()),
        };
        let (mut succeeded, mut answer) = (caught_up.is_ok(), None);
        match wake {
            Wake::Mail(mail) => {
                let needs_it =
                    matches!(mail.request, RoomRequest::Act { .. } | RoomRequest::Deadline);
                let outcome = match caught_up {
                    _ if self.journal.is_lost() => Err(interrupted()),
                    Err(refusal) if needs_it => Err(refusal),
                    _ => self.run(mail.request, now).await,
                };
                answer = Some((mail.done, outcome));
            }
            Wake::Bot(commands) => succeeded = succeeded && self.act_as_bot(commands, now).await,
            Wake::Alarm => self.retry_at = None,
        }
        if !succeeded {
            self.retry_at = Some(Instant::now() + RETRY);
        }
        if self.is_usable() {
            self.after_change().await;
        }
        if let Some((done, outcome)) = answer {
            done.send(outcome).ok();
        }
    }

    /// Does what follows from the room's state and from who is there.
    async fn after_change(&mut self) {
        let changed = self.note_presence();
        self.tell_presence(changed);
        self.tell_watchers();
        if self.retry_at.is_none() {
            let mut succeeded = self.commit_attendance().await.is_ok();
            while succeeded
                && self.room().house_bot().is_some()
                && let Some(command) =
                    self.bot.poll(self.journal.room(), self.now(), &self.rooms.bots)
            {
                succeeded = self.act_as_bot(vec![command], self.now()).await;
            }
            self.retry_at = (!succeeded).then(|| Instant::now() + RETRY);
        }
        let (room, rooms) = (self.journal.room(), self.rooms);
        let against_bot = room.house_bot().and_then(|(seat, _)| room.player_in(!seat));
        let held = self.open_bot_game.take();
        let hold = |player| held.unwrap_or_else(|| rooms.open_bot_games.hold(player));
        self.open_bot_game = against_bot.filter(|_| self.is_open()).map(hold);
        self.tell_lobby(self.is_needed());
    }

    /// Commits a bot's whole turn at once. False if it should try again later.
    async fn act_as_bot(&mut self, commands: Vec<Command>, now: Time) -> bool {
        let Some((seat, _)) = self.room().house_bot() else { return true };
        let mut has_acted = false;
        for command in commands {
            if let Ok(Decision::Events(events)) =
                self.room().decide(seat, None, command, &self.context(now))
            {
                self.journal.stage(now, events);
                has_acted = true;
            }
        }
        has_acted && self.commit_at(now, None).await.is_ok()
    }

    /// Stops or restarts the room's time, to suit who is there and who is excused.
    async fn commit_attendance(&mut self) -> Result<(), Refusal> {
        let (now, turn) = (self.now(), self.room().game().turn());
        match self.attendance().or_else(|| self.room().hold(self.excused_until[turn], now)) {
            Some(event) => Box::pin(self.commit_at(now, [event])).await,
            None => Ok(()),
        }
    }

    /// In a full room, coming and going is no longer recorded.
    fn attendance(&self) -> Option<Event> {
        self.room().attendance(
            self.subscribers.has_a_player_of(self.room()) || self.room_for_more().is_err(),
        )
    }

    /// Refuses what a full room can do without. Its game can always be finished.
    fn room_for_more(&self) -> Result<(), Refusal> {
        let most = self.rooms.limits.events_per_room;
        if self.room().event_count() < most {
            return Ok(());
        }
        let message = format!("this room's history is full, at {most} events; go on in a new room");
        Err(Refusal::new(ErrorCode::RateLimited, message))
    }

    /// Commits these events after any that are staged, and tells everyone.
    async fn commit_at(
        &mut self,
        at: Time,
        events: impl IntoIterator<Item = Event>,
    ) -> Result<(), Refusal> {
        self.journal.stage(at, events);
        let broadcasts = self.commit().await?;
        self.tell(&broadcasts);
        Ok(())
    }

    /// Commits what is staged, and leaves the telling to the caller.
    async fn commit(&mut self) -> Result<Vec<Broadcast>, Refusal> {
        let change = self.journal.staged_seating();
        if let Some(Seating { status: Status::Playing, players, .. }) = change {
            // Nobody is paired while they are being seated here.
            for player in players.into_iter().flatten() {
                self.rooms.notify_lobby(LobbyEvent::PlayerSeated(player));
            }
        }
        let broadcasts = self.journal.commit(self.rooms).await?;
        let moves = broadcasts.iter().filter(|broadcast| matches!(broadcast, Broadcast::Moved(_)));
        self.rooms.metrics.moves.inc_by(moves.count() as u64);
        if change.is_some() {
            // The seats may have been taken or swapped, and a new game has its own grace time.
            self.subscribers.away_since = PerSeat::default();
            self.note_presence();
        }
        Ok(broadcasts)
    }

    fn tell(&self, broadcasts: &[Broadcast]) {
        if !broadcasts.is_empty() {
            let view = |connection: &Connection| self.view(connection);
            let watchers = self.subscribers.tell(self.room(), broadcasts, view);
            self.rooms.connections.flush_queue.add(watchers);
        }
    }

    fn view(&self, connection: &Connection) -> Message {
        let (player, site) = (connection.id, self.rooms.connections.site_for(connection));
        let (room, detail) = (self.room(), connection.detail);
        let (chat, watchers) =
            (self.chat.read_by(connection, room), self.subscribers.watchers(room));
        let viewer = Viewer { player, chat, watchers, detail, site: &site };
        room.view(viewer, self.journal.ratings(), &self.context(self.now()))
    }

    fn context(&self, now: Time) -> Context<'a> {
        let away_since = self.subscribers.away_since;
        Context { now, timing: &self.rooms.timing, away_since, new_game: GameStamp::new }
    }

    fn room(&self) -> &Room {
        self.journal.room()
    }

    fn now(&self) -> Time {
        self.rooms.store.now()
    }
}

impl Drop for RoomActor<'_> {
    fn drop(&mut self) {
        let (rooms, code) = (self.rooms, self.room().code());
        self.tell_lobby(false);
        rooms.store.pace.remove_room();
        // In a shutdown, the others hear of it only once they can take the room.
        if !rooms.shutdown.is_cancelled() {
            self.subscribers
                .take_all()
                .iter()
                .for_each(|left| rooms.connections.mark_for_resync(left, code, false));
        }
    }
}
