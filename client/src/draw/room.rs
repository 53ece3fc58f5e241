//! The game screen: the board, and beside it the players, the moves and the chat.

use std::time::Duration;

use gridhall_games::Seat;
use gridhall_protocol::{Player, SeatRating, Status};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, centred, take, take_left};
use super::{panel, review};
use crate::app::{ClickTarget, Command};
use crate::board::{Highlights, Picture, Scene};
use crate::games::{numbered_player, ui};
use crate::labels;
use crate::language::t;
use crate::screen::{GameView, RoomState};
use crate::theme::{ACCENT, BAD, BOLD, GOOD, MUTED, PLAIN, WARM};

/// The narrowest window that has the panel beside the board.
pub(super) const PANEL_FROM: u16 = 60;
const GAP: u16 = 2;
const PANEL: std::ops::RangeInclusive<u16> = 25..=40;
const LOW_TIME: Duration = Duration::from_secs(10);

/// The fewest rows beside a board, and the same where the panel has much to hold.
const SHORT: u16 = 17;
const TALL: u16 = 27;

fn paint(canvas: &Canvas, area: Rect, view: &GameView, mut highlights: Highlights) -> Picture {
    let game = view.game.at_ply(view.ply());
    highlights.advice.extend(view.better_path());
    ui(&game).paint(&Scene::new(&game, view.bottom, canvas.app.theme, highlights), space(area))
}

/// The least width of the panel with its gap.
fn beside(area: Rect) -> u16 {
    if area.width >= PANEL_FROM { GAP + PANEL.start() } else { 0 }
}

fn space(area: Rect) -> Size {
    Size::new(area.width - beside(area) - 2, area.height)
}

/// The areas of the picture and of the panel.
fn split(area: Rect, picture: &Picture, least_height: u16) -> (Rect, Rect) {
    let (width, height) = (picture.size().width.min(space(area).width), picture.size().height);
    let (beside, margins) = (beside(area), (area.width - width - beside(area)) / 4);
    let beside =
        (area.width - width - 2 - margins).clamp(beside, beside.min(1) * (GAP + PANEL.end()));
    let mut area = centred(area, width + beside, height.max(least_height));
    let place = centred(take_left(&mut area, width), width, height);
    take_left(&mut area, GAP);
    (place, area)
}

/// Draws the picture, and gives the panel's area.
fn show(canvas: &mut Canvas, picture: &Picture, (place, side): (Rect, Rect)) -> Rect {
    for (x, y, size, cell) in picture.show(place, canvas.buffer) {
        canvas.cells.push((x, y, cell));
        if let (Ok(x), Ok(y)) = (x.try_into(), y.try_into()) {
            let target = Rect::new(x, y, size.width, size.height).intersection(place);
            canvas.targets.push((target, ClickTarget::Cell(cell)));
        }
    }
    side
}

/// Draws the board, and gives the area beside it, which is empty in a narrow window.
pub(super) fn board(
    canvas: &mut Canvas,
    mut area: Rect,
    view: &GameView,
    highlights: Option<Highlights>,
) -> Rect {
    let hidden = highlights.is_none();
    let picture = paint(canvas, area, view, highlights.unwrap_or_default());
    if view.review.is_some() && picture.size().height < area.height && area.height > 16 {
        take(&mut area, 1);
    }
    let (place, side) = split(area, &picture, if view.review.is_some() { TALL } else { SHORT });
    if hidden {
        canvas.put(place, Block::bordered().border_type(BorderType::Rounded).border_style(MUTED));
        let label = Line::from(Span::styled(t!("Paused"), BOLD)).centered();
        canvas.put(centred(place, place.width, 1), label);
        return side;
    }
    show(canvas, &picture, (place, side))
}

/// The same, with as many rows beside it as there are.
pub(super) fn tall_board(
    canvas: &mut Canvas,
    area: Rect,
    view: &GameView,
    highlights: Highlights,
) -> Rect {
    let picture = paint(canvas, area, view, highlights);
    show(canvas, &picture, split(area, &picture, TALL))
}

/// The same for a board that is no game's position.
pub(super) fn picture(
    canvas: &mut Canvas,
    area: Rect,
    paint: impl FnOnce(Size) -> Picture,
) -> Rect {
    let picture = paint(space(area));
    show(canvas, &picture, split(area, &picture, SHORT))
}

/// Two lines about a player: who, and under that their side and `notes`.
pub(super) fn card(
    canvas: &mut Canvas,
    mut area: Rect,
    view: &GameView,
    seat: Seat,
    who: Line,
    notes: Span,
) {
    let mut first = take(&mut area, 1);
    take_left(&mut first, 2);
    canvas.put(first, who.style(BOLD));
    let mut second = Line::raw("  ");
    let side = view.ui().side(seat);
    match view.ui().piece_symbol(seat, canvas.app.theme) {
        Some((piece, style)) => {
            second.extend([Span::styled(piece.to_string(), style), Span::raw(format!(" {side}"))])
        }
        // With a warning such as "away" after it, it would run into the clock.
        None if view.ui().role(seat).is_some() && notes.style == WARM => second.push_span("?"),
        None if view.ui().role(seat).is_some() => {
            second.push_span(Span::styled(t!("No colour yet"), MUTED))
        }
        None => second.push_span(Span::styled(side, view.ui().side_style(seat).bold())),
    }
    second.push_span(notes);
    canvas.put(area, second);
}

