//! Who we are on a server: a guest or an account, and perhaps banned.

use gridhall_protocol::moderation::Role;
use gridhall_protocol::{Player, Request, RoomCode, Welcome};

use super::my_games::MyGames;
use super::{App, NoticeLevel};
use crate::Address;
use crate::language::{plural, t};
use crate::profile::{SavedServer, human_avatars};
use crate::screen::{Action, Item, Overlay, PromptKind, Screen, SignIn, SignInKind, item};

/// Describes an unfinished game that this device has not seen.
pub(super) fn begun_elsewhere() -> &'static str {
    t!("a game begun on another device")
}

fn unencrypted_warning() -> &'static str {
    t!("This connection is not encrypted, so anyone on the network between you and the server \
         could read your password. Go on only if you trust that network, and with a password that \
         you use nowhere else.")
}

fn no_password() -> &'static str {
    t!("No password goes over the internet unencrypted. Connect by https://.")
}

impl App {
    pub(super) fn account_items(&self) -> Vec<Item> {
        let begin = |label, about, kind| item(label, about, Action::Begin(kind));
        let mut items = match self.me.as_ref().filter(|me| me.registered) {
            None => vec![
                begin(
                    t!("Register"),
                    t!("keep your games, and play rated ones"),
                    SignInKind::Register,
                ),
                begin(
                    t!("Log in"),
                    t!("to an account that you have here"),
                    SignInKind::LogIn { keep_seats: false },
                ),
                item(
                    t!("Use an invitation"),
                    t!("to register"),
                    Action::Ask(PromptKind::Invitation),
                ),
            ],
            Some(me) => vec![
                item(t!("Ratings"), t!("yours, in each game"), Action::Player(me.clone())),
                item(t!("Your bots"), t!("and their tokens"), Action::OwnBots),
                begin(t!("Change password"), "", SignInKind::ChangePassword),
                item(
                    t!("Log other devices out"),
                    t!("and stay on this one"),
                    Action::Send(Request::LogoutOthers),
                ),
            ],
        };
        items.extend(self.log_out_item());
        items.push(self.blocked_item());
        items.push(item(t!("Download your games"), t!("into this folder"), Action::DownloadGames));
        let delete = begin(t!("Delete your account"), t!("for good"), SignInKind::DeleteAccount);
        items.extend(self.has_account().then_some(delete));
        items
    }

    pub(super) fn begin_sign_in(&mut self, kind: SignInKind) {
        if self.is_unencrypted {
            return self.notify(NoticeLevel::Problem, no_password());
        }
        if kind == (SignInKind::LogIn { keep_seats: false }) && !self.unfinished().is_empty() {
            let text = match self.unfinished() {
                [(_, about)] => t!(
                    "As a guest you have an unfinished game: {about}. It moves to the account, \
                     where \"Carry on\" takes you back to your seat.",
                    about
                ),
                all => t!(
                    "As a guest you have {count} unfinished games. They move to the account, \
                     where \"Carry on\" takes you back to your seat.",
                    count = all.len()
                ),
            };
            let go_on = Action::Begin(SignInKind::LogIn { keep_seats: true });
            return self.confirm(t!("Log in during a game?"), text, go_on);
        }
        match self.server.as_ref().is_some_and(Address::is_exposed) {
            true => self.confirm(
                t!("Send a password unencrypted?"),
                unencrypted_warning(),
                Action::SignIn(kind),
            ),
            false => self.sign_in(kind),
        }
    }

    pub(super) fn sign_in(&mut self, kind: SignInKind) {
        self.open(Overlay::SignIn(Box::new(SignIn::new(kind, &self.saved.name))));
    }

    /// The dialog whose request awaits its answer.
    pub(super) fn signing_in(&mut self) -> Option<&mut SignIn> {
        match &mut self.overlay {
            Some(Overlay::SignIn(dialog)) if dialog.waiting => Some(dialog),
            _ => None,
        }
    }

    /// A new connection is open, to a server or to our own.
    pub(crate) fn connected(&mut self, server: Option<Address>, welcome: Welcome) {
        if let Some(address) = &server {
            self.saved.last_server = Some(address.to_string());
        }
        (self.server, self.me, self.busy) = (server, None, None);
        (self.screen, self.row, self.back_stack) = (Screen::Home, 0, Vec::new());
        (self.alerts, self.my_games) = (Vec::new(), MyGames::new(self.now));
        (self.awaited, self.first_place, self.reports) = (None, None, 0);
        self.study_changes = Default::default();
        // A password must not go to another server than the one that it was typed for.
        self.overlay.take_if(|it| it.needs_explicit_yes() || matches!(it, Overlay::SignIn(_)));
        self.welcomed(welcome);
    }

