//! The line above every screen, and the banners that take its place so as to cover nothing.

use gridhall_protocol::Challenged;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take, take_left};
use super::footer::INSET;
use crate::app::{App, ClickTarget, Command};
use crate::labels;
use crate::screen::{Absence, AbsenceState, RoomState, Screen};
use crate::text::clip;
use crate::theme::{ACCENT, MUTED, WARM};

/// One line, or two for both banners.
pub(super) fn height(app: &App) -> u16 {
    1 + u16::from(!app.absences.is_empty() && !app.challenges.is_empty())
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let (app, mut area) = (canvas.app, area.inner(INSET));
    if let Some(absence) = app.absences.first() {
        absence_banner(canvas, take(&mut area, 1), absence);
    }
    match app.challenges.first() {
        Some(challenge) => challenge_banner(canvas, area, challenge),
        None => title(canvas, area),
    }
}

fn title(canvas: &mut Canvas, mut area: Rect) {
    let app = canvas.app;
    let title = match &app.screen {
        Screen::Form(form) => form.title(),
        Screen::Lobby(_) => "Lobby".into(),
        Screen::Seeking { .. } | Screen::NobodyFound(_) => "Quick match".into(),
        Screen::Challenging(_) => "Challenge".into(),
        Screen::Account | Screen::Blocked => "Account".into(),
        Screen::Player(_) => "Profile".into(),
        Screen::Leaders(_) => "Leaderboard".into(),
        Screen::History(_) => "History".into(),
        Screen::FinishedGame(past) => {
            labels::settings(&past.summary.game, past.summary.clock, past.summary.rated)
        }
        Screen::Room(state) => {
            let room = &state.room;
            let settings =
                labels::settings(&room.game, room.clock.map(|clock| clock.control), room.rated);
            let private = state.is_solo() && app.server.is_none();
            if private { settings } else { format!("{settings} · room {}", room.code) }
        }
        Screen::Replay(replay) if !replay.listing => {
            replay.record().map(|record| labels::game(record.game.spec())).unwrap_or_default()
        }
        _ => String::new(),
    };
    let place = match (&app.screen, &app.server) {
        (Screen::Replay(replay), _) if replay.listing => format!("{} games", replay.games.len()),
        (Screen::Replay(replay), _) => {
            format!("game {} of {} · {}", replay.index + 1, replay.games.len(), replay.title)
        }
        (_, Some(address)) => labels::server(&address.to_string()).into(),
        (_, None) if app.hosting => "open to the network".into(),
        (_, None) => "offline".into(),
    };
    if let Some(count @ 1..) = app.room_state().map(RoomState::watchers) {
        let note = format!("  {count} watching");
        let width = area.width.saturating_sub(note.width() as u16);
        let rest = take_left(&mut area, width);
        canvas.put(area, Line::styled(note, WARM));
        area = rest;
    }
    let left = Line::from(vec![Span::styled("Gridhall  ", ACCENT.bold()), Span::raw(title)]);
    let width = left.width() as u16;
    canvas.put(take_left(&mut area, width + 2), left);
    if area.width > 8 {
        canvas.put(area, Line::styled(clip(&place, area.width), MUTED).right_aligned());
    }
}

fn challenge_banner(canvas: &mut Canvas, area: Rect, challenge: &Challenged) {
    let key = format!("Press ! to answer{}", first_of(canvas.app.challenges.len()));
    let settings = labels::settings(&challenge.game, challenge.clock, challenge.rated);
    let text = format!("{} challenges you: {settings}", labels::player(&challenge.from));
    banner(canvas, area, &text, &key, canvas.app.theme.chosen(), Command::OpenChallenge);
}

fn absence_banner(canvas: &mut Canvas, area: Rect, Absence { about, state, .. }: &Absence) {
    let (text, verb) = match *state {
        AbsenceState::Counting { claim_at } => {
            let when = match claim_at.saturating_duration_since(canvas.app.now) {
                left if left.is_zero() => "now".into(),
                left => format!("within {}", labels::wait(left)),
            };
            (format!("Return {when} or you may lose: {about}"), "returns")
        }
        AbsenceState::Ended { outcome, .. } => {
            (format!("{outcome} while you were away: {about}"), "opens it")
        }
    };
    let key = match area.width {
        ..60 => "Ctrl-R".into(),
        _ => format!("Ctrl-R {verb}{}", first_of(canvas.app.absences.len())),
    };
    banner(canvas, area, &text, &key, canvas.app.theme.alarm(), Command::Return);
}

fn first_of(all: usize) -> String {
    if all > 1 { format!(" (1 of {all})") } else { String::new() }
}

fn banner(canvas: &mut Canvas, area: Rect, text: &str, key: &str, style: Style, click: Command) {
    let (text, key) = (format!(" {text}"), format!(" {key} "));
    canvas.buffer.set_style(area, style);
    canvas.put(area, Line::raw(clip(&text, area.width.saturating_sub(key.width() as u16))));
    canvas.put(area, Line::raw(key).right_aligned());
    canvas.targets.push((area, ClickTarget::Command(click)));
}
