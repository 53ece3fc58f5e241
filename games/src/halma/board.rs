use super::Rules;
use crate::hash::key;
use crate::{Cell, PerSeat, Seat};

/// Cells lie in a grid with a margin, so that a step or a jump needs no test for the edge.
const STRIDE: usize = 32;
const MARGIN: usize = 2;
const ROWS: usize = 16 + 2 * MARGIN;
/// A chain of jumps stays on every other row and column.
const MAX_LANDINGS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Slot {
    Outside,
    Free,
    Held(Seat),
}

#[inline]
fn index(cell: Cell) -> usize {
    (usize::from(cell.row) + MARGIN) * STRIDE + usize::from(cell.column) + MARGIN
}

#[inline]
fn cell_at(index: usize) -> Cell {
    Cell::new((index % STRIDE - MARGIN) as u8, (index / STRIDE - MARGIN) as u8)
}

#[inline]
fn next(index: usize, (right, up): (i8, i8)) -> usize {
    index.wrapping_add_signed(isize::from(up) * STRIDE as isize + isize::from(right))
}

/// A step or a chain of jumps, whichever way the chain goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: Cell,
    pub(super) to: Cell,
}

impl Move {
    /// Where the piece starts.
    #[inline]
    pub fn from(self) -> Cell {
        self.from
    }

    /// Where it ends.
    #[inline]
    pub fn to(self) -> Cell {
        self.to
    }
}

/// A Halma position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rules: Rules,
    slots: [Slot; ROWS * STRIDE],
    pieces: PerSeat<[Cell; Rules::MAX_PIECES]>,
    piece_count: u8,
    /// By the camp's owner, then by the pieces'.
    in_camp: PerSeat<PerSeat<u8>>,
    pub(super) turn: Seat,
    pub(super) plies: u32,
    pub(super) pieces_hash: u64,
}

impl Board {
    /// The position with these pieces, which must be each side's full set.
    pub(super) fn new(rules: Rules, pieces: &PerSeat<Vec<Cell>>, turn: Seat, plies: u32) -> Board {
        let mut board = Board {
            rules,
            slots: [Slot::Outside; ROWS * STRIDE],
            pieces: PerSeat([[Cell::new(0, 0); Rules::MAX_PIECES]; 2]),
            piece_count: rules.piece_count() as u8,
            in_camp: PerSeat::default(),
            turn,
            plies,
            pieces_hash: 0,
        };
        rules.cells().for_each(|cell| board.slots[index(cell)] = Slot::Free);
        for seat in Seat::BOTH {
            board.pieces[seat][..rules.piece_count()].copy_from_slice(&pieces[seat]);
            pieces[seat].iter().for_each(|&cell| board.toggle(cell, seat));
        }
        board
    }

    /// Whose piece is on `cell`, which must be on the board.
    #[inline]
    pub fn piece(&self, cell: Cell) -> Option<Seat> {
        match self.slots[index(cell)] {
            Slot::Held(seat) => Some(seat),
            Slot::Free | Slot::Outside => None,
        }
    }

    /// Where a side's pieces are. Each keeps its place in the list as it moves.
    #[inline]
    pub fn pieces(&self, seat: Seat) -> &[Cell] {
        &self.pieces[seat][..self.piece_count.into()]
    }

    /// How many of a side's pieces are in its own camp.
    #[inline]
    pub fn at_home(&self, seat: Seat) -> u8 {
        self.in_camp[seat][seat]
    }

    /// How many of a side's pieces are in the far camp.
    #[inline]
    pub fn arrived(&self, seat: Seat) -> u8 {
        self.in_camp[!seat][seat]
    }

    /// The moves that both sides have made.
    #[inline]
    pub fn plies(&self) -> u32 {
        self.plies
    }

    /// The moves of both sides until the limit.
    #[inline]
    pub fn plies_left(&self) -> u32 {
        (2 * u32::from(self.rules.move_limit())).saturating_sub(self.plies)
    }

    /// The side that has won the race; the one that just moved is checked first.
    #[inline]
    pub fn winner(&self) -> Option<Seat> {
        [!self.turn, self.turn].into_iter().find(|&seat| {
            let full = self.arrived(seat) + self.at_home(!seat) == self.piece_count;
            full && self.arrived(seat) > 0 && self.at_home(seat) == 0
        })
    }

    /// Calls `found` with each cell that a piece on `from` can move to, and the cell that it
    /// stops on just before, on a shortest way there.
    #[inline]
    pub fn each_target(&self, from: Cell, mut found: impl FnMut(Cell, Cell)) {
        let (start, directions) = (index(from), self.rules.directions());
        for &direction in directions {
            if self.slots[next(start, direction)] == Slot::Free {
                found(cell_at(next(start, direction)), from);
            }
        }
        let bit = |cell: Cell| 1u64 << (cell.row / 2 * 8 + cell.column / 2);
        let (mut queue, mut seen) = ([start as u16; MAX_LANDINGS], bit(from));
        let (mut head, mut tail) = (0, 1);
        while head < tail {
            let at = usize::from(queue[head]);
            head += 1;
            for &direction in directions {
                let over = next(at, direction);
                let landing = next(over, direction);
                let jumps =
                    matches!(self.slots[over], Slot::Held(_)) && self.slots[landing] == Slot::Free;
                if jumps && seen & bit(cell_at(landing)) == 0 {
                    seen |= bit(cell_at(landing));
                    queue[tail] = landing as u16;
                    tail += 1;
                    found(cell_at(landing), cell_at(at));
                }
            }
        }
    }

    /// The move between two cells, if it is legal.
    pub fn move_between(&self, from: Cell, to: Cell) -> Option<Move> {
        let mut reached = false;
        if self.pieces(self.turn).contains(&from) && self.winner().is_none() {
            self.each_target(from, |target, _| reached |= target == to);
        }
        reached.then_some(Move { from, to })
    }

    /// Whether the side to move has a step or a jump.
    #[inline]
    pub(super) fn can_move(&self) -> bool {
        let free = |index: usize| self.slots[index] == Slot::Free;
        self.pieces(self.turn).iter().any(|&piece| {
            self.rules.directions().iter().any(|&direction| {
                let neighbour = next(index(piece), direction);
                free(neighbour) || free(next(neighbour, direction))
            })
        })
    }

    /// Puts a piece on a free cell, or lifts it again.
    #[inline]
    fn toggle(&mut self, cell: Cell, seat: Seat) {
        let slot = &mut self.slots[index(cell)];
        let placing = *slot == Slot::Free;
        *slot = if placing { Slot::Held(seat) } else { Slot::Free };
        if let Some(owner) = self.rules.home_of(cell) {
            let count = &mut self.in_camp[owner][seat];
            *count = if placing { *count + 1 } else { *count - 1 };
        }
        self.pieces_hash ^= key((index(cell) * 2 + seat.index()) as u64);
    }

    #[inline]
    pub(super) fn move_piece(&mut self, from: Cell, to: Cell) {
        self.toggle(from, self.turn);
        self.toggle(to, self.turn);
        if let Some(piece) = self.pieces[self.turn].iter_mut().find(|piece| **piece == from) {
            *piece = to;
        }
    }
}
