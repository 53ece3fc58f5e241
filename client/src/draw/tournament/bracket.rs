//! A knockout's bracket: as many rounds as fit, scrolled to the chosen match of the leftmost.

use gridhall_protocol::tournament::{Board, BracketMatch};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::tables::name;
use crate::app::ClickTarget;
use crate::draw::canvas::{Canvas, take, take_left};
use crate::labels::tournament as words;
use crate::language::t;
use crate::screen::TournamentPage;
use crate::theme::{BOLD, MUTED, PLAIN};

const COLUMN: std::ops::RangeInclusive<u16> = 24..=36;
const SCORE: u16 = 5;
/// Of the lines to the next round.
const LINES: u16 = 3;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, page: &TournamentPage) {
    let rounds = page.tournament.bracket.get(page.bracket_from..).unwrap_or_default();
    let count = usize::from(area.width / COLUMN.start()).clamp(1, rounds.len().max(1));
    let width = (area.width / count as u16).min(*COLUMN.end());
    let (lines, space) = (2 * canvas.app.item_count(), usize::from(area.height).saturating_sub(1));
    let top = (2 * canvas.app.row + 1).saturating_sub(space / 2).min(lines.saturating_sub(space));
    let mut rest = area;
    for (depth, matches) in rounds.iter().enumerate().take(count) {
        let mut column = take_left(&mut rest, width);
        let stage = format!("  {}", words::stage(matches.len()));
        canvas.put(take(&mut column, 1), Line::styled(stage, MUTED));
        // A match has two lines, in the middle of those of the matches that lead to it.
        let span = 2 << depth;
        for y in (top..lines).take(space) {
            let (mut line, index) = (take(&mut column, 1), y / span);
            let Some(it) = matches.get(index) else { break };
            let place = take_left(&mut line, width.saturating_sub(LINES));
            let side = (y % span).checked_sub(span / 2 - 1).filter(|&side| side < 2);
            if let Some(side) = side {
                entrant(canvas, place, page, (page.bracket_from + depth + 1, it), side);
            }
            if side.is_some() && depth == 0 {
                canvas.targets.push((place, ClickTarget::Row(index)));
            }
            if let Some(side) = side.filter(|_| depth == 0 && index == canvas.app.row) {
                canvas.buffer.set_style(place, canvas.app.theme.chosen());
                canvas.put(place, Span::raw(["▸", ""][side]));
            }
            if matches.len() > 1 {
                canvas.put(line, Line::styled(stroke(y % (2 * span), span), MUTED));
            }
        }
    }
}

/// Line `y` of the strokes from two matches, each in the middle of `span` lines, to the next.
fn stroke(y: usize, span: usize) -> &'static str {
    let is_upper = y < span;
    let (from_edge, outer) = (if is_upper { y } else { 2 * span - 1 - y }, span / 2 - 1);
    let [upper, lower] = match (from_edge == outer + 1, from_edge == span - 1) {
        _ if from_edge < outer => ["", ""],
        _ if from_edge == outer => ["─┐", "─┘"],
        (true, true) => ["─┴─", "─┬─"],
        (true, false) => ["─┤", "─┤"],
        (false, true) => [" └─", " ┌─"],
        (false, false) => [" │", " │"],
    };
    if is_upper { upper } else { lower }
}

fn entrant(
    canvas: &mut Canvas,
    mut line: Rect,
    page: &TournamentPage,
    (round, it): (usize, &BracketMatch),
    side: usize,
) {
    take_left(&mut line, if round == page.bracket_from + 1 { 2 } else { 1 });
    let Some(standing) = it.entrants[side].and_then(|entrant| page.standing(entrant)) else {
        return canvas.put(line, Line::styled(if round == 1 { t!("  bye") } else { "  …" }, MUTED));
    };
    let style = match it.winner {
        Some(winner) if winner == standing.entrant => BOLD,
        Some(_) => MUTED,
        None => PLAIN,
    };
    let has_result = |board: &&Board| board.games.iter().any(|game| game.outcome.is_some());
    if let Some(board) = page.board_of(round, it).filter(has_result) {
        let points = board.points[usize::from(board.entrants[1] == standing.entrant)];
        // A level match has a winner too.
        let is_level = board.points[0] == board.points[1];
        let mark = if is_level && it.winner == Some(standing.entrant) { "+" } else { " " };
        canvas.put(line, Line::styled(format!("{points}{mark}"), style).right_aligned());
    }
    line.width = line.width.saturating_sub(SCORE);
    canvas.put(line, name(canvas, standing, "", line.width).style(style));
}
