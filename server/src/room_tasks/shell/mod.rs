//! The task around one room. It commits the room's events, and only then sends them out.

use std::sync::Arc;
use std::time::Duration;

use gridhall_games::PerSeat;
use gridhall_protocol::{ChatLine, ErrorCode, Message, PlayerId, Refusal, RoomCode, Status};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

use super::audience::Audience;
use super::bot_seat::BotSeat;
use super::chat::Chat;
use super::hint::Hint;
use super::journal::{Journal, Loaded, Standing};
use super::mail::{Errand, Mail, code_is_taken, interrupted, no_such_room};
use crate::connection::Connection;
use crate::limits::Held;
use crate::notes::{News, Reply};
use crate::room::{Command, Context, Decision, Event, Notice, Room, Viewer};
use crate::services::{Services, new_game};
use crate::store::Head;
use crate::uptime::Time;

mod errands;
mod presence;

use presence::Told;

/// How long the room waits before it tries again something of its own that failed.
const RETRY: Duration = Duration::from_millis(500);

pub(super) struct Shell<'a> {
    services: &'a Services,
    journal: Journal,
    audience: Audience,
    bot: BotSeat,
    hint: Option<Hint>,
    open_bot_game: Option<Held<PlayerId>>,
    chat: Chat,
    told: Told,
    /// Until when each seat's time is held, since a fault in the server keeps its player from moving.
    excused_until: PerSeat<Option<Time>>,
    retry_at: Option<Instant>,
}

enum Wake {
    Mail(Box<Mail>),
    Bot(Vec<Command>),
    Alarm,
}

impl<'a> Shell<'a> {
    /// Loads or makes the room for its first errand, and serves until nobody follows it.
    pub(super) async fn serve(
        code: RoomCode,
        services: &'a Services,
        mailbox: &mut mpsc::Receiver<Box<Mail>>,
    ) {
        // It stays for the queued mail, or a crowd at one wrong code would queue anew after each miss.
        let mut shell = loop {
            let Some(mail) = mailbox.recv().await else { return };
            match Box::pin(Shell::begin(code, services, mail)).await {
                Some(shell) => break shell,
                None if mailbox.is_empty() => return,
                None => {}
            }
        };
        let mut alarm = std::pin::pin!(sleep_until(Instant::now()));
        while shell.is_usable() && (shell.is_needed() || !mailbox.is_empty()) {
            let alarm_at = shell.alarm_at();
            if let Some(at) = alarm_at {
                alarm.as_mut().reset(at);
            }
            let wake = tokio::select! {
                biased;
                commands = shell.bot.commands() => Wake::Bot(commands),
                mail = mailbox.recv() => match mail {
                    Some(mail) => Wake::Mail(mail),
                    None => return,
                },
                () = &mut alarm, if alarm_at.is_some() => Wake::Alarm,
            };
            // Boxed, so that an idle room does not hold the memory of a busy one.
            Box::pin(shell.handle(wake)).await;
        }
        let head = shell.journal.head();
        drop(shell);
        Box::pin(services.store.release_room(head)).await;
    }

    async fn begin(code: RoomCode, services: &'a Services, mail: Box<Mail>) -> Option<Box<Self>> {
        let made = match (Journal::load(&services.store, code).await, &mail.errand) {
            (Ok(Loaded::Here(journal)), _) => {
                match services.store.room_chat(journal.head()).await {
                    Ok(chat) => return Some(Shell::resume(services, *journal, chat, mail).await),
                    Err(refusal) => Err(refusal),
                }
            }
            (Ok(Loaded::Damaged(head, refusal)), errand) => {
                let outcome = Shell::serve_damaged(services, head, errand, refusal).await;
                mail.done.send(outcome.map(|()| Reply::Done)).ok();
                services.store.release_room(head).await;
                return None;
            }
            (Ok(Loaded::At(node)), _) => {
                mail.done.send(Ok(Reply::Elsewhere(node))).ok();
                return None;
            }
            (Ok(Loaded::Nowhere), Errand::Open { setup, guests }) => {
                Shell::make(code, services, Event::Opened(setup.clone()), guests).await
            }
            (Ok(Loaded::Nowhere), _) => Err(no_such_room(code)),
            (Err(refusal), _) => Err(refusal),
        };
        mail.done.send(made.as_ref().map(|_| Reply::Done).map_err(Refusal::clone)).ok();
        made.ok()
    }

    async fn resume(
        services: &'a Services,
        journal: Journal,
        chat: Vec<ChatLine>,
        mail: Box<Mail>,
    ) -> Box<Self> {
        let mut shell = Shell::new(services, journal);
        shell.chat = Chat(chat);
        // The server stopped under a game with one person. Its time stopped there too.
        let gone = shell.attendance().filter(|_| shell.room().is_solo());
        shell.commit_at(shell.room().last_event_at(), gone).await.ok();
        shell.commit_attendance().await.ok();
        shell.handle(Wake::Mail(mail)).await;
        shell
    }

    async fn serve_damaged(
        services: &Services,
        head: Head,
        errand: &Errand,
        refusal: Refusal,
    ) -> Result<(), Refusal> {
        match errand {
            Errand::Shut | Errand::Erase(_) => services.store.delete_room(head).await,
            Errand::Deadline => services.store.set_deadline(head, None).await.and(Err(refusal)),
            Errand::Open { .. } => Err(code_is_taken()),
            // It stays with the guest, and is no reason not to log in.
            Errand::PassSeats { .. } => Ok(()),
            _ => Err(refusal),
        }
    }

