//! The home screen, lists, forms and the lobby.

use gridhall_games::Seat;
use gridhall_protocol::{ChatLine, Lobby};
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, clip, take, take_left};
use super::{banner, panel};
use crate::board::{self, Hints, Scene};
use crate::look::{ACCENT, BOLD, MUTED, PLAIN};
use crate::state::{Form, Item, Purpose, Row, Target, seat};

/// The items that fit, around the chosen one.
fn list(canvas: &mut Canvas, mut area: Rect) {
    let (app, room) = (canvas.app, usize::from(area.height));
    let first = app.row.saturating_sub(room / 2).min(app.item_count().saturating_sub(room));
    let items = app.items(first..first + room);
    let widest = items.iter().map(|item| item.label.width() as u16).max().unwrap_or(0);
    let labels = widest.min(area.width * 3 / 5);
    for (row, Item { label, about, .. }) in (first..).zip(items) {
        let (mut line, chosen) = (take(&mut area, 1), row == app.row);
        let (pointer, style) = if chosen { ("▸ ", app.look.chosen()) } else { ("  ", PLAIN) };
        canvas.targets.push((line, Target::Row(row)));
        canvas.buffer.set_style(line, style);
        canvas.put(
            take_left(&mut line, labels + 5),
            Line::raw(format!("{pointer}{}", clip(&label, labels))),
        );
        let style = if chosen { PLAIN.not_bold() } else { MUTED };
        canvas.put(line, Line::styled(clip(&about, line.width), style));
    }
}

pub(super) fn home(canvas: &mut Canvas, area: Rect) {
    let app = canvas.app;
    let (logo, items) = (banner::letters("GRIDHALL", app.look), app.item_count() as u16);
    let tall = logo.len() as u16 + 5 + items;
    let roomy = area.height >= tall && area.width >= 48;
    let mut area = centred(area, 62, if roomy { tall } else { items + 2 });
    if roomy {
        for line in logo {
            canvas.put(take(&mut area, 1), Line::styled(line, ACCENT).centered());
        }
        let games = "Caro · Draughts · Paper soccer · Halma";
        canvas.put(take(&mut area, 2), Line::styled(games, MUTED).centered());
    }
    let mut player = Line::styled("Playing as ", PLAIN);
    player.extend(canvas.badge(&app.saved.avatar, &app.saved.name, 48));
    canvas.put(take(&mut area, 2), player.centered());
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
        let picture = board::paint(&scene, area.as_size());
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

pub(super) fn lobby(canvas: &mut Canvas, area: Rect, lobby: &Lobby, chat: &[ChatLine]) {
    let mut area = centred(area.inner(Margin::new(1, 0)), 120, 44);
    take(&mut area, 1);
    let half = area.height / 2;
    let mut games = take(&mut area, half);
    take(&mut area, 1);
    canvas.heading(take(&mut games, 1), "Seeks, open rooms and games", "");
    if canvas.app.item_count() == 0 {
        let text = "Nothing yet. Start a quick match or create a public room, and it shows here.";
        canvas.paragraph(games, text, MUTED);
    }
    list(canvas, games);
    let width = area.width.saturating_sub(26);
    panel::chat(canvas, take_left(&mut area, width), chat);
    take_left(&mut area, 2);
    canvas.heading(take(&mut area, 1), "Online", &lobby.online.to_string());
    for player in &lobby.players {
        canvas.put(take(&mut area, 1), canvas.player(player, area.width));
    }
}
