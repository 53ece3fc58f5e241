//! One client's life on the server. Its requests are done one at a time, so their answers come in
//! order.

mod bot_accounts;
mod hello;
mod moderation;
mod new_games;
mod parts;
mod requests;
mod tournaments;
mod training;
mod transport;

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;
use std::time::Duration;

use gridhall_protocol::{
    Credentials, Envelope, ErrorCode, Hello, Message, PlayerId, Refusal, Request, Token,
};
use tokio::time::{Instant, sleep, timeout};
use uuid::Uuid;

use super::app_state::AppState;
use crate::limits::too_many;
use crate::players::{Outbox, SendBuffer, members_only};
use hello::Admission;
use requests::PlayerSession;

pub(crate) use transport::{Incoming, Origin, Transport};

struct Session {
    app: Arc<AppState>,
    origin: Origin,
    buffer: Arc<SendBuffer>,
    outbox: Arc<Outbox>,
    /// Whose rates its messages count against: before `hello`, those of a made-up player.
    sender: PlayerId,
    player: Option<PlayerSession>,
    /// The token of a guest at a site for members only. Nobody else knows of their connection.
    shut_out: Option<Box<Token>>,
    heard: Instant,
    /// Whether it has been pinged since then.
    is_pinged: bool,
}

/// Serves a client until it goes.
pub(crate) async fn run_session(
    app: Arc<AppState>,
    mut transport: Box<impl Transport>,
    buffer: Arc<SendBuffer>,
    origin: Origin,
) {
    let (outbox, sender, heard) = (Outbox::new(&buffer), PlayerId(Uuid::new_v4()), Instant::now());
    let (player, shut_out, is_pinged) = (None, None, false);
    let mut session =
        Session { app, origin, buffer, outbox, sender, player, shut_out, heard, is_pinged };
    session.serve(&mut *transport).await;
    Box::pin(session.end(transport)).await;
}

impl Session {
    async fn serve<T: Transport>(&mut self, transport: &mut T) {
        let app = Arc::clone(&self.app);
        // A child, since every poll locks the token, and all sessions would share the parent.
        let mut stopping = std::pin::pin!(app.shutdown.child_token().cancelled_owned());
        let mut alarm = std::pin::pin!(sleep(app.timing.hello));
        let mut has_alarm = true;
        loop {
            let flow = tokio::select! {
                biased;
                () = self.buffer.wants_session.notified() => Continue(()),
                () = &mut stopping => Break(()),
                () = &mut alarm, if has_alarm => {
                    has_alarm = T::PINGS;
                    let next = Box::pin(self.check_alive(transport, alarm.deadline())).await;
                    next.map_continue(|next| alarm.as_mut().reset(next))
                }
                incoming = transport.receive() => {
                    // A client acts on an answer, so it gets none before its request is all done.
                    self.buffer.cork();
                    let flow = Box::pin(self.take(incoming)).await;
                    self.buffer.uncork();
                    flow
                }
            };
            // A client that does not read is not read from.
            let is_stuck = self.buffer.is_blocked()
                && Box::pin(timeout(app.timing.silence, self.buffer.drain())).await.is_err();
            if is_stuck || flow.is_break() || self.outbox.is_closed() || self.buffer.is_broken() {
                return;
            }
        }
    }

    /// Does the check that was `due`, and gives the time of the next.
    async fn check_alive<T: Transport>(
        &mut self,
        transport: &mut T,
        due: Instant,
    ) -> ControlFlow<(), Instant> {
        let timing = &self.app.timing;
        if self.player.is_none() {
            let message = format!("no `hello` came within {} s", timing.hello.as_secs_f32());
            self.refuse(Refusal::new(ErrorCode::HelloRequired, message));
            return Break(());
        }
        let ping_at = self.heard + timing.silence * 5 / 8;
        if !T::PINGS || Instant::now() < ping_at {
            return Continue(ping_at);
        }
        // If the server itself has stalled, the answer may be waiting unread.
        let patience = timing.silence * 3 / 8;
        if self.is_pinged && due.elapsed() < (patience / 2).min(Duration::from_secs(1)) {
            return Break(());
        }
        self.is_pinged = true;
        transport.ping().await;
        Continue(Instant::now() + patience)
    }

