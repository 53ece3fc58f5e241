//! A site's notice, and the way into one that is for members only.

use gridhall_protocol::{Site, Uuid};

use super::{App, NoticeLevel};
use crate::language::t;
use crate::screen::{Action, Item, PromptKind, Screen, SignInKind, item};

impl App {
    pub(super) fn is_shut_out(&self) -> bool {
        self.site.members_only && !self.has_account()
    }

    pub(super) fn on_site(&mut self, site: Site) {
        self.change_cards(|app| app.site = site);
        match (self.is_shut_out(), &self.screen) {
            (true, Screen::MembersOnly) => {}
            (true, _) => {
                let kept = (self.me.take(), self.notice.take());
                self.clear_player();
                (self.me, self.notice) = kept;
                self.show(Screen::MembersOnly);
            }
            (false, Screen::MembersOnly) => self.show(Screen::Home),
            (false, Screen::Home) => self.clamp_row(),
            (false, _) => {}
        }
    }

    pub(super) fn notice_item(&self) -> Option<Item> {
        let notice = self.site.notice.as_ref()?;
        Some(item(t!("Notice"), notice, Action::Read(t!("Notice"), notice.clone())))
    }

    pub(super) fn members_only_items(&self) -> Vec<Item> {
        vec![
            item(t!("Log in"), "", Action::Begin(SignInKind::LogIn { keep_seats: true })),
            item(t!("Use an invitation"), "", Action::Ask(PromptKind::Invitation)),
            item(t!("Play offline"), "", Action::Offline),
            item(t!("Change server"), "", Action::Ask(PromptKind::Server)),
            item(t!("Quit"), "", Action::Quit),
        ]
    }

    pub(super) fn use_invitation(&mut self, invitation: Uuid) {
        match self.has_account() {
            true => self.notify(NoticeLevel::Info, t!("you have an account here already")),
            false => self.begin_sign_in(SignInKind::Invited(invitation)),
        }
    }
}
