//! Tournaments as people say them.

use gridhall_protocol::tournament::{
    Absence, Board, ByeKind, GameOutcome, Placing, Points, System, TieBreak, TournamentGame,
    TournamentStatus, TournamentSummary,
};

use crate::language::t;

pub(crate) fn system(system: System) -> &'static str {
    match system {
        System::Swiss => t!("Swiss"),
        System::RoundRobin => t!("Round robin"),
        System::Knockout => t!("Knockout"),
        System::Arena => t!("Arena"),
    }
}

/// What is played, and how.
pub(crate) fn settings(it: &TournamentSummary) -> String {
    let place = if it.over_the_board { t!(" · over the board") } else { "" };
    format!("{} · {}{place}", system(it.system), super::settings(&it.game, it.clock, it.rated))
}

/// How far it is.
pub(crate) fn progress(it: &TournamentSummary) -> String {
    match (it.status, it.rounds) {
        (TournamentStatus::Open, _) => t!("Not started").into(),
        (TournamentStatus::Running, Some(rounds)) => {
            t!("Round {round} of {rounds}", round = it.round, rounds)
        }
        (TournamentStatus::Running, None) => t!("Running").into(),
        (TournamentStatus::Finished, _) if it.round == 0 => t!("Called off").into(),
        (TournamentStatus::Finished, _) => t!("Finished").into(),
    }
}

/// The tournament and the round of a game.
pub(crate) fn game(game: &TournamentGame) -> String {
    format!("{}{}", game.name, round_of(game))
}

/// What follows a tournament's name.
pub(crate) fn round_of(game: &TournamentGame) -> String {
    if game.arena { String::new() } else { t!(", round {round}", round = game.round) }
}

pub(crate) fn points(points: Points) -> String {
    if points == Points::from(1.0) {
        t!("{points} point", points)
    } else {
        t!("{points} points", points)
    }
}

/// As in "2nd of 13, with 3.5 points".
pub(crate) fn placing(placing: Placing, entrants: usize) -> String {
    t!(
        "{place} of {entrants}, with {points}",
        place = ordinal(placing.rank),
        entrants,
        points = points(placing.points)
    )
}

pub(crate) fn ordinal(number: usize) -> String {
    match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => t!("{number}th", number),
        (_, 1) => t!("{number}st", number),
        (_, 2) => t!("{number}nd", number),
        _ => t!("{number}rd", number),
    }
}

/// A column's heading, and its name in full.
pub(crate) fn tie_break(tie_break: TieBreak) -> (&'static str, &'static str) {
    match tie_break {
        TieBreak::DirectEncounter => ("DE", t!("direct encounter")),
        TieBreak::Buchholz => ("BH", "Buchholz"),
        TieBreak::BuchholzCut1 => ("BH-1", t!("Buchholz cut 1")),
        TieBreak::SonnebornBerger => ("SB", "Sonneborn-Berger"),
        TieBreak::Wins => (t!("Wins"), t!("games won")),
    }
}

pub(crate) fn absence(absence: Absence) -> &'static str {
    match absence {
        Absence::Bye => t!("bye next"),
        Absence::Withdrawn => t!("withdrawn"),
        Absence::NoShows => t!("left out"),
        Absence::Removed => t!("removed"),
    }
}

pub(crate) fn bye(kind: ByeKind) -> &'static str {
    match kind {
        ByeKind::Full => t!("a bye, scored as a win"),
        ByeKind::Half => t!("a bye, scored as a draw"),
        ByeKind::Zero => t!("a bye, with no points"),
    }
}

/// By the seats of its game.
pub(crate) fn outcome(outcome: GameOutcome) -> &'static str {
    match outcome {
        GameOutcome::FirstWins => "1–0",
        GameOutcome::Draw => "½–½",
        GameOutcome::SecondWins => "0–1",
        GameOutcome::FirstByForfeit => "1F–0F",
        GameOutcome::SecondByForfeit => "0F–1F",
        GameOutcome::DoubleForfeit => "0F–0F",
    }
}

/// A single game's result, or a match's score so far.
pub(crate) fn score(board: &Board) -> String {
    match &board.games[..] {
        [] => "–".into(),
        [game] => game.outcome.map_or("–", outcome).into(),
        _ => format!("{}–{}", board.points[0], board.points[1]),
    }
}

/// Of a knockout, by how many matches the round has.
pub(crate) fn stage(matches: usize) -> String {
    match matches {
        1 => t!("Final").into(),
        2 => t!("Semi-finals").into(),
        4 => t!("Quarter-finals").into(),
        _ => t!("Last {count}", count = 2 * matches),
    }
}

pub(crate) fn entrants(it: &TournamentSummary) -> String {
    super::players(it.entrants)
}
