//! Where a board goes in the window, and what is left for the panel beside it.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::canvas::{Canvas, centred, take, take_left};
use crate::app::ClickTarget;
use crate::board::{Highlights, Picture, Scene};
use crate::games::ui;
use crate::language::t;
use crate::screen::GameView;
use crate::theme::{BOLD, MUTED};

/// The narrowest window that has the panel beside the board.
pub(super) const PANEL_FROM: u16 = 60;
const GAP: u16 = 2;
const PANEL: std::ops::RangeInclusive<u16> = 25..=40;

/// The fewest rows beside a board, and the same where the panel has much to hold.
const SHORT: u16 = 17;
const TALL: u16 = 27;

fn paint(canvas: &Canvas, area: Rect, view: &GameView, mut highlights: Highlights) -> Picture {
    let game = view.game.at_ply(view.ply());
    highlights.advice.extend(view.better_path());
    ui(&game).paint(&Scene::new(&game, view.bottom, canvas.app.theme, highlights), space(area))
}

/// The least width of the panel with its gap.
fn beside(area: Rect) -> u16 {
    if area.width >= PANEL_FROM { GAP + PANEL.start() } else { 0 }
}

fn space(area: Rect) -> Size {
    Size::new(area.width - beside(area) - 2, area.height)
}

/// The areas of the picture and of the panel.
fn split(area: Rect, picture: &Picture, least_height: u16) -> (Rect, Rect) {
    let (width, height) = (picture.size().width.min(space(area).width), picture.size().height);
    let (beside, margins) = (beside(area), (area.width - width - beside(area)) / 4);
    let beside =
        (area.width - width - 2 - margins).clamp(beside, beside.min(1) * (GAP + PANEL.end()));
    let mut area = centred(area, width + beside, height.max(least_height));
    let place = centred(take_left(&mut area, width), width, height);
    take_left(&mut area, GAP);
    (place, area)
}

/// Draws the picture, and gives the panel's area.
fn show(canvas: &mut Canvas, picture: &Picture, (place, side): (Rect, Rect)) -> Rect {
    for (x, y, size, cell) in picture.show(place, canvas.buffer) {
        canvas.cells.push((x, y, cell));
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            let target = Rect::new(x, y, size.width, size.height).intersection(place);
            canvas.targets.push((target, ClickTarget::Cell(cell)));
        }
    }
    side
}

/// Draws the board, and gives the area beside it, which is empty in a narrow window. With no
/// `highlights` the game is paused, and the board is hidden.
pub(super) fn board(
    canvas: &mut Canvas,
    mut area: Rect,
    view: &GameView,
    highlights: Option<Highlights>,
) -> Rect {
    let hidden = highlights.is_none();
    let picture = paint(canvas, area, view, highlights.unwrap_or_default());
    if view.review.is_some() && picture.size().height < area.height && area.height > 16 {
        take(&mut area, 1);
    }
    let (place, side) = split(area, &picture, if view.review.is_some() { TALL } else { SHORT });
    if hidden {
        canvas.put(place, Block::bordered().border_type(BorderType::Rounded).border_style(MUTED));
        let label = Line::from(Span::styled(t!("Paused"), BOLD)).centered();
        canvas.put(centred(place, place.width, 1), label);
        return side;
    }
    show(canvas, &picture, (place, side))
}

/// The same, with as many rows beside it as there are.
pub(super) fn tall_board(
    canvas: &mut Canvas,
    area: Rect,
    view: &GameView,
    highlights: Highlights,
) -> Rect {
    let picture = paint(canvas, area, view, highlights);
    show(canvas, &picture, split(area, &picture, TALL))
}

/// The same for a board that is no game's position.
pub(super) fn picture(
    canvas: &mut Canvas,
    area: Rect,
    paint: impl FnOnce(Size) -> Picture,
) -> Rect {
    let picture = paint(space(area));
    show(canvas, &picture, split(area, &picture, SHORT))
}
