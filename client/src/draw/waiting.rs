//! The waiting room, and the wait for a quick match or an answer.

use std::ops::Range;
use std::time::Instant;

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, bar, centred, take, take_left};
use super::pixel_art;
use crate::labels;
use crate::language::t;
use crate::screen::RoomState;
use crate::text::wrap;
use crate::theme::{ACCENT, BOLD, MUTED, PLAIN};

pub(super) fn room(canvas: &mut Canvas, area: Rect, state: &RoomState) {
    const TEXT: u16 = 42;
    let (theme, room) = (canvas.app.theme, &state.room);
    let qr_width = |lines: &Vec<String>| lines[0].chars().count() as u16;
    let qr_code = pixel_art::qr_code(&room.invite).filter(|lines| {
        theme.unicode
            && TEXT + qr_width(lines) < area.width
            && lines.len() + 2 <= area.height.into()
    });
    let mut lines = vec![Line::styled(t!("Give your friend this code"), PLAIN), Line::default()];
    if area.height >= 17 {
        lines.extend(
            pixel_art::letters(room.code.as_str(), theme)
                .into_iter()
                .map(|l| Line::styled(l, ACCENT)),
        );
    }
    lines.extend([Line::styled(room.code.to_string(), BOLD), Line::default()]);
    let on = canvas.app.server.as_ref().map_or(t!("On this computer:"), |_| t!("On this server:"));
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
    let how = Line::styled(t!("Anywhere else, in a browser or after \"gridhall play\":"), MUTED);
    canvas.put(take(&mut area, 1), how.centered());
    for line in link {
        canvas.put(take(&mut area, 1), Line::from(Span::styled(line, ACCENT.bold())).centered());
    }
}

pub(super) fn countdown(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    settings: &str,
    time: Range<Instant>,
) {
    let mut area = centred(area, area.width, 6);
    canvas.put(take(&mut area, 1), Line::styled(title, BOLD).centered());
    canvas.put(take(&mut area, 2), Line::styled(settings, MUTED).centered());
    if time.is_empty() {
        return;
    }
    let left = time.end.saturating_duration_since(canvas.app.now);
    canvas
        .put(take(&mut area, 2), bar(left.div_duration_f32(time.end - time.start), 34).centered());
    canvas.put(area, Line::raw(t!("{seconds} s", seconds = labels::seconds(left))).centered());
}
