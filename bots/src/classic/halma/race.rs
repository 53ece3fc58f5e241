//! The race as the side to move sees it: distances, the fixed first moves and the finish.

use gridhall_games::halma::{Board, Move, Rules};
use gridhall_games::{Cell, Position, Seat};
use rand::rngs::SmallRng;
use rand::seq::SliceRandom;

pub(super) struct Race {
    pub(super) board: Board,
    pub(super) rules: Rules,
    pub(super) seat: Seat,
    /// The legal moves, shuffled: the first or last of equals is a random one.
    pub(super) moves: Vec<Move>,
}

impl Race {
    pub(super) fn new(board: Board, rng: &mut SmallRng) -> Race {
        let mut moves = Vec::new();
        board.generate(&mut moves);
        moves.shuffle(rng);
        Race { rules: board.rules(), seat: board.turn(), board, moves }
    }

    /// A win, one of the first `fixed` moves, a finishing move, or else the strategy's.
    pub(super) fn choose(
        &self,
        fixed: usize,
        strategy: impl FnOnce(&Race) -> Option<Move>,
    ) -> Option<Move> {
        let wins = |&mv: &Move| self.after(mv).winner() == Some(self.seat);
        (self.moves.iter().copied().find(wins))
            .or_else(|| self.fixed_move(fixed))
            .or_else(|| if self.is_finishing() { None } else { strategy(self) })
            .or_else(|| self.finishing_move())
    }

    pub(super) fn after(&self, mv: Move) -> Board {
        let mut board = self.board.clone();
        board.play(mv);
        board
    }

    /// A cell of seat 0's as `seat` has it, and the other way round.
    pub(super) fn facing(&self, seat: Seat, cell: Cell) -> Cell {
        if seat == Seat::First { cell } else { self.rules.turned(cell) }
    }

    /// The rows, and on a corner-to-corner board the columns too, from `cell` to the far end.
    pub(super) fn to_go(&self, seat: Seat, cell: Cell) -> i32 {
        let left = self.facing(!seat, cell);
        i32::from(left.row + if self.rules == Rules::Pomppis { 0 } else { left.column })
    }

    /// The ground that a move of `seat` gains.
    pub(super) fn advance(&self, seat: Seat, mv: Move) -> i32 {
        self.to_go(seat, mv.from()) - self.to_go(seat, mv.to())
    }

    /// The most ground that one move of `seat` could gain on `board`.
    pub(super) fn best_advance(&self, board: &Board, seat: Seat) -> i32 {
        let mut best = 0;
        for &from in board.pieces(seat) {
            let start = self.to_go(seat, from);
            board.each_target(from, |to, _| best = best.max(start - self.to_go(seat, to)));
        }
        best
    }

    /// The steps between two cells of an empty board.
    pub(super) fn steps(&self, from: Cell, to: Cell) -> i32 {
        let right = i32::from(to.column) - i32::from(from.column);
        let up = i32::from(to.row) - i32::from(from.row);
        let diagonal = if self.rules == Rules::Diamond { right + up } else { 0 };
        right.abs().max(up.abs()).max(diagonal.abs())
    }

    pub(super) fn is_goal(&self, cell: Cell) -> bool {
        self.rules.home_of(cell) == Some(!self.seat)
    }

    fn fixed_move(&self, count: usize) -> Option<Move> {
        let moves = match self.rules {
            Rules::Pomppis => ["d1-d3", "e1-e3", "c2-e4", "f2-d4", "a1-e5", "h1-d5"],
            Rules::Eight => ["a1-c3", "b2-d4", "b1-d3", "a2-c4", "c2-e4", "b3-d5"],
            Rules::Ten => ["b2-d4", "c3-e5", "a1-b2", "c1-e3", "a3-c5", "b1-d3"],
            Rules::Sixteen => ["b2-d4", "c3-e5", "c2-e4", "b3-d5", "a1-b2", "c1-e3"],
            Rules::Diamond => ["c2-d2", "a2-e2", "b3-b4", "b1-b5", "c1-e3", "a3-c5"],
        };
        let (from, to) = moves[..count].get(self.board.plies() as usize / 2)?.split_once('-')?;
        let cell = |text| Cell::parse(text).map(|cell| self.facing(self.seat, cell));
        self.board.move_between(cell(from)?, cell(to)?)
    }

    /// Whether every piece is in the far camp or at its door, where going forward is not enough.
    fn is_finishing(&self) -> bool {
        let door = self.rules.camp(!self.seat).map(|cell| self.to_go(self.seat, cell) + 2).max();
        self.board.pieces(self.seat).iter().all(|&piece| Some(self.to_go(self.seat, piece)) <= door)
    }

    /// Packs the camp from the back, and brings the pieces outside it towards its holes.
    fn finishing_move(&self) -> Option<Move> {
        let camp: Vec<Cell> = self.rules.camp(!self.seat).collect();
        self.moves.iter().copied().min_by_key(|&mv| {
            let board = self.after(mv);
            let holes = || camp.iter().filter(|&&cell| board.piece(cell).is_none());
            let to_hole = |piece| holes().map(|&hole| self.steps(piece, hole)).min().unwrap_or(0);
            let outside = board.pieces(self.seat).iter().filter(|&&piece| !self.is_goal(piece));
            outside.map(|&piece| to_hole(piece)).sum::<i32>() - 2 * self.advance(self.seat, mv)
        })
    }
}