    async fn take(&mut self, incoming: Incoming) -> ControlFlow<()> {
        (self.heard, self.is_pinged) = (Instant::now(), false);
        let parsed = match incoming {
            Incoming::Text(text) => Envelope::parse(&text),
            Incoming::Bad(refusal) => Err(refusal),
            Incoming::Fatal(refusal) => {
                self.refuse(refusal);
                return Break(());
            }
            Incoming::KeepAlive => {
                self.app.usage.messages.wait(self.sender).await;
                return Continue(());
            }
            Incoming::Closed => return Break(()),
        };
        let parsed = match (parsed, self.player.as_mut().filter(|_| self.shut_out.is_none())) {
            (Ok(Envelope { id, request: Request::Part { text, last, .. }, .. }), Some(player)) => {
                let Some(whole) = Box::pin(player.add_part(&text, last)).await else {
                    return Continue(());
                };
                whole.map_err(|refusal| {
                    let id = refusal.id.clone().or(id);
                    refusal.answering(id, None)
                })
            }
            (parsed, _) => parsed,
        };
        match parsed {
            Ok(Envelope { id, request, .. }) => {
                let code = request.room();
                let answered = match request {
                    Request::Register(_)
                    | Request::Login(_)
                    | Request::ChangePassword { .. }
                    | Request::DeleteAccount { .. }
                    | Request::ResetPassword { .. } => {
                        Box::pin(self.answer_with_password(request)).await
                    }
                    _ => self.answer(request).await,
                };
                if let Err(refusal) = answered {
                    self.refuse(refusal.answering(id, code));
                }
            }
            Err(refusal) => {
                self.app.usage.messages.wait(self.sender).await;
                self.refuse(refusal);
            }
        }
        Continue(())
    }

    /// A password may wait in a long queue. Meanwhile the client's pings are not read, so it is
    /// sent `working`, or it would give the connection up.
    async fn answer_with_password(&mut self, request: Request) -> Result<(), Refusal> {
        if self.origin.is_exposed {
            self.app.usage.messages.wait(self.sender).await;
            let message = "this server takes no password over the internet without encryption; \
                           its operator can turn HTTPS on";
            return Err(Refusal::new(ErrorCode::NotAllowed, message));
        }
        let (buffer, interval) = (Arc::clone(&self.buffer), self.app.timing.silence / 8);
        let keep_alive = async {
            loop {
                sleep(interval).await;
                buffer.push(&Message::Working.to_json());
                buffer.uncork();
                buffer.cork();
            }
        };
        tokio::select! {
            answered = self.answer(request) => answered,
            never = keep_alive => never,
        }
    }

    async fn answer(&mut self, request: Request) -> Result<(), Refusal> {
        if matches!(request, Request::Move { .. }) {
            // Two quick bots should be slowed, not made to lose their moves.
            self.app.usage.moves.wait(self.sender).await;
        } else if let Err(wait) = self.app.usage.messages.take(self.sender) {
            sleep(Duration::from_millis(1)).await;
            return Err(too_many("messages")(wait));
        }
        if let Request::EndToken { token, .. } = &request {
            Box::pin(self.app.accounts.end_token(token)).await?;
            self.outbox.send(&Message::TokenEnded);
            return Ok(());
        }
        if self.shut_out.is_some() {
            return Box::pin(self.answer_stranger(request)).await;
        }
        match (&mut self.player, request) {
            (_, Request::Ping) => self.outbox.send(&Message::Pong),
            (Some(_), Request::Login(credentials)) => Box::pin(self.log_in(credentials)).await?,
            (Some(player), request) => player.answer(request).await?,
            (None, Request::Hello(hello)) => Box::pin(self.greet(hello)).await?,
            (None, _) => return Err(Refusal::new(ErrorCode::HelloRequired, "say `hello` first")),
        }
        Ok(())
    }