    pub(super) fn welcomed(&mut self, welcome: Welcome) {
        let Welcome { player, token, rooms, blocked, unencrypted, site, .. } = welcome;
        let was_shut_out = matches!(self.screen, Screen::MembersOnly);
        (self.role, self.download) = (Role::Member, None);
        self.is_unencrypted = unencrypted;
        self.overlay.take_if(|it| {
            unencrypted && (it.needs_explicit_yes() || matches!(it, Overlay::SignIn(_)))
        });
        let (old, was_offline) =
            (std::mem::take(self.saved_server()), self.offline.take().is_some());
        let is_other = old.token.is_some_and(|old| old != token);
        match (is_other, player.registered) {
            (true, false) if old.account == Some(true) => return self.logged_out(),
            // The old connection would rejoin the room as a watcher, so it is replaced.
            (true, false) if self.room_state().is_some() => self.reset_session(),
            (true, _) => self.clear_player(),
            (false, _) => {}
        }
        let described = |&code: &RoomCode| {
            let known = old.games.iter().find(|(other, _)| *other == code);
            known.cloned().unwrap_or((code, begun_elsewhere().into()))
        };
        let games = rooms.iter().map(described).collect();
        *self.saved_server() =
            SavedServer { token: Some(token), account: Some(player.registered), games };
        let shown = self.room_state().map(|state| state.room.code);
        let gone = old.games.iter().filter(|(it, _)| !rooms.contains(it) && Some(*it) != shown);
        let gone = gone.map(|(_, about)| about.as_str()).collect::<Vec<_>>().join("; ");
        (self.blocked, self.abandoned_create) = (blocked, false);
        self.drop_challenges();
        // The server repeats the countdowns that still run.
        self.alerts.retain(|alert| alert.claim_at().is_none());
        match self.me.replace(player.clone()) {
            _ if is_other && player.registered => self.logged_in(player, &gone),
            _ if is_other => {
                let text = t!("the server no longer knows this device, so you are a new guest");
                self.notify_sticky(NoticeLevel::Problem, text);
            }
            // The answer to `register` was lost with the link.
            Some(before) if player.registered && !before.registered => self.registered(player),
            Some(_) if was_offline => self.notify(NoticeLevel::Info, t!("connected again")),
            _ => {}
        }
        if let Some(dialog) = self.signing_in() {
            dialog.unanswered(t!("the connection dropped before the answer came").into());
        }
        self.on_site(site);
        self.send(Request::new_my_rooms(true));
        self.retry_tournament_request();
        self.resume_training();
        self.refresh();
        if let Some(place) = self.first_place.take_if(|_| was_shut_out) {
            self.go_to(place);
        }
    }

    /// `not_kept` describes the guest's unfinished games that the account does not have.
    fn logged_in(&mut self, Player { name, avatar, .. }: Player, not_kept: &str) {
        // Our next `hello` sends the saved avatar, which would otherwise overwrite the account's.
        if human_avatars().contains(&avatar.as_str()) {
            self.saved.avatar = avatar;
        }
        match not_kept {
            "" => self.notify(NoticeLevel::Info, t!("you are logged in as {name}", name)),
            games => {
                let news =
                    t!("you are logged in as {name}, but could not keep {games}", name, games);
                self.notify_sticky(NoticeLevel::Problem, news);
            }
        }
    }

    pub(super) fn registered(&mut self, player: Player) {
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::SignIn(_)));
        if matches!(self.screen, Screen::Account) {
            self.show(Screen::Home);
        }
        self.notify(
            NoticeLevel::Info,
            t!("you are registered as {name}, and can play rated games", name = player.name),
        );
        (self.me, self.saved_server().account) = (Some(player), Some(true));
    }

    pub(super) fn password_changed(&mut self) {
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::SignIn(_)));
        self.notify(
            NoticeLevel::Info,
            t!("your password is changed, and your other devices are logged out"),
        );
    }

    pub(super) fn others_logged_out(&mut self, devices: usize) {
        let news = match devices {
            0 => t!("no other device was logged in").into(),
            _ => {
                plural!("logged out {count} other device|logged out {count} other devices", devices)
            }
        };
        self.notify(NoticeLevel::Info, news);
    }

    /// The token is kept until the player logs out, since a ban may be lifted.
    pub(super) fn banned(&mut self, why: String) {
        self.offline = None;
        self.show(Screen::Banned(why));
        self.drop_challenges();
        self.alerts.clear();
        self.notice = None;
    }

    pub(crate) fn is_banned(&self) -> bool {
        matches!(self.screen, Screen::Banned(_))
    }
}
