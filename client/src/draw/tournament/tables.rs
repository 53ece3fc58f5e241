//! The standings, a round's pairings and the organisers' changes.

use gridhall_games::{Game, Seat};
use gridhall_protocol::tournament::{Board, Standing, System};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::app::ClickTarget;
use crate::draw::canvas::{Canvas, take, take_left};
use crate::draw::list;
use crate::labels::{self, tournament as words};
use crate::language::t;
use crate::screen::{Entry, TournamentPage, due_game};
use crate::text::clip;
use crate::theme::{BOLD, GOOD, MUTED, PLAIN, WARM};

/// Of the mark before the chosen row.
const MARK: u16 = 2;
const NAME: std::ops::RangeInclusive<u16> = 20..=44;

/// Calls `draw` for each entry in sight, with the rest of its row.
fn rows(
    canvas: &mut Canvas,
    mut area: Rect,
    page: &TournamentPage,
    draw: impl Fn(&mut Canvas, Rect, Entry),
) {
    let entries = page.entries();
    for row in list::visible_rows(canvas, area, 0..entries.len()) {
        let is_chosen = row == canvas.app.row;
        let line = list::row(canvas, &mut area, ClickTarget::Row(row), is_chosen);
        draw(canvas, line, entries[row]);
        if is_chosen {
            canvas.buffer.set_style(line, canvas.app.theme.chosen());
        }
    }
}

fn right(canvas: &mut Canvas, line: &mut Rect, width: u16, text: impl ToString, style: Style) {
    canvas.put(take_left(line, width), Line::styled(text.to_string(), style).right_aligned());
}

/// A name with its `note`, and with one that says if it is ours.
pub(super) fn name(canvas: &Canvas, standing: &Standing, note: &str, width: u16) -> Line<'static> {
    let you = if canvas.app.is_me(standing.player.id) { t!("you") } else { "" };
    let notes = [(you, GOOD.bold()), (note, WARM)].into_iter().filter(|it| !it.0.is_empty());
    let notes: Vec<_> =
        notes.map(|(text, style)| Span::styled(format!(" · {text}"), style)).collect();
    let taken = notes.iter().map(Span::width).sum::<usize>() as u16;
    let mut line = canvas.player(&standing.player, width.saturating_sub(taken).max(width / 2));
    line.extend(notes);
    line
}

/// A column of figures: its heading, and what it has for an entrant.
type Column<'a> = (&'a str, Box<dyn Fn(&Standing) -> String>);

/// The most important first.
fn columns(page: &TournamentPage) -> Vec<Column<'_>> {
    if page.tournament.summary.round == 0 {
        let rating = |it: &Standing| it.rating.map(|it| it.to_string()).unwrap_or_default();
        let is_known = page.tournament.standings.iter().any(|it| it.rating.is_some());
        return if is_known { vec![(t!("Rating"), Box::new(rating))] } else { Vec::new() };
    }
    let mut all: Vec<Column> = vec![(t!("Points"), Box::new(|it| it.points.to_string()))];
    for (index, &kind) in page.tournament.tie_breaks.iter().enumerate() {
        let value = move |it: &Standing| it.tie_breaks.get(index).map(ToString::to_string);
        all.push((words::tie_break(kind).0, Box::new(move |it| value(it).unwrap_or_default())));
    }
    if page.is(System::Arena) {
        all.push((t!("Last games"), Box::new(|it| it.scores.iter().map(u32::to_string).collect())));
    }
    all
}

