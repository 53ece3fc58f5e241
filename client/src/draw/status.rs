//! The one line that says how a game stands.

use std::time::{Duration, Instant};

use gridhall_games::Seat;
use gridhall_games::record::Verdict;
use gridhall_protocol::{GameResult, OfferKind, Status};
use ratatui::style::Style;

use super::{review, turn};
use crate::games::GameUi;
use crate::labels;
use crate::language::t;
use crate::screen::{FinishedGame, GameView, Notation, Replay, RoomState};
use crate::theme::{BAD, BOLD, GOOD, MUTED, PLAIN, WARM};

/// A claim that is nearer than this is highlighted.
const SOON: Duration = Duration::from_secs(10 * 60);

pub(super) fn of_room(state: &RoomState, notation: Notation, now: Instant) -> (String, Style) {
    let (room, view) = (&state.room, &state.view);
    let result = room.result.as_ref().filter(|_| !view.is_catching_up());
    let mine = state.seat().filter(|_| !room.hotseat);
    let result = result.map(|result| verdict(view.ui(), result, mine, |seat| state.name(seat)));
    let looking_back = looking_back(state);
    if let Some(offer) = offer(state) {
        let before = looking_back.or(result).map(|(text, _)| text + " ").unwrap_or_default();
        return (before + &offer, WARM.bold());
    }
    if let Some(status) = review::status(view, notation).or(looking_back) {
        return status;
    }
    let (text, style) = match (result, claim(state, now)) {
        (Some((text, style)), _) => {
            let notes = [armageddon(state), rating_news(state), standings_note(state, now)];
            (text + &String::from_iter(notes.into_iter().flatten()), style)
        }
        _ if room.status == Status::Waiting => (waiting(state), MUTED),
        _ if room.paused => (t!("Paused.").into(), WARM.bold()),
        (_, Some(claim)) => claim,
        _ => {
            let (text, style) = turn::status(state, notation);
            let notes = [turn_note(state, now), armageddon(state)];
            (text + &String::from_iter(notes.into_iter().flatten()), style)
        }
    };
    (state.offer_end(now).iter().fold(text, |text, end| format!("{text} {end}")), style)
}

fn looking_back(state: &RoomState) -> Option<(String, Style)> {
    let place = t!(
        "Looking back: {ply} of {count} moves.",
        ply = state.view.viewed_ply?,
        count = state.view.shown
    );
    let runs = state.room.clock.is_some_and(|clock| clock.running);
    Some(match state.is_my_turn() {
        true if runs => (t!("{place} Your clock is running: End returns.", place), BAD.bold()),
        true => (t!("{place} The game waits for you: End returns.", place), WARM.bold()),
        false => (t!("{place} End returns to the game.", place), WARM),
    })
}

fn offer(state: &RoomState) -> Option<String> {
    let (offer, mine) = (state.room.offer?, state.my_offer().is_some());
    let by = Seat::from(offer.seat);
    let name = state.name(by);
    let text = match (offer.what, mine) {
        (OfferKind::Draw, true) => t!("You offer a draw.").into(),
        (OfferKind::Takeback, true) => t!("You ask to take back a turn.").into(),
        (OfferKind::Rematch, true) => t!("You offer a rematch.").into(),
        (OfferKind::Draw, false) => t!("{name} offers a draw.", name),
        (OfferKind::Takeback, false) => t!("{name} asks to take back a turn.", name),
        (OfferKind::Rematch, false) => t!("{name} offers a rematch.", name),
    };
    let more: String = match state.offer_to_me() {
        Some(_) => t!(" Accept? (y/n)").into(),
        None if mine && state.is_away(!by) => t!(" {name} is away.", name = state.name(!by)),
        None => String::new(),
    };
    Some(text + more.as_str())
}

fn waiting(state: &RoomState) -> String {
    let kept = state.room.expires_in_ms.filter(|_| state.seat().is_some());
    let kept = kept.map(|ms| labels::wait(Duration::from_millis(ms)));
    let kept = kept.map(|time| t!(" If you leave, the room waits {time}.", time));
    t!("Waiting for an opponent…").to_owned() + &kept.unwrap_or_default()
}

/// While the server counts down against the opponent.
fn claim(state: &RoomState, now: Instant) -> Option<(String, Style)> {
    let other = !state.seat()?;
    let left = state.claim_in(other, now)?;
    let name = state.name(other);
    let why = if state.is_away(other) {
        t!("{name} is away.", name)
    } else {
        t!("{name} has not moved.", name)
    };
    let what = if state.is_opening() { t!("call the game off") } else { t!("claim the win") };
    let when = match left {
        Duration::ZERO => t!("now, with C").into(),
        left => t!("in {time}", time = labels::wait(left)),
    };
    let style = if left < SOON { WARM.bold() } else { PLAIN };
    Some((t!("{why} You can {what} {when}.", why, what, when), style))
}