/// The first line of a card that is `width` wide.
pub(super) fn with_rating(
    canvas: &Canvas,
    player: &Player,
    rating: Option<SeatRating>,
    width: u16,
) -> Line<'static> {
    let text = rating.map(|rating| format!(" {}", labels::seat_rating(rating))).unwrap_or_default();
    let style = match rating.and_then(|rating| rating.change).unwrap_or(0) {
        1.. => GOOD,
        0 => MUTED,
        ..0 => BAD,
    };
    let mut line = canvas.player(player, width.saturating_sub(2 + text.len() as u16));
    line.push_span(Span::styled(text, style.not_bold()));
    line
}

fn seated(canvas: &mut Canvas, area: Rect, state: &RoomState, seat: Seat) {
    let (room, now) = (&state.room, canvas.app.now);
    let Some(seated) = &room.players[seat.index()] else { return };
    // Not by the position that is looked at: this says whose clock runs.
    let next = state.view.game.plies().get(state.view.shown);
    let mover = next.map_or(state.view.game.turn(), |ply| ply.seat);
    let to_move = room.status == Status::Playing && mover == seat;
    let who = match room.hotseat {
        true => Line::raw(numbered_player(seat)),
        false => with_rating(canvas, &seated.player, seated.rating, area.width),
    };
    let mut notes = String::new();
    if state.seat() == Some(seat) && !room.hotseat {
        notes += t!(" · you");
    }
    // Beside "No colour yet" the score would run into the clock.
    if room.score != [0, 0] && state.view.ui().role(seat).is_none() {
        notes += &t!(" · won {count}", count = room.score[seat.index()]);
    }
    let notes = match (seated.banned, seated.online) {
        (true, _) => Span::styled(t!(" · banned"), WARM),
        (_, false) => Span::styled(t!(" · away"), WARM),
        (_, true) => Span::styled(notes, MUTED),
    };
    card(canvas, area, &state.view, seat, who, notes);
    if to_move {
        canvas.put(area, Span::styled("▸", GOOD.bold()));
    }
    if let Some(left) = state.time_left(seat, now) {
        let tenths =
            if left < LOW_TIME { format!(".{}", left.subsec_millis() / 100) } else { "".into() };
        let style = match (left < LOW_TIME, to_move) {
            (true, true) => BAD.bold().reversed(),
            (true, false) => BAD,
            (false, true) => canvas.app.theme.chosen(),
            (false, false) => PLAIN,
        };
        let clock = Span::styled(format!(" {}{tenths} ", labels::time(left)), style);
        let mut second = area;
        take(&mut second, 1);
        canvas.put(second, Line::from(clock).right_aligned());
    }
}

/// A button for each move that is a word.
fn choices(canvas: &mut Canvas, mut area: Rect, state: &RoomState) {
    let (mut line, gap) = (take(&mut area, 1), u16::from(area.width >= 27));
    for choice in state.choices() {
        let label = format!("[ {} ]", choice.name);
        let place = take_left(&mut line, label.width() as u16);
        take_left(&mut line, gap);
        canvas.put(place, Span::styled(label, ACCENT.bold()));
        canvas.targets.push((place, ClickTarget::Command(Command::Choose(choice.text))));
    }
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, state: &RoomState) {
    let view = &state.view;
    let mut side = board(canvas, area, view, (!state.room.paused).then(|| state.highlights()));
    if side.is_empty() {
        return;
    }
    for seat in [!view.bottom, view.bottom] {
        seated(canvas, take(&mut side, 2), state, seat);
        let roomy = side.height > if view.review.is_some() { 20 } else { 11 };
        take(&mut side, roomy.into());
    }
    if !state.choices().is_empty() {
        choices(canvas, take(&mut side, 2), state);
    }
    review::panel(canvas, &mut side, view);
    let quiet = state.is_solo() && state.room.chat.is_empty() && state.watchers() == 0;
    let height = match view.review {
        _ if quiet => side.height,
        Some(_) => side.height * 2 / 3,
        None => side.height * 2 / 5 + 1,
    };
    let played = t!("played {time}", time = labels::time(state.time_played(canvas.app.now)));
    let mut moves = take(&mut side, height);
    canvas.heading(take(&mut moves, 1), t!("Moves"), &played);
    if !state.room.paused {
        panel::moves(canvas, moves, view);
    }
    panel::chat(canvas, side, &state.room.chat);
}
