//! Games, players, results and times as people say them.

mod record;
pub(crate) mod tournament;

use std::time::Duration;

use gridhall_games::{Game, Seat, Spec};
use gridhall_protocol::tournament::TournamentGame;
use gridhall_protocol::{GameResult, Grade, Player, SeatIndex, SeatRating, TimeControl};
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub(crate) use record::{
    game_date, occasion, pairing, parts, tags, unnamed, unsaved_warning, verdict,
};

use crate::games::{GameUi, ui};
use crate::language::{plural, t};

pub(crate) fn about_blocking() -> &'static str {
    t!("You get no chat or challenges from a player whom you block, and are never paired with \
         them.")
}

pub(crate) const DATE_AND_TIME: &str = "%Y-%m-%d %H:%M";

pub(crate) fn family(spec: Spec) -> &'static str {
    ui(&Game::new(spec)).name()
}

/// A game with the options that matter.
pub(crate) fn game(spec: Spec) -> String {
    ui(&Game::new(spec)).title()
}

/// A spec from the wire, which a newer server may know and we do not.
pub(crate) fn spec(spec: &str) -> String {
    spec.parse().map_or_else(|_| spec.to_owned(), game)
}

/// What is played, and how.
pub(crate) fn settings(game: &str, control: Option<TimeControl>, rated: bool) -> String {
    let parts = [Some(spec(game)), control.map(time_control), rated.then(|| t!("rated").into())];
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
    format!("{}{}", if player.name.is_empty() { unnamed() } else { &player.name }, tag(player))
}

/// The rating before a game, and what the game added.
pub(crate) fn seat_rating(SeatRating { rating, provisional, change, .. }: SeatRating) -> String {
    let change = change.map(|change| format!(" {change:+}")).unwrap_or_default();
    format!("{rating}{}{change}", if provisional { "?" } else { "" })
}

/// A grade's mark in a move list.
pub(crate) fn mark(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => "?!",
        Grade::Mistake => "?",
        Grade::Blunder => "??",
    }
}

pub(crate) fn games(count: usize) -> String {
    plural!("{count} game|{count} games", count)
}

pub(crate) fn players(count: usize) -> String {
    plural!("{count} player|{count} players", count)
}

pub(crate) fn of(number: usize, count: usize) -> String {
    t!("{number} of {count}", number, count)
}

pub(crate) fn grade(grade: Grade) -> &'static str {
    match grade {
        Grade::Inaccuracy => t!("an inaccuracy"),
        Grade::Mistake => t!("a mistake"),
        Grade::Blunder => t!("a blunder"),
    }
}

pub(crate) fn date(unix_seconds: u64, zone: &TimeZone) -> String {
    local_time(unix_seconds, zone, "%Y-%m-%d")
}

pub(crate) fn date_and_time(unix_seconds: u64, zone: &TimeZone) -> String {
    local_time(unix_seconds, zone, DATE_AND_TIME)
}

fn local_time(unix_seconds: u64, zone: &TimeZone, format: &str) -> String {
    let time = unix_seconds.try_into().ok().and_then(|s| Timestamp::from_second(s).ok());
    time.map(|time| zone.to_datetime(time).strftime(format).to_string()).unwrap_or_default()
}

/// A seat's side, or its part in the opening until it has one.
pub(crate) fn seat(game: &Game, seat: Seat) -> &'static str {
    ui(game).role(seat).map_or(ui(game).side(seat), |role| role.name)
}

/// How a game ended for the player in `mine`.
pub(crate) fn outcome(result: &GameResult, mine: SeatIndex) -> &'static str {
    match (result.winner, result.reason.as_str()) {
        (None, "aborted") => t!("Called off"),
        (None, "no_show") => t!("Both forfeited"),
        (None, _) => t!("Drawn"),
        (Some(winner), _) if winner == mine => t!("You won"),
        (Some(_), "timeout") => t!("You lost on time"),
        (Some(_), "no_show") => t!("You forfeited"),
        (Some(_), _) => t!("You lost"),
    }
}

