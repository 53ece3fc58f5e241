//! The terminal client's loop: it feeds the app, and carries out its effects.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Instant;

use crossterm::event::Event;
use futures_util::FutureExt;
use futures_util::future::{Fuse, FusedFuture, LocalBoxFuture};
use gridhall_protocol::{Hello, Refusal, Request, RoomCode, Welcome, text};
use jiff::tz::TimeZone;

use super::console::Console;
use super::files::{read_records, save_record};
use crate::app::{App, Effect, NoticeLevel, Place, second_player_news};
use crate::language::{self, t, translated};
use crate::net::{Logouts, is_ban};
use crate::profile::{Profile, RoomLocation};
use crate::screen::PromptKind;
use crate::theme::Theme;
use crate::{Address, Connection, InvitationLink, Invite, LinkError, StudyLink, TournamentLink};

/// The server that the client runs for itself. Any method added later will have a default.
pub trait Host {
    /// Starts it if need be, and gives its address.
    fn start(&mut self) -> impl Future<Output = io::Result<Address>>;

    /// Opens it to the network, and gives the address by which this machine reaches it there.
    fn open(&mut self) -> impl Future<Output = io::Result<Address>>;

    /// The window has become a second player, whose [`Profile::folder`] is this one.
    fn change_folder(&mut self, _folder: &Path) -> impl Future<Output = ()> {
        async {}
    }
}

/// Where [`play`] begins. The default is the menu, on the client's own server.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PlayOptions {
    /// The server. Without one it is the invite's, or else the client's own.
    pub server: Option<Address>,
    /// A room to join.
    pub invite: Option<Invite>,
    /// A tournament to open, if there is no room to join.
    pub tournament: Option<TournamentLink>,
    /// An invitation to register with, if there is neither.
    pub invitation: Option<InvitationLink>,
    /// A study to follow, if there is none of those.
    pub study: Option<StudyLink>,
    /// A file of records to open on the analysis board.
    pub analyse: Option<PathBuf>,
    /// What the terminal can show.
    pub theme: Theme,
}

impl Default for PlayOptions {
    fn default() -> PlayOptions {
        let theme = Theme::detect();
        PlayOptions {
            server: None,
            invite: None,
            tournament: None,
            invitation: None,
            study: None,
            analyse: None,
            theme,
        }
    }
}

/// Why the client could not start or go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// The first connection failed.
    #[error("cannot reach {address}: {cause}")]
    Unreachable {
        /// The server.
        address: Address,
        /// What went wrong.
        cause: LinkError,
    },
    /// The server's operator has banned this player.
    #[error("cannot play on {address}: {}", text::clean(&refusal.message))]
    Banned {
        /// The server.
        address: Address,
        /// What it said.
        refusal: Refusal,
    },
    /// The terminal or the client's own server failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A new connection, the server that it is to, and where to go there.
type Dialled = Result<(Connection, Welcome, Option<Address>, Option<Place>), PlayError>;

struct Client<'a, H> {
    app: App,
    profile: &'a mut Profile,
    host: &'a mut H,
    /// Where our own server is open.
    opened: Option<Address>,
    dialling: Fuse<LocalBoxFuture<'static, Dialled>>,
    logouts: Logouts,
    /// The file to open once the player has a name.
    first_file: Option<PathBuf>,
}

/// Runs the terminal client until the player quits. The future need not be `Send`, so await it in
/// place.
///
/// ```no_run
/// use gridhall_client::{Host, PlayOptions, Profile, play};
///
/// # async fn example(mut host: impl Host) -> Result<(), Box<dyn std::error::Error>> {
/// let mut profile = Profile::open("data".as_ref(), "default")?;
/// let mut options = PlayOptions::default();
/// options.server = Some("play.example.org".parse()?);
/// play(options, &mut profile, &mut host).await?;
/// # Ok(())
/// # }
/// ```
pub async fn play(
    options: PlayOptions,
    profile: &mut Profile,
    host: &mut impl Host,
) -> Result<(), PlayError> {
    Console::check()?;
    let mut app = App::new(options.theme, profile.saved.clone(), Instant::now());
    (app.zone, app.system_language) = (TimeZone::system(), language::of_system());
    app.apply_language();
    let (dialling, logouts) = (Fuse::terminated(), Logouts::default());
    let mut client =
        Client { app, profile, host, opened: None, dialling, logouts, first_file: options.analyse };
    let code = options.invite.as_ref().map(|invite| invite.code);
    let is_second = client.play_against_self(code).await?;
    let (place, named) =
        match (options.invite, options.tournament, options.invitation, options.study) {
            (Some(invite), ..) => (Some(Place::Room(invite.code)), client.server_of(invite)),
            (_, Some(link), ..) => (Some(Place::Tournament(link.id)), client.or_usual(link.server)),
            (.., Some(link), _) => (Some(Place::Invitation(link.id)), client.or_usual(link.server)),
            (.., Some(link)) => (Some(Place::Study(link.id)), client.or_usual(link.server)),
            _ => (None, None),
        };
    let server = options.server.or(named);
    // Before the screen is taken, so that a failure is a plain message.
    client.dial(server, None).await?;
    let (mut connection, welcome, server, _) = (&mut client.dialling).await?;
    client.app.buffered_keys = None;
    client.app.connected(server, welcome);
    if std::mem::take(&mut client.profile.is_renamed) {
        client.app.saved.name = client.profile.saved.name.clone();
    }
    client.save_profile();
    if client.profile.is_new {
        client.app.first_place = place;
        client.app.prompt(PromptKind::FirstName, "");
    } else {
        place.into_iter().for_each(|place| client.app.go_to(place));
        client.app.effects.extend(client.first_file.take().map(Effect::OpenFile));
    }
    if is_second {
        client.app.notify(NoticeLevel::Info, second_player_news());
    }
    let ended = client.run(Console::take()?, &mut connection).await;
    tokio::join!(connection.close(), client.logouts.finish());
    ended
}

