//! A board of two sides' pieces as text: the rows from the top, parted by `/`. `x` is seat 0, `o`
//! is seat 1 and a number is that many empty cells: `3/1x1/o2`.

use std::fmt;

use crate::cell::push_number;
use crate::error::quoted;
use crate::{Cell, PerSeat, PositionError, Seat};

pub(crate) const LETTERS: PerSeat<char> = PerSeat(['x', 'o']);

fn seat_of(letter: char) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| LETTERS[seat] == letter.to_ascii_lowercase())
}

/// The seat that `x` or `o` names.
pub(crate) fn parse_side(text: &str) -> Option<Seat> {
    text.parse().ok().and_then(seat_of)
}

pub(crate) fn parse(rows: &str, width: u8, height: u8) -> Result<Vec<(Cell, Seat)>, PositionError> {
    let count = rows.split('/').count();
    if count != usize::from(height) {
        return Err(PositionError(format!("the board has {height} rows, not {count}")));
    }
    let mut pieces = Vec::new();
    for (row, cells) in (0..height).rev().zip(rows.split('/')) {
        parse_row(cells, row, width, &mut pieces)
            .map_err(|cause| PositionError(format!("row {} {cause}", row + 1)))?;
    }
    Ok(pieces)
}

fn parse_row(text: &str, row: u8, width: u8, pieces: &mut Vec<(Cell, Seat)>) -> Result<(), String> {
    let (mut column, mut gap) = (0u32, 0u32);
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            gap = gap * 10 + digit;
        } else if let Some(seat) = seat_of(symbol) {
            column += std::mem::take(&mut gap) + 1;
            pieces.push((Cell::new((column - 1) as u8, row), seat));
        } else {
            return Err(format!("has {}: write x, o or a number", quoted(&symbol.to_string())));
        }
        if column + gap > width.into() {
            return Err(format!("has more than {width} cells"));
        }
    }
    match column + gap {
        cells if cells == u32::from(width) => Ok(()),
        cells => Err(format!("has {cells} cells, not {width}")),
    }
}

pub(crate) fn write(
    f: &mut fmt::Formatter<'_>,
    width: u8,
    height: u8,
    piece: impl Fn(Cell) -> Option<Seat>,
) -> fmt::Result {
    // The server writes a position for every move, and formatting each gap would cost more than that.
    let mut text = String::with_capacity(usize::from(height) * 8);
    for row in (0..height).rev() {
        let mut gap = 0;
        for column in 0..width {
            match piece(Cell::new(column, row)) {
                None => gap += 1,
                Some(seat) => {
                    push_number(&mut text, std::mem::take(&mut gap));
                    text.push(LETTERS[seat]);
                }
            }
        }
        push_number(&mut text, gap);
        text.push('/');
    }
    f.write_str(text.trim_end_matches('/'))
}
