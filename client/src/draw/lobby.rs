//! The lobby: games above, and the chat and the people below.

use gridhall_protocol::Lobby;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;

use super::canvas::{Canvas, centred, take, take_left};
use super::{list, panel};
use crate::app::ClickTarget;
use crate::language::t;
use crate::theme::{MUTED, PLAIN};

pub(super) fn draw(canvas: &mut Canvas, area: Rect, lobby: &Lobby) {
    let mut area = centred(area.inner(Margin::new(1, 0)), 120, 44);
    take(&mut area, 1);
    let half = area.height / 2;
    let mut games = take(&mut area, half);
    take(&mut area, 1);
    canvas.heading(take(&mut games, 1), t!("Seeks, open rooms and games"), "");
    let first_person = canvas.app.first_person(lobby);
    if first_person == 0 {
        let text = t!("Nothing yet. Pick someone below to challenge, or start a quick match.");
        canvas.paragraph(games, text, MUTED);
    }
    list::part(canvas, games, 0..first_person);
    let width = area.width - (area.width / 2).min(30);
    panel::chat(canvas, take_left(&mut area, width), lobby.chat.as_deref().unwrap_or_default());
    take_left(&mut area, 2);
    people(canvas, area, lobby, first_person);
}

fn people(canvas: &mut Canvas, mut area: Rect, lobby: &Lobby, first_row: usize) {
    let app = canvas.app;
    canvas.heading(take(&mut area, 1), t!([lobby] "Online"), &lobby.online.to_string());
    for row in list::visible_rows(canvas, area, first_row..first_row + lobby.players.len()) {
        let (player, chosen) = (&lobby.players[row - first_row], row == app.row);
        let line = list::row(canvas, &mut area, ClickTarget::Row(row), chosen);
        let note = match player.id {
            id if app.is_me(id) => t!(" · you"),
            id if app.blocks(id) => t!(" · blocked"),
            _ => "",
        };
        let mut name =
            canvas.player(player, line.width.saturating_sub(note.chars().count() as u16));
        name.push_span(Span::styled(note, MUTED));
        if chosen {
            name.spans.iter_mut().for_each(|span| span.style = PLAIN);
        }
        canvas.put(line, name);
    }
}
