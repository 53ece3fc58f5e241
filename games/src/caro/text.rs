//! A position's text: the rows, then the side to move.

use std::fmt;

use super::{Board, Rules};
use crate::grid::{self, LETTERS, parse_side};
use crate::{Position, PositionError};

pub(super) fn parse(rules: Rules, text: &str) -> Result<Board, PositionError> {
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
    Board::with_stones(rules, &stones, turn)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.rules().size();
        grid::write(f, size, size, |cell| self.stone(cell))?;
        write!(f, " {}", LETTERS[self.turn()])
    }
}
