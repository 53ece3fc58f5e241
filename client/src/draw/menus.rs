//! The home screen, lists and forms.

use std::ops::Range;

use gridhall_games::Seat;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::banner;
use super::canvas::{Canvas, centred, take, take_left};
use crate::board::{Hints, Scene};
use crate::games::{families, ui};
use crate::look::{ACCENT, BOLD, MUTED, PLAIN};
use crate::prose::clip;
use crate::state::{Command, Form, Item, Purpose, Row, Target, seat};
use crate::words;

/// Those of `rows` that fit in `area`, around the chosen one.
pub(super) fn in_sight(canvas: &Canvas, area: Rect, rows: Range<usize>) -> Range<usize> {
    let room = usize::from(area.height);
    let chosen = Some(canvas.app.row).filter(|row| rows.contains(row)).unwrap_or(0);
    let first = chosen.saturating_sub(room / 2).min(rows.end.saturating_sub(room)).max(rows.start);
    first..rows.end.min(first + room)
}

/// Cuts a row off `area` and marks it if it is the chosen one. Gives what is left of the row.
pub(super) fn row(canvas: &mut Canvas, area: &mut Rect, target: Target, chosen: bool) -> Rect {
    let mut line = take(area, 1);
    canvas.targets.push((line, target));
    canvas.buffer.set_style(line, if chosen { canvas.app.look.chosen() } else { PLAIN });
    canvas.put(take_left(&mut line, 2), Line::raw(if chosen { "▸" } else { "" }));
    line
}

/// Items in columns. `target` is what a click on each is, and `chosen` an index into them.
pub(super) fn columns(
    canvas: &mut Canvas,
    mut area: Rect,
    items: &[Item],
    chosen: Option<usize>,
    target: impl Fn(usize) -> Target,
) {
    let widest =
        |of: fn(&Item) -> &String| items.iter().map(|it| of(it).width() as u16).max().unwrap_or(0);
    let notes = Some(widest(|item| &item.note) + 2)
        .filter(|&width| width > 2 && 2 * width < area.width + 8);
    let rest = area.width - notes.unwrap_or(0).min(area.width);
    let most = if widest(|item| &item.about) == 0 { rest.saturating_sub(2) } else { rest * 3 / 5 };
    let labels = widest(|item| &item.label).min(most);
    for (index, Item { label, about, note, .. }) in items.iter().enumerate() {
        let chosen = chosen == Some(index);
        let mut line = row(canvas, &mut area, target(index), chosen);
        if notes.is_some() {
            canvas.put(line, Line::raw(format!("{note} ")).right_aligned());
        }
        line.width = line.width.saturating_sub(notes.unwrap_or(0));
        canvas.put(take_left(&mut line, labels + 3), Line::raw(clip(label, labels)));
        let style = if chosen { PLAIN.not_bold() } else { MUTED };
        canvas.put(line, Line::styled(clip(about, line.width), style));
    }
}

/// Some of the screen's items.
pub(super) fn part(canvas: &mut Canvas, area: Rect, rows: Range<usize>) {
    let (app, rows) = (canvas.app, in_sight(canvas, area, rows));
    let (first, chosen) = (rows.start, app.row.checked_sub(rows.start));
    columns(canvas, area, &app.items(rows), chosen, |index| Target::Row(first + index));
}

pub(super) fn list(canvas: &mut Canvas, area: Rect) {
    part(canvas, area, 0..canvas.app.item_count());
}

/// A title, between arrows if there are others to turn to.
pub(super) fn chooser(canvas: &mut Canvas, area: Rect, title: &str, turns: bool) {
    let mut line = centred(Rect { height: area.height.min(1), ..area }, 44, 1);
    canvas.put(line, Line::styled(title, BOLD).centered());
    if turns {
        canvas.put(line, Line::from(Span::styled(" ›", ACCENT.bold())).right_aligned());
        canvas.put(line, Span::styled("‹ ", ACCENT.bold()));
        canvas.targets.push((line, Target::Command(Command::Go(1, 0))));
        canvas.targets.push((take_left(&mut line, 5), Target::Command(Command::Go(-1, 0))));
    }
}

