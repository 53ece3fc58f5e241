//! The lists that moderators and admins work in.

use std::time::Duration;

use gridhall_protocol::moderation::{
    ChangeSite, LogEntry, Moderation, PlayerStatus, Report, Role, Speaker,
};
use gridhall_protocol::{Player, Request, Uuid};
use jiff::tz::TimeZone;

use super::action::{Action, PromptKind};
use super::list::{Item, item};
use crate::labels;
use crate::language::{self, t};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ModerationView {
    Menu,
    Reports,
    Report(Uuid),
    /// Those whose names hold this, or else those who have a role, a mute or a ban.
    Players(Option<String>),
    Invitations,
    Log,
}

pub(crate) struct ModerationPage {
    pub(crate) view: ModerationView,
    /// `None` until it has come.
    pub(crate) data: Option<Moderation>,
}

impl ModerationPage {
    pub(crate) fn request(&self) -> Request {
        match &self.view {
            ModerationView::Players(search) => Request::new_moderation(search.clone()),
            _ => Request::new_moderation(None),
        }
    }

    /// The one that it shows, while that is open.
    pub(crate) fn report(&self) -> Option<&Report> {
        let is_shown = |report: &&Report| self.view == ModerationView::Report(report.report_id);
        self.data.as_ref()?.reports.iter().find(is_shown)
    }

    /// Its title, and what to say if it has no items.
    pub(crate) fn heading(&self) -> (&'static str, &'static str) {
        let (title, empty) = match self.view {
            ModerationView::Menu => (t!("Moderation"), ""),
            ModerationView::Reports | ModerationView::Report(_) => {
                (t!("Reports"), t!("None is waiting."))
            }
            ModerationView::Players(None) => (t!("Moderators, the muted and the banned"), ""),
            ModerationView::Players(_) => (t!("Players"), t!("Nobody has such a name.")),
            ModerationView::Invitations => (t!("Invitations"), ""),
            ModerationView::Log => (t!("Who did what (newest first)"), t!("Nothing yet.")),
        };
        (title, if self.data.is_some() { empty } else { t!("Asking the server…") })
    }

    pub(crate) fn items(&self, role: Role, zone: &TimeZone) -> Vec<Item> {
        let Some(data) = &self.data else { return Vec::new() };
        match self.view {
            ModerationView::Menu => menu(data, role),
            ModerationView::Reports => data.reports.iter().map(listed_report).collect(),
            ModerationView::Report(_) => self.report().map(report_items).unwrap_or_default(),
            ModerationView::Players(_) => {
                let row = |it: &PlayerStatus| {
                    item(labels::player(&it.player), status_text(it), inspect(&it.player))
                };
                data.players.iter().map(row).collect()
            }
            ModerationView::Invitations => invitations(data, zone),
            ModerationView::Log => data.log.iter().map(|entry| logged(entry, zone)).collect(),
        }
    }
}

fn inspect(player: &Player) -> Action {
    Action::Send(Request::Inspect(Speaker::new(player.id, None, None)))
}

pub(crate) fn change_site(change: impl FnOnce(&mut ChangeSite)) -> Request {
    let mut changes = ChangeSite::default();
    change(&mut changes);
    Request::ChangeSite(changes)
}

fn menu(data: &Moderation, role: Role) -> Vec<Item> {
    let open = |label, about: &str, view| item(label, about, Action::Moderation(view));
    let newcomers = |minutes| Action::Send(Request::new_mute_newcomers(minutes));
    let mut items = vec![
        open(
            t!("Reports"),
            &t!("{count} waiting", count = data.reports.len()),
            ModerationView::Reports,
        ),
        item(
            t!("Find a player"),
            t!("by a part of their name"),
            Action::Ask(PromptKind::AnyPlayer),
        ),
        open(
            t!("Players"),
            t!("moderators, the muted and the banned"),
            ModerationView::Players(None),
        ),
        match data.newcomers_muted_ms {
            0 => item(
                t!("Mute new guests"),
                t!("for an hour, if a banned one returns"),
                newcomers(60),
            ),
            ms => item(t!("Unmute new guests"), t!("{time} left", time = left(ms)), newcomers(0)),
        },
        open(t!("Log"), t!("who did what"), ModerationView::Log),
    ];
    if role < Role::Admin {
        return items;
    }
    let (site, yes_or_no) = (&data.site, |on| if on { t!("yes") } else { t!("no") });
    let access = change_site(|it| it.members_only = Some(!site.members_only));
    let (title, text) = match site.members_only {
        true => (t!("Open the site?"), t!("Anyone can then play, chat and read members' games.")),
        false => (t!("Close the site?"), t!("Guests are shut out at once, from their games too.")),
    };
    let registration = change_site(|it| it.registration = Some(!data.registration));
    let or_none = |text: &Option<String>| text.clone().unwrap_or(t!("none").into());
    items.extend([
        open(t!("Invitations"), t!("links to register with"), ModerationView::Invitations),
        item(t!("The site's name"), or_none(&site.name), Action::Ask(PromptKind::SiteName)),
        item(t!("Notice"), or_none(&site.notice), Action::Ask(PromptKind::Notice)),
        item(
            t!("Members only"),
            yes_or_no(site.members_only),
            Action::AskToSend(title, text.into(), access),
        ),
    ]);
    let registration =
        item(t!("Anyone may register"), yes_or_no(data.registration), Action::Send(registration));
    items.extend((!site.members_only).then_some(registration));
    items
}

