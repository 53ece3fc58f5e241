//! Moves as text, and the reasons why one is refused.

use super::square::Square;
use super::{Board, Move, Rules, capture, generate};
use crate::MoveError;
use crate::error::quoted;

const CAPTURE_MARKS: [char; 4] = ['x', 'X', ':', '×'];

pub(super) fn write(board: &Board, mv: Move) -> String {
    let path = board.paths(mv).into_iter().next().unwrap_or_default();
    let names: Vec<_> = path.into_iter().map(|square| board.rules.square_text(square)).collect();
    names.join(if mv.taken() == 0 { "-" } else { "x" })
}

pub(super) fn parse(board: &Board, text: &str) -> Result<Move, MoveError> {
    let mut legal = Vec::new();
    generate::moves(board, &mut legal);
    let Some(any) = legal.first() else { return Err(MoveError::GameOver) };
    let stops = parse_stops(board.rules, text)?;
    if any.taken() != 0 {
        return match fitting_captures(board, &legal, &stops)[..] {
            [] => Err(MoveError::Illegal(why_not_capture(board, &legal, &stops))),
            [mv] => Ok(mv),
            ref several => Err(MoveError::Ambiguous(sorted_texts(board, several))),
        };
    }
    match legal.into_iter().find(|mv| stops == [mv.from(), mv.to()]) {
        Some(mv) if text.contains(CAPTURE_MARKS) => {
            Err(MoveError::Illegal(format!("that captures nothing: write {}", write(board, mv))))
        }
        Some(mv) => Ok(mv),
        None => Err(MoveError::Illegal(why_not_step(board, &stops))),
    }
}

/// The two or more squares that a move's text names. Cells need no mark between them.
fn parse_stops(rules: Rules, text: &str) -> Result<Vec<Square>, MoveError> {
    let unreadable = || {
        let example = if rules.is_numbered() { "22-18 or 22x15" } else { "c3-d4 or c3xe5" };
        MoveError::Unreadable(format!("{} is not a move: write one like {example}", quoted(text)))
    };
    let mut stops = Vec::new();
    for mut part in text.split(|mark| mark == '-' || CAPTURE_MARKS.contains(&mark)).map(str::trim) {
        loop {
            let digits = part.strip_prefix(|c: char| c.is_ascii_alphabetic()).unwrap_or(part);
            let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
            if rest.len() == digits.len() {
                return Err(unreadable());
            }
            stops.push(&part[..part.len() - rest.len()]);
            part = rest;
            if part.is_empty() {
                break;
            }
        }
    }
    if stops.len() < 2 {
        return Err(unreadable());
    }
    let square = |name: &str| {
        let off = || format!("{} is not a dark square of the board", quoted(name));
        rules.parse_square(name).ok_or_else(|| MoveError::Illegal(off()))
    };
    stops.into_iter().map(square).collect()
}

/// Whether `stops` are the ends of `path` with some of its other squares, in order.
fn abridges(stops: &[Square], path: &[Square]) -> bool {
    let mut inner = path[1..path.len() - 1].iter();
    (stops.first(), stops.last()) == (path.first(), path.last())
        && stops[1..stops.len() - 1].iter().all(|stop| inner.any(|square| square == stop))
}

/// The legal captures that `stops` could mean. A whole path means only itself.
fn fitting_captures(board: &Board, legal: &[Move], stops: &[Square]) -> Vec<Move> {
    let (mut exact, mut short) = (None, Vec::new());
    capture::each_path(board, board.pieces(board.turn) & stops[0].bit(), |mv, path| {
        if abridges(stops, path) && legal.contains(&mv) {
            if path == stops {
                exact = Some(mv);
            } else if !short.contains(&mv) {
                short.push(mv);
            }
        }
    });
    exact.map_or(short, |mv| vec![mv])
}

fn sorted_texts(board: &Board, moves: &[Move]) -> Vec<String> {
    let mut texts: Vec<String> = moves.iter().map(|&mv| write(board, mv)).collect();
    texts.sort();
    texts
}

fn why_not_capture(board: &Board, legal: &[Move], stops: &[Square]) -> String {
    const MAX_SHOWN: usize = 4;
    let (mut too_few, mut unfinished) = (false, false);
    capture::each_path(board, board.pieces(board.turn) & stops[0].bit(), |_, path| {
        too_few |= abridges(stops, path);
        unfinished |= path.starts_with(stops);
    });
    let rule = match (too_few, unfinished) {
        (true, _) => " and must take the most pieces",
        (_, true) => " and must be finished",
        _ => "",
    };
    let choices = sorted_texts(board, &legal[..legal.len().min(MAX_SHOWN)]).join(" or ");
    let more = if legal.len() > MAX_SHOWN { ", among others" } else { "" };
    format!("a capture is compulsory{rule}: {choices}{more}")
}

fn why_not_step(board: &Board, stops: &[Square]) -> String {
    let rules = board.rules;
    let (from, to) = (stops[0].cell(), stops[1].cell());
    let Some(piece) = board.piece(from) else {
        return format!("there is no piece on {}", rules.square_text(stops[0]));
    };
    let distance = from.row.abs_diff(to.row);
    if piece.seat != board.turn {
        let (square, turn) = (rules.square_text(stops[0]), rules.colour(board.turn));
        format!("the piece on {square} is {}'s, and {turn} is to move", rules.colour(piece.seat))
    } else if stops.len() > 2 {
        "there is nothing to capture, so a move has just a start and an end".into()
    } else if board.piece(to).is_some() {
        format!("{} is occupied", rules.square_text(stops[1]))
    } else if distance != from.column.abs_diff(to.column) {
        "pieces move along the diagonals".into()
    } else if !piece.king && distance == 1 {
        "a man moves forwards only".into()
    } else if !piece.king {
        "a man moves one square, unless it captures".into()
    } else if rules.kings_fly() {
        "a king cannot pass a piece without capturing it".into()
    } else {
        "a king moves one square, unless it captures".into()
    }
}
