//! Reporting a player, and a moderator's work.

use std::time::Duration;

use gridhall_protocol::moderation::{Moderation, PlayerStatus, Role, Speaker};
use gridhall_protocol::{Password, Player, Request};

use super::{App, NoticeLevel};
use crate::labels;
use crate::language::{plural, t};
use crate::screen::{
    Action, Item, ModerationPage, ModerationView, PromptKind, Screen, change_site, item,
    moderator_items, status_text,
};

/// How long an invitation that is made here lasts.
const INVITATION_DAYS: u32 = 14;

impl App {
    pub(super) fn moderation_item(&self) -> Option<Item> {
        let about =
            plural!("{count} report waiting|{count} reports waiting", self.reports as usize);
        let open = Action::Moderation(ModerationView::Menu);
        (self.role > Role::Member).then(|| item(t!("Moderation"), about, open))
    }

    /// Reports the player, with what they have said on this screen. A moderator acts instead.
    pub(super) fn report_item(&self, player: &Player) -> Item {
        let code = self.room_state().map(|state| state.room.code);
        let mut speaker =
            Speaker::new(player.id, code, self.tournament_page().map(|page| page.id()));
        speaker.study_id = self.study().map(|state| state.id());
        let name = labels::player(player);
        match self.role {
            Role::Member => {
                item(t!("Report {name}", name), "", Action::Ask(PromptKind::Report(speaker)))
            }
            _ => item(t!("Moderate {name}", name), "", Action::Send(Request::Inspect(speaker))),
        }
    }

    pub(super) fn open_moderation(&mut self, view: ModerationView) {
        self.show(Screen::Moderation(Box::new(ModerationPage { view, data: None })));
    }

    pub(super) fn on_role(&mut self, role: Role, reports: u32) {
        if reports > self.reports {
            let news = plural!(
                "{count} report to read, under Moderation|{count} reports to read, under \
                 Moderation",
                reports as usize
            );
            self.notify(NoticeLevel::Info, news);
        }
        self.change_cards(|app| (app.role, app.reports) = (role, reports));
        match (&self.screen, role) {
            (Screen::Moderation(_), Role::Member) => self.show(Screen::Home),
            (Screen::Moderation(_), _) => self.refresh(),
            (Screen::Home, _) => self.clamp_row(),
            _ => {}
        }
    }

    pub(super) fn on_moderation(&mut self, data: Moderation) {
        let Screen::Moderation(page) = &mut self.screen else { return };
        page.data = Some(data);
        match page.view {
            ModerationView::Report(_) if page.report().is_none() => self.close_screen(),
            _ => self.clamp_row(),
        }
    }

    pub(super) fn on_moderated(&mut self, news: &str) {
        self.submitted = None;
        self.notify(NoticeLevel::Info, news);
        if matches!(self.screen, Screen::Moderation(_)) {
            self.refresh();
        }
    }

    pub(super) fn on_inspected(&mut self, status: PlayerStatus, lines: &[String]) {
        let text = format!("{}: {}.", labels::player(&status.player), status_text(&status));
        let speaker = Speaker::new(status.player.id, None, None);
        let items = match self.role.may_act_on(status.role) {
            _ if self.is_me(status.player.id) => vec![item(t!("Close"), "", Action::Nothing)],
            true => moderator_items(&status, lines, self.role),
            false => {
                vec![item(t!("Report to the admins"), "", Action::Ask(PromptKind::Report(speaker)))]
            }
        };
        self.open_menu(t!("Moderate"), text, items);
    }

    pub(super) fn on_password_reset(&mut self, player: Player, Password(password): Password) {
        let text = t!(
            "Pass this on to {name}. It is not shown again: {password}",
            name = player.name,
            password
        );
        self.show_for_copying(t!("New password"), text);
    }

    pub(super) fn on_muted(&mut self, left_ms: u64) {
        let left = labels::wait(Duration::from_millis(left_ms));
        match left_ms {
            0 => self.notify(NoticeLevel::Info, t!("you may chat again")),
            _ => self.notify_sticky(NoticeLevel::Problem, t!("you are muted for {left}", left)),
        }
    }

    /// Takes what was typed at one of the prompts that these screens open.
    pub(super) fn moderate_typed(&mut self, kind: PromptKind, typed: &str) -> Result<(), String> {
        let request = match kind {
            PromptKind::Report(speaker) => Request::new_report(speaker, typed.into()),
            PromptKind::Uses => {
                let uses = typed.parse().map_err(|_| t!("type a number, such as 1 or 30"))?;
                Request::new_create_invitation(uses, INVITATION_DAYS)
            }
            PromptKind::SiteName => change_site(|it| it.name = Some(typed.into())),
            PromptKind::Notice => change_site(|it| it.notice = Some(typed.into())),
            _ => {
                self.open_moderation(ModerationView::Players(Some(typed.into())));
                return Ok(());
            }
        };
        self.send(request);
        Ok(())
    }
}
