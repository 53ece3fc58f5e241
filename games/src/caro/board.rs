use super::Rules;
use crate::hash::key;
use crate::{Cell, PositionError, Seat};

/// The four ways that a line can run, as steps right and up.
pub const DIRECTIONS: [(i8, i8); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

const SIDE: usize = *Rules::SIZES.end() as usize;

/// Placing a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(super) Cell);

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
    pub(super) rules: Rules,
    stones: [[Option<Seat>; SIDE]; SIDE],
    pub(super) placed: u16,
    pub(super) turn: Seat,
    pub(super) stones_hash: u64,
    /// A stone of the winning line.
    pub(super) won_at: Option<Cell>,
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

    pub(super) fn empty(rules: Rules) -> Board {
        let stones = [[None; SIDE]; SIDE];
        Board { rules, stones, placed: 0, turn: Seat::First, stones_hash: 0, won_at: None }
    }

    /// The position with these stones, unless no game could have reached it.
    pub(super) fn with_stones(
        rules: Rules,
        stones: &[(Cell, Seat)],
        turn: Seat,
    ) -> Result<Board, PositionError> {
        let mut board = Board { turn, ..Board::empty(rules) };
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

    /// The stones of every winning line.
    pub(super) fn winning_cells(&self) -> Vec<Cell> {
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

    pub(super) fn contains(&self, cell: Cell) -> bool {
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
    pub(super) fn toggle(&mut self, cell: Cell, seat: Seat) {
        let (row, column) = (usize::from(cell.row), usize::from(cell.column));
        let stone = &mut self.stones[row][column];
        *stone = stone.xor(Some(seat));
        self.placed = if stone.is_some() { self.placed + 1 } else { self.placed - 1 };
        self.stones_hash ^= key(((row * SIDE + column) * 2 + seat.index()) as u64);
    }
}