/// What else bears on the turn.
fn turn_note(state: &RoomState, now: Instant) -> Option<String> {
    if let Some(left) = state.abort_in(now) {
        return Some(t!(" Both must move within {seconds} s.", seconds = labels::seconds(left)));
    }
    if let Some(left) = state.no_show_in(now) {
        let time = labels::wait(left);
        return Some(match state.room.turn == state.room.seat {
            true => t!(" You forfeit in {time} without a move.", time),
            false => t!(" They forfeit in {time} without a move.", time),
        });
    }
    let mine = state.seat().filter(|_| !state.room.solo)?;
    let other = state.name(!mine);
    match state.claim_in(mine, now) {
        Some(Duration::ZERO) => Some(t!(" Until you move, {other} can claim the game.", other)),
        _ => state.is_away(!mine).then(|| t!(" {name} is away.", name = other)),
    }
}

/// While a draw is possible, and after one.
fn armageddon(state: &RoomState) -> Option<String> {
    state.room.tournament.as_ref().filter(|game| game.armageddon)?;
    let is_drawn = |result: &GameResult| result.winner.is_none() && result.reason != "no_show";
    let note = match state.seat() {
        Some(Seat::Second) => t!(" A draw is enough for you.").into(),
        _ => t!(" A draw is enough for {name}.", name = state.name(Seat::Second)),
    };
    state.room.result.as_ref().is_none_or(is_drawn).then_some(note)
}

fn standings_note(state: &RoomState, now: Instant) -> Option<String> {
    let left = state.standings_at?.saturating_duration_since(now);
    Some(t!(" Standings in {seconds} s; a key stays.", seconds = labels::seconds(left)))
}

fn rating_news(state: &RoomState) -> Option<String> {
    let rating = state.room.players[state.seat()?.index()].as_ref()?.rating?;
    let Some(change) = rating.change else {
        return state.is_opening().then(|| t!(" No rating changes before both have moved.").into());
    };
    Some(t!(
        " Your rating is now {rating} ({change}).",
        rating = rating.rating.saturating_add(change),
        change = format!("{change:+}")
    ))
}

fn verdict<'a>(
    ui: &dyn GameUi,
    result: &GameResult,
    mine: Option<Seat>,
    name: impl Fn(Seat) -> &'a str,
) -> (String, Style) {
    let why = |loser: &str| labels::reason(ui, &result.reason, loser);
    match result.winner.map(Into::into) {
        None if result.reason == "aborted" => (t!("The game was called off.").into(), BOLD),
        None if result.reason == "no_show" => {
            (t!("Neither came in time: both forfeit.").into(), BOLD)
        }
        None if result.reason == "unknown" => (t!("The record gives no result.").into(), BOLD),
        None if result.reason == "recorded" => (t!("A draw.").into(), BOLD),
        None => (t!("A draw: {why}.", why = why("")), BOLD),
        Some(winner) if result.reason == "recorded" => {
            (t!("{name} wins.", name = name(winner)), BOLD)
        }
        Some(winner) if mine == Some(winner) => {
            (t!("You win: {why}.", why = why(name(!winner))), GOOD.bold())
        }
        Some(winner) => {
            let loser = if mine.is_some() { t!("you") } else { name(!winner) };
            (t!("{name} wins: {why}.", name = name(winner), why = why(loser)), BOLD)
        }
    }
}

/// The status of a finished game at an earlier move. `None` at its last position.
fn of_view(view: &GameView, notation: Notation) -> Option<(String, Style)> {
    let after = |ply: usize| (t!("After {ply} of {count} moves.", ply, count = view.shown), PLAIN);
    review::status(view, notation).or(view.viewed_ply.map(after))
}

pub(super) fn of_finished_game(
    FinishedGame { summary, view }: &FinishedGame,
    notation: Notation,
) -> (String, Style) {
    // The players of an imported game who have no account share the nil id.
    let is_hotseat = summary.players[0].id == summary.players[1].id && summary.date.is_none();
    let name = |seat: Seat| match summary.players[seat.index()].name.as_str() {
        name if is_hotseat || name == labels::unnamed() => view.ui().side(seat),
        name => name,
    };
    of_view(view, notation).unwrap_or_else(|| verdict(view.ui(), &summary.result, None, name))
}

pub(super) fn of_replay(replay: &Replay, notation: Notation) -> (String, Style) {
    let (Some(record), Some(view)) = (replay.record(), &replay.view) else {
        return (String::new(), PLAIN);
    };
    let side = |seat| view.ui().side(seat);
    let why = |why: &str, loser| labels::reason(view.ui(), why, loser);
    let end = match (record.result, &record.reason) {
        (Verdict::Win(seat), Some(reason)) => {
            t!("{name} wins: {why}.", name = side(seat), why = why(reason, side(!seat)))
        }
        (Verdict::Win(seat), None) => t!("{name} wins.", name = side(seat)),
        (Verdict::Draw, Some(reason)) => t!("A draw: {why}.", why = why(reason, "")),
        (Verdict::Draw, None) => t!("A draw.").into(),
        (Verdict::BothLost, _) => t!("Both sides lose.").into(),
        (Verdict::Unfinished, _) => t!("The record ends here.").into(),
    };
    of_view(view, notation).unwrap_or((end, BOLD))
}