    /// Each request is also a chance to find that they may come in by now.
    async fn answer_stranger(&mut self, request: Request) -> Result<(), Refusal> {
        let (Some(player), Some(token)) = (&self.player, &self.shut_out) else { return Ok(()) };
        player.connection.refresh(&self.app.store).await?;
        match &request {
            _ if self.outbox.is_closed() => return Ok(()),
            Request::Login(credentials) => return self.log_in(credentials.clone()).await,
            Request::Register(credentials) => {
                player.account().register(credentials.clone()).await?;
                self.outbox.send(&Message::Registered { player: player.connection.player() });
            }
            _ => {}
        }
        let (token, connection) = (Token::clone(token), &player.connection);
        if !connection.is_shut_out() {
            let mut admission = Admission::returning(&self.app, token, connection.detail).await?;
            admission.identity.player.bot = connection.player().bot;
            self.admit(admission).await;
        }
        match (&mut self.player, request) {
            (_, Request::Ping) => self.outbox.send(&Message::Pong),
            (_, Request::Register(_)) => {}
            (Some(player), request) if self.shut_out.is_none() => player.answer(request).await?,
            _ => return Err(members_only()),
        }
        Ok(())
    }

    async fn greet(&mut self, hello: Hello) -> Result<(), Refusal> {
        match Admission::greeted(&self.app, &self.origin, hello).await {
            Ok(admission) => self.admit(admission).await,
            Err(ban) if ban.error == ErrorCode::Banned => {
                self.outbox.close_with(&Message::Error(ban))
            }
            Err(refusal) => return Err(refusal),
        }
        Ok(())
    }

    async fn log_in(&mut self, credentials: Credentials) -> Result<(), Refusal> {
        let Some(player) = &self.player else { return Ok(()) };
        let keeps_seats = credentials.keep_seats && !player.connection.player().registered;
        let token = player.account().log_in(credentials).await?;
        let mut admission =
            Admission::returning(&self.app, token, player.connection.detail).await?;
        admission.identity.player.bot = player.connection.player().bot;
        if keeps_seats {
            admission.take_seats(&self.app, player.connection.id).await?;
        }
        if let Some(player) = self.player.take().filter(|_| self.shut_out.is_none()) {
            player.depart().await;
        }
        // Whatever is still sent to the player who has left stays in their closed outbox.
        self.outbox = Outbox::new(&self.buffer);
        self.admit(admission).await;
        Ok(())
    }

    async fn admit(&mut self, admission: Admission) {
        self.shut_out = admission.identity.is_shut_out.then(|| admission.token.clone().into());
        let connection = admission.admit(&self.app, &self.origin, &self.outbox).await;
        self.sender = connection.id;
        self.player =
            Some(PlayerSession::new(Arc::clone(&self.app), self.origin.address, connection));
    }

    fn refuse(&self, refusal: Refusal) {
        self.outbox.send(&Message::Error(refusal));
    }

    async fn end(self, mut transport: Box<impl Transport>) {
        let restarting = self.app.shutdown.is_cancelled();
        // When everyone goes at once, nobody needs telling.
        if let Some(player) = self.player.filter(|_| !restarting && self.shut_out.is_none()) {
            player.depart().await;
        }
        self.outbox.close();
        let goodbye = async {
            transport.say_goodbye(restarting).await;
            self.buffer.drain().await;
            self.buffer.shut_down();
            transport.await_close().await;
        };
        timeout(Duration::from_secs(1), goodbye).await.ok();
        // A room may keep the closed connection, which must not keep the socket.
        self.buffer.shut_down();
    }
}
