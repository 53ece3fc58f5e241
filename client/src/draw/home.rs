//! The home screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, take, take_left};
use super::my_games::{self, CARD_WIDTH};
use super::{list, pixel_art};
use crate::app::{App, ClickTarget};
use crate::games::families;
use crate::labels;
use crate::language::t;
use crate::theme::{ACCENT, MUTED, PLAIN};

const MENU_WIDTH: u16 = 23;

pub(super) fn shows_games(app: &App, width: u16) -> bool {
    app.has_games() && width >= MENU_WIDTH + 2 * CARD_WIDTH
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let app = canvas.app;
    if shows_games(app, area.width) {
        return with_games(canvas, area);
    }
    let (logo, items) = (pixel_art::letters("GRIDHALL", app.theme), app.item_count() as u16);
    let tall = logo.len() as u16 + 3 + items;
    let (roomy, gap) = (area.height + 2 >= tall && area.width >= 48, u16::from(area.height > tall));
    let mut area = centred(area, 62, if roomy { tall + 2 * gap } else { items + 2 });
    if roomy {
        for line in logo {
            canvas.put(take(&mut area, 1), Line::styled(line, ACCENT).centered());
        }
        let games = families().into_iter().map(labels::family).collect::<Vec<_>>().join(" · ");
        let rows = u16::from(area.height > items + 2) + gap;
        canvas.put(take(&mut area, rows), Line::styled(games, MUTED).centered());
    }
    let rows = 1 + u16::from(area.height > items + 1);
    let line = take(&mut area, rows);
    if let Some(me) = &app.me {
        let mut player = Line::styled(t!("Playing as").to_owned() + " ", PLAIN);
        player.extend(canvas.player(me, 48));
        canvas.put(line, player.centered());
    }
    list::whole(canvas, area);
}

/// The menu's labels on the left, and My games on the right.
fn with_games(canvas: &mut Canvas, area: Rect) {
    let app = canvas.app;
    let columns = ((area.width - MENU_WIDTH) / CARD_WIDTH).min(5);
    let mut area = centred(area, MENU_WIDTH + columns * CARD_WIDTH, 34);
    let mut menu = take_left(&mut area, MENU_WIDTH);
    (menu.x, menu.width, area.width) = (menu.x + 1, menu.width - 2, area.width - 1);
    if let Some(me) = &app.me {
        canvas.put(take(&mut menu, 1), Line::styled(t!("Playing as"), MUTED));
        canvas.put(take(&mut menu, 2), canvas.player(me, menu.width));
    }
    let (rows, items) =
        (list::visible_rows(canvas, menu, 0..app.item_count()), app.items(0..usize::MAX));
    for row in rows {
        let line = list::row(canvas, &mut menu, ClickTarget::Row(row), row == app.row);
        canvas.put(line, Line::raw(items[row].label.as_str()));
    }
    my_games::cards(canvas, area);
}
