//! Records and archived games as text. What an imported one does not say is empty.

use gridhall_games::Seat;
use gridhall_games::record::{Record, Verdict};
use gridhall_protocol::GameSummary;
use jiff::tz::TimeZone;

use super::{date, settings};
use crate::games::ui;
use crate::language::t;

pub(crate) fn unsaved_warning() -> &'static str {
    t!("Your changes on the analysis board are lost. S there saves them as a file.")
}

/// Stands for a name that a file does not give.
pub(crate) fn unnamed() -> &'static str {
    t!("Unnamed")
}

/// Those that are not empty, with dots between.
pub(crate) fn parts<'a>(all: impl IntoIterator<Item = &'a str>) -> String {
    all.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

/// The two names, or the sides' where there are none.
pub(crate) fn pairing(record: &Record) -> String {
    let name = |seat: Seat| match record.players[seat].as_str() {
        "" => ui(&record.game).side(seat),
        name => name,
    };
    Seat::BOTH.map(name).join(" – ")
}

/// `None` if it is unfinished.
pub(crate) fn verdict(record: &Record) -> Option<String> {
    match record.result {
        Verdict::Win(seat) => Some(t!("{side} won", side = ui(&record.game).side(seat))),
        Verdict::Draw => Some(t!("Drawn").into()),
        Verdict::BothLost => Some(t!("Both lost").into()),
        Verdict::Unfinished => None,
    }
}

/// A line for each thing that it says of its game.
pub(crate) fn tags(record: &Record) -> Vec<String> {
    let (game, result) = (super::game(record.game.spec()), verdict(record).unwrap_or_default());
    let players = Seat::BOTH.map(|seat| (ui(&record.game).side(seat), &record.players[seat]));
    let known = [
        (t!("Game"), &game),
        (t!("Event"), &record.event),
        (t!("Site"), &record.site),
        (t!("Round"), &record.round),
        (t!("Date"), &record.date),
        (t!("Result"), &result),
    ];
    let others = record.tags.iter().map(|(name, value)| (name.as_str(), value));
    let all = players.into_iter().chain(known).chain(others).filter(|(_, it)| !it.is_empty());
    all.map(|(name, value)| format!("{name}: {value}")).collect()
}

/// An imported game's is as its file had it.
pub(crate) fn game_date(game: &GameSummary, zone: &TimeZone) -> String {
    game.date.clone().unwrap_or_else(|| date(game.began, zone))
}

/// What was played, and at which event.
pub(crate) fn occasion(game: &GameSummary) -> String {
    parts([settings(&game.game, game.clock, false).as_str(), game.event.as_deref().unwrap_or("")])
}
