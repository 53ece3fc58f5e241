//! Halma as a [`Position`].

use super::{Board, Move, Rules, notation};
use crate::hash::SECOND_TO_MOVE;
use crate::{Cell, MoveError, Outcome, PerSeat, Position, PositionError, Reason, Seat, Trace};

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Undo = ();

    fn start(rules: Rules) -> Board {
        Board::new(rules, &PerSeat::from_fn(|seat| rules.camp(seat).collect()), Seat::First, 0)
    }

    fn parse(rules: Rules, text: &str) -> Result<Board, PositionError> {
        notation::parse_position(rules, text)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Seat {
        self.turn
    }

    fn generate(&self, moves: &mut Vec<Move>) {
        if self.winner().is_none() {
            for &from in self.pieces(self.turn) {
                self.each_target(from, |to, _| moves.push(Move { from, to }));
            }
        }
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        self.move_piece(mv.from, mv.to);
        self.turn = !self.turn;
        self.plies += 1;
    }

    #[inline]
    fn undo(&mut self, mv: Move, (): ()) {
        self.plies -= 1;
        self.turn = !self.turn;
        self.move_piece(mv.to, mv.from);
    }

    #[inline]
    fn hash(&self) -> u64 {
        self.pieces_hash ^ if self.turn == Seat::Second { SECOND_TO_MOVE } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if let Some(winner) = self.winner() {
            return Some(Outcome::win(winner, Reason::Camp));
        }
        if !self.can_move() {
            return Some(Outcome::win(!self.turn, Reason::NoMoves));
        }
        (self.plies_left() == 0).then(|| {
            let left_alone = |&seat: &Seat| self.at_home(seat) == 0 && self.at_home(!seat) > 0;
            Outcome { winner: Seat::BOTH.into_iter().find(left_alone), reason: Reason::MoveLimit }
        })
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(self, text)
    }

    fn move_text(&self, mv: Move) -> String {
        format!("{}-{}", mv.from, mv.to)
    }

    fn write_move(&self, mv: Move, out: &mut String) {
        mv.from.write(out);
        out.push('-');
        mv.to.write(out);
    }

    fn trace(&self, mv: Move) -> Trace {
        let mut hops = Vec::new();
        self.each_target(mv.from, |to, before| hops.push((to, before)));
        let before = |cell: &Cell| hops.iter().find(|(to, _)| to == cell).map(|hop| hop.1);
        let mut path: Vec<Cell> = std::iter::successors(Some(mv.to), before).collect();
        path.reverse();
        Trace { path, taken: Vec::new() }
    }
}
