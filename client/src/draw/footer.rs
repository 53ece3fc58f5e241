//! The lines below every screen.

use gridhall_games::Cell;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Clear;
use tui_input::Input;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take_left};
use super::{home, status, tournament, training};
use crate::app::{App, Binding, ClickTarget, NoticeLevel};
use crate::language::{t, translated};
use crate::screen::{Card, Notation, Overlay, PromptKind, Screen};
use crate::text::{sentence, wrap};
use crate::theme::{ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, WARM};

pub(super) const INSET: Margin = Margin::new(1, 0);

/// The rows to keep for the status line. It may grow over the board's last row, which has labels,
/// and a notice further still, since that is soon gone.
pub(super) fn status_height(app: &App, width: u16) -> u16 {
    let (text, _) = screen_status(app, &app.cells, width);
    (wrap(&text, width.saturating_sub(2), 0).len() as u16).saturating_sub(1).clamp(1, 3)
}

fn screen_status(app: &App, cells: &[(i32, i32, Cell)], width: u16) -> (String, Style) {
    match (&app.screen, app.view().map(|view| Notation::of(view, cells, app.theme))) {
        (Screen::Room(state), Some(notation)) => status::of_room(state, notation, app.now),
        (Screen::Replay(replay), Some(notation)) if replay.annotated.is_none() => {
            status::of_replay(replay, notation)
        }
        (Screen::FinishedGame(past), Some(notation)) => status::of_finished_game(past, notation),
        (_, Some(notation)) => training::status(app, notation, width),
        // The menu has no room for it beside My games.
        (Screen::Home, _) if home::shows_games(app, width) => {
            let chosen = app.items(app.row..app.row + 1).pop().filter(|it| !it.about.is_empty());
            (chosen.map(|it| format!("{}: {}", it.label, it.about)).unwrap_or_default(), MUTED)
        }
        (Screen::MyGames, _) => {
            (app.cards().get(app.row).map(Card::about).unwrap_or_default(), PLAIN)
        }
        (Screen::Tournaments(list), _) => {
            let index = (app.row + list.all().len()).checked_sub(app.item_count());
            (index.and_then(|index| list.about(index)).unwrap_or_default(), PLAIN)
        }
        (Screen::Tournament(page), _) => tournament::status(app, page),
        _ => (String::new(), PLAIN),
    }
}

/// One line as a rule. A long message grows upwards.
pub(super) fn status(canvas: &mut Canvas, area: Rect) {
    let (app, area) = (canvas.app, area.inner(INSET));
    let problem = typing(app).and_then(|(.., problem)| Some((problem?, BAD)));
    let notice = app.notice.as_ref().map(|notice| {
        (notice.text.as_str(), if notice.level == NoticeLevel::Problem { BAD } else { GOOD })
    });
    let (text, style) = match (problem.or(notice), &app.offline, &app.busy) {
        (Some((text, style)), ..) => (sentence(text), style.bold()),
        (_, Some(cause), ..) => {
            (t!("Reconnecting… ({cause})", cause = translated(cause)), WARM.bold())
        }
        (_, _, Some(busy)) => (busy.clone(), MUTED),
        _ => screen_status(app, &canvas.cells, canvas.buffer.area.width),
    };
    let lines = wrap(&text, area.width, 0).into_iter().filter(|line| !line.is_empty());
    for (y, line) in (0..area.bottom()).rev().zip(lines.rev()) {
        let area = Rect { height: 1, ..area };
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
        PromptKind::Move => t!("Move › "),
        PromptKind::Chat => app.audience().prompt(),
        _ => return None,
    };
    Some((label, input, problem.as_deref()))
}
