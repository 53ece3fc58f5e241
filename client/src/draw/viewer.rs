//! A game that is no longer in a room: one from a history, or from a file.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::board_layout::board;
use super::canvas::{Canvas, centred, take};
use super::player_card::{self, Notes, with_rating};
use super::{panel, review, training};
use crate::board::Highlights;
use crate::labels;
use crate::language::{t, translated};
use crate::screen::{FinishedGame, GameView, Replay};
use crate::text::clip;
use crate::theme::{BAD, MUTED};

fn card_height(view: &GameView, side: Rect) -> u16 {
    if view.review.is_some() && side.height < 24 { 2 } else { 3 }
}

fn moves(canvas: &mut Canvas, mut side: Rect, view: &GameView, note: &str) {
    review::panel(canvas, &mut side, view);
    canvas.heading(take(&mut side, 1), t!("Moves"), note);
    panel::moves(canvas, side, view);
}

pub(super) fn past(canvas: &mut Canvas, area: Rect, FinishedGame { summary, view }: &FinishedGame) {
    let mut side = board(canvas, area, view, Some(Highlights::default()));
    if side.is_empty() {
        return;
    }
    let height = card_height(view, side);
    for seat in [!view.bottom, view.bottom] {
        let (place, rating) =
            (take(&mut side, height), summary.ratings.map(|both| both[seat.index()]));
        let who = with_rating(canvas, &summary.players[seat.index()], rating, place.width);
        player_card::draw(canvas, place, view, seat, who, Notes::default());
    }
    if let Some(event) = &summary.event {
        canvas.put(take(&mut side, 1), Line::styled(clip(event, side.width), MUTED));
    }
    moves(canvas, side, view, &labels::game_date(summary, &canvas.app.zone));
}

pub(super) fn replay(canvas: &mut Canvas, area: Rect, replay: &Replay) {
    if let Some(tree) = &replay.annotated {
        return training::annotated(canvas, area, tree);
    }
    let (Some(record), Some(view)) = (replay.record(), &replay.view) else {
        let cause = replay.games.get(replay.index).and_then(|game| game.as_ref().err());
        let text = cause.map_or(t!("The file holds no game.").into(), |c| {
            t!("This game cannot be read: {cause}", cause = translated(c))
        });
        canvas.paragraph(centred(area, 60, 4), &text, BAD);
        return;
    };
    let mut side = board(canvas, area, view, Some(Highlights::default()));
    if side.is_empty() {
        return;
    }
    let height = card_height(view, side);
    for seat in [!view.bottom, view.bottom] {
        let name = Some(record.players[seat].as_str()).filter(|name| !name.is_empty());
        let who = Line::raw(clip(name.unwrap_or(labels::unnamed()), side.width - 2));
        player_card::draw(canvas, take(&mut side, height), view, seat, who, Notes::default());
    }
    let warnings = Vec::from_iter(record.warnings.iter().map(translated));
    for note in [&record.event, &record.date].into_iter().chain(&warnings) {
        if !note.is_empty() {
            side = canvas.paragraph(side, &clip(note, 2 * side.width), MUTED);
        }
    }
    moves(canvas, side, view, "");
}
