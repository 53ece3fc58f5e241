//! Paper soccer as a [`Position`].

use super::{Board, Move, Rules, Stuck, notation};
use crate::hash::SECOND_TO_MOVE;
use crate::{MoveError, Outcome, Position, PositionError, Reason, Seat, Trace};

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Undo = ();

    fn start(rules: Rules) -> Board {
        Board::new(rules)
    }

    fn parse(rules: Rules, text: &str) -> Result<Board, PositionError> {
        notation::parse_position(rules, text).map_err(PositionError)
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
        let mut exits = self.exits();
        while exits != 0 {
            moves.push(Move(exits.trailing_zeros() as u8));
            exits &= exits - 1;
        }
    }

    #[inline]
    fn play(&mut self, mv: Move) {
        self.kick(mv);
    }

    #[inline]
    fn undo(&mut self, mv: Move, (): ()) {
        self.take_back(mv);
    }

    #[inline]
    fn hash(&self) -> u64 {
        // The segments fix the ball: it is at the far end of the path that they make.
        self.segments_hash ^ if self.turn == Seat::Second { SECOND_TO_MOVE } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if let Some(scorer) = self.rules.scorer(self.ball) {
            return Some(Outcome::win(scorer, Reason::Goal));
        }
        // A dead end is always a bounce, so the side to move is the one that went there.
        let winner = (self.rules.stuck() == Stuck::Loss).then_some(!self.turn);
        (self.free(self.ball) == 0).then_some(Outcome { winner, reason: Reason::Stuck })
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse_move(self, text)
    }

    fn move_text(&self, mv: Move) -> String {
        mv.direction().to_string()
    }

    fn trace(&self, mv: Move) -> Trace {
        let path = vec![self.ball, Board::neighbour(self.ball, mv.direction())];
        Trace { path, taken: Vec::new() }
    }
}
