//! A position's text. Reading replays the path, so only a reachable position is accepted.

use std::fmt;

use super::{Board, Rules};
use crate::grid::{LETTERS, parse_side};
use crate::{Cell, Position, Seat};

pub(super) fn parse(rules: Rules, text: &str) -> Result<Board, String> {
    let mut fields = text.split_whitespace();
    let (ball, turn) = (fields.next().and_then(Cell::parse), fields.next().and_then(parse_side));
    let (Some(ball), Some(turn), turns, None) = (ball, turn, fields.next(), fields.next()) else {
        return Err("a soccer position is the ball's point, the side to move and the turns so \
                    far, as in c7 o 0/3/67"
            .into());
    };
    let mut board = Board::start(rules);
    let turns = turns.into_iter().flat_map(|turns| turns.split_terminator('/'));
    for ((number, steps), seat) in (1..).zip(turns).zip(Seat::BOTH.into_iter().cycle()) {
        if board.turn() != seat || steps.is_empty() {
            let number = if steps.is_empty() { number } else { number - 1 };
            return Err(format!("turn {number} stops before the ball is at rest"));
        }
        for step in steps.chars() {
            if board.turn() != seat {
                return Err(format!("turn {number} goes on after the ball is at rest"));
            }
            let mv = board.parse_move(step.encode_utf8(&mut [0; 4]));
            board.play(mv.map_err(|cause| format!("turn {number}: {cause}"))?);
        }
    }
    if board.ball() != ball {
        return Err(format!("the path ends on {}, not on {ball}", board.ball()));
    }
    if board.turn() != turn {
        return Err(format!("after that path {} is to move", LETTERS[board.turn()]));
    }
    Ok(board)
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.ball(), LETTERS[self.turn()])?;
        let mut mover = None;
        for segment in self.segments() {
            let gap = match mover.replace(segment.seat) {
                None => " ",
                Some(seat) if seat == segment.seat => "",
                Some(_) => "/",
            };
            write!(f, "{gap}{}", segment.direction)?;
        }
        Ok(())
    }
}
