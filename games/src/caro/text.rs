//! A position's text: the rows from the top, parted by `/`, then the side to move. `x` is seat 0,
//! `o` is seat 1 and a number is that many empty cells: `3/1x1/o2 x`.

use std::fmt;

use super::{Board, Rules};
use crate::error::quoted;
use crate::{Cell, PerSeat, Position, PositionError, Seat};

const LETTERS: PerSeat<char> = PerSeat(['x', 'o']);

fn seat_of(letter: char) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| LETTERS[seat] == letter.to_ascii_lowercase())
}

pub(super) fn parse(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let turn = text.rsplit_once(' ').and_then(|(rows, side)| {
        let seat = side.parse().ok().and_then(seat_of)?;
        Some((rows.trim(), seat))
    });
    let Some((rows, turn)) = turn else {
        return Err(PositionError("a caro position ends with the side to move, x or o".into()));
    };
    let (size, count) = (rules.size(), rows.split('/').count());
    if count != usize::from(size) {
        return Err(PositionError(format!("the board has {size} rows, not {count}")));
    }
    let mut stones = Vec::new();
    for (row, cells) in (0..size).rev().zip(rows.split('/')) {
        parse_row(cells, row, size, &mut stones)
            .map_err(|cause| PositionError(format!("row {} {cause}", row + 1)))?;
    }
    let own = stones.iter().filter(|&&(_, seat)| seat == turn).count();
    let other = stones.len() - own;
    if other != own && other != own + 1 {
        return Err(PositionError(format!(
            "the side to move has {own} stones and the other has {other}: \
             it must have as many, or one fewer"
        )));
    }
    Board::with_stones(rules, &stones, turn)
}

fn parse_row(text: &str, row: u8, size: u8, stones: &mut Vec<(Cell, Seat)>) -> Result<(), String> {
    let (mut column, mut gap) = (0u32, 0u32);
    for symbol in text.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            gap = gap * 10 + digit;
        } else if let Some(seat) = seat_of(symbol) {
            column += std::mem::take(&mut gap) + 1;
            stones.push((Cell::new((column - 1) as u8, row), seat));
        } else {
            return Err(format!("has {}: write x, o or a number", quoted(&symbol.to_string())));
        }
        if column + gap > size.into() {
            return Err(format!("has more than {size} cells"));
        }
    }
    match column + gap {
        cells if cells == u32::from(size) => Ok(()),
        cells => Err(format!("has {cells} cells, not {size}")),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.rules().size();
        for row in (0..size).rev() {
            let mut gap = 0;
            for column in 0..size {
                match self.stone(Cell::new(column, row)) {
                    None => gap += 1,
                    Some(seat) if gap == 0 => write!(f, "{}", LETTERS[seat])?,
                    Some(seat) => write!(f, "{}{}", std::mem::take(&mut gap), LETTERS[seat])?,
                }
            }
            if gap > 0 {
                write!(f, "{gap}")?;
            }
            f.write_str(if row == 0 { " " } else { "/" })?;
        }
        write!(f, "{}", LETTERS[self.turn()])
    }
}
