use super::{Rules, text};
use crate::error::quoted;
use crate::hash::{SECOND_TO_MOVE, key};
use crate::{Cell, MoveError, Outcome, Position, PositionError, Reason, Seat, Trace};

/// The four ways that a line can run, as steps right and up.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const SIDE: usize = *Rules::SIZES.end() as usize;

/// Placing a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(Cell);

impl Move {
    /// Where the stone goes.
    #[inline]
    pub fn cell(self) -> Cell {
        self.0
    }
}

/// A Caro position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    stones: [[Option<Seat>; SIDE]; SIDE],
    placed: u16,
    turn: Seat,
    stones_hash: u64,
    /// A stone of the winning line.
    won_at: Option<Cell>,
}

/// An unbroken run of one side's stones.
struct Run {
    first: Cell,
    length: u8,
    shut: bool,
}

impl Board {
    /// Whose stone is on `cell`, which must be on the board.
    #[inline]
    pub fn stone(&self, cell: Cell) -> Option<Seat> {
        self.stones[usize::from(cell.row)][usize::from(cell.column)]
    }

    /// Every cell, row by row from the bottom left.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let size = self.rules.size();
        (0..size).flat_map(move |row| (0..size).map(move |column| Cell::new(column, row)))
    }

    /// The move onto `cell`, if that is on the board and free and nobody has won.
    pub fn move_to(&self, cell: Cell) -> Option<Move> {
        let free = self.contains(cell) && self.stone(cell).is_none();
        (free && self.won_at.is_none()).then_some(Move(cell))
    }

    /// Whether a stone of `seat` on `cell` is, or would be, part of a winning line.
    pub fn wins_at(&self, cell: Cell, seat: Seat) -> bool {
        DIRECTIONS.iter().any(|&direction| self.winning_run(cell, seat, direction).is_some())
    }

    /// The position with these stones, unless no game could have reached it.
    pub(super) fn with_stones(
        rules: Rules,
        stones: &[(Cell, Seat)],
        turn: Seat,
    ) -> Result<Board, PositionError> {
        let mut board = Board { turn, ..Board::start(rules) };
        for &(cell, seat) in stones {
            board.toggle(cell, seat);
        }
        let winning = |side| stones.iter().find(|&&(c, s)| s == side && board.wins_at(c, s));
        if let Some((cell, _)) = winning(turn) {
            let reason = format!("the side to move already has a winning line, through {cell}");
            return Err(PositionError(reason));
        }
        board.won_at = winning(!turn).map(|&(cell, _)| cell);
        Ok(board)
    }

    fn contains(&self, cell: Cell) -> bool {
        cell.column.max(cell.row) < self.rules.size()
    }

    fn step(&self, cell: Cell, direction: (i8, i8)) -> Option<Cell> {
        cell.offset(direction, self.rules.size(), self.rules.size())
    }

    fn winning_run(&self, cell: Cell, seat: Seat, (right, up): (i8, i8)) -> Option<Run> {
        let reach = |direction| {
            let (mut end, mut steps) = (cell, 0);
            loop {
                match self.step(end, direction).map(|next| (next, self.stone(next))) {
                    Some((next, Some(owner))) if owner == seat => (end, steps) = (next, steps + 1),
                    beyond => return (end, steps, matches!(beyond, Some((_, Some(_))))),
                }
            }
        };
        let (first, behind, shut_behind) = reach((-right, -up));
        let (_, ahead, shut_ahead) = reach((right, up));
        let run = Run { first, length: behind + 1 + ahead, shut: shut_behind && shut_ahead };
        self.rules.run_wins(run.length, run.shut).then_some(run)
    }

    /// Puts a stone on an empty cell, or lifts it again.
    fn toggle(&mut self, cell: Cell, seat: Seat) {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        let stone = &mut self.stones[row][column];
        *stone = stone.xor(Some(seat));
        self.placed = if stone.is_some() { self.placed + 1 } else { self.placed - 1 };
        self.stones_hash ^= key(((row * SIDE + column) * 2 + seat.index()) as u64);
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Undo = ();

    fn start(rules: Rules) -> Board {
        let stones = [[None; SIDE]; SIDE];
        Board { rules, stones, placed: 0, turn: Seat::First, stones_hash: 0, won_at: None }
    }

    fn parse(rules: Rules, position: &str) -> Result<Board, PositionError> {
        text::parse(rules, position)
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
        moves.extend(self.cells().filter_map(|cell| self.move_to(cell)));
    }

    fn play(&mut self, Move(cell): Move) {
        self.toggle(cell, self.turn);
        self.won_at = self.wins_at(cell, self.turn).then_some(cell);
        self.turn = !self.turn;
    }

    fn undo(&mut self, Move(cell): Move, (): ()) {
        self.turn = !self.turn;
        self.won_at = None;
        self.toggle(cell, self.turn);
    }

    #[inline]
    fn hash(&self) -> u64 {
        self.stones_hash ^ if self.turn == Seat::Second { SECOND_TO_MOVE } else { 0 }
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.won_at.is_some() {
            return Some(Outcome::win(!self.turn, Reason::Line));
        }
        let full = self.placed == u16::from(self.rules.size()).pow(2);
        full.then_some(Outcome::draw(Reason::FullBoard))
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        let last = Cell::new(self.rules.size() - 1, self.rules.size() - 1);
        let cell = Cell::parse(text).ok_or_else(|| {
            let text = quoted(text);
            MoveError::Unreadable(format!("{text} is not a cell: write one from a1 to {last}"))
        })?;
        self.move_to(cell).ok_or_else(|| match self.won_at {
            Some(_) => MoveError::GameOver,
            None if self.contains(cell) => MoveError::Illegal(format!("{cell} is already taken")),
            None => MoveError::Illegal(format!("{cell} is off the board, which ends at {last}")),
        })
    }

    fn move_text(&self, Move(cell): Move) -> String {
        cell.to_string()
    }

    fn trace(&self, Move(cell): Move) -> Trace {
        Trace { path: vec![cell], taken: Vec::new() }
    }

    fn winning_line(&self) -> Vec<Cell> {
        let mut line = Vec::new();
        let Some(cell) = self.won_at else { return line };
        for direction in DIRECTIONS {
            if let Some(run) = self.winning_run(cell, !self.turn, direction) {
                let cells = std::iter::successors(Some(run.first), |&c| self.step(c, direction));
                line.extend(cells.take(run.length.into()));
            }
        }
        line
    }
}
