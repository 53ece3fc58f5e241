//! The lines below every screen.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_left};
use super::status;
use crate::app::{App, Binding, ClickTarget, NoticeLevel};
use crate::screen::{Overlay, PromptKind, Screen};
use crate::text::{sentence, wrap};
use crate::theme::{ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, WARM};

pub(super) const INSET: Margin = Margin::new(1, 0);

/// One line as a rule. A long message grows upwards, over the screen.
pub(super) fn status(canvas: &mut Canvas, area: Rect) {
    let (app, area) = (canvas.app, area.inner(INSET));
    let problem = typing(app).and_then(|(.., problem)| Some((problem?, BAD)));
    let notice = app.notice.as_ref().map(|notice| {
        (notice.text.as_str(), if notice.level == NoticeLevel::Problem { BAD } else { GOOD })
    });
    let (text, style) = match (problem.or(notice), &app.offline, &app.busy, &app.screen) {
        (Some((text, style)), ..) => (sentence(text), style.bold()),
        (_, Some(cause), ..) => (format!("Reconnecting… ({cause})"), WARM.bold()),
        (_, _, Some(busy), _) => (busy.clone(), MUTED),
        (.., Screen::Room(state)) => status::of_room(state, app.now),
        (.., Screen::Replay(replay)) if !replay.listing => status::of_replay(replay),
        (.., Screen::FinishedGame(past)) => status::of_finished_game(past),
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
    let width =
        |binding: &Binding| (binding.key_label.width() + 1 + binding.label.width() + 2) as u16;
    while bindings.len() > 1 && bindings.iter().map(width).sum::<u16>() > area.width + 2 {
        bindings.remove(bindings.len().saturating_sub(3));
    }
    for binding in bindings {
        let place = take_left(&mut area, width(&binding));
        let label = Span::styled(format!(" {}", binding.label), MUTED);
        canvas.put(place, Line::from(vec![Span::styled(binding.key_label, BOLD), label]));
        canvas
            .targets
            .extend(binding.command().map(|command| (place, ClickTarget::Command(command))));
    }
}

/// A move or a line of chat, typed on the last line with the board in sight: its label, its text
/// and what is wrong with it.
fn typing(app: &App) -> Option<(&str, &Input, Option<&str>)> {
    let Some(Overlay::Prompt { kind, input, problem }) = &app.overlay else { return None };
    let label = match kind {
        PromptKind::Move => "Move › ",
        PromptKind::Chat => app.audience().prompt(),
        _ => return None,
    };
    Some((label, input, problem.as_deref()))
}
