//! The waiting room, and the search for a quick match.

use std::ops::Range;
use std::time::Instant;

use gridhall_protocol::Quick;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::banner;
use super::canvas::{Canvas, centred, take, take_left, wrap};
use crate::look::{ACCENT, BOLD, MUTED, PLAIN};
use crate::state::Table;
use crate::words;

pub(super) fn room(canvas: &mut Canvas, area: Rect, table: &Table) {
    const TEXT: u16 = 42;
    let (look, room) = (canvas.app.look, &table.room);
    let qr_width = |lines: &Vec<String>| lines[0].chars().count() as u16;
    let qr_code = banner::qr_code(&room.invite).filter(|lines| {
        look.unicode && TEXT + qr_width(lines) < area.width && lines.len() + 2 <= area.height.into()
    });
    let mut lines = vec![Line::styled("Give your friend this code", PLAIN), Line::default()];
    if area.height >= 17 {
        lines.extend(
            banner::letters(room.code.as_str(), look).into_iter().map(|l| Line::styled(l, ACCENT)),
        );
    }
    lines.extend([Line::styled(room.code.to_string(), BOLD), Line::default()]);
    let on = canvas.app.server.as_ref().map_or("On this computer:", |_| "On this server:");
    lines.extend([Line::styled(on, MUTED), Line::raw(format!("gridhall play {}", room.code))]);
    let (width, height) =
        qr_code.as_ref().map_or((0, 0), |lines| (qr_width(lines), lines.len() as u16));
    let link = wrap(&room.invite, area.width, 0);
    let height = height.max(lines.len() as u16 + 1);
    let gap = u16::from(area.height > height + 1 + link.len() as u16);
    let mut area = centred(area, area.width, height + gap + 1 + link.len() as u16);
    let mut top = centred(take(&mut area, height), TEXT + width, height);
    let mut text = centred(take_left(&mut top, TEXT), TEXT, lines.len() as u16);
    for line in lines {
        canvas.put(take(&mut text, 1), line.centered());
    }
    for line in qr_code.into_iter().flatten() {
        let style = Style::new().fg(Color::Indexed(231)).bg(Color::Indexed(16));
        canvas.put(take(&mut top, 1), Span::styled(line, style));
    }
    take(&mut area, gap);
    // On lines of its own, so that it can be selected.
    let how = Line::styled("Anywhere else, in a browser or after \"gridhall play\":", MUTED);
    canvas.put(take(&mut area, 1), how.centered());
    for line in link {
        canvas.put(take(&mut area, 1), Line::from(Span::styled(line, ACCENT.bold())).centered());
    }
}

pub(super) fn seeking(canvas: &mut Canvas, area: Rect, quick: &Quick, time: Range<Instant>) {
    const BAR: usize = 34;
    let mut area = centred(area, area.width, 6);
    canvas.put(take(&mut area, 1), Line::styled("Looking for an opponent", BOLD).centered());
    canvas.put(
        take(&mut area, 2),
        Line::styled(words::terms(&quick.game, quick.clock), MUTED).centered(),
    );
    if time.is_empty() {
        return;
    }
    let left = time.end.saturating_duration_since(canvas.app.now);
    let full = (left.div_duration_f32(time.end - time.start) * BAR as f32).ceil() as usize;
    let bar = [("━".repeat(full), ACCENT), ("─".repeat(BAR.saturating_sub(full)), MUTED)];
    canvas.put(
        take(&mut area, 2),
        Line::from_iter(bar.map(|(s, style)| Span::styled(s, style))).centered(),
    );
    canvas.put(area, Line::raw(format!("{} s", words::seconds(left))).centered());
}
