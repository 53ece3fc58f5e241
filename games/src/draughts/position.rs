//! Draughts as a [`Position`].

use super::draws::Counters;
use super::square::{Square, squares};
use super::{Board, Move, Rules, fen, generate, notation};
use crate::hash::{SECOND_TO_MOVE, key};
use crate::{Cell, MoveError, Outcome, PerSeat, Position, PositionError, Reason, Seat, Trace};

/// What a move overwrites.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    kings: u64,
    counters: Counters,
}

impl Board {
    /// Makes a move on the two sides' bitboards, or takes it back.
    #[inline]
    fn toggle(&mut self, mv: Move) {
        self.pieces[self.turn] ^= mv.from().bit() ^ mv.to().bit();
        self.pieces[!self.turn] ^= mv.taken();
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Undo = Undo;

    const REPETITION_DRAWS: bool = true;

    fn start(rules: Rules) -> Board {
        Board::new(rules, PerSeat::from_fn(|seat| rules.start_squares(seat)), 0, Seat::First)
    }

    fn parse(rules: Rules, text: &str) -> Result<Board, PositionError> {
        fen::parse(rules, text).map_err(PositionError)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Seat {
        self.turn
    }

    #[inline]
    fn generate(&self, moves: &mut Vec<Move>) {
        generate::moves(self, moves);
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Undo {
        let undo = Undo { kings: self.kings, counters: self.counters };
        let by_king = self.kings & mv.from().bit() != 0;
        self.toggle(mv);
        self.kings &= !(mv.from().bit() | mv.taken());
        self.kings |= if by_king || mv.crowns() { mv.to().bit() } else { 0 };
        self.turn = !self.turn;
        self.counters = self.counters.after(self.material(), by_king && mv.taken() == 0);
        undo
    }

    #[inline]
    fn undo(&mut self, mv: Move, undo: Undo) {
        self.turn = !self.turn;
        self.toggle(mv);
        (self.kings, self.counters) = (undo.kings, undo.counters);
    }

    #[inline]
    fn hash(&self) -> u64 {
        // The bits above the squares keep the three bitboards' keys apart.
        let [first, second] = self.pieces.0;
        let board = key(first | 1 << 61) ^ key(second | 1 << 62) ^ key(self.kings | 1 << 63);
        board ^ if self.turn == Seat::Second { SECOND_TO_MOVE } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if !generate::can_move(self) {
            return Some(Outcome::win(!self.turn, Reason::NoMoves));
        }
        (self.plies_left() == 0).then_some(Outcome::draw(Reason::MoveLimit))
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse(self, text)
    }

    fn move_text(&self, mv: Move) -> String {
        notation::write(self, mv)
    }

    fn trace(&self, mv: Move) -> Trace {
        let path = self.paths(mv).into_iter().next().unwrap_or_default();
        let path: Vec<Cell> = path.into_iter().map(Square::cell).collect();
        let victim = |hop: &[Cell]| {
            squares(mv.taken()).map(Square::cell).find(|&cell| lies_between(cell, hop[0], hop[1]))
        };
        Trace { taken: path.windows(2).filter_map(victim).collect(), path }
    }
}

/// Whether `cell` is on the diagonal from `start` to `end`.
fn lies_between(cell: Cell, start: Cell, end: Cell) -> bool {
    let via = |a: u8, b: u8, c: u8| a.abs_diff(b) + b.abs_diff(c) == a.abs_diff(c);
    cell.row.abs_diff(start.row) == cell.column.abs_diff(start.column)
        && via(start.row, cell.row, end.row)
        && via(start.column, cell.column, end.column)
}
