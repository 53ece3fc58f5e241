//! Games, players, results and times as people say them.

use std::time::Duration;

use gridhall_games::caro::LineRule;
use gridhall_games::soccer::Stuck;
use gridhall_games::{Cell, PerSeat, Seat, Spec, draughts, halma};
use gridhall_protocol::{Grade, Player, SeatRating, TimeControl};

pub(crate) const BLOCKING: &str =
    "You get no chat or challenges from a player whom you block, and are never paired with them.";

pub(crate) fn family(spec: Spec) -> &'static str {
    match spec {
        Spec::Caro(_) => "Caro",
        Spec::Draughts(_) => "Draughts",
        Spec::Soccer(_) => "Paper soccer",
        Spec::Halma(_) => "Halma",
        _ => unreachable!("every game has its arm"),
    }
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut symbols = text.chars();
    symbols.next().into_iter().flat_map(char::to_uppercase).chain(symbols).collect()
}

pub(crate) fn halma_board(rules: halma::Rules) -> String {
    match rules {
        halma::Rules::Pomppis | halma::Rules::Diamond => capitalised(rules.name()),
        _ => format!("{0}×{0}", rules.width()),
    }
}

/// A game with the options that matter.
pub(crate) fn game(spec: Spec) -> String {
    match spec {
        Spec::Caro(rules) => {
            let (size, win) = (rules.size(), rules.win());
            let name =
                if size == 3 { "Tic-tac-toe".into() } else { format!("Caro {size}×{size}") };
            let length =
                if win == 5 || size == 3 { "".into() } else { format!(", {win} in a row") };
            match rules.line_rule() {
                LineRule::Freestyle => format!("{name}{length}"),
                rule => format!("{name}{length}, {rule}"),
            }
        }
        Spec::Draughts(rules) => format!("{} draughts", capitalised(rules.name())),
        Spec::Soccer(rules) => {
            let stuck = if rules.stuck() == Stuck::Loss { ", stuck loses" } else { "" };
            format!("Paper soccer {}×{}{stuck}", rules.width(), rules.length())
        }
        Spec::Halma(rules) => format!("Halma {}", halma_board(rules)),
        _ => unreachable!("every game has its arm"),
    }
}

/// A spec from the wire, which a newer server may know and we do not.
pub(crate) fn spec(spec: &str) -> String {
    spec.parse().map_or_else(|_| spec.to_owned(), game)
}

/// What is played, and how.
pub(crate) fn terms(game: &str, control: Option<TimeControl>, rated: bool) -> String {
    let parts = [Some(spec(game)), control.map(time_control), rated.then(|| "rated".into())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// What follows a name to say whose it is. A guest who imitates a tag gets one too.
pub(crate) fn tag(player: &Player) -> &'static str {
    let imitates = player.name.contains(['✓', '✔', '√', '*']) || player.name.contains("(bot)");
    match player {
        Player { bot: true, .. } => " (bot)",
        Player { registered: true, .. } => " ✓",
        _ if imitates && !player.name.ends_with(" (guest)") => " (guest)",
        _ => "",
    }
}

pub(crate) fn player(player: &Player) -> String {
    format!("{}{}", player.name, tag(player))
}

/// The rating before a game, and what the game added.
pub(crate) fn seat_rating(SeatRating { rating, provisional, change, .. }: SeatRating) -> String {
    let change = change.map(|change| format!(" {change:+}")).unwrap_or_default();
    format!("{rating}{}{change}", if provisional { "?" } else { "" })
}

/// A grade's mark in a move list, and its name.
pub(crate) fn grade(grade: Grade) -> (&'static str, &'static str) {
    match grade {
        Grade::Inaccuracy => ("?!", "an inaccuracy"),
        Grade::Mistake => ("?", "a mistake"),
        Grade::Blunder => ("??", "a blunder"),
    }
}

pub(crate) fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}

/// In UTC, as in a record.
pub(crate) fn date(unix_seconds: u64) -> String {
    let time = unix_seconds.try_into().ok().and_then(|s| jiff::Timestamp::from_second(s).ok());
    time.map(|time| time.strftime("%F").to_string()).unwrap_or_default()
}

pub(crate) fn side(spec: Spec, seat: Seat) -> &'static str {
    match spec {
        Spec::Caro(_) => PerSeat(["X", "O"])[seat],
        Spec::Draughts(rules) if rules.colour(seat) == draughts::Colour::White => "White",
        Spec::Draughts(_) => "Black",
        Spec::Soccer(_) | Spec::Halma(_) => PerSeat(["Blue", "Red"])[seat],
        _ => unreachable!("every game has its arm"),
    }
}

/// A cell as a move would name it; empty where moves name none.
pub(crate) fn cell(spec: Spec, cell: Cell) -> String {
    match spec {
        Spec::Draughts(rules) => {
            rules.square(cell).map(|s| rules.square_text(s)).unwrap_or_default()
        }
        Spec::Soccer(_) => String::new(),
        _ => cell.to_string(),
    }
}

/// Why a game ended. `loser` is the side that did not win.
pub(crate) fn reason(reason: &str, loser: &str) -> String {
    match reason {
        "line" => "the line is complete".into(),
        "full_board" => "the board is full".into(),
        "no_moves" => format!("{loser} had no move"),
        "repetition" => "the same position three times".into(),
        "move_limit" => "the move limit is reached".into(),
        "goal" => "goal".into(),
        "stuck" => "the ball is stuck".into(),
        "camp" => "the far camp is reached".into(),
        "resign" => format!("{loser} resigned"),
        "agreement" => "agreed".into(),
        "timeout" => format!("{loser} ran out of time"),
        "abandoned" => format!("{loser} left"),
        other => other.replace('_', " "),
    }
}

/// Minutes plus seconds a turn, as in `5+3`.
pub(crate) fn time_control(control: TimeControl) -> String {
    let increment = control.increment_ms as f64 / 1000.0;
    match control.base_ms {
        base if base % 60_000 == 0 => format!("{}+{increment}", base / 60_000),
        base => format!("{}+{increment}", time(Duration::from_millis(base))),
    }
}

pub(crate) fn time(time: Duration) -> String {
    let (seconds, minutes) = (time.as_secs() % 60, time.as_secs() / 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Rounded up, so that a countdown shows 0 only when it is over.
pub(crate) fn seconds(time: Duration) -> u128 {
    time.as_millis().div_ceil(1000)
}

/// A message with a capital, unless it begins with a cell or a move.
pub(crate) fn sentence(text: &str) -> String {
    let first = text.split(' ').next().unwrap_or_default();
    if first.chars().all(char::is_alphabetic) { capitalised(text) } else { text.into() }
}
