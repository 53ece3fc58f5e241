//! A game on each line: cells as in `h8i9j10`, with or without gaps and move numbers, or at the
//! end of a link to gomocalc; or Gomocup's `x,y` offsets from the centre, with `y` downwards.

use super::parsed_game::{ParsedGame, from_top};
use super::psq::fields;
use crate::caro::{Move, Rules};
use crate::record::cursor::Cursor;
use crate::record::{Record, RecordError};
use crate::{Cell, Spec};

/// Whether a line holds moves and nothing else.
pub(in crate::record) fn is_cell_list(line: &str) -> bool {
    let moves = moves(line, u8::MAX);
    !moves.is_empty() && moves.iter().all(|(cell, _)| cell.is_ok())
}

/// Reads the next line. Titles may stand above the `first` game, and `#` starts a comment.
pub(in crate::record) fn next_cell_list(
    cursor: &mut Cursor,
    spec: Option<Spec>,
    first: bool,
) -> Option<Result<Record, RecordError>> {
    let size = if let Some(Spec::Caro(rules)) = spec { rules } else { Rules::default() }.size();
    loop {
        cursor.skip_space()?;
        let (line, text) = (cursor.line, cursor.take_line());
        let moves = moves(text, size);
        let is_title = first && !is_cell_list(text) && moves.iter().take(2).any(|m| m.0.is_err());
        if !moves.is_empty() && !is_title {
            let mut parsed_game = ParsedGame { line, ..ParsedGame::default() };
            let read = add_moves(&mut parsed_game, text, size, line);
            return Some(read.and_then(|()| parsed_game.finish(spec)));
        }
    }
}

/// Adds the moves in `text`, which is this `line` of the file.
pub(super) fn add_moves<'a>(
    parsed_game: &mut ParsedGame<'a>,
    text: &'a str,
    size: u8,
    line: usize,
) -> Result<(), RecordError> {
    moves(text, size).into_iter().try_for_each(|(cell, text)| parsed_game.push(cell, text, line))
}

/// The cells of a link to gomocalc, or else the line without its comment.
fn move_text(line: &str) -> &str {
    let (before, after) = line.split_once('#').unwrap_or((line, ""));
    let address = before.rsplit(char::is_whitespace).next().unwrap_or_default();
    match after.strip_prefix('/') {
        Some(cells) if address.to_ascii_lowercase().contains("gomocalc") => {
            cells.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
        }
        _ => before,
    }
}

/// Each move of a line, with its text.
fn moves(line: &str, size: u8) -> Vec<(Result<String, String>, &str)> {
    let line = move_text(line);
    if let Ok(numbers) = fields(line).map(str::parse).collect::<Result<Vec<i8>, _>>() {
        let offset = |number: i8| i64::from(size / 2) + i64::from(number);
        let cell = |pair: &[i8]| match *pair {
            [x, y] => from_top(offset(x), offset(y), size).map(|cell| cell.to_string()),
            _ => Err("an offset is written x,y".into()),
        };
        return numbers.chunks(2).map(|pair| (cell(pair), line)).collect();
    }
    let unnumbered = fields(line).map(|word| match word.rsplit_once('.') {
        Some((number, rest)) if number.trim_end_matches('.').parse::<u16>().is_ok() => rest,
        _ => word,
    });
    let read = |(index, text)| {
        // Swap2 has no choice before its third stone, so a title may start with a colour.
        let is_move = Cell::parse(text).is_some() || (index >= 3 && Move::choice(text).is_some());
        (if is_move { Ok(text.into()) } else { Err("that is not a cell, such as h8".into()) }, text)
    };
    unnumbered.flat_map(split_cells).enumerate().map(read).collect()
}

/// Cuts a word after each run of digits.
fn split_cells(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let digits = word.trim_start_matches(|c: char| !c.is_ascii_digit());
        let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        let cell = &word[..word.len() - rest.len()];
        word = rest;
        (!cell.is_empty()).then_some(cell)
    })
}
