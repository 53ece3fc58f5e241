//! A tournament: its heading and tabs, one tab's rows, and the chat.

mod about;
mod bracket;
mod status;
mod tables;

use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::text::{Line, Span};
pub(super) use status::status;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, take, take_left};
use super::panel;
use crate::app::{ClickTarget, Command, TournamentCommand};
use crate::labels;
use crate::labels::tournament as words;
use crate::language::t;
use crate::screen::{Overlay, PromptKind, Tab, TournamentPage};
use crate::text::clip;
use crate::theme::{BOLD, MUTED, PLAIN, WARM};

/// The narrowest area that has the chat beside the rows.
const CHAT_BESIDE_FROM: u16 = 112;
const CHAT_WIDTH: u16 = 32;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, page: &TournamentPage) {
    let mut area = centred(area.inner(Margin::new(1, 0)), 140, area.height);
    let (summary, is_roomy) = (&page.tournament.summary, area.height > 12);
    let progress = status::progress(page, canvas.app.now);
    let mut line = take(&mut area, 1);
    canvas.put(line, Line::styled(&progress, WARM.bold()).right_aligned());
    line.width = line.width.saturating_sub(progress.width() as u16 + 2);
    canvas.put(line, Line::styled(clip(&summary.name, line.width), BOLD));
    if is_roomy {
        let settings = format!("{} · {}", words::settings(summary), words::entrants(summary));
        canvas.put(take(&mut area, 1), Line::styled(clip(&settings, area.width), MUTED));
    }
    let (mut rows, chat) = split(canvas, area, page);
    panel::chat(canvas, chat, &page.chat);
    tabs(canvas, take(&mut rows, 1), page);
    match page.tab {
        Tab::Standings => tables::standings(canvas, rows, page),
        Tab::Pairings => tables::pairings(canvas, rows, page),
        Tab::Bracket => bracket::draw(canvas, rows, page),
        Tab::Changes => tables::changes(canvas, rows, page),
        Tab::About => about::draw(canvas, rows, page),
    }
}

/// The areas of the rows and of the chat. Below the rows, the chat grows while it is written in.
fn split(canvas: &Canvas, mut area: Rect, page: &TournamentPage) -> (Rect, Rect) {
    if area.width >= CHAT_BESIDE_FROM {
        let width = area.width - CHAT_WIDTH - 2;
        let rows = take_left(&mut area, width);
        take_left(&mut area, 2);
        return (rows, area);
    }
    let chat = match canvas.app.overlay {
        Some(Overlay::Prompt { kind: PromptKind::Chat, .. }) => area.height / 2,
        _ if page.chat.is_empty() || area.height < 12 || page.tab == Tab::About => 0,
        _ => area.height / 4,
    };
    let height = area.height - chat;
    (take(&mut area, height), area)
}

fn tabs(canvas: &mut Canvas, mut line: Rect, page: &TournamentPage) {
    let title = |tab| {
        let name = match tab {
            Tab::Standings if page.tournament.summary.round == 0 => t!("Players").into(),
            Tab::Standings => t!("Standings").into(),
            Tab::Pairings if page.tournament.summary.rounds.is_none() => t!("Games").into(),
            Tab::Pairings => t!("Round {round}", round = page.round()),
            Tab::Bracket => t!("Bracket").into(),
            Tab::Changes => t!("Changes ({count})", count = page.tournament.changes.len()),
            Tab::About => t!("About").into(),
        };
        format!(" {name} ")
    };
    let mut tabs = page.tabs();
    let width = |tabs: &[Tab]| tabs.iter().map(|&tab| title(tab).width() + 1).sum::<usize>();
    while width(&tabs) > line.width.into() && tabs[0] != page.tab {
        tabs.remove(0);
    }
    canvas.put(line, Line::styled("─".repeat(line.width.into()), MUTED));
    let rows = canvas.app.item_count();
    if rows > 10 && width(&tabs) + 14 <= line.width.into() {
        let place = format!(" {}", labels::of(canvas.app.row + 1, rows));
        canvas.put(line, Line::from(Span::styled(place, MUTED)).right_aligned());
    }
    for tab in tabs {
        let (title, is_chosen) = (title(tab), tab == page.tab);
        let place = take_left(&mut line, title.width() as u16);
        canvas.buffer.set_style(place, PLAIN.fg(Color::Reset));
        canvas.put(
            place,
            Span::styled(title, if is_chosen { canvas.app.theme.chosen() } else { PLAIN }),
        );
        canvas
            .targets
            .push((place, ClickTarget::Command(Command::Tournament(TournamentCommand::Tab(tab)))));
        take_left(&mut line, 1);
    }
}
