//! A review: its progress, its graph of winning chances, and what it says of a position.

use gridhall_protocol::{Grade, Review};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, bar, take, take_left};
use crate::app::Target;
use crate::look::{self, ADVICE, BAD, BOLD, MUTED, WARM};
use crate::screen::{Desk, Reviewing};
use crate::seat::seat_from_wire;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(super) fn style(grade: Grade) -> Style {
    match grade {
        Grade::Inaccuracy => WARM,
        Grade::Mistake => WARM.bold(),
        Grade::Blunder => BAD.bold(),
    }
}

/// The chances after `ply` moves of the side at the bottom of the board.
fn chance(review: &Review, desk: &Desk, ply: usize) -> u16 {
    let first = review.chances.get(ply).map_or(50, |&chance| u16::from(chance.min(100)));
    [first, 100 - first][desk.bottom.index()]
}

/// Draws in the rows that it cuts off `side`, if the game has a review and there is room.
pub(super) fn panel(canvas: &mut Canvas, side: &mut Rect, desk: &Desk) {
    match &desk.review {
        Some(Reviewing::Working { done, total }) => {
            let share = *done as f32 / (*total).max(1) as f32;
            canvas.heading(take(side, 1), "Review", &format!("{:.0}%", 100.0 * share));
            canvas.put(take(side, 2), bar(share, side.width));
        }
        Some(Reviewing::Done(review)) if side.height >= 8 => {
            let title = format!("Chances for {}", desk.ui().side(desk.bottom));
            let now = format!("{}%", chance(review, desk, desk.ply()));
            canvas.heading(take(side, 1), &title, &now);
            // An odd number, so that a row is the even chance.
            let rows = ((side.height / 3) | 1).clamp(3, 9);
            graph(canvas, take(side, rows + 1), desk, review);
        }
        _ => {}
    }
}

/// Bars, over an axis that marks the mistakes and the position on the board.
fn graph(canvas: &mut Canvas, mut area: Rect, desk: &Desk, review: &Review) {
    let (rows, scale) = (area.height - 1, take_left(&mut area, 4));
    for (down, label) in [(0, "100"), (rows / 2, " 50"), (rows - 1, "  0")] {
        canvas.put(Rect { y: scale.y + down, height: 1, ..scale }, Line::styled(label, MUTED));
    }
    let (count, width) = (desk.shown + 1, usize::from(area.width));
    let column = |ply: usize| (2 * ply + 1) * width / (2 * count);
    for (x, bars) in area.columns().enumerate() {
        let here = x == column(desk.ply());
        let mistakes = desk.mistakes().iter().filter(|mistake| column(mistake.ply) == x);
        let worst = mistakes.max_by_key(|mistake| mistake.lost);
        let ply = worst.map_or((2 * x + 1) * count / (2 * width), |mistake| mistake.ply);
        canvas.targets.push((bars, Target::Ply(ply)));
        let height =
            (chance(review, desk, if here { desk.ply() } else { ply }) * rows * 8 + 50) / 100;
        let mut cells = bars.rows().rev();
        let axis = match worst {
            _ if here => Span::styled("▲", BOLD),
            Some(mistake) => Span::styled("?", style(mistake.grade)),
            None => Span::styled("─", MUTED),
        };
        canvas.put(cells.next().unwrap_or_default(), axis);
        for (up, cell) in (0..).zip(cells) {
            let bar = match usize::from(height.saturating_sub(8 * up).min(8)) {
                0 if here => Span::styled("│", MUTED),
                0 if up == rows / 2 => Span::styled("┄", MUTED),
                fill => {
                    Span::styled(EIGHTHS[fill], if here { WARM } else { look::side(desk.bottom) })
                }
            };
            canvas.put(cell, bar);
        }
    }
}

/// The status line, where the review has something to say.
pub(super) fn status(desk: &Desk) -> Option<(String, Style)> {
    let review = match desk.review.as_ref()? {
        Reviewing::Working { total: 0, .. } => return Some(("Waiting for the bot…".into(), MUTED)),
        Reviewing::Working { done, total } => {
            return Some((format!("The bot has reviewed {done} of {total} turns…"), MUTED));
        }
        Reviewing::Done(review) => review,
    };
    let (ply, side) = (desk.looking?, |seat| desk.ui().side(seat));
    let Some(mistake) = desk.mistake_at(ply) else {
        let (whose, chance) = (side(desk.bottom), chance(review, desk, ply));
        return Some((
            format!("After {ply} of {} moves, {whose} has {chance}%.", desk.shown),
            look::PLAIN,
        ));
    };
    let (_, played, _) = desk.turns().into_iter().find(|&(.., end)| end > ply)?;
    let (who, grade) = (side(seat_from_wire(mistake.seat)), mistake.grade);
    let (lost, better) = (mistake.lost, mistake.better.moves.concat());
    Some((
        format!("Here {who} played {played}, {grade} (-{lost}%). Better was {better}."),
        ADVICE.bold(),
    ))
}
