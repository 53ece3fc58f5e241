//! The line above every screen, and the banners that take its place so as to cover nothing.

use std::time::Instant;

use gridhall_protocol::Challenged;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board_layout::PANEL_FROM;
use super::canvas::{Canvas, take, take_left};
use super::footer::INSET;
use crate::app::{App, ClickTarget, Command};
use crate::labels;
use crate::language::t;
use crate::screen::{Alert, AlertKind, RoomState, Screen};
use crate::text::clip;
use crate::theme::{ACCENT, BOLD, GOOD, MUTED, WARM};

/// One line, or two for both banners.
pub(super) fn height(app: &App) -> u16 {
    1 + u16::from(!app.alerts.is_empty() && app.new_challenges().next().is_some())
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let (app, is_narrow, mut area) = (canvas.app, area.width < PANEL_FROM, area.inner(INSET));
    if let Some(clocks) = app.room_state().filter(|_| is_narrow).and_then(|it| clocks(it, app.now))
    {
        note(canvas, &mut area, clocks, BOLD);
    }
    if let Some(alert) = app.alerts.first() {
        alert_banner(canvas, take(&mut area, 1), alert);
    }
    match app.new_challenges().next() {
        Some(challenge) => challenge_banner(canvas, area, challenge),
        None => title(canvas, area),
    }
}

fn title(canvas: &mut Canvas, mut area: Rect) {
    let app = canvas.app;
    let title = match &app.screen {
        Screen::Form(form) => form.title(),
        Screen::Lobby(_) => t!("Lobby").into(),
        Screen::MyGames => t!("My games").into(),
        Screen::Search(_) => t!("Quick match").into(),
        Screen::Challenging(_) => t!([noun] "Challenge").into(),
        Screen::Account | Screen::Blocked | Screen::OwnBots(_) => t!("Account").into(),
        Screen::Player(_) => t!("Profile").into(),
        Screen::Leaders(_) => t!("Leaderboard").into(),
        Screen::History(_) => t!("History").into(),
        Screen::Tournaments(_) => t!("Tournaments").into(),
        Screen::Tournament(_) => t!("Tournament").into(),
        Screen::Training(page) => page.title().into(),
        Screen::Analysis(board) => {
            let name = board.study.as_ref().map_or(t!("Analysis"), |state| &state.study.name);
            format!(
                "{} · {}",
                clip(name, area.width / 3),
                labels::game(board.tree.record.game.spec())
            )
        }
        Screen::Editor(editor) => {
            t!("Set up · {game}", game = labels::game(editor.view.game.spec()))
        }
        Screen::Puzzle(state) if state.puzzle.is_some() => labels::game(state.view.game.spec()),
        Screen::Puzzle(_) => t!("Training").into(),
        Screen::FinishedGame(past) => {
            labels::settings(&past.summary.game, past.summary.clock, past.summary.rated)
        }
        Screen::Room(state) => {
            let room = &state.room;
            let settings =
                labels::settings(&room.game, room.clock.map(|clock| clock.control), room.rated);
            let private = state.is_solo() && app.server.is_none();
            match &room.tournament {
                Some(game) => {
                    format!(
                        "{}{} · {settings}",
                        clip(&game.name, area.width / 3),
                        labels::tournament::round_of(game)
                    )
                }
                None if private => settings,
                None => t!("{settings} · room {code}", settings, code = room.code),
            }
        }
        Screen::Replay(replay) if !replay.listing => {
            replay.record().map(|record| labels::game(record.game.spec())).unwrap_or_default()
        }
        Screen::Home => app.site.name.clone().unwrap_or_default(),
        _ => String::new(),
    };
    let place = match (&app.screen, &app.server) {
        (Screen::Replay(replay), _) if replay.listing => labels::games(replay.games.len()),
        (Screen::Replay(replay), _) => {
            t!(
                "game {number} of {count} · {title}",
                number = replay.index + 1,
                count = replay.games.len(),
                title = &replay.title
            )
        }
        (_, Some(address)) => labels::server(&address.to_string()).into(),
        (_, None) if app.hosting => t!("open to the network").into(),
        (_, None) => t!("offline").into(),
    };
    if let Some(count @ 1..) = app.room_state().map(RoomState::watchers) {
        note(canvas, &mut area, t!("{count} watching", count), WARM);
    }
    if let Some(count @ 1..) = app.room_state().map(|_| app.next_games().count()) {
        let place = note(canvas, &mut area, t!("Ctrl-N: {count} more", count), GOOD.bold());
        canvas.targets.push((place, ClickTarget::Command(Command::NextGame)));
    }
    let left = Line::from(vec![Span::styled("Gridhall  ", ACCENT.bold()), Span::raw(title)]);
    let width = left.width() as u16;
    canvas.put(take_left(&mut area, width + 2), left);
    if area.width > 8 {
        canvas.put(area, Line::styled(clip(&place, area.width), MUTED).right_aligned());
    }
}

