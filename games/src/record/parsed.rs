//! What a file says of one game, in any format, before the rules have seen it.

use super::annotations::Place;
use super::encoding::printable;
use super::note::clean_comment;
use super::{Record, RecordError, Verdict};
use crate::disambiguate::Unresolved;
use crate::{Game, MoveError, PerSeat};

pub(super) const OVERRULED: &str = "the file's result is not the board's, which stands";

/// A move as the file has it.
#[derive(Clone, Debug)]
pub(super) struct RecordedMove<'a> {
    /// What [`Game`] is given.
    pub(super) text: String,
    /// What an error quotes.
    pub(super) original: &'a str,
    pub(super) line: usize,
    /// Its number in the file, or else its place in the game.
    pub(super) number: usize,
    pub(super) place: Place,
}

impl RecordedMove<'_> {
    pub(super) fn error(&self, cause: impl std::fmt::Display) -> RecordError {
        RecordError::new(self.line, cause).at_move(self.number, self.original)
    }
}

/// Plays `moves` from the start of `game`.
pub(super) fn play_recorded(mut game: Game, moves: &[RecordedMove]) -> Result<Game, Unresolved> {
    game.play_recorded(&moves.iter().map(|mv| mv.text.as_str()).collect::<Vec<_>>())?;
    Ok(game)
}

/// The error for the move that stopped [`play_recorded`].
pub(super) fn move_error(
    unresolved: &Unresolved,
    moves: &[RecordedMove],
    aside: &str,
) -> RecordError {
    let unsettled = matches!(unresolved.cause, MoveError::Ambiguous(_));
    let more = if unsettled { ", and the later moves do not tell which" } else { "" };
    moves[unresolved.at].error(format!("{}{more}{aside}", unresolved.cause))
}

/// All that a file says of a game beside its start and moves.
#[derive(Clone, Debug, Default)]
pub(super) struct Header {
    pub(super) players: PerSeat<String>,
    pub(super) event: String,
    pub(super) site: String,
    pub(super) round: String,
    pub(super) date: String,
    pub(super) result: Verdict,
    pub(super) reason: String,
    pub(super) tags: Vec<(String, String)>,
}

impl Header {
    /// The same with the players in each other's seats.
    pub(super) fn swapped(mut self) -> Header {
        self.players.0.reverse();
        self.result = self.result.winner().map_or(self.result, |seat| Verdict::Win(!seat));
        self
    }

    /// A win on the board outranks the file's result, which outranks a draw that the players may
    /// have played on from.
    pub(super) fn into_record(self, game: Game) -> Record {
        let known = |text: &str| {
            let text = printable(text);
            if text.chars().all(|c| "?-. ".contains(c)) { String::new() } else { text }
        };
        let mut record = Record {
            players: PerSeat(self.players.0.map(|name| known(&name))),
            event: known(&self.event),
            site: known(&self.site),
            round: known(&self.round),
            date: iso_date(known(&self.date)),
            tags: self.tags.into_iter().map(|(name, text)| (name, clean_comment(&text))).collect(),
            ..Record::new(game)
        };
        let stated = self.result != Verdict::Unfinished && self.result != record.result;
        let won_on_board = record.result.winner().is_some();
        if stated && won_on_board {
            record.warnings.push(OVERRULED.into());
        } else if stated || record.reason.is_none() {
            record.result = self.result;
            record.reason = Some(known(&self.reason)).filter(|reason| !reason.is_empty());
        }
        record
    }
}

/// Rewrites a date that starts with its year, without its time of day, and leaves any other alone.
fn iso_date(date: String) -> String {
    let timed = date.split_once([' ', 'T', 't', '\u{a0}']).filter(|(_, time)| time.contains(':'));
    let day = timed.map_or(date.as_str(), |(day, _)| day.trim_end_matches(','));
    let parts: Option<Vec<u16>> = day.split(['.', '-', '/']).map(|n| n.parse().ok()).collect();
    match parts.as_deref() {
        Some(&[year @ 1000..=9999, month @ 1..=12, day @ 1..=31]) => {
            format!("{year}-{month:02}-{day:02}")
        }
        _ => date,
    }
}
