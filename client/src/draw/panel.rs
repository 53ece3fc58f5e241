//! The move list and the chat.

use gridhall_protocol::ChatLine;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, take, take_left};
use super::review;
use crate::app::{Command, Target};
use crate::look::{MUTED, PLAIN};
use crate::prose::{clip, wrap};
use crate::screen::{Desk, Overlay, Question};
use crate::words;

/// Two turns a row, scrolled to the one on the board.
pub(super) fn moves(canvas: &mut Canvas, mut area: Rect, desk: &Desk) {
    let (turns, room) = (desk.turns(), usize::from(area.height));
    let ply = desk.ply();
    // The status line speaks of a mistake in the position before it.
    let spoken_of = ply + usize::from(desk.mistake_at(ply).is_some());
    let current = turns.iter().position(|&(_, _, end)| end >= spoken_of).filter(|_| spoken_of > 0);
    let last_first = turns.len().div_ceil(2).saturating_sub(room);
    let first = (current.unwrap_or(0) / 2).saturating_sub(room / 2).min(last_first);
    let longest = turns.iter().map(|(_, text, _)| text.len() as u16).max().unwrap_or(0);
    let width = (area.width.saturating_sub(5) / 2)
        .min(longest.max(7) + if desk.review.is_some() { 3 } else { 2 });
    for (row, pair) in turns.chunks(2).enumerate().skip(first).take(room) {
        let mut line = take(&mut area, 1);
        canvas.put(take_left(&mut line, 5), Line::styled(format!("{:>3}.", row + 1), MUTED));
        for (index, (_, text, end)) in (2 * row..).zip(pair) {
            let start = index.checked_sub(1).map_or(0, |before| turns[before].2);
            let mistake = desk.mistake_at(start);
            let mark = mistake.map_or("", |mistake| words::mark(mistake.grade));
            let usual = mistake.map_or(PLAIN, |mistake| review::style(mistake.grade));
            let style = match (Some(index) == current, desk.looking) {
                (true, Some(_)) => canvas.app.look.chosen(),
                (true, None) => usual.bold(),
                _ => usual,
            };
            let place = take_left(&mut line, width);
            let text = clip(text, width.saturating_sub(1 + mark.len() as u16)) + mark;
            canvas.put(place, Span::styled(text, style));
            // A mistake leads to the position before it, which shows the better move.
            canvas.targets.push((place, Target::Ply(if mistake.is_some() { start } else { *end })));
        }
    }
}

/// The latest lines, or earlier ones while the player who is typing scrolls back.
pub(super) fn chat(canvas: &mut Canvas, mut area: Rect, chat: &[ChatLine]) {
    let app = canvas.app;
    canvas.heading(take(&mut area, 1), app.audience().heading(), "Tab");
    if chat.is_empty() {
        canvas.paragraph(area, app.audience().placeholder(), MUTED);
    }
    canvas.targets.push((area, Target::Command(Command::Chat)));
    let typing = matches!(app.overlay, Some(Overlay::Prompt { question: Question::Chat, .. }));
    let (back, room) = (if typing { app.scroll } else { 0 }, usize::from(area.height));
    let mut lines = Vec::new();
    for said in chat.iter().rev().filter(|said| !app.blocks(said.from.id)) {
        if lines.len() > 2 * room + back {
            break;
        }
        let style = app.look.avatar(&said.from.avatar).1.bold();
        let (name, tag) = (clip(&said.from.name, area.width / 2), words::tag(&said.from));
        let name = Span::styled(format!("{name}{tag}: "), style);
        let wrapped = wrap(&said.text, area.width.saturating_sub(1), name.width() as u16 - 1);
        // Later lines are indented, so that none can pass for another player's.
        let starts = [name].into_iter().chain(std::iter::repeat(Span::raw(" ")));
        let own: Vec<_> =
            starts.zip(wrapped).map(|(start, text)| start + Span::styled(text, PLAIN)).collect();
        lines.extend(own.into_iter().rev());
    }
    canvas.most_scroll = lines.len().saturating_sub(room);
    for line in lines.into_iter().skip(back.min(canvas.most_scroll)).take(room).rev() {
        canvas.put(take(&mut area, 1), line);
    }
}
