use std::fmt;

use super::tags::{game_type, player_tags};
use crate::draughts::Rules;
use crate::record::encoding::printable;
use crate::record::{Record, Verdict};
use crate::{Game, Seat, Spec};

const LINE_WIDTH: usize = 79;

pub(in crate::record) fn write(f: &mut fmt::Formatter<'_>, record: &Record) -> fmt::Result {
    let spec = record.game.spec();
    let mut tag = |name: &str, value: &str| {
        let value = printable(value).replace('\\', "\\\\").replace('"', "\\\"");
        writeln!(f, "[{name} \"{}\"]", if value.is_empty() { "?" } else { &value })
    };
    tag("Event", &record.event)?;
    tag("Date", &if record.date.is_empty() { "????.??.??".into() } else { dotted(&record.date) })?;
    for seat in Seat::BOTH {
        tag(player_tags(spec)[seat], &record.players[seat])?;
    }
    tag("Result", score(record.result, spec))?;
    match spec {
        Spec::Draughts(rules) => tag("GameType", game_type(rules))?,
        _ => tag("Variant", &spec.to_string())?,
    }
    if let Some(reason) = &record.reason {
        tag("Termination", reason)?;
    }
    // Programs disagree on who starts an English game, so its start is always spelled out.
    let english = (spec == Spec::Draughts(Rules::English)).then(|| Game::new(spec).position_text());
    if let Some(start) = record.game.start_text().or(english) {
        tag("SetUp", "1")?;
        tag("FEN", &start)?;
    }
    let mut used = LINE_WIDTH;
    // PDN 3.0 ends a game with a star whatever its result, since a score can look like a move.
    for item in numbered_turns(record).chain(["*".into()]) {
        let fitting_rules = used + 1 + item.len() <= LINE_WIDTH;
        used = if fitting_rules { used + 1 + item.len() } else { item.len() };
        write!(f, "{}{item}", if fitting_rules { ' ' } else { '\n' })?;
    }
    writeln!(f)
}

fn dotted(date: &str) -> String {
    if date.find('-') == Some(4) { date.replace('-', ".") } else { date.into() }
}

fn score(result: Verdict, spec: Spec) -> &'static str {
    let two_points = spec == Spec::Draughts(Rules::International);
    let [first, second, draw] =
        if two_points { ["2-0", "0-2", "1-1"] } else { ["1-0", "0-1", "1/2-1/2"] };
    match result {
        Verdict::Win(Seat::First) => first,
        Verdict::Win(Seat::Second) => second,
        Verdict::Draw => draw,
        Verdict::Unfinished => "*",
    }
}

/// Each turn as one word, the first seat's after its number.
fn numbered_turns(record: &Record) -> impl Iterator<Item = String> {
    let turns = record.game.plies().chunk_by(|a, b| a.seat == b.seat);
    turns.scan(0, |number, turn| {
        let text: String = turn.iter().map(|ply| ply.text.as_str()).collect();
        let dots = match turn[0].seat {
            Seat::First => ".",
            Seat::Second if *number == 0 => "...",
            Seat::Second => return Some(text),
        };
        *number += 1;
        Some(format!("{number}{dots} {text}"))
    })
}
