//! Cells as bits. A jump keeps the parity of both column and row, so each of the four parities is
//! a word of its own, an 8×8 board on which a jump is one shift.

use gridhall_games::Cell;
use gridhall_games::halma::Rules;

use crate::bits::Bits;

/// A cell's number: its parity's word, then its place in that word.
pub(super) type CellIndex = usize;
pub(super) type CellSet = Bits<4>;

pub(super) const CELL_INDICES: usize = 256;

const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (-1, 1), (1, -1), (1, 1), (-1, -1)];

pub(super) fn index_of(cell: Cell) -> CellIndex {
    let (column, row) = (usize::from(cell.column), usize::from(cell.row));
    (row % 2 * 2 + column % 2) * 64 + row / 2 * 8 + column / 2
}

#[inline]
pub(super) fn cell_of(index: CellIndex) -> Cell {
    Cell::new((index % 8 * 2 + index / 64 % 2) as u8, (index % 64 / 8 * 2 + index / 128) as u8)
}

/// Moves a word's cells by at most one place each way.
#[inline(always)]
fn shift(bits: u64, (right, up): (i8, i8)) -> u64 {
    const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;
    let bits = match right {
        1 => bits << 1 & !LEFT_COLUMN,
        -1 => (bits & !LEFT_COLUMN) >> 1,
        _ => bits,
    };
    match up {
        1 => bits << 8,
        -1 => bits >> 8,
        _ => bits,
    }
}

/// A board's cells and how they join.
#[derive(Clone)]
pub(super) struct Layout {
    cells: CellSet,
    /// For each of [`DIRECTIONS`], every bit if the board has that direction and none if not.
    ways: [u64; 8],
    neighbours: [CellSet; CELL_INDICES],
}

impl Layout {
    pub(super) fn new(rules: Rules) -> Layout {
        let mut neighbours = [CellSet::EMPTY; CELL_INDICES];
        for cell in rules.cells() {
            let step = |&direction| cell.offset(direction, rules.width(), rules.height());
            neighbours[index_of(cell)] =
                rules.directions().iter().filter_map(step).map(index_of).collect();
        }
        let ways = DIRECTIONS
            .map(|direction| if rules.directions().contains(&direction) { u64::MAX } else { 0 });
        Layout { cells: rules.cells().map(index_of).collect(), ways, neighbours }
    }

    /// Whether one of `pieces` has a free neighbour.
    #[inline]
    pub(super) fn can_step(&self, pieces: CellSet, occupied: CellSet) -> bool {
        pieces.iter().any(|piece| !(self.neighbours[piece] - occupied).is_empty())
    }

    /// Calls `found` with each of `pieces` and the cells it can move to, when `occupied` are
    /// occupied.
    #[inline]
    pub(super) fn each_reach(
        &self,
        pieces: CellSet,
        occupied: CellSet,
        mut found: impl FnMut(CellIndex, CellSet),
    ) {
        let free = self.cells - occupied;
        for parity in 0..4 {
            // By direction, the cells of this parity with a piece to jump over.
            let hurdles: [u64; 8] = std::array::from_fn(|direction| {
                let (column, row) = (
                    parity as i8 % 2 + DIRECTIONS[direction].0,
                    parity as i8 / 2 + DIRECTIONS[direction].1,
                );
                let over = occupied.0[((row & 1) * 2 + (column & 1)) as usize];
                shift(over, (-(column >> 1), -(row >> 1))) & self.ways[direction]
            });
            for place in Bits([pieces.0[parity]]).iter() {
                let mut reach = self.neighbours[parity * 64 + place] & free;
                let mut frontier = 1 << place;
                while frontier != 0 {
                    let jump = |all, direction| {
                        all | shift(frontier & hurdles[direction], DIRECTIONS[direction])
                    };
                    frontier = (0..8).fold(0, jump) & free.0[parity] & !reach.0[parity];
                    reach.0[parity] |= frontier;
                }
                found(parity * 64 + place, reach);
            }
        }
    }
}