fn listed_report(report: &Report) -> Item {
    let about =
        t!("from {name}: {reason}", name = labels::player(&report.from), reason = report.reason);
    let open = Action::Moderation(ModerationView::Report(report.report_id));
    item(labels::player(&report.player), about.trim_end_matches([':', ' ']), open)
}

fn report_items(Report { report_id, from, player, reason, lines, .. }: &Report) -> Vec<Item> {
    let close = Action::Send(Request::new_close_report(*report_id));
    let mut items = vec![
        item(
            t!("About {name}", name = labels::player(player)),
            t!("mute, ban or delete"),
            inspect(player),
        ),
        item(t!("From {name}", name = labels::player(from)), "", inspect(from)),
        item(t!("Close the report"), t!("it has been dealt with"), close),
    ];
    let reason = Some(reason).filter(|reason| !reason.is_empty());
    items.extend(reason.map(|it| item(t!("Reason"), it, Action::Read(t!("Reason"), it.clone()))));
    items.extend(lines.iter().map(|line| said(player, line)));
    items
}

fn said(player: &Player, line: &str) -> Item {
    let delete = Request::new_delete_chat(player.id, Some(line.into()));
    item(t!("Said"), line, Action::AskToSend(t!("Delete this from the chat?"), line.into(), delete))
}

fn invitations(data: &Moderation, zone: &TimeZone) -> Vec<Item> {
    let listed = data.invitations.iter().map(|it| {
        let text = t!(
            "{count} more may use it, until {date}.",
            count = it.uses,
            date = labels::date(it.expires, zone)
        );
        let revoke = Request::new_revoke_invitation(it.invitation);
        let revoke = Action::AskToSend(t!("Withdraw this invitation?"), text, revoke);
        Item { note: format!("×{}", it.uses), ..item(&it.link, "", revoke) }
    });
    [item(t!("New invitation"), "", Action::Ask(PromptKind::Uses))]
        .into_iter()
        .chain(listed)
        .collect()
}

fn logged(LogEntry { at, by, action, player, minutes }: &LogEntry, zone: &TimeZone) -> Item {
    let by = by.as_ref().map_or(t!("The operator").into(), labels::player);
    let done = language::current().keyed(&format!("log.{action}"));
    let mut text = format!("{by}: {}", done.unwrap_or(action));
    text.extend(player.iter().map(|player| format!(", {}", labels::player(player))));
    text.extend(minutes.map(|minutes| format!(", {}", left(u64::from(minutes) * 60_000))));
    let action = player.as_ref().filter(|it| !it.deleted).map_or(Action::Nothing, inspect);
    item(labels::date_and_time(*at, zone), text, action)
}

fn role_name(role: Role) -> &'static str {
    match role {
        Role::Member => t!("member"),
        Role::Moderator => t!("moderator"),
        Role::Admin => t!("admin"),
    }
}

fn left(ms: u64) -> String {
    labels::wait(Duration::from_millis(ms))
}

pub(crate) fn status_text(
    PlayerStatus { player, role, banned, muted_ms }: &PlayerStatus,
) -> String {
    let mut text = String::from(if player.registered { role_name(*role) } else { t!("guest") });
    text.extend(banned.then_some(t!(", banned")));
    text.extend((*muted_ms > 0).then(|| t!(", muted for {time}", time = left(*muted_ms))));
    text
}

/// What someone with the role `mine` can do about another player, who has said `lines`.
pub(crate) fn moderator_items(status: &PlayerStatus, lines: &[String], mine: Role) -> Vec<Item> {
    let (player, id, name) = (&status.player, status.player.id, &status.player.name);
    let mute = |label, minutes| item(label, "", Action::Send(Request::new_mute(id, minutes)));
    let ask =
        |label, title, text, request| item(label, "", Action::AskToSend(title, text, request));
    let mut items = vec![mute(t!("Mute for an hour"), 60), mute(t!("Mute for a day"), 24 * 60)];
    items.extend((status.muted_ms > 0).then(|| mute(t!("Unmute"), 0)));
    items.push(match status.banned {
        true => item(t!("Unban"), "", Action::Send(Request::new_ban(id, false))),
        false => {
            let text = t!("{name} is shut out until unbanned, and their chat is deleted.", name);
            ask(t!("Ban"), t!("Ban?"), text, Request::new_ban(id, true))
        }
    });
    if player.registered && player.owner().is_none() {
        let text =
            t!("{name} is logged out everywhere, and you get a new password to pass on.", name);
        items.push(ask(t!("Reset password"), t!("Reset?"), text, Request::new_reset_password(id)));
        let others = Role::ALL.into_iter().filter(|&it| mine == Role::Admin && it != status.role);
        items.extend(others.map(|role| {
            item(
                t!("Make {role}", role = role_name(role)),
                "",
                Action::Send(Request::new_set_role(id, role)),
            )
        }));
    }
    items.extend(lines.iter().rev().map(|line| said(player, line)));
    items
}