/// Cuts the place for `text` off the right of `area`, and gives it.
fn note(canvas: &mut Canvas, area: &mut Rect, text: String, style: Style) -> Rect {
    let mut place = *area;
    *area = take_left(&mut place, area.width.saturating_sub(2 + text.width() as u16));
    canvas.put(place, Line::styled(text, style).right_aligned());
    place
}

/// For a window with no room for the players' cards. The side at the bottom is last.
fn clocks(state: &RoomState, now: Instant) -> Option<String> {
    let clock = |seat| {
        let whose = if state.seat() == Some(seat) && !state.room.hotseat { t!("you ") } else { "" };
        Some(format!("{whose}{}", labels::time(state.time_left(seat, now)?)))
    };
    Some(format!("{} · {}", clock(!state.view.bottom)?, clock(state.view.bottom)?))
}

fn challenge_banner(canvas: &mut Canvas, area: Rect, challenge: &Challenged) {
    let key = t!("Press ! to answer").to_owned() + &first_of(canvas.app.new_challenges().count());
    let settings = labels::settings(&challenge.game, challenge.clock, challenge.rated);
    let text =
        t!("{name} challenges you: {settings}", name = labels::player(&challenge.from), settings);
    banner(canvas, area, &text, &key, canvas.app.theme.chosen(), Command::OpenChallenge);
}

fn alert_banner(canvas: &mut Canvas, area: Rect, Alert { about, kind, .. }: &Alert) {
    let theme = canvas.app.theme;
    let (text, verb, style) = match kind {
        AlertKind::Countdown { claim_at } => {
            let text = match claim_at.saturating_duration_since(canvas.app.now) {
                left if left.is_zero() => t!("Return now or you may lose: {about}", about),
                left => t!(
                    "Return within {time} or you may lose: {about}",
                    time = labels::wait(left),
                    about
                ),
            };
            (text, t!("returns"), theme.alarm())
        }
        AlertKind::News { text, .. } => {
            (format!("{text}: {about}"), t!("opens it"), theme.chosen())
        }
    };
    let key = match area.width {
        ..60 => "Ctrl-R".into(),
        _ => format!("Ctrl-R {verb}{}", first_of(canvas.app.alerts.len())),
    };
    banner(canvas, area, &text, &key, style, Command::Return);
}

fn first_of(all: usize) -> String {
    if all > 1 { t!(" (1 of {all})", all) } else { String::new() }
}

fn banner(canvas: &mut Canvas, area: Rect, text: &str, key: &str, style: Style, click: Command) {
    let (text, key) = (format!(" {text}"), format!(" {key} "));
    canvas.buffer.set_style(area, style);
    canvas.put(area, Line::raw(clip(&text, area.width.saturating_sub(key.width() as u16))));
    canvas.put(area, Line::raw(key).right_aligned());
    canvas.targets.push((area, ClickTarget::Command(click)));
}
