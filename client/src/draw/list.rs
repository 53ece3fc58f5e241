//! Lists to choose from.

use std::ops::Range;

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, take, take_left};
use crate::app::{ClickTarget, Command};
use crate::screen::Item;
use crate::text::clip;
use crate::theme::{ACCENT, BOLD, MUTED, PLAIN};

/// Those of `rows` that fit in `area`, around the chosen one.
pub(super) fn visible_rows(canvas: &Canvas, area: Rect, rows: Range<usize>) -> Range<usize> {
    let space = usize::from(area.height);
    let chosen = Some(canvas.app.row).filter(|row| rows.contains(row)).unwrap_or(0);
    let first =
        chosen.saturating_sub(space / 2).min(rows.end.saturating_sub(space)).max(rows.start);
    first..rows.end.min(first + space)
}

/// Cuts a row off `area` and marks it if it is the chosen one. Gives what is left of the row.
pub(super) fn row(canvas: &mut Canvas, area: &mut Rect, target: ClickTarget, chosen: bool) -> Rect {
    let mut line = take(area, 1);
    canvas.targets.push((line, target));
    canvas.buffer.set_style(line, if chosen { canvas.app.theme.chosen() } else { PLAIN });
    canvas.put(take_left(&mut line, 2), Line::raw(if chosen { "▸" } else { "" }));
    line
}

/// Items in columns. `target` is what a click on each is, and `chosen` an index into them.
pub(super) fn columns(
    canvas: &mut Canvas,
    mut area: Rect,
    items: &[Item],
    chosen: Option<usize>,
    target: impl Fn(usize) -> ClickTarget,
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
    let (app, rows) = (canvas.app, visible_rows(canvas, area, rows));
    let (first, chosen) = (rows.start, app.row.checked_sub(rows.start));
    columns(canvas, area, &app.items(rows), chosen, |index| ClickTarget::Row(first + index));
}

pub(super) fn whole(canvas: &mut Canvas, area: Rect) {
    part(canvas, area, 0..canvas.app.item_count());
}

/// A title, between arrows if there are others to turn to.
pub(super) fn chooser(canvas: &mut Canvas, area: Rect, title: &str, turns: bool) {
    let mut line = centred(Rect { height: area.height.min(1), ..area }, 44, 1);
    canvas.put(line, Line::styled(title, BOLD).centered());
    if turns {
        canvas.put(line, Line::from(Span::styled(" ›", ACCENT.bold())).right_aligned());
        canvas.put(line, Span::styled("‹ ", ACCENT.bold()));
        canvas.targets.push((line, ClickTarget::Command(Command::Arrow(1, 0))));
        canvas.targets.push((take_left(&mut line, 5), ClickTarget::Command(Command::Arrow(-1, 0))));
    }
}

pub(super) fn titled(canvas: &mut Canvas, area: Rect, title: &str) {
    let items = canvas.app.items(0..usize::from(area.height));
    let width =
        |of: fn(&Item) -> &String| items.iter().map(|item| of(item).width()).max().unwrap_or(0);
    let width = (width(|item| &item.label) + width(|item| &item.about) + 7).clamp(40, 110);
    let mut area = centred(area.inner(Margin::new(1, 0)), width as u16, items.len() as u16 + 2);
    canvas.put(take(&mut area, 2), Line::styled(clip(title, area.width), BOLD).centered());
    whole(canvas, area);
}
