//! Reads and writes a PDN FEN.

use std::fmt;

use super::square::{Square, squares};
use super::{Board, Colour, Rules};
use crate::error::quoted;
use crate::{PerSeat, Seat};

const FORM: &str = "a draughts position is the side to move and each side's squares, as in \
                    W:W31,K32:B19";

fn colour_of(letter: &str) -> Option<Colour> {
    match letter {
        "W" => Some(Colour::White),
        "B" => Some(Colour::Black),
        _ => None,
    }
}

pub(super) fn parse(rules: Rules, text: &str) -> Result<Board, String> {
    let text: String = text.split_whitespace().collect::<String>().to_ascii_uppercase();
    let mut fields = text.trim_end_matches(['.', ':']).split(':');
    let turn = rules.seat(fields.next().and_then(colour_of).ok_or(FORM)?);
    let (mut pieces, mut kings) = (PerSeat([None; 2]), 0);
    let mut occupied = 0;
    for field in fields {
        let (letter, list) = field.split_at_checked(1).ok_or(FORM)?;
        // Some programs add a half-move clock and a move number.
        if matches!(letter, "H" | "F") && list.parse::<u32>().is_ok() {
            continue;
        }
        let colour = colour_of(letter).ok_or(FORM)?;
        let before = occupied;
        for item in list.split(',').filter(|item| !item.is_empty()) {
            let bits = parse_item(rules, item.strip_prefix('K').unwrap_or(item))?;
            if let Some(twice) = squares(occupied & bits).next() {
                return Err(format!("two pieces stand on {}", rules.square_text(twice)));
            }
            occupied |= bits;
            kings |= if item.starts_with('K') { bits } else { 0 };
        }
        if pieces[rules.seat(colour)].replace(occupied ^ before).is_some() {
            return Err(format!("{colour}'s squares are listed twice"));
        }
    }
    let PerSeat([Some(first), Some(second)]) = pieces else { return Err(FORM.into()) };
    let board = Board::new(rules, PerSeat([first, second]), kings, turn);
    Seat::BOTH.into_iter().try_for_each(|seat| check_side(&board, seat))?;
    Ok(board)
}

/// The bitboard of a square, or of a range of them such as `1-20`.
fn parse_item(rules: Rules, item: &str) -> Result<u64, String> {
    let (first, last) = item.split_once('-').unwrap_or((item, item));
    let number = |text: &str| match rules.parse_square(text) {
        Some(square) => Ok(rules.number(square)),
        None => Err(format!("{} is not a dark square of the board", quoted(&text.to_lowercase()))),
    };
    let numbers = number(first)?..=number(last)?;
    if numbers.is_empty() {
        return Err(format!("the range {} runs backwards", quoted(item)));
    }
    Ok(numbers.filter_map(|number| rules.numbered(number)).map(Square::bit).sum())
}

fn check_side(board: &Board, seat: Seat) -> Result<(), String> {
    let rules = board.rules;
    let colour = rules.colour(seat);
    let (count, most) = (board.pieces(seat).count_ones(), rules.start_squares(seat).count_ones());
    if count > most {
        return Err(format!("{colour} has {count} pieces, but a side starts with {most}"));
    }
    if count == 0 && seat != board.turn {
        return Err(format!("{colour} has no pieces, so it cannot have made the last move"));
    }
    match squares(board.men(seat) & rules.crowning_row(seat)).next() {
        Some(square) => {
            let square = rules.square_text(square);
            Err(format!("{colour}'s man on {square} would have been crowned: write K{square}"))
        }
        None => Ok(()),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rules = self.rules;
        f.write_str(if rules.colour(self.turn) == Colour::White { "W" } else { "B" })?;
        for (label, colour) in [(":W", Colour::White), (":B", Colour::Black)] {
            let seat = rules.seat(colour);
            let mut own: Vec<Square> = squares(self.pieces(seat)).collect();
            if rules.is_numbered() {
                own.sort_by_key(|&square| rules.number(square));
            }
            f.write_str(label)?;
            for (index, square) in own.into_iter().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let crown = if self.kings(seat) & square.bit() == 0 { "" } else { "K" };
                write!(f, "{comma}{crown}{}", rules.square_text(square))?;
            }
        }
        Ok(())
    }
}
