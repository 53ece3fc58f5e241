//! A game that is no longer in a room: one from a history, or from a file.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, centred, take};
use super::table::{board, card, with_rating};
use super::{panel, review};
use crate::board::Hints;
use crate::look::{BAD, MUTED};
use crate::prose::clip;
use crate::screen::{Desk, Past, Replay};
use crate::words;

fn card_height(desk: &Desk, side: Rect) -> u16 {
    if desk.review.is_some() && side.height < 24 { 2 } else { 3 }
}

fn moves(canvas: &mut Canvas, mut side: Rect, desk: &Desk, note: &str) {
    review::panel(canvas, &mut side, desk);
    canvas.heading(take(&mut side, 1), "Moves", note);
    panel::moves(canvas, side, desk);
}

pub(super) fn past(canvas: &mut Canvas, area: Rect, Past { summary, desk }: &Past) {
    let mut side = board(canvas, area, desk, Some(Hints::default()));
    if side.is_empty() {
        return;
    }
    let height = card_height(desk, side);
    for seat in [!desk.bottom, desk.bottom] {
        let (place, rating) =
            (take(&mut side, height), summary.ratings.map(|both| both[seat.index()]));
        let who = with_rating(canvas, &summary.players[seat.index()], rating, place.width);
        card(canvas, place, desk, seat, who, Span::default());
    }
    moves(canvas, side, desk, &words::date(summary.began, &canvas.app.zone));
}

pub(super) fn replay(canvas: &mut Canvas, area: Rect, replay: &Replay) {
    let (Some(record), Some(desk)) = (replay.record(), &replay.desk) else {
        let cause = replay.games.get(replay.index).and_then(|game| game.as_ref().err());
        let text = cause
            .map_or("The file holds no game.".into(), |c| format!("This game cannot be read: {c}"));
        canvas.paragraph(centred(area, 60, 4), &text, BAD);
        return;
    };
    let mut side = board(canvas, area, desk, Some(Hints::default()));
    if side.is_empty() {
        return;
    }
    let height = card_height(desk, side);
    for seat in [!desk.bottom, desk.bottom] {
        let name = Some(record.players[seat].as_str()).filter(|name| !name.is_empty());
        let who = Line::raw(clip(name.unwrap_or("Unnamed"), side.width - 2));
        card(canvas, take(&mut side, height), desk, seat, who, Span::default());
    }
    for note in [&record.event, &record.date].into_iter().chain(&record.warnings) {
        if !note.is_empty() {
            side = canvas.paragraph(side, &clip(note, 2 * side.width), MUTED);
        }
    }
    moves(canvas, side, desk, "");
}
