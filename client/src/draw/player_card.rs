//! Two lines about a player: who they are, and under that their side, notes and clock.

use gridhall_games::Seat;
use gridhall_protocol::{Player, SeatRating};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, take, take_left};
use crate::labels;
use crate::language::t;
use crate::screen::GameView;
use crate::text::clip;
use crate::theme::{BAD, BOLD, GOOD, MUTED, Theme};

/// The columns before both lines, for the mark of the player to move.
const INDENT: u16 = 2;

/// What follows the side on the second line. Any of them may be empty.
#[derive(Default)]
pub(super) struct Notes {
    /// Such as " · away". The side is cut to make room for it.
    pub(super) status: Span<'static>,
    /// Left out unless the whole line fits.
    pub(super) score: Span<'static>,
    pub(super) clock: Span<'static>,
}

pub(super) fn draw(
    canvas: &mut Canvas,
    mut area: Rect,
    view: &GameView,
    seat: Seat,
    who: Line,
    notes: Notes,
) {
    take_left(&mut area, INDENT);
    canvas.put(take(&mut area, 1), who.style(BOLD));
    let width = area.width.saturating_sub(notes.clock.width() as u16);
    let side = side(view, seat, canvas.app.theme);
    canvas.put(area, fitted(side, notes.status, notes.score, width.into()));
    canvas.put(area, Line::from(notes.clock).right_aligned());
}

/// The side's piece, if it has one to show, and its name.
fn side(view: &GameView, seat: Seat, theme: Theme) -> [Span<'static>; 2] {
    let (ui, name) = (view.ui(), view.ui().side(seat));
    match ui.piece_symbol(seat, theme) {
        Some((piece, style)) => {
            [Span::styled(piece.to_string(), style), Span::raw(format!(" {name}"))]
        }
        None if ui.role(seat).is_some() => {
            [Span::default(), Span::styled(t!("No colour yet"), MUTED)]
        }
        None => [Span::default(), Span::styled(name, ui.side_style(seat).bold())],
    }
}

/// The second line in at most `width` columns. The score gives way first, and then the side.
fn fitted<'a>(
    [piece, name]: [Span<'a>; 2],
    status: Span<'a>,
    score: Span<'a>,
    width: usize,
) -> Line<'a> {
    let for_name = width.saturating_sub(piece.width() + status.width());
    if name.width() + score.width() <= for_name {
        Line::from_iter([piece, name, status, score])
    } else if name.width() <= for_name || for_name > " …".width() {
        let name = Span::styled(clip(&name.content, for_name as u16), name.style);
        Line::from_iter([piece, name, status])
    } else {
        let alone = status.content.trim_start_matches([' ', '·']);
        Span::styled(clip(alone, width as u16), status.style).into()
    }
}

/// The first line of a card that is `width` wide.
pub(super) fn with_rating(
    canvas: &Canvas,
    player: &Player,
    rating: Option<SeatRating>,
    width: u16,
) -> Line<'static> {
    let text = rating.map(|rating| format!(" {}", labels::seat_rating(rating))).unwrap_or_default();
    let style = match rating.and_then(|rating| rating.change).unwrap_or(0) {
        1.. => GOOD,
        0 => MUTED,
        ..0 => BAD,
    };
    let mut line = canvas.player(player, width.saturating_sub(INDENT + text.len() as u16));
    line.push_span(Span::styled(text, style.not_bold()));
    line
}