impl<H: Host> Client<'_, H> {
    async fn run(
        &mut self,
        mut console: Console,
        connection: &mut Connection,
    ) -> Result<(), PlayError> {
        loop {
            if self.profile.saved != self.app.saved || self.profile.is_outdated() {
                self.save_profile();
            }
            self.profile.invites.wait_in(self.app.own_waiting_room());
            while !self.app.effects.is_empty() {
                match self.app.effects.remove(0) {
                    Effect::Quit => return Ok(()),
                    Effect::Bell => console.ring_bell()?,
                    Effect::Send(request) => connection.send(request).await,
                    Effect::ReplaceConnection => *connection = self.new_connection().await?,
                    effect => {
                        if let Err(cause) = self.run_effect(effect).await {
                            self.app.notify(NoticeLevel::Problem, cause);
                        }
                    }
                }
            }
            console.draw(&mut self.app)?;
            tokio::select! {
                fed = console.next_input(&mut self.app) => fed?,
                event = connection.next(), if !self.app.is_banned() => {
                    self.app.now = Instant::now();
                    self.app.event(event.ok_or_else(|| io::Error::other("the connection has crashed"))?);
                }
                dialled = &mut self.dialling => self.switch(dialled, connection),
            }
        }
    }

    fn save_profile(&mut self) {
        self.profile.saved = self.app.saved.clone();
        if let Err(cause) = self.profile.save() {
            self.app.notify(NoticeLevel::Problem, cause);
        }
        self.app.adopt_profile(self.profile.saved.clone());
        if let Some(warning) = self.profile.warning.take() {
            self.app.notify(NoticeLevel::Problem, warning);
        }
    }

    /// Becomes a second player, if another window of ours is waiting for one in that room.
    async fn play_against_self(&mut self, code: Option<RoomCode>) -> io::Result<bool> {
        if self.app.hosting || !code.is_some_and(|code| self.profile.invites.is_waiting_in(code)) {
            return Ok(false);
        }
        let mut second = self.profile.second_player().map_err(io::Error::other)?;
        if self.profile.is_renamed {
            second.rename(&self.profile.saved.name).map_err(io::Error::other)?;
        }
        self.host.change_folder(second.folder()).await;
        (self.app.saved, *self.profile) = (second.saved.clone(), second);
        Ok(true)
    }

    async fn run_effect(&mut self, effect: Effect) -> io::Result<()> {
        match effect {
            Effect::Connect(server, place) => self.dial(server, place).await?,
            Effect::OpenInvite(invite) if self.play_against_self(Some(invite.code)).await? => {
                let (code, server) = (invite.code, self.server_of(invite));
                self.app.become_second_player(server, code);
            }
            Effect::OpenInvite(invite) => {
                self.go_to(Place::Room(invite.code), self.server_of(invite)).await?
            }
            Effect::OpenTournament(link) => {
                self.go_to(Place::Tournament(link.id), self.or_usual(link.server)).await?
            }
            Effect::OpenInvitation(link) => {
                self.go_to(Place::Invitation(link.id), self.or_usual(link.server)).await?
            }
            Effect::OpenStudy(link) => {
                self.go_to(Place::Study(link.id), self.or_usual(link.server)).await?
            }
            Effect::OpenFile(path) => {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let opened =
                    read_records(&path).and_then(|bytes| self.app.open_records(&name, &bytes));
                opened.unwrap_or_else(|problem| self.app.answer_failed(problem));
            }
            Effect::StopConnecting => self.stop_dialling(),
            Effect::EndToken(server, token) => {
                self.logouts.start(server, token);
            }
            Effect::Host(then) => {
                (self.opened, self.app.hosting) = (Some(self.host.open().await?), true);
                // Asking again for the room on the screen renews its invite link.
                let again = self.app.room_state().map(|state| Request::new_join(state.room.code));
                then.or(again).into_iter().for_each(|request| self.app.request(request));
            }
            Effect::Publish(code) => match (&self.app.server, &self.opened) {
                (Some(server), _) => {
                    self.profile.invites.publish(code, RoomLocation::Elsewhere, server)?
                }
                (None, Some(ours)) => {
                    self.profile.invites.publish(code, RoomLocation::Hosted, ours)?
                }
                (None, None) => {}
            },
            Effect::SaveFile { name, text } => {
                let path = save_record(&name, &text).inspect_err(|_| self.app.save_failed())?;
                self.app.notify(NoticeLevel::Info, t!("saved as {path}", path = path.display()));
            }
            Effect::Send(_) | Effect::ReplaceConnection | Effect::Bell | Effect::Quit => {}
        }
        Ok(())
    }

    async fn go_to(&mut self, place: Place, server: Option<Address>) -> io::Result<()> {
        let name = |server: &Option<Address>| server.as_ref().map(Address::to_string);
        if name(&server) != name(&self.app.server) {
            return self.dial(server, Some(place)).await;
        }
        self.app.go_to(place);
        Ok(())
    }

    /// For a link that may name no server.
    fn or_usual(&self, server: Option<Address>) -> Option<Address> {
        server.or_else(|| self.app.server.clone()).or_else(|| self.profile.last_server())
    }

    /// The server that has the room; `None` is the client's own server.
    fn server_of(&self, Invite { server, code }: Invite) -> Option<Address> {
        if self.app.unfinished().iter().any(|(ours, _)| *ours == code) {
            return self.app.server.clone();
        }
        // The present server comes before a published one, which may be the same server under
        // another address, where we would be another player.
        server
            .or_else(|| self.profile.invites.server(code, RoomLocation::Hosted))
            .or_else(|| self.app.server.clone())
            .or_else(|| self.profile.invites.server(code, RoomLocation::Elsewhere))
            .or_else(|| self.profile.last_server())
    }

    /// Where a server is, and how the profile has us greet it.
    async fn greeting(&mut self, server: Option<&Address>) -> io::Result<(Address, Hello)> {
        let address = match server {
            Some(address) => address.clone(),
            None => self.host.start().await?,
        };
        let hello = Hello::builder()
            .name(self.app.saved.name.clone())
            .avatar(self.app.saved.avatar.clone())
            .maybe_token(self.app.saved.token(server))
            .build();
        Ok((address, hello))
    }

    /// To the present server, for another player than the last.
    async fn new_connection(&mut self) -> io::Result<Connection> {
        // A dial that is under way has the old player's token.
        self.stop_dialling();
        self.profile.invites.unpublish(RoomLocation::Elsewhere);
        let (address, hello) = self.greeting(self.app.server.clone().as_ref()).await?;
        Ok(Connection::open_in_background(address, hello))
    }

    fn stop_dialling(&mut self) {
        if !self.dialling.is_terminated() {
            (self.dialling, self.app.busy, self.app.buffered_keys) =
                (Fuse::terminated(), None, None);
        }
    }

    async fn dial(&mut self, server: Option<Address>, place: Option<Place>) -> io::Result<()> {
        let (address, hello) = self.greeting(server.as_ref()).await?;
        self.app.busy = Some(t!("Connecting to {address}…", address = translated(&address)));
        self.app.buffered_keys = Some(Vec::new());
        let dialling = async move {
            match Connection::open(address.clone(), hello).await {
                Ok((connection, welcome)) => Ok((connection, welcome, server, place)),
                Err(LinkError::Refused(refusal)) if is_ban(&refusal) => {
                    Err(PlayError::Banned { address, refusal })
                }
                Err(cause) => Err(PlayError::Unreachable { address, cause }),
            }
        };
        self.dialling = dialling.boxed_local().fuse();
        Ok(())
    }

    fn switch(&mut self, dialled: Dialled, connection: &mut Connection) {
        self.app.busy = None;
        let buffered_keys = self.app.buffered_keys.take().unwrap_or_default();
        match dialled {
            Ok((new, welcome, server, place)) => {
                *connection = new;
                self.app.connected(server, welcome);
                self.app.effects.extend(self.first_file.take().map(Effect::OpenFile));
                match place {
                    Some(place) => self.app.go_to(place),
                    None => {
                        buffered_keys.into_iter().for_each(|key| self.app.input(&Event::Key(key)))
                    }
                }
            }
            Err(cause) => self.app.answer_failed(cause.to_string()),
        }
    }
}
