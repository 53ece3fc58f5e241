//! The home screen.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::canvas::{Canvas, centred, take};
use super::{list, pixel_art};
use crate::games::families;
use crate::labels;
use crate::theme::{ACCENT, MUTED, PLAIN};

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let app = canvas.app;
    let (logo, items) = (pixel_art::letters("GRIDHALL", app.theme), app.item_count() as u16);
    let tall = logo.len() as u16 + 3 + items;
    let (roomy, gap) = (area.height >= tall && area.width >= 48, u16::from(area.height > tall));
    let mut area = centred(area, 62, if roomy { tall + 2 * gap } else { items + 2 });
    if roomy {
        for line in logo {
            canvas.put(take(&mut area, 1), Line::styled(line, ACCENT).centered());
        }
        let games = families().into_iter().map(labels::family).collect::<Vec<_>>().join(" · ");
        canvas.put(take(&mut area, 1 + gap), Line::styled(games, MUTED).centered());
    }
    let line = take(&mut area, 2);
    if let Some(me) = &app.me {
        let mut player = Line::styled("Playing as ", PLAIN);
        player.extend(canvas.player(me, 48));
        canvas.put(line, player.centered());
    }
    list::whole(canvas, area);
}
