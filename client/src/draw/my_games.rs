//! My games, as cards with small boards.

use std::time::Duration;

use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, take};
use crate::app::ClickTarget;
use crate::board::{Highlights, Scene};
use crate::games::ui;
use crate::labels;
use crate::language::t;
use crate::screen::{Card, Screen};
use crate::text::clip;
use crate::theme::{ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN};

/// With the gap to its right.
pub(super) const CARD_WIDTH: u16 = 19;
const BOARD: Size = Size::new(CARD_WIDTH - 1, 8);
const TEXT_ROWS: u16 = 2;
const LOW_TIME: Duration = Duration::from_secs(3600);

pub(super) fn draw(canvas: &mut Canvas, area: Rect) {
    let area = area.inner(Margin::new(1, 0));
    let mut area = centred(area, area.width / CARD_WIDTH * CARD_WIDTH, area.height);
    if canvas.app.cards().is_empty() {
        let text =
            t!("Nothing yet. Your unfinished games, waiting rooms and challenges are kept here.");
        canvas.heading(take(&mut area, 2), t!("My games"), "");
        canvas.paragraph(area, text, MUTED);
    } else {
        cards(canvas, area);
    }
}

/// Under a heading, the page that has the chosen card. On the home screen none is chosen.
pub(super) fn cards(canvas: &mut Canvas, mut area: Rect) {
    let (app, heading) = (canvas.app, take(&mut area, 1));
    let (cards, chosen) = (app.cards(), matches!(app.screen, Screen::MyGames).then_some(app.row));
    let height = TEXT_ROWS + if area.height >= BOARD.height + TEXT_ROWS { BOARD.height } else { 0 };
    let (columns, rows) = (((area.width + 1) / CARD_WIDTH).max(1), (area.height / height).max(1));
    let (gap, per_page) =
        (u16::from(rows * (height + 1) <= area.height), usize::from(columns * rows));
    let (page, pages) = (chosen.unwrap_or(0) / per_page, cards.len().div_ceil(per_page));
    let note = match chosen {
        Some(_) if pages > 1 => t!("page {number} of {pages}", number = page + 1, pages),
        Some(_) => String::new(),
        None => "Ctrl-G".into(),
    };
    let summary = clip(&app.games_summary(), heading.width.saturating_sub(note.width() as u16 + 2));
    canvas.heading(heading, &summary, &note);
    canvas.card_columns = columns.into();
    for (place, (index, &card)) in
        (0..).zip(cards.iter().enumerate().skip(page * per_page).take(per_page))
    {
        let (x, y) = (place % columns * CARD_WIDTH, gap + place / columns * (height + gap));
        let place = Rect::new(area.x + x, area.y + y, BOARD.width, height).intersection(area);
        let target = chosen.map_or(ClickTarget::Card(index), |_| ClickTarget::Row(index));
        canvas.targets.push((place, target));
        draw_card(canvas, place, card, chosen == Some(index));
    }
}

fn draw_card(canvas: &mut Canvas, mut area: Rect, card: Card, is_chosen: bool) {
    let app = canvas.app;
    let (first, second) = (take(&mut area, 1), take(&mut area, 1));
    let round =
        card.round().map(|round| format!(" · {}", t!("R{round}", round))).unwrap_or_default();
    let width = first.width.saturating_sub(round.chars().count() as u16);
    let mut who = card.who().map_or_else(Line::raw, |player| canvas.player(player, width));
    who.push_span(Span::styled(round, ACCENT));
    if is_chosen {
        who.spans.iter_mut().for_each(|span| span.style = PLAIN);
        canvas.buffer.set_style(first, app.theme.chosen());
    }
    canvas.put(first, who.style(BOLD));
    let style = if card.waits_for_us() { GOOD.bold() } else { MUTED };
    let mut state = Line::styled(card.state(), style);
    if let Some(left) = card.time_left(app.now) {
        let style = if card.waits_for_us() && left < LOW_TIME { BAD.bold() } else { style };
        state.push_span(Span::styled(format!(" {}", labels::short_time(left)), style));
    }
    canvas.put(second, state);
    if let Some((game, bottom)) = card.board().filter(|_| !area.is_empty()) {
        let scene = Scene::new(&game, bottom, app.theme, Highlights::default());
        let picture = ui(&game).thumbnail(&scene, area.as_size());
        let Size { width, height } = picture.size();
        picture.show(Rect { width, height, ..area }.intersection(area), canvas.buffer);
    }
}
