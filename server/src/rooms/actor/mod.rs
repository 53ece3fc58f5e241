//! A room in memory. It takes one request at a time, commits its events, and only then sends them out.

mod alarm;
mod bot_seat;
mod chat;
mod closing;
mod following;
mod hint;
mod journal;
mod load;
mod play;
mod player_lists;
mod presence;
mod requests;
mod subscribers;

use std::sync::Arc;
use std::time::Duration;

use gridhall_games::{PerSeat, Seat};
use gridhall_protocol::{ErrorCode, Message, PlayerId, Refusal, Status};
use tokio::time::Instant;

use super::lobby_event::LobbyEvent;
use super::registry::Rooms;
use super::request::{RoomReply, RoomRequest, interrupted};
use super::state::{Broadcast, Command, Context, Decision, Event, GameStamp, Room, Viewer};
use crate::bots::BotReply;
use crate::limits::Held;
use crate::players::Connection;
use crate::store::Time;
use alarm::Alarm;
use bot_seat::{BotAction, BotSeat};
use chat::Chat;
use hint::Hint;
use journal::{Journal, Seating};
use player_lists::Audience;
use presence::Announced;
use subscribers::Subscribers;

pub(crate) use load::Start;

/// How long the room waits before it tries again something of its own that failed.
const RETRY: Duration = Duration::from_millis(500);

pub(crate) struct RoomActor {
    rooms: Arc<Rooms>,
    journal: Journal,
    subscribers: Subscribers,
    bot: BotSeat,
    hint: Option<Hint>,
    open_bot_game: Option<Held<PlayerId>>,
    chat: Chat,
    /// Those of its players who are banned.
    banned: Vec<PlayerId>,
    announced: Announced,
    /// Until when each seat's time is held, since a fault in the server keeps its player from moving.
    excused_until: PerSeat<Option<Time>>,
    /// The player whose request is being done.
    asker: Option<PlayerId>,
    retry_at: Option<Instant>,
    alarm: Alarm,
}

/// What a room is woken for.
pub(crate) enum Wake {
    Request(RoomRequest),
    Bot(BotAction, Option<BotReply>),
    Alarm,
}

impl RoomActor {
    fn new(rooms: &Arc<Rooms>, journal: Journal) -> Box<Self> {
        let mut actor = RoomActor {
            rooms: Arc::clone(rooms),
            journal,
            subscribers: Subscribers::default(),
            bot: BotSeat::default(),
            hint: None,
            open_bot_game: None,
            chat: Chat::default(),
            banned: Vec::new(),
            announced: Announced::default(),
            excused_until: PerSeat::default(),
            asker: None,
            retry_at: None,
            alarm: Alarm::default(),
        };
        actor.note_presence();
        rooms.store.pace.add_room();
        Box::new(actor)
    }

    pub(crate) fn is_usable(&self) -> bool {
        !self.journal.is_lost() && !self.room().is_closed()
    }

    pub(crate) fn is_needed(&self) -> bool {
        !self.subscribers.is_empty() || self.bot.is_thinking()
    }

    fn alarm_at(&self) -> Option<Instant> {
        let due = self.retry_at.or_else(|| {
            let now = self.now();
            let end = self.room().forced_end(&self.rooms.timing).map(|(at, _)| at);
            let wait = end.or_else(|| self.hidden_countdown(now))?.since(now);
            // The uptime may be standing still, so it is not looked at again at once.
            Some(Instant::now() + wait.max(Duration::from_millis(10)))
        });
        due.into_iter().chain(self.announced.next_at()).min()
    }

    /// Whatever it causes is in the outboxes when this returns.
    pub(crate) async fn handle(&mut self, wake: Wake) -> Result<RoomReply, Refusal> {
        // One reading of the time judges both the flag and the move that races it.
        let now = self.now();
        let caught_up = match self.room().due(&self.context(now)) {
            Some((at, event)) => Box::pin(self.commit_at(at, [event])).await,
            None => Ok(()),
        };
        let (mut succeeded, mut outcome) = (caught_up.is_ok(), Ok(RoomReply::Done));
        match wake {
            Wake::Request(request) => {
                let needs_it = matches!(request, RoomRequest::Act { .. } | RoomRequest::Deadline);
                outcome = match caught_up {
                    _ if self.journal.is_lost() => Err(interrupted()),
                    Err(refusal) if needs_it => Err(refusal),
                    _ => self.run(request, now).await,
                };
                self.asker = None;
            }
            Wake::Bot(action, reply) => {
                if let Some(commands) = self.bot.commands(action, reply) {
                    succeeded = succeeded && Box::pin(self.act_as_bot(commands, now)).await;
                }
            }
            Wake::Alarm => (self.retry_at, self.alarm) = (None, Alarm::default()),
        }
        if !succeeded {
            self.retry_at = Some(Instant::now() + RETRY);
        }
        if self.is_usable() {
            self.after_change().await;
        }
        outcome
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
                && let Some(command) = self.bot.update(self.journal.room(), self.now(), &self.rooms)
            {
                succeeded = Box::pin(self.act_as_bot(vec![command], self.now())).await;
            }
            self.retry_at = (!succeeded).then(|| Instant::now() + RETRY);
        }
        let (room, rooms) = (self.journal.room(), &self.rooms);
        let against_bot = room.house_bot().and_then(|(seat, _)| room.player_in(!seat));
        let held = self.open_bot_game.take();
        let hold = |player| held.unwrap_or_else(|| rooms.open_bot_games.hold(player));
        self.open_bot_game = against_bot.filter(|_| room.is_solo() && self.is_open()).map(hold);
        self.update_lobby(self.is_needed());
        if let Some(at) = self.alarm_at() {
            self.alarm.ring_by(at, &self.rooms, self.journal.room().code());
        }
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
        let (change, audience) = (self.journal.staged_seating(), self.audience());
        if let Some(Seating { status: Status::Playing, players, .. }) = change {
            // Nobody is paired while they are being seated here, unless this game can wait.
            let is_needed = |it: &_| self.room().is_live() || !audience.absent.contains(&Some(*it));
            for player in players.into_iter().flatten().filter(is_needed) {
                self.rooms.notify_lobby(LobbyEvent::PlayerSeated(player));
            }
        }
        let broadcasts = self.journal.commit(&self.rooms, audience).await?;
        let moves = broadcasts.iter().filter(|broadcast| matches!(broadcast, Broadcast::Moved(_)));
        self.rooms.metrics.moves.inc_by(moves.count() as u64);
        if change.is_some() {
            // The seats may have been taken or swapped, and a new game has its own grace time.
            self.subscribers.away_since = PerSeat::default();
            self.note_presence();
        }
        Ok(broadcasts)
    }

    fn audience(&self) -> Audience {
        let is_absent =
            |&player: &_| Some(player) != self.asker && !self.subscribers.reaches(player);
        let absent = Seat::BOTH.map(|seat| self.room().player_in(seat).filter(is_absent));
        Audience { absent, asker: self.asker }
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
        let viewer = Viewer { player, chat, watchers, detail, site: &site, banned: &self.banned };
        room.view(viewer, self.journal.ratings(), &self.context(self.now()))
    }

    fn context(&self, now: Time) -> Context<'_> {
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

impl Drop for RoomActor {
    fn drop(&mut self) {
        self.update_lobby(false);
        let (rooms, code) = (&self.rooms, self.room().code());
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
