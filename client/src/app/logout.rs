//! Logging out, which needs no server and leaves nothing of the player.

use gridhall_protocol::{Request, RoomCode};

use super::my_games::MyGames;
use super::{App, Effect, NoticeLevel};
use crate::language::{plural, t};
use crate::profile::SavedProfile;
use crate::screen::{Action, Item, Screen, item};
use crate::{Address, labels};

pub(crate) fn second_player_news() -> &'static str {
    t!("that room is your own, so this window is a second player")
}

fn logged_out_news() -> &'static str {
    t!("this device is logged out, so you are a guest now")
}

fn deleted_news() -> &'static str {
    t!("your name and games have been deleted from this server")
}

impl App {
    /// For the present server, unless we are a guest there.
    pub(super) fn log_out_item(&self) -> Option<Item> {
        let server = self.server.as_ref()?;
        self.saved.saved_server(Some(server)).filter(|saved_server| saved_server.may_log_out())?;
        Some(item(
            t!("Log out"),
            t!("and go on as a guest"),
            Action::AskToLogOut(server.to_string()),
        ))
    }

    /// For the offline menu, since a server that is down or has banned us shows no menu to log out
    /// from.
    pub(super) fn log_out_items(&self) -> impl Iterator<Item = Item> {
        self.saved.logins().map(|address| {
            let about = t!("of {server}", server = labels::server(address));
            item(t!("Log out"), about, Action::AskToLogOut(address.into()))
        })
    }

    pub(super) fn ask_to_log_out(&mut self, address: String) {
        let Some(saved_server) = self.saved.saved_server(address.parse().ok().as_ref()) else {
            return;
        };
        let mut text = String::from(t!(
            "This device forgets your name and your games there. You go on as a new guest, and \
             need your password to log in again."
        ));
        if saved_server.account.is_none() {
            text += t!(" If you have no account there, there is no way back.");
        }
        if !saved_server.games.is_empty() {
            text += &plural!(
                " Your {count} unfinished game will go on without you.| Your {count} unfinished \
                 games will go on without you.",
                saved_server.games.len()
            );
        }
        self.confirm(t!("Log out?"), text, Action::LogOut(address));
    }

    pub(super) fn log_out(&mut self, address: &str) {
        let Ok(server) = address.parse::<Address>() else { return };
        let token = self.saved.log_out(Some(&server));
        self.effects.extend(token.map(|token| Effect::EndToken(server, token)));
        let news = match (&self.server, &self.offline) {
            (None, _) => {
                t!("this device is logged out of {server}", server = labels::server(address))
            }
            (_, None) => logged_out_news().into(),
            _ => t!(
                "{news}. The server is told if it is back before you quit",
                news = logged_out_news()
            ),
        };
        self.reset_session();
        self.notify_sticky(NoticeLevel::Info, news);
    }

    /// The server has ended our token.
    pub(super) fn logged_out(&mut self) {
        self.saved.log_out(self.server.as_ref());
        self.reset_session();
        let news =
            if std::mem::take(&mut self.is_deleted) { deleted_news() } else { logged_out_news() };
        self.notify_sticky(NoticeLevel::Info, news);
    }

    /// Takes the profile as the other windows have changed it. They log in and out together.
    pub(crate) fn adopt_profile(&mut self, saved: SavedProfile) {
        let old = std::mem::replace(&mut self.saved, saved).token(self.server.as_ref());
        if self.saved.token(self.server.as_ref()) != old {
            let notice = self.notice.take().filter(|notice| notice.until.is_none());
            self.reset_session();
            self.notify_sticky(NoticeLevel::Info, t!("another window has logged in or out"));
            self.notice = notice.or(self.notice.take());
        }
    }

    /// The profile is now a second player's, who joins that room.
    pub(crate) fn become_second_player(&mut self, server: Option<Address>, code: RoomCode) {
        self.server = server;
        self.reset_session();
        self.request(Request::new_join(code));
        self.notify(NoticeLevel::Info, second_player_news());
    }

    /// Clears the screens, and reconnects with the token that the profile now has, if any.
    pub(super) fn reset_session(&mut self) {
        self.clear_player();
        self.effects.push(Effect::ReplaceConnection);
    }

    /// Drops all that the screens hold of the player: rooms, pages to go back to and unsent text.
    pub(super) fn clear_player(&mut self) {
        self.show(Screen::Home);
        self.drop_challenges();
        (self.alerts, self.my_games) = (Vec::new(), MyGames::new(self.now));
        self.blocked.clear();
        (self.me, self.notice, self.download) = (None, None, None);
        (self.role, self.reports, self.study_changes) = Default::default();
    }
}
