//! Who we are on a server: a guest or an account, logged out or banned.

use gridhall_protocol::{Player, Request, RoomCode, Welcome};

use super::{App, Tone};
use crate::profile::animals;
use crate::screen::{Action, Errand, Item, Overlay, Screen, SignIn, item};
use crate::{Address, words};

const OVERHEARD: &str = "This connection is not encrypted, so anyone on the network between you and \
    the server could read your password. Go on only if you trust that network, and with a password \
    that you use nowhere else.";

impl App {
    pub(super) fn account_items(&self) -> Vec<Item> {
        let begin = |label, about, errand| item(label, about, Action::Begin(errand));
        let mut items = match self.me.as_ref().filter(|me| me.registered) {
            None => vec![
                begin("Register", "keep your games, and play rated ones", Errand::Register),
                begin("Log in", "to an account that you have here", Errand::LogIn),
            ],
            Some(me) => vec![
                item("Ratings", "yours, in each game", Action::Player(me.clone())),
                begin("Change password", "", Errand::ChangePassword),
                item(
                    "Log other devices out",
                    "and stay on this one",
                    Action::Send(Request::LogoutOthers),
                ),
                item("Log out", "and go on as a guest", Action::LogOut),
            ],
        };
        items.push(self.blocked_item());
        items
    }

    pub(super) fn begin(&mut self, errand: Errand) {
        match self.server.as_ref().is_some_and(Address::is_exposed) {
            true => self.confirm("Send a password unencrypted?", OVERHEARD, Action::SignIn(errand)),
            false => self.sign_in(errand),
        }
    }

    pub(super) fn sign_in(&mut self, errand: Errand) {
        self.open(Overlay::SignIn(Box::new(SignIn::new(errand, &self.saved.name))));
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
        (self.screen, self.row, self.trail) = (Screen::Home, 0, Vec::new());
        // A password must not go to another server than the one that it was typed for.
        self.overlay.take_if(|it| it.is_grave() || matches!(it, Overlay::SignIn(_)));
        self.welcomed(welcome);
    }

    pub(super) fn welcomed(&mut self, Welcome { player, token, rooms, blocked, .. }: Welcome) {
        let here = self.here();
        let is_other = here.token.replace(token.clone()).is_some_and(|old| old != token);
        let described = |code: RoomCode| {
            let known = here.games.iter().find(|(other, _)| *other == code);
            known.cloned().unwrap_or((code, "begun on another device".into()))
        };
        here.games = rooms.into_iter().map(described).collect();
        self.blocked = blocked;
        self.drop_challenges();
        let (before, was_offline) =
            (self.me.replace(player.clone()), self.offline.take().is_some());
        if is_other && self.table().is_none() {
            self.show(Screen::Home);
        }
        match before {
            _ if is_other && player.registered => self.logged_in(player),
            _ if is_other => {
                let text = "the server no longer knows this device, so you are a new guest";
                self.explain(Tone::Problem, text);
            }
            // The answer to `register` was lost with the link.
            Some(before) if player.registered && !before.registered => self.registered(player),
            Some(_) if was_offline => self.say(Tone::News, "connected again"),
            _ => {}
        }
        if let Some(dialog) = self.signing_in() {
            dialog.unanswered("the connection dropped before the answer came".into());
        }
        self.refresh();
    }

    fn logged_in(&mut self, Player { name, avatar, .. }: Player) {
        // Or else our next `hello` would change the account's.
        if animals().contains(&avatar.as_str()) {
            self.saved.avatar = avatar;
        }
        self.say(Tone::News, format!("you are logged in as {name}"));
    }

    pub(super) fn registered(&mut self, player: Player) {
        if matches!(self.screen, Screen::Account) {
            self.show(Screen::Home);
        }
        self.say(
            Tone::News,
            format!("you are registered as {}, and can play rated games", player.name),
        );
        self.me = Some(player);
    }

    pub(super) fn password_changed(&mut self) {
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::SignIn(_)));
        self.say(Tone::News, "your password is changed, and your other devices are logged out");
    }

    pub(super) fn others_logged_out(&mut self, devices: usize) {
        let news = match devices {
            0 => "no other device was logged in".into(),
            _ => format!("logged out {}", words::count(devices, "other device")),
        };
        self.say(Tone::News, news);
    }

    /// The connection comes back as a new guest.
    pub(super) fn logged_out(&mut self) {
        *self.here() = Default::default();
        self.me = None;
        self.show(Screen::Home);
        self.drop_challenges();
        self.explain(Tone::News, "this device is logged out, so you are a guest now");
    }

    /// The token is kept: a ban may be lifted, and must not end in a new guest.
    pub(super) fn banned(&mut self, why: String) {
        self.offline = None;
        self.show(Screen::Banned(why));
        self.drop_challenges();
        self.notice = None;
    }

    pub(crate) fn is_banned(&self) -> bool {
        matches!(self.screen, Screen::Banned(_))
    }
}
