//! The countdowns and the news of the games that are not on the screen, which show above any screen.

use std::time::Duration;

use gridhall_protocol::{Absent, Notification, NotificationKind, Request, RoomCode};

use super::App;
use super::account::begun_elsewhere;
use crate::labels;
use crate::language::t;
use crate::screen::{Action, Alert, AlertKind, deadline_after};

/// How long news stays at least, so that a player who is typing does not wipe it unread.
const NEWS_TIME: Duration = Duration::from_secs(10);
/// How long after a key or a click the player is taken to be looking.
const ATTENTION: Duration = Duration::from_secs(60);

pub(super) fn begun_news() -> &'static str {
    t!("The game has begun")
}

impl App {
    pub(super) fn absent(&mut self, Absent { code, seat, claim_in_ms, result, .. }: Absent) {
        let known = self.unfinished().iter().find(|(other, _)| *other == code);
        let about = known.map(|(_, about)| about);
        let alerted = self.alerts.iter().find(|alert| alert.code == code).map(|alert| &alert.about);
        let about = about.or(alerted).map_or(begun_elsewhere(), String::as_str).to_owned();
        match (result, deadline_after(self.now, claim_in_ms)) {
            (Some(result), _) => {
                self.end_countdown(code);
                self.remove_unfinished(code);
                self.announce(code, about, while_away(labels::outcome(&result, seat)));
            }
            (None, Some(claim_at)) => {
                self.alert(Alert { code, about, kind: AlertKind::Countdown { claim_at } })
            }
            (None, None) => self.end_countdown(code),
        }
    }

    pub(super) fn on_notification(&mut self, notification: Notification) {
        let Notification { topic, kind, game, opponent, code, seat, left_ms, result } =
            notification;
        // If nobody is at this keyboard, it is still pushed to their phone.
        if self.last_input.is_some_and(|at| self.now < at + ATTENTION) {
            self.send(Request::new_notification_seen(topic));
        }
        // A challenge has a line of its own.
        let Some(code) = code else { return };
        let left = left_ms.map(|ms| labels::wait(Duration::from_millis(ms)));
        let text = match (kind, result.zip(seat), left) {
            (NotificationKind::Over, Some((result, seat)), _) => {
                self.end_countdown(code);
                while_away(labels::outcome(&result, seat))
            }
            (NotificationKind::LowTime, _, Some(left)) => t!("Only {left} left to move", left),
            (NotificationKind::Turn | NotificationKind::LowTime, ..) => t!("Your turn").into(),
            (NotificationKind::Started, ..) => begun_news().into(),
            (NotificationKind::Offer, ..) => t!("You have an offer").into(),
            _ => return,
        };
        self.announce(code, labels::own_game(&game, Some(&opponent), false), text);
    }

    /// News does not take the place of a countdown.
    pub(super) fn announce(&mut self, code: RoomCode, about: String, text: String) {
        if !self.alerts.iter().any(|alert| alert.code == code && alert.claim_at().is_some()) {
            self.alert(Alert { code, about, kind: AlertKind::News { text, at: self.now } });
        }
    }

    fn alert(&mut self, alert: Alert) {
        // After a reconnect, `Connection` has already sent `join` for the room on the screen.
        if self.shows_room(alert.code) {
            return;
        }
        let is_repeat = match (self.end_alert(alert.code).map(|old| old.kind), &alert.kind) {
            (Some(AlertKind::Countdown { .. }), AlertKind::Countdown { .. }) => true,
            (Some(AlertKind::News { text: old, at }), AlertKind::News { text, .. }) => {
                old == *text && self.now < at + NEWS_TIME
            }
            _ => false,
        };
        if !is_repeat {
            self.ring_bell();
        }
        self.alerts.insert(0, alert);
        self.alerts.sort_by_key(|it| (it.claim_at().is_none(), it.claim_at()));
    }

    fn end_countdown(&mut self, code: RoomCode) {
        self.alerts.retain(|alert| alert.code != code || alert.claim_at().is_none());
    }

    pub(super) fn end_alert(&mut self, code: RoomCode) -> Option<Alert> {
        self.alerts.extract_if(.., |alert| alert.code == code).next()
    }

    /// The player has pressed a key, and so is there to have seen the news. My games keeps it.
    pub(super) fn dismiss_old_alerts(&mut self) {
        let now = self.now;
        self.alerts
            .retain(|it| !matches!(it.kind, AlertKind::News { at, .. } if at + NEWS_TIME <= now));
    }

    /// Opens the game in the banner. Only a countdown is worth leaving a live game for unasked.
    pub(super) fn return_to_game(&mut self) {
        let Some(alert) = self.alerts.first() else { return };
        let (join, is_urgent) =
            (Action::Send(Request::new_join(alert.code)), alert.claim_at().is_some());
        self.stop_waiting();
        if is_urgent { self.perform(join) } else { self.confirm_leave(join) }
    }
}

fn while_away(outcome: &str) -> String {
    t!("{outcome} while you were away", outcome)
}
