//! The game screen: the board, and beside it the players, the moves and the chat.

use std::time::Duration;

use gridhall_games::Seat;
use gridhall_protocol::Status;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::board_layout::board;
use super::canvas::{Canvas, take, take_left};
use super::player_card::{self, Notes, with_rating};
use super::{panel, review};
use crate::app::{ClickTarget, Command};
use crate::games::numbered_player;
use crate::labels;
use crate::language::t;
use crate::screen::RoomState;
use crate::theme::{ACCENT, BAD, GOOD, MUTED, PLAIN, Theme, WARM};

const LOW_TIME: Duration = Duration::from_secs(10);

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
    let mut notes = Notes::default();
    if seated.banned {
        notes.status = Span::styled(t!(" · banned"), WARM);
    } else if !seated.online {
        notes.status = Span::styled(t!(" · away"), WARM);
    } else {
        if state.seat() == Some(seat) && !room.hotseat {
            notes.status = Span::styled(t!(" · you"), MUTED);
        }
        if room.score != [0, 0] {
            notes.score =
                Span::styled(t!(" · won {count}", count = room.score[seat.index()]), MUTED);
        }
    }
    if let Some(left) = state.time_left(seat, now) {
        notes.clock = clock(left, to_move, canvas.app.theme);
    }
    player_card::draw(canvas, area, &state.view, seat, who, notes);
    if to_move {
        canvas.put(area, Span::styled("▸", GOOD.bold()));
    }
}

fn clock(left: Duration, to_move: bool, theme: Theme) -> Span<'static> {
    let tenths =
        if left < LOW_TIME { format!(".{}", left.subsec_millis() / 100) } else { "".into() };
    let style = match (left < LOW_TIME, to_move) {
        (true, true) => BAD.bold().reversed(),
        (true, false) => BAD,
        (false, true) => theme.chosen(),
        (false, false) => PLAIN,
    };
    Span::styled(format!(" {}{tenths} ", labels::time(left)), style)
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
