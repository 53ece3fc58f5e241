//! The one line that says how a game stands.

use std::time::{Duration, Instant};

use gridhall_games::Seat;
use gridhall_games::record::Verdict;
use gridhall_protocol::{GameResult, OfferKind, Status};
use ratatui::style::Style;

use super::review;
use crate::look::{ADVICE, BOLD, GOOD, MUTED, PLAIN, WARM};
use crate::screen::{Desk, Past, Replay, Table};
use crate::seat::seat_from_wire;
use crate::words;

/// A claim that is further off than this is no news.
const SOON: Duration = Duration::from_secs(10 * 60);

pub(super) fn of_table(table: &Table, now: Instant) -> (String, Style) {
    let (room, desk) = (&table.room, &table.desk);
    let result = room.result.as_ref().filter(|_| !desk.is_catching_up());
    let mine = table.seat().filter(|_| !room.hotseat);
    let result = result.map(|result| verdict(result, mine, |seat| table.name(seat)));
    if let Some(offer) = room.offer {
        let what = match offer.what {
            OfferKind::Draw => "a draw",
            OfferKind::Takeback => "to take back a turn",
            OfferKind::Rematch => "a rematch",
        };
        let (mine, asks) = (room.seat == Some(offer.seat), offer.what == OfferKind::Takeback);
        let who = if mine { "You" } else { table.name(seat_from_wire(offer.seat)) };
        let verb = [["offers", "offer"], ["asks", "ask"]][usize::from(asks)][usize::from(mine)];
        let answer = if table.offer_to_me().is_some() { " Accept? (y/n)" } else { "" };
        let before = result.map(|(text, _)| text + " ").unwrap_or_default();
        return (format!("{before}{who} {verb} {what}.{answer}"), WARM.bold());
    }
    if let Some(status) = review::status(desk) {
        return status;
    }
    if let Some(ply) = desk.looking {
        return (
            format!("Looking back: {ply} of {} moves. End returns to the game.", desk.shown),
            WARM,
        );
    }
    match (result, claim(table, now)) {
        (Some((text, style)), _) => (text + &rating_news(table).unwrap_or_default(), style),
        _ if room.status == Status::Waiting => ("Waiting for an opponent…".into(), MUTED),
        _ if room.paused => ("Paused.".into(), WARM.bold()),
        (_, Some(claim)) => claim,
        _ => {
            let (text, style) = turn(table);
            (text + &turn_note(table, now).unwrap_or_default(), style)
        }
    }
}

/// While the server counts down against the opponent.
fn claim(table: &Table, now: Instant) -> Option<(String, Style)> {
    let other = !table.seat()?;
    let left = table.claim_in(other, now)?;
    let why = if table.is_away(other) { "is away" } else { "has not moved" };
    let what = if table.may_abort() { "call the game off" } else { "claim the win" };
    let when = match left {
        Duration::ZERO => "now, with C".into(),
        left => format!("in {}", words::wait(left)),
    };
    let style = if left < SOON { WARM.bold() } else { PLAIN };
    Some((format!("{} {why}. You can {what} {when}.", table.name(other)), style))
}

/// What else bears on the turn.
fn turn_note(table: &Table, now: Instant) -> Option<String> {
    if let Some(left) = table.abort_in(now) {
        return Some(format!(" Both must move within {} s.", words::seconds(left)));
    }
    let mine = table.seat().filter(|_| !table.room.solo)?;
    let other = table.name(!mine);
    match table.claim_in(mine, now) {
        Some(Duration::ZERO) => Some(format!(" Until you move, {other} can claim the game.")),
        _ => table.is_away(!mine).then(|| format!(" {other} is away.")),
    }
}

fn turn(table: &Table) -> (String, Style) {
    let (ui, mover) = (table.desk.ui(), table.desk.mover());
    if !table.is_my_turn() {
        let watching = if table.seat().is_none() { "Watching. " } else { "" };
        let bot = table.player(mover).is_some_and(|player| player.bot);
        let doing = if bot { "is thinking…" } else { "to move." };
        return (format!("{watching}{} {doing}", table.name(mover)), PLAIN);
    }
    let who = match table.room.hotseat {
        true => format!("{} to move", table.name(mover)),
        false => "Your move".into(),
    };
    if let Some((advice, _)) = table.hint.advice(&table.desk.game) {
        return (format!("{who}. Hint: the bot would play {advice}."), ADVICE.bold());
    }
    if table.hint.is_awaited(&table.desk.game) {
        return (format!("{who}. The bot is thinking of a hint…"), MUTED);
    }
    let more = match (ui.reminder(), table.picker.cursor.and_then(|cell| ui.cell_name(cell))) {
        (Some(reminder), _) => format!(": {reminder}."),
        (None, Some(cell)) => format!(". Cursor on {cell}."),
        (None, None) => ".".into(),
    };
    (who + &more, GOOD.bold())
}

fn rating_news(table: &Table) -> Option<String> {
    let rating = table.room.players[table.seat()?.index()].as_ref()?.rating?;
    let Some(change) = rating.change else {
        return table.may_abort().then(|| " No rating changes before both have moved.".into());
    };
    Some(format!(" Your rating is now {} ({change:+}).", rating.rating.saturating_add(change)))
}

fn verdict<'a>(
    result: &GameResult,
    mine: Option<Seat>,
    name: impl Fn(Seat) -> &'a str,
) -> (String, Style) {
    match result.winner.map(seat_from_wire) {
        None if result.reason == "aborted" => ("The game was called off.".into(), BOLD),
        None => (format!("A draw: {}.", words::reason(&result.reason, "")), BOLD),
        Some(winner) if mine == Some(winner) => {
            (format!("You win: {}.", words::reason(&result.reason, name(!winner))), GOOD.bold())
        }
        Some(winner) => {
            let loser = if mine.is_some() { "you" } else { name(!winner) };
            (format!("{} wins: {}.", name(winner), words::reason(&result.reason, loser)), BOLD)
        }
    }
}

/// Of a game that is only looked at, unless its last position is on the board.
fn of_desk(desk: &Desk) -> Option<(String, Style)> {
    let after = |ply| (format!("After {ply} of {} moves.", desk.shown), PLAIN);
    review::status(desk).or(desk.looking.map(after))
}

pub(super) fn of_past(Past { summary, desk }: &Past) -> (String, Style) {
    let name = |seat: Seat| match summary.players[0].id == summary.players[1].id {
        true => desk.ui().side(seat),
        false => &summary.players[seat.index()].name,
    };
    of_desk(desk).unwrap_or_else(|| verdict(&summary.result, None, name))
}

pub(super) fn of_replay(replay: &Replay) -> (String, Style) {
    let (Some(record), Some(desk)) = (replay.record(), &replay.desk) else {
        return (String::new(), PLAIN);
    };
    let side = |seat| desk.ui().side(seat);
    let why = |loser| record.reason.as_ref().map(|why| format!(": {}", words::reason(why, loser)));
    let end = match record.result {
        Verdict::Win(seat) => {
            format!("{} wins{}.", side(seat), why(side(!seat)).unwrap_or_default())
        }
        Verdict::Draw => format!("A draw{}.", why("").unwrap_or_default()),
        Verdict::Unfinished => "The record ends here.".into(),
    };
    of_desk(desk).unwrap_or((end, BOLD))
}