pub(super) fn standings(canvas: &mut Canvas, mut area: Rect, page: &TournamentPage) {
    let it = &page.tournament;
    if it.standings.is_empty() {
        take(&mut area, 1);
        let area = canvas.paragraph(area, t!("Nobody is in it yet. Its link is:"), MUTED);
        canvas.paragraph(area, it.link.as_deref().unwrap_or_default(), PLAIN);
        return;
    }
    let ranks = it.standings.len().to_string().len() as u16;
    let (mut free, mut shown) = (area.width.saturating_sub(MARK + ranks + 2), Vec::new());
    for (heading, value) in columns(page) {
        let widest = it.standings.iter().map(|it| value(it).len()).max().unwrap_or(0);
        let width = widest.max(heading.width()) as u16 + 2;
        if free < NAME.start() + width && !shown.is_empty() {
            break;
        }
        free = free.saturating_sub(width);
        shown.push((heading, value, width));
    }
    let names = free.min(*NAME.end());
    let mut line = take(&mut area, 1);
    right(canvas, &mut line, MARK + ranks, "#", MUTED);
    canvas.put(take_left(&mut line, names + 1), Line::styled(format!(" {}", t!("Player")), MUTED));
    shown.iter().for_each(|(heading, _, width)| right(canvas, &mut line, *width, heading, MUTED));
    rows(canvas, area, page, |canvas, mut line, entry| {
        let Entry::Standing(standing) = entry else { return };
        let rank = if it.summary.round == 0 { standing.seed } else { standing.rank };
        right(canvas, &mut line, ranks, rank, PLAIN);
        take_left(&mut line, 1);
        let name = name(canvas, standing, standing.absence.map_or("", words::absence), names);
        canvas.put(take_left(&mut line, names), name);
        for (index, (_, value, width)) in shown.iter().enumerate() {
            right(
                canvas,
                &mut line,
                *width,
                value(standing),
                if index == 0 { BOLD } else { MUTED },
            );
        }
    });
}

/// What a board is at, if it has a game to come.
fn state(board: &Board) -> String {
    match due_game(board) {
        Some((_, game)) if game.armageddon => t!("armageddon").into(),
        Some((0, game)) if game.code.is_some() => t!("playing").into(),
        Some((index @ 1.., _)) => t!("game {number}", number = index + 1),
        _ => String::new(),
    }
}

pub(super) fn pairings(canvas: &mut Canvas, mut area: Rect, page: &TournamentPage) {
    let entries = page.entries();
    if entries.is_empty() {
        let text = match page.round() < page.tournament.summary.round {
            true => t!("This round is too far back to be sent. The tournament's web page has it."),
            false => t!("Nobody has been paired yet."),
        };
        take(&mut area, 1);
        canvas.paragraph(area, text, MUTED);
        return;
    }
    let widest = |of: fn(&Board) -> String| {
        let width =
            |entry: &Entry| if let Entry::Board(_, it) = entry { of(it).width() } else { 0 };
        entries.iter().map(width).max().unwrap_or(0) as u16
    };
    let (numbers, scores) =
        (widest(|it| it.number.to_string()).max(1), widest(words::score).max(3) + 4);
    let states = if area.width < 60 { 0 } else { widest(state).max(7) + 2 };
    let names =
        (area.width.saturating_sub(MARK + numbers + 1 + scores + states) / 2).min(*NAME.end());
    let mut line = take(&mut area, 1);
    right(canvas, &mut line, MARK + numbers, "#", MUTED);
    if let Ok(spec) = page.tournament.summary.game.parse() {
        for seat in [Seat::First, Seat::Second] {
            let side = format!(" {}", labels::seat(&Game::new(spec), seat));
            canvas.put(take_left(&mut line, names + scores), Line::styled(side, MUTED));
        }
    }
    let entrant = |canvas: &mut Canvas, line: &mut Rect, entrant| {
        let name = page.standing(entrant).map(|it| name(canvas, it, "", names));
        canvas.put(take_left(line, names), name.unwrap_or_default());
    };
    rows(canvas, area, page, |canvas, mut line, entry| match entry {
        Entry::Board(_, board) => {
            right(canvas, &mut line, numbers + 1, format!("{} ", board.number), PLAIN);
            entrant(canvas, &mut line, board.entrants[0]);
            canvas.put(
                take_left(&mut line, scores),
                Line::styled(words::score(board), BOLD).centered(),
            );
            entrant(canvas, &mut line, board.entrants[1]);
            right(canvas, &mut line, states.saturating_sub(1), state(board), GOOD);
        }
        Entry::Bye(bye) => {
            take_left(&mut line, numbers + 1);
            entrant(canvas, &mut line, bye.entrant);
            take_left(&mut line, scores);
            canvas.put(line, Line::styled(clip(words::bye(bye.kind), line.width), MUTED));
        }
        _ => {}
    });
}

pub(super) fn changes(canvas: &mut Canvas, area: Rect, page: &TournamentPage) {
    rows(canvas, area, page, |canvas, line, entry| {
        if let Entry::Change(change) = entry {
            canvas.put(line, Line::raw(clip(&page.describe(change), line.width)));
        }
    });
}
