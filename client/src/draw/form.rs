//! A form, with the board that it would begin on.

use gridhall_games::Seat;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, take, take_left};
use crate::app::ClickTarget;
use crate::board::{Highlights, Scene};
use crate::games::ui;
use crate::language::t;
use crate::screen::{Form, FormKind, Row};
use crate::text::clip;
use crate::theme::{ACCENT, MUTED, PLAIN};

const VALUE_WIDTH: u16 = 23;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, form: &Form) {
    let (app, rows) = (canvas.app, form.rows());
    let labels = rows.iter().map(|row| row.label.width() as u16 + 3).fold(11, u16::max);
    let width = labels + VALUE_WIDTH;
    let previews = form.kind != FormKind::Settings && area.width >= 72;
    let mut area = centred(area.inner(Margin::new(1, 0)), if previews { 104 } else { width }, 33);
    let gap = u16::from(area.height >= 2 * rows.len() as u16 + 7);
    let height = (1 + gap) * rows.len() as u16 + 6 - gap;
    let mut column = centred(take_left(&mut area, width), width, height);
    let first = (app.row + 2).saturating_sub(column.height.into());
    for (index, row) in rows.iter().enumerate().skip(first) {
        form_row(
            canvas,
            Rect { height: 1, ..take(&mut column, 1 + gap) },
            (index, row),
            form,
            labels,
        );
    }
    let is_whole = column.height >= 6 - gap;
    take(&mut column, u16::from(gap == 0 && is_whole));
    let label = match form.kind {
        FormKind::Settings => t!("Done"),
        FormKind::Quick => t!("Find an opponent"),
        FormKind::Challenge => t!("Send the challenge"),
        FormKind::Tournament => t!("Create it"),
        FormKind::Invite | FormKind::Room => t!("Open the room"),
        FormKind::Bot | FormKind::HotSeat | FormKind::Puzzles => t!([verb] "Start"),
        FormKind::Analysis | FormKind::Editor => t!("Open the board"),
    };
    let button = take(&mut column, 1);
    let style = if app.row == rows.len() { app.theme.chosen() } else { ACCENT.bold() };
    canvas.put(button, Line::styled(format!("[ {label} ]"), style).centered());
    canvas.targets.push((button, ClickTarget::Row(rows.len())));
    take(&mut column, 1);
    let about = rows.get(app.row).map_or("", |row| &row.about);
    canvas.paragraph(column.inner(Margin::new(1, 0)), about, MUTED);
    if previews {
        let game = form.game();
        let scene = Scene::new(
            &game,
            form.seat.map_or(Seat::First, Seat::from),
            app.theme,
            Highlights::default(),
        );
        let picture = ui(&game).paint(&scene, area.as_size());
        picture.show(centred(area, picture.size().width, picture.size().height), canvas.buffer);
    }
}

fn form_row(
    canvas: &mut Canvas,
    mut line: Rect,
    (index, row): (usize, &Row),
    form: &Form,
    labels: u16,
) {
    let chosen = index == canvas.app.row;
    let (style, arrows) = if chosen { (canvas.app.theme.chosen(), PLAIN) } else { (PLAIN, MUTED) };
    line.width = line.width.saturating_sub(1);
    canvas.buffer.set_style(line, style);
    let adjacent = row.adjacent.is_some();
    canvas.targets.push((
        line,
        if adjacent { ClickTarget::Cycle(index, 1) } else { ClickTarget::Row(index) },
    ));
    let label = format!("{} {}", if chosen { '▸' } else { ' ' }, row.label);
    canvas.put(take_left(&mut line, labels), Line::styled(label, arrows));
    let value = match row.label == t!("Avatar") {
        true => Line::from_iter(canvas.badge(&form.avatar, &row.value, line.width)),
        false => Line::raw(clip(&row.value, line.width.saturating_sub(5))),
    };
    canvas.put(line, value.centered());
    if adjacent {
        canvas.put(line, Line::from(Span::styled("› ", arrows)).right_aligned());
        canvas.put(line, Span::styled(" ‹", arrows));
        canvas.targets.push((take_left(&mut line, 5), ClickTarget::Cycle(index, -1)));
    }
}