pub(super) fn home(canvas: &mut Canvas, area: Rect) {
    let app = canvas.app;
    let (logo, items) = (banner::letters("GRIDHALL", app.look), app.item_count() as u16);
    let tall = logo.len() as u16 + 3 + items;
    let (roomy, gap) = (area.height >= tall && area.width >= 48, u16::from(area.height > tall));
    let mut area = centred(area, 62, if roomy { tall + 2 * gap } else { items + 2 });
    if roomy {
        for line in logo {
            canvas.put(take(&mut area, 1), Line::styled(line, ACCENT).centered());
        }
        let games = families().into_iter().map(words::family).collect::<Vec<_>>().join(" · ");
        canvas.put(take(&mut area, 1 + gap), Line::styled(games, MUTED).centered());
    }
    let line = take(&mut area, 2);
    if let Some(me) = &app.me {
        let mut player = Line::styled("Playing as ", PLAIN);
        player.extend(canvas.player(me, 48));
        canvas.put(line, player.centered());
    }
    list(canvas, area);
}

pub(super) fn titled(canvas: &mut Canvas, area: Rect, title: &str) {
    let items = canvas.app.items(0..usize::from(area.height));
    let width =
        |of: fn(&Item) -> &String| items.iter().map(|item| of(item).width()).max().unwrap_or(0);
    let width = (width(|item| &item.label) + width(|item| &item.about) + 7).clamp(40, 110);
    let mut area = centred(area.inner(Margin::new(1, 0)), width as u16, items.len() as u16 + 2);
    canvas.put(take(&mut area, 2), Line::styled(clip(title, area.width), BOLD).centered());
    list(canvas, area);
}

pub(super) fn form(canvas: &mut Canvas, area: Rect, form: &Form) {
    const WIDTH: u16 = 34;
    let (app, rows) = (canvas.app, form.rows());
    let previews = form.purpose != Purpose::Settings && area.width >= 72;
    let mut area = centred(area.inner(Margin::new(1, 0)), if previews { 104 } else { WIDTH }, 33);
    let gap = u16::from(area.height >= 2 * rows.len() as u16 + 7);
    let height = (1 + gap) * rows.len() as u16 + 6 - gap;
    let mut column = centred(take_left(&mut area, WIDTH), WIDTH, height);
    let first = (app.row + 2).saturating_sub(column.height.into());
    for (index, row) in rows.iter().enumerate().skip(first) {
        form_row(canvas, Rect { height: 1, ..take(&mut column, 1 + gap) }, index, row, form);
    }
    take(&mut column, 1 - gap);
    let label = match form.purpose {
        Purpose::Settings => "Done",
        Purpose::Quick => "Find an opponent",
        Purpose::Challenge => "Send the challenge",
        Purpose::Invite | Purpose::Room => "Open the room",
        Purpose::Bot | Purpose::HotSeat => "Start",
    };
    let button = take(&mut column, 1);
    let style = if app.row == rows.len() { app.look.chosen() } else { ACCENT.bold() };
    canvas.put(button, Line::styled(format!("[ {label} ]"), style).centered());
    canvas.targets.push((button, Target::Row(rows.len())));
    take(&mut column, 1);
    let about = rows.get(app.row).map_or("", |row| &row.about);
    canvas.paragraph(column.inner(Margin::new(1, 0)), about, MUTED);
    if previews {
        let game = form.game();
        let scene =
            Scene::new(&game, form.seat.map_or(Seat::First, seat), app.look, Hints::default());
        let picture = ui(&game).paint(&scene, area.as_size());
        picture.show(centred(area, picture.size().width, picture.size().height), canvas.buffer);
    }
}

fn form_row(canvas: &mut Canvas, mut line: Rect, index: usize, row: &Row, form: &Form) {
    let chosen = index == canvas.app.row;
    let (style, arrows) = if chosen { (canvas.app.look.chosen(), PLAIN) } else { (PLAIN, MUTED) };
    line.width = line.width.saturating_sub(1);
    canvas.buffer.set_style(line, style);
    let turns = row.turns.is_some();
    canvas.targets.push((line, if turns { Target::Turn(index, 1) } else { Target::Row(index) }));
    let label = format!("{} {}", if chosen { '▸' } else { ' ' }, row.label);
    canvas.put(take_left(&mut line, 11), Line::styled(label, arrows));
    let value = match row.label {
        "Avatar" => Line::from_iter(canvas.badge(&form.avatar, &row.value, line.width)),
        _ => Line::raw(clip(&row.value, line.width.saturating_sub(5))),
    };
    canvas.put(line, value.centered());
    if turns {
        canvas.put(line, Line::from(Span::styled("› ", arrows)).right_aligned());
        canvas.put(line, Span::styled(" ‹", arrows));
        canvas.targets.push((take_left(&mut line, 5), Target::Turn(index, -1)));
    }
}
