//! The one line that says how a game stands.

use std::time::{Duration, Instant};

use gridhall_games::record::Verdict;
use gridhall_games::{Game, Seat};
use gridhall_protocol::{GameResult, OfferKind, Status};
use ratatui::style::Style;

use crate::look::{BOLD, GOOD, MUTED, PLAIN, WARM};
use crate::state::{Replay, Table, seat};
use crate::words;

pub(super) fn of_table(table: &Table, now: Instant) -> (String, Style) {
    let (room, desk) = (&table.room, &table.desk);
    let result = room.result.as_ref().filter(|_| !desk.is_catching_up());
    let result = result.map(|result| verdict(table, result));
    if let Some(offer) = room.offer {
        let what = match offer.what {
            OfferKind::Draw => "a draw",
            OfferKind::Takeback => "to take back a turn",
            OfferKind::Rematch => "a rematch",
        };
        let (mine, asks) = (room.seat == Some(offer.seat), offer.what == OfferKind::Takeback);
        let who = if mine { "You" } else { table.name(seat(offer.seat)) };
        let verb = [["offers", "offer"], ["asks", "ask"]][usize::from(asks)][usize::from(mine)];
        let answer = if table.offer_to_me().is_some() { " Accept? (y/n)" } else { "" };
        let before = result.map(|(text, _)| text + " ").unwrap_or_default();
        return (format!("{before}{who} {verb} {what}.{answer}"), WARM.bold());
    }
    if let Some(ply) = desk.looking {
        return (
            format!("Looking back: {ply} of {} moves. End returns to the game.", desk.shown),
            WARM,
        );
    }
    let away = Seat::BOTH.into_iter().find_map(|seat| Some((seat, table.claim_in(seat, now)?)));
    match (result, away) {
        (Some(result), _) => result,
        _ if room.status == Status::Waiting => ("Waiting for an opponent…".into(), MUTED),
        _ if room.paused => ("Paused.".into(), WARM.bold()),
        (_, Some((away, left))) if table.seat() == Some(!away) => {
            let what = if table.may_abort() { "call the game off" } else { "claim the win" };
            let when = match left {
                Duration::ZERO => "now, with C".into(),
                left => format!("in {} s", words::seconds(left)),
            };
            (format!("{} is away. You can {what} {when}.", table.name(away)), WARM.bold())
        }
        _ => {
            let (text, style) = turn(table);
            let abort = table.abort_in(now).map(words::seconds);
            let abort = abort.map(|left| format!(" Both must move within {left} s."));
            (text + &abort.unwrap_or_default(), style)
        }
    }
}

fn turn(table: &Table) -> (String, Style) {
    let (game, mover) = (&table.desk.game, table.desk.mover());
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
    let more = match game {
        Game::Soccer(_) if game.plies().last().is_some_and(|last| last.seat == mover) => {
            ": a bounce, go on.".into()
        }
        Game::Draughts(play) if play.position().must_capture() => {
            ": a capture is compulsory.".into()
        }
        _ => match table.picker.cursor.map(|cell| words::cell(game.spec(), cell)) {
            Some(cell) if !cell.is_empty() => format!(". Cursor on {cell}."),
            _ => ".".into(),
        },
    };
    (who + &more, GOOD.bold())
}

fn verdict(table: &Table, result: &GameResult) -> (String, Style) {
    let mine = table.seat().filter(|_| !table.room.hotseat);
    match result.winner.map(seat) {
        None if result.reason == "aborted" => ("The game was called off.".into(), BOLD),
        None => (format!("A draw: {}.", words::reason(&result.reason, "")), BOLD),
        Some(winner) if mine == Some(winner) => (
            format!("You win: {}.", words::reason(&result.reason, table.name(!winner))),
            GOOD.bold(),
        ),
        Some(winner) => {
            let loser = if mine.is_some() { "you" } else { table.name(!winner) };
            (
                format!("{} wins: {}.", table.name(winner), words::reason(&result.reason, loser)),
                BOLD,
            )
        }
    }
}

pub(super) fn of_replay(replay: &Replay) -> (String, Style) {
    let (Some(record), Some(desk)) = (replay.record(), &replay.desk) else {
        return (String::new(), PLAIN);
    };
    let side = |seat| words::side(desk.game.spec(), seat);
    let why = |loser| record.reason.as_ref().map(|why| format!(": {}", words::reason(why, loser)));
    let end = match record.result {
        _ if desk.looking.is_some() => {
            return (format!("After {} of {} moves.", desk.ply(), desk.shown), PLAIN);
        }
        Verdict::Win(seat) => {
            format!("{} wins{}.", side(seat), why(side(!seat)).unwrap_or_default())
        }
        Verdict::Draw => format!("A draw{}.", why("").unwrap_or_default()),
        Verdict::Unfinished => "The record ends here.".into(),
    };
    (end, BOLD)
}
