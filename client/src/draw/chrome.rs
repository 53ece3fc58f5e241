//! The lines above and below every screen.

use gridhall_protocol::{Challenged, Status};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_left};
use super::status;
use crate::app::{App, Binding, Command, Target, Tone};
use crate::look::{ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, WARM};
use crate::prose::{clip, sentence, wrap};
use crate::screen::{Overlay, Question, Screen};
use crate::words;

const INSET: Margin = Margin::new(1, 0);

pub(super) fn header(canvas: &mut Canvas, area: Rect) {
    let (app, mut area) = (canvas.app, area.inner(INSET));
    if let Some(challenge) = app.challenges.first() {
        return challenge_banner(canvas, area, challenge);
    }
    let title = match &app.screen {
        Screen::Form(form) => form.title(),
        Screen::Lobby(_) => "Lobby".into(),
        Screen::Seeking { .. } | Screen::NobodyFound(_) => "Quick match".into(),
        Screen::Challenging(_) => "Challenge".into(),
        Screen::Account | Screen::Blocked => "Account".into(),
        Screen::Player(_) => "Profile".into(),
        Screen::Leaders(_) => "Leaderboard".into(),
        Screen::History(_) => "History".into(),
        Screen::Past(past) => {
            words::terms(&past.summary.game, past.summary.clock, past.summary.rated)
        }
        Screen::Room(table) => {
            let room = &table.room;
            let terms = words::terms(&room.game, room.clock.map(|clock| clock.control), room.rated);
            let private = table.is_solo() && app.server.is_none();
            if private { terms } else { format!("{terms} · room {}", room.code) }
        }
        Screen::Replay(replay) if !replay.listing => {
            replay.record().map(|record| words::game(record.game.spec())).unwrap_or_default()
        }
        _ => String::new(),
    };
    let place = match (&app.screen, &app.server) {
        (Screen::Replay(replay), _) if replay.listing => format!("{} games", replay.games.len()),
        (Screen::Replay(replay), _) => {
            format!("game {} of {} · {}", replay.index + 1, replay.games.len(), replay.title)
        }
        (_, Some(address)) => address.to_string().trim_end_matches("/ws").into(),
        (_, None) if app.hosting => "open to the network".into(),
        (_, None) => "offline".into(),
    };
    let left = Line::from(vec![Span::styled("Gridhall  ", ACCENT.bold()), Span::raw(title)]);
    let width = left.width() as u16;
    canvas.put(take_left(&mut area, width + 2), left);
    if area.width > 8 {
        canvas.put(area, Line::styled(clip(&place, area.width), MUTED).right_aligned());
    }
}

/// It takes the header's place, so that it shows on any screen and covers nothing.
fn challenge_banner(canvas: &mut Canvas, area: Rect, challenge: &Challenged) {
    let key = match canvas.app.challenges.len() {
        1 => " Press ! to answer ".into(),
        all => format!(" Press ! to answer (1 of {all}) "),
    };
    let terms = words::terms(&challenge.game, challenge.clock, challenge.rated);
    let text = format!(" {} challenges you: {terms}", words::player(&challenge.from));
    canvas.buffer.set_style(area, canvas.app.look.chosen());
    canvas.put(area, Line::raw(clip(&text, area.width.saturating_sub(key.width() as u16))));
    canvas.put(area, Line::raw(key).right_aligned());
    canvas.targets.push((area, Target::Command(Command::Consider)));
}

/// One line as a rule. A long message grows upwards, over the screen.
pub(super) fn status(canvas: &mut Canvas, area: Rect) {
    let (app, area) = (canvas.app, area.inner(INSET));
    let problem = typing(app).and_then(|(.., problem)| Some((problem?, BAD)));
    let notice = app.notice.as_ref().map(|notice| {
        (notice.text.as_str(), if notice.tone == Tone::Problem { BAD } else { GOOD })
    });
    let (text, style) = match (problem.or(notice), &app.offline, &app.busy, &app.screen) {
        (Some((text, style)), ..) => (sentence(text), style.bold()),
        (_, Some(cause), ..) => (format!("Reconnecting… ({cause})"), WARM.bold()),
        (_, _, Some(busy), _) => (busy.clone(), MUTED),
        (.., Screen::Room(table)) => status::of_table(table, app.now),
        (.., Screen::Replay(replay)) if !replay.listing => status::of_replay(replay),
        (.., Screen::Past(past)) => status::of_past(past),
        _ => (String::new(), PLAIN),
    };
    for (y, line) in (0..=area.y).rev().zip(wrap(&text, area.width, 0).into_iter().rev()) {
        canvas.put(Rect { y, ..area }, Clear);
        canvas.put(Rect { y, ..area }, Line::styled(line, style));
    }
}

/// As many commands as fit, and always the last: the help, or the way out.
pub(super) fn key_bar(canvas: &mut Canvas, area: Rect) {
    let mut area = area.inner(INSET);
    if let Some((label, input, _)) = typing(canvas.app) {
        let width = if area.width > 60 { area.width - 24 } else { area.width };
        let mut line = take_left(&mut area, width);
        canvas.put(take_left(&mut line, label.width() as u16), Line::styled(label, ACCENT.bold()));
        canvas.input(line, input);
        take_left(&mut area, 2);
    }
    let mut bindings = canvas.app.bindings();
    bindings.retain(|binding| !binding.label.is_empty());
    let width = |binding: &Binding| (binding.cap.width() + 1 + binding.label.width() + 2) as u16;
    while bindings.len() > 1 && bindings.iter().map(width).sum::<u16>() > area.width + 2 {
        bindings.remove(bindings.len().saturating_sub(3));
    }
    for binding in bindings {
        let place = take_left(&mut area, width(&binding));
        let label = Span::styled(format!(" {}", binding.label), MUTED);
        canvas.put(place, Line::from(vec![Span::styled(binding.cap, BOLD), label]));
        canvas.targets.extend(binding.command().map(|command| (place, Target::Command(command))));
    }
}

/// A move or a line of chat, typed on the last line with the board in sight: its label, its text
/// and what is wrong with it.
fn typing(app: &App) -> Option<(&str, &Input, Option<&str>)> {
    let Some(Overlay::Prompt { question, input, problem }) = &app.overlay else { return None };
    let aside =
        app.table().is_some_and(|it| it.seat().is_none() && it.room.status == Status::Playing);
    let label = match question {
        Question::Move => "Move › ",
        Question::Chat if aside => "To watchers › ",
        Question::Chat => "Say › ",
        _ => return None,
    };
    Some((label, input, problem.as_deref()))
}
