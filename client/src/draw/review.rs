//! A review: its progress, its graph of winning chances, and what it says of a position.

use gridhall_games::Seat;
use gridhall_protocol::{Grade, Review};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, bar, take, take_left};
use crate::app::ClickTarget;
use crate::games::ui;
use crate::labels;
use crate::language::t;
use crate::screen::{GameView, Notation, ReviewState};
use crate::theme::{self, ADVICE, BAD, BOLD, MUTED, WARM};

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub(super) fn style(grade: Grade) -> Style {
    match grade {
        Grade::Inaccuracy => WARM,
        Grade::Mistake => WARM.bold(),
        Grade::Blunder => BAD.bold(),
    }
}

/// The chances after `ply` moves of the side at the bottom of the board.
fn chance(review: &Review, view: &GameView, ply: usize) -> u16 {
    let first = review.chances.get(ply).map_or(50, |&chance| u16::from(chance.min(100)));
    [first, 100 - first][view.bottom.index()]
}

/// Draws in the rows that it cuts off `side`, if the game has a review and there is room.
pub(super) fn panel(canvas: &mut Canvas, side: &mut Rect, view: &GameView) {
    match &view.review {
        Some(ReviewState::Working { done, total }) => {
            let share = *done as f32 / (*total).max(1) as f32;
            canvas.heading(take(side, 1), t!("Review"), &format!("{:.0}%", 100.0 * share));
            canvas.put(take(side, 2), bar(share, side.width));
        }
        Some(ReviewState::Done(review)) if side.height >= 8 => {
            let title = t!("Chances for {side}", side = view.ui().side(view.bottom));
            let now = format!("{}%", chance(review, view, view.ply()));
            canvas.heading(take(side, 1), &title, &now);
            // An odd number, so that a row is the even chance.
            let rows = ((side.height / 3) | 1).clamp(3, 9);
            graph(canvas, take(side, rows + 1), view, review);
        }
        _ => {}
    }
}

/// Bars, over an axis that marks the mistakes and the position on the board.
fn graph(canvas: &mut Canvas, mut area: Rect, view: &GameView, review: &Review) {
    let (rows, scale) = (area.height - 1, take_left(&mut area, 4));
    for (down, label) in [(0, "100"), (rows / 2, " 50"), (rows - 1, "  0")] {
        canvas.put(Rect { y: scale.y + down, height: 1, ..scale }, Line::styled(label, MUTED));
    }
    let (count, width) = (view.shown + 1, usize::from(area.width));
    let column = |ply: usize| (2 * ply + 1) * width / (2 * count);
    for (x, bars) in area.columns().enumerate() {
        let here = x == column(view.ply());
        let mistakes = view.mistakes().iter().filter(|mistake| column(mistake.ply) == x);
        let worst = mistakes.max_by_key(|mistake| mistake.lost);
        let ply = worst.map_or((2 * x + 1) * count / (2 * width), |mistake| mistake.ply);
        canvas.targets.push((bars, ClickTarget::Ply(ply)));
        let height =
            (chance(review, view, if here { view.ply() } else { ply }) * rows * 8 + 50) / 100;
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
                fill => Span::styled(
                    EIGHTHS[fill],
                    if here { WARM } else { view.ui().side_style(view.bottom) },
                ),
            };
            canvas.put(cell, bar);
        }
    }
}

/// The status line, where the review has something to say.
pub(super) fn status(view: &GameView, notation: Notation) -> Option<(String, Style)> {
    let review = match view.review.as_ref()? {
        ReviewState::Working { total: 0, .. } => {
            return Some((t!("Waiting for the bot…").into(), MUTED));
        }
        ReviewState::Working { done, total } => {
            return Some((t!("The bot has reviewed {done} of {total} turns…", done, total), MUTED));
        }
        ReviewState::Done(review) => review,
    };
    let (ply, side) = (view.viewed_ply?, |seat| view.ui().side(seat));
    let Some(mistake) = view.mistake_at(ply) else {
        let (whose, chance) = (side(view.bottom), chance(review, view, ply));
        return Some((
            t!(
                "After {ply} of {count} moves, {whose} has {chance}%.",
                ply,
                count = view.shown,
                whose,
                chance
            ),
            theme::PLAIN,
        ));
    };
    let (_, played, _) = view.turns().into_iter().find(|&(.., end)| end > ply)?;
    let (seat, grade) = (Seat::from(mistake.seat), labels::grade(mistake.grade));
    let role = ui(&view.game.at_ply(ply)).role(seat);
    let who =
        role.map_or(side(seat).into(), |role| t!("the {role}", role = role.name.to_lowercase()));
    let (lost, better) = (mistake.lost, notation.show(&view.ui().turn_text(&mistake.better.moves)));
    let played = notation.show(&played);
    Some((
        t!(
            "Here {who} played {played}, {grade} (-{lost}%). Better was {better}.",
            who,
            played,
            grade,
            lost,
            better
        ),
        ADVICE.bold(),
    ))
}