/// One of our games in a line. `opponent` is `None` while a seat is free.
pub(crate) fn own_game(game: &str, opponent: Option<&str>, hotseat: bool) -> String {
    match opponent {
        _ if hotseat => t!("{game} at one keyboard", game = spec(game)),
        None => t!("{game}, waiting", game = spec(game)),
        Some(name) => t!("{game} against {name}", game = spec(game), name),
    }
}

/// That line, with the tournament that the game belongs to.
pub(crate) fn in_tournament(line: String, game: Option<&TournamentGame>) -> String {
    game.into_iter().fold(line, |line, game| format!("{line} ({})", tournament::game(game)))
}

/// Why a game ended. `loser` is the side that did not win.
pub(crate) fn reason(ui: &dyn GameUi, reason: &str, loser: &str) -> String {
    match reason {
        "line" => t!("the line is complete").into(),
        "full_board" => t!("the board is full").into(),
        "no_moves" => ui.no_moves(loser),
        "forbidden" => t!("{loser} played on a forbidden point", loser),
        "repetition" => t!("the same position three times").into(),
        "move_limit" => t!("the move limit is reached").into(),
        "goal" => t!("goal").into(),
        "stuck" => t!("the ball is stuck").into(),
        "camp" => t!("the far camp is reached").into(),
        "resign" => t!("{loser} resigned", loser),
        "agreement" => t!("agreed").into(),
        "timeout" => t!("{loser} ran out of time", loser),
        "abandoned" => t!("{loser} left", loser),
        "no_show" => t!("{loser} made no first move in time", loser),
        other => other.replace('_', " "),
    }
}

/// Minutes plus seconds a turn, as in `5+3`, or the time for each move.
pub(crate) fn time_control(control: TimeControl) -> String {
    if let Some(ms) = control.per_move_ms {
        return t!("{time} a move", time = wait(Duration::from_millis(ms)));
    }
    let increment = control.increment_ms as f64 / 1000.0;
    match control.base_ms {
        base if base % 60_000 == 0 => format!("{}+{increment}", base / 60_000),
        base => format!("{}+{increment}", time(Duration::from_millis(base))),
    }
}

/// What a clock shows.
pub(crate) fn time(time: Duration) -> String {
    let (seconds, minutes) = (time.as_secs() % 60, time.as_secs() / 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours @ 24.. => t!("{days}d {hours}h", days = hours / 24, hours = hours % 24),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// The same in at most six columns.
pub(crate) fn short_time(left: Duration) -> String {
    let minutes = left.as_secs() / 60;
    match minutes / 60 {
        hours @ 1..10 => t!("{hours}h {minutes}m", hours, minutes = minutes % 60),
        hours @ 10..24 => t!("{hours}h", hours),
        hours @ 240.. => t!("{days}d", days = hours / 24),
        _ => time(left),
    }
}

/// Rounded up, so that a countdown shows 0 only when it is over.
pub(crate) fn seconds(time: Duration) -> u128 {
    time.as_millis().div_ceil(1000)
}

/// How long there is to wait, less exactly the longer it is.
pub(crate) fn wait(time: Duration) -> String {
    let (minutes, hours) = (time.as_secs() / 60, (time.as_secs() / 3600) as usize);
    let days = || plural!("{count} day|{count} days", hours / 24);
    match minutes {
        0..2 => t!("{seconds} s", seconds = seconds(time)),
        2..120 if minutes != 60 => t!("{minutes} min", minutes),
        _ if hours < 24 => t!("{hours} h", hours),
        _ if hours.is_multiple_of(24) => days(),
        _ => days() + " " + &t!("{hours} h", hours = hours % 24),
    }
}

/// An address without the usual path.
pub(crate) fn server(address: &str) -> &str {
    address.trim_end_matches("/ws")
}