    async fn make(
        code: RoomCode,
        services: &'a Services,
        opened: Event,
        guests: &[Arc<Connection>],
    ) -> Result<Box<Self>, Refusal> {
        let mut shell = Shell::new(services, Journal::open(services, code, opened).await?);
        guests.iter().for_each(|guest| shell.audience.admit(guest, code));
        shell.note_presence();
        shell.tell(&[Notice::Whole]);
        shell.settle().await;
        Ok(shell)
    }

    fn new(services: &'a Services, journal: Journal) -> Box<Self> {
        let mut shell = Shell {
            services,
            journal,
            audience: Audience::default(),
            bot: BotSeat::default(),
            hint: None,
            open_bot_game: None,
            chat: Chat::default(),
            told: Told::default(),
            excused_until: PerSeat::default(),
            retry_at: None,
        };
        shell.note_presence();
        Box::new(shell)
    }

    fn is_usable(&self) -> bool {
        !self.journal.is_lost() && !self.room().is_closed()
    }

    fn is_needed(&self) -> bool {
        !self.audience.is_empty() || self.bot.is_thinking()
    }

    fn alarm_at(&self) -> Option<Instant> {
        let due = self.retry_at.or_else(|| {
            let now = self.now();
            let end = self.room().forced_end(&self.services.timing).map(|(at, _)| at);
            let wait = end.or_else(|| self.hidden_countdown(now))?.since(now);
            // The uptime may be standing still, so it is not looked at again at once.
            Some(Instant::now() + wait.max(Duration::from_millis(10)))
        });
        due.into_iter().chain(self.told.next_at()).min()
    }

    async fn handle(&mut self, wake: Wake) {
        // One reading of the time judges both the flag and the move that races it.
        let now = self.now();
        let caught_up = match self.room().due(now, &self.services.timing) {
            Some((at, event)) => self.commit_at(at, [event]).await,
            None => Ok(()),
        };
        let (mut succeeded, mut answer) = (caught_up.is_ok(), None);
        match wake {
            Wake::Mail(mail) => {
                let needs_it = matches!(mail.errand, Errand::Act { .. } | Errand::Deadline);
                let outcome = match caught_up {
                    _ if self.journal.is_lost() => Err(interrupted()),
                    Err(refusal) if needs_it => Err(refusal),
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
        if self.is_usable() {
            self.settle().await;
        }
        if let Some((done, outcome)) = answer {
            done.send(outcome).ok();
        }
    }

    /// Does what follows from the room's state and from who is there.
    async fn settle(&mut self) {
        let changed = self.note_presence();
        self.tell_presence(changed);
        self.tell_watchers();
        if self.retry_at.is_none() {
            let mut succeeded = self.commit_attendance().await.is_ok();
            while succeeded
                && self.room().house_bot().is_some()
                && let Some(command) =
                    self.bot.attend(self.journal.room(), self.now(), &self.services.bots)
            {
                succeeded = self.act_as_bot(vec![command], self.now()).await;
            }
            self.retry_at = (!succeeded).then(|| Instant::now() + RETRY);
        }
        let (room, services) = (self.journal.room(), self.services);
        let against_bot = room.house_bot().and_then(|(seat, _)| room.player_in(!seat));
        let held = self.open_bot_game.take();
        let hold = |player| held.unwrap_or_else(|| services.open_bot_games.hold(player));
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
        self.room()
            .attendance(self.audience.has_a_player_of(self.room()) || self.room_for_more().is_err())
    }

    /// Refuses what a full room can do without. Its game can always be finished.
    fn room_for_more(&self) -> Result<(), Refusal> {
        let most = self.services.limits.events_per_room;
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
        let notices = self.commit().await?;
        self.tell(&notices);
        Ok(())
    }

    /// Commits what is staged, and leaves the telling to the caller.
    async fn commit(&mut self) -> Result<Vec<Notice>, Refusal> {
        let change = self.journal.staged_standing();
        if let Some(Standing { status: Status::Playing, players, .. }) = change {
            // Nobody is paired while they are being seated here.
            for player in players.into_iter().flatten() {
                self.services.tell_lobby(News::Seated(player));
            }
        }
        let notices = self.journal.commit(self.services).await?;
        let moves = notices.iter().filter(|notice| matches!(notice, Notice::Moved(_)));
        self.services.metrics.moves.inc_by(moves.count() as u64);
        if change.is_some() {
            // The seats may have been taken or swapped, and a new game has its own grace time.
            self.audience.away_since = PerSeat::default();
            self.note_presence();
        }
        Ok(notices)
    }

    fn tell(&self, notices: &[Notice]) {
        if !notices.is_empty() {
            self.audience.tell(self.room(), notices, |connection| self.view(connection));
        }
    }

    fn view(&self, connection: &Connection) -> Message {
        let (player, site) = (connection.id, self.services.site_for(connection));
        let (room, detail) = (self.room(), connection.detail);
        let (chat, watchers) = (self.chat.read_by(connection, room), self.audience.watchers(room));
        let viewer = Viewer { player, chat, watchers, detail, site: &site };
        room.view(viewer, self.journal.ratings(), &self.context(self.now()))
    }

    fn context(&self, now: Time) -> Context<'a> {
        let away_since = self.audience.away_since;
        Context { now, timing: &self.services.timing, away_since, new_game }
    }

    fn room(&self) -> &Room {
        self.journal.room()
    }

    fn now(&self) -> Time {
        self.services.store.now()
    }
}

impl Drop for Shell<'_> {
    fn drop(&mut self) {
        let (services, code) = (self.services, self.room().code());
        self.tell_lobby(false);
        // In a shutdown, the others hear of it only once they can take the room.
        if !services.shutdown.is_cancelled() {
            self.audience
                .take_all()
                .iter()
                .for_each(|left| services.directory.set_adrift(left, code));
        }
    }
}
