//! A quick match, with the other seeks of its game.

use std::time::Duration;

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::canvas::{Canvas, centred, take};
use super::{list, waiting};
use crate::labels;
use crate::language::t;
use crate::screen::{Search, SearchState};
use crate::theme::{BOLD, MUTED};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, search: &Search) {
    let (quick, has_others) = (&search.quick, !canvas.app.other_seeks(search).is_empty());
    let settings = labels::settings(&quick.game, quick.clock, quick.rated);
    let items = canvas.app.item_count().min(12) as u16;
    let rows = if items == 0 { 0 } else { items + u16::from(has_others) };
    let top = match search.state {
        SearchState::Looking(_) if area.height >= 7 + rows.min(3) => 7,
        _ => 3,
    };
    let mut area = centred(area.inner(Margin::new(1, 0)), 66, top + rows);
    let mut top = take(&mut area, top);
    let title = match &search.state {
        SearchState::Looking(time) => {
            waiting::countdown(canvas, top, t!("Looking for an opponent"), &settings, time.clone());
            None
        }
        SearchState::Posted { timeout_ms, .. } => {
            let wait = labels::wait(Duration::from_millis(*timeout_ms));
            Some(t!("Your seek waits {wait} in the lobby", wait))
        }
        SearchState::Ended if has_others => Some(t!("Nobody wants just that").into()),
        SearchState::Ended => Some(t!("Nobody else is looking for that game").into()),
    };
    if let Some(title) = title {
        canvas.put(take(&mut top, 1), Line::styled(title, BOLD).centered());
        canvas.put(top, Line::styled(settings, MUTED).centered());
    }
    if has_others {
        canvas.heading(take(&mut area, 1), t!("Others want this game too"), "");
        list::whole(canvas, area);
    } else {
        list::whole(canvas, centred(area, 42, area.height));
    }
}
