//! Positions and moves as text, and the reasons why one is refused.

use std::fmt;

use super::{Board, Move, Rules};
use crate::error::quoted;
use crate::grid::{self, LETTERS, parse_side};
use crate::{Cell, MoveError, PerSeat, PositionError, Seat};

pub(super) fn parse_position(rules: Rules, text: &str) -> Result<Board, PositionError> {
    let mut fields = text.split_whitespace();
    let (rows, turn) = (fields.next(), fields.next().and_then(parse_side));
    let plies = fields.next().unwrap_or("0").parse::<u16>();
    let (Some(rows), Some(turn), Ok(plies), None) = (rows, turn, plies, fields.next()) else {
        let form = "a halma position is the rows, the side to move (x or o) and the moves made";
        return Err(PositionError(form.into()));
    };
    let mut pieces = PerSeat::<Vec<Cell>>::default();
    for (cell, seat) in grid::parse(rows, rules.width(), rules.height())? {
        pieces[seat].push(cell);
    }
    let full_set = rules.piece_count();
    if let Some(seat) = Seat::BOTH.into_iter().find(|&seat| pieces[seat].len() != full_set) {
        let (side, count) = (LETTERS[seat], pieces[seat].len());
        return Err(PositionError(format!("{side} has {count} pieces, not {full_set}")));
    }
    let board = Board::new(rules, &pieces, turn, plies.into());
    if usize::from(board.arrived(turn)) == full_set {
        return Err(PositionError("the side to move had already won before the last move".into()));
    }
    Ok(board)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        grid::write(f, self.rules.width(), self.rules.height(), |cell| self.piece(cell))?;
        write!(f, " {} {}", LETTERS[self.turn], self.plies())
    }
}

pub(super) fn parse_move(board: &Board, text: &str) -> Result<Move, MoveError> {
    if board.winner().is_some() || !board.can_move() {
        return Err(MoveError::GameOver);
    }
    let Some((from, to)) = parse_ends(text) else {
        let text = quoted(text);
        return Err(MoveError::Unreadable(format!(
            "{text} is not a move: write its start and its end, like a2-a4"
        )));
    };
    board.move_between(from, to).ok_or_else(|| MoveError::Illegal(why_not(board, from, to)))
}

/// Two cells, with or without a dash between them.
fn parse_ends(text: &str) -> Option<(Cell, Cell)> {
    let (from, to) = text.split_at(text.rfind(|c: char| c.is_ascii_alphabetic())?);
    let from = from.trim_end();
    Some((Cell::parse(from.strip_suffix('-').unwrap_or(from).trim_end())?, Cell::parse(to)?))
}

fn why_not(board: &Board, from: Cell, to: Cell) -> String {
    let rules = board.rules;
    if let Some(off) = [from, to].into_iter().find(|&cell| !rules.contains(cell)) {
        return format!("{off} is off the board, which ends at {}", rules.turned(Cell::new(0, 0)));
    }
    match board.piece(from) {
        None => format!("there is no piece on {from}"),
        Some(owner) if owner != board.turn => format!("the piece on {from} is the other side's"),
        Some(_) if from == to => "a move cannot end where it began".into(),
        Some(_) if board.piece(to).is_some() => format!("{to} is occupied"),
        Some(_) => format!(
            "{from} cannot reach {to}: a piece steps to a neighbour, or jumps one piece at a time \
             to the free cell behind it"
        ),
    }
}
