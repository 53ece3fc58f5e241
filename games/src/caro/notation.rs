//! Positions and moves as text, and the reasons why one is refused.

use std::fmt;

use super::opening::{FIRST_STONES, MAX_STONES, Sides};
use super::{Board, Colour, Move, Opening, Rules, Step};
use crate::error::quoted;
use crate::grid::{self, LETTERS, parse_side};
use crate::{Cell, MoveError, PositionError};

/// The words that may end a Swap2 position.
const SIDES: [(&str, Sides); 3] =
    [("choose", Sides::Open), ("two", Sides::Two), ("swapped", Sides::SWAPPED)];

pub(super) fn parse_position(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let named = text.rsplit_once(' ').and_then(|(rest, last)| {
        let (_, sides) = SIDES.into_iter().find(|(word, _)| word.eq_ignore_ascii_case(last))?;
        Some((rest.trim_end(), Some(sides)))
    });
    let (text, sides) = named.unwrap_or((text, None));
    let parts = text.rsplit_once(' ').and_then(|(rows, side)| Some((rows, parse_side(side)?)));
    let Some((rows, turn)) = parts else {
        return Err(PositionError("a caro position ends with the side to move, x or o".into()));
    };
    let stones = grid::parse(rows.trim(), rules.size(), rules.size())?;
    let own = stones.iter().filter(|&&(_, seat)| seat == turn).count();
    let other = stones.len() - own;
    if other != own && other != own + 1 {
        return Err(PositionError(format!(
            "the side to move has {own} stones and the other has {other}: \
             it must have as many, or one fewer"
        )));
    }
    let stones = stones.into_iter().map(|(cell, seat)| (cell, Colour::usual_for(seat)));
    let board = Board::with_stones(rules, &Vec::from_iter(stones), Colour::usual_for(turn))?;
    with_sides(board, sides).map_err(|cause| PositionError(cause.into()))
}

/// Sets how far the opening has come, unless the stones say otherwise.
fn with_sides(mut board: Board, named: Option<Sides>) -> Result<Board, &'static str> {
    let (opening, placed) = (board.rules.opening(), board.placed);
    board.sides = match named {
        None if opening == Opening::Swap2 && placed < FIRST_STONES => Sides::Open,
        None => Sides::USUAL,
        Some(_) if opening != Opening::Swap2 => return Err("only Swap2 has a word after x or o"),
        Some(_) if placed < FIRST_STONES => return Err("Swap2's choices come after three stones"),
        Some(Sides::Open) if placed > FIRST_STONES => return Err("choose goes with three stones"),
        Some(Sides::Two) if placed > MAX_STONES => {
            return Err("two goes with three to five stones");
        }
        Some(sides) => sides,
    };
    let is_opening = board.step().is_some() || (opening == Opening::Pro && placed < FIRST_STONES);
    if is_opening && (board.colour == Colour::Black) != placed.is_multiple_of(2) {
        return Err("in this opening x has the first stone");
    }
    Ok(board)
}

impl Board {
    /// The word that ends its text, if it has one.
    pub(crate) fn sides_word(&self) -> Option<&'static str> {
        let word = SIDES.into_iter().find(|&(_, sides)| sides == self.sides).map(|(word, _)| word);
        word.filter(|_| self.placed >= FIRST_STONES)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.rules.size();
        grid::write(f, size, size, |cell| self.stone(cell).map(Colour::usual_seat))?;
        write!(f, " {}", LETTERS[self.colour.usual_seat()])?;
        self.sides_word().map_or(Ok(()), |word| write!(f, " {word}"))
    }
}

pub(super) fn parse_move(board: &Board, text: &str) -> Result<Move, MoveError> {
    let cell = Cell::parse(text);
    let choice = if cell.is_none() { Move::choice(text) } else { None };
    let legal = choice.filter(|choice| board.choices().contains(choice));
    legal.or_else(|| board.move_to(cell?)).ok_or_else(|| refusal(board, text))
}

fn refusal(board: &Board, text: &str) -> MoveError {
    let (rules, quoted) = (board.rules, quoted(text));
    let (last, centre) = (Cell::new(rules.size() - 1, rules.size() - 1), rules.centre());
    let is_choice = rules.opening() == Opening::Swap2 && Move::choice(text).is_some();
    let choose = match board.step() {
        Some(Step::FirstChoice) => Some("choose black or white, or two to place two more stones"),
        Some(Step::LastChoice) => Some("choose black or white"),
        _ => None,
    };
    MoveError::Illegal(match (Cell::parse(text), choose) {
        (None, _) if !is_choice => {
            return MoveError::Unreadable(match choose {
                Some(choose) => format!("{quoted} is not a choice: {choose}"),
                None => format!("{quoted} is not a cell: write one from a1 to {last}"),
            });
        }
        _ if board.won_at.is_some() => return MoveError::GameOver,
        (_, Some(choose)) => format!("first {choose}"),
        (None, _) => format!("there is nothing to choose now: place a {} stone", board.colour),
        (Some(cell), _) if !board.contains(cell) => {
            format!("{cell} is off the board, which ends at {last}")
        }
        (Some(cell), _) if !board.is_free(cell) => format!("{cell} is already taken"),
        (Some(cell), _) => match (board.forbidden(cell), board.step()) {
            (Some(why), _) => format!("{cell} is forbidden to Black: it makes {why}"),
            (_, Some(Step::Centre)) => format!("the first stone goes in the centre, on {centre}"),
            _ => format!("Black's second stone goes at least three lines from {centre}"),
        },
    })
}
