use gridhall_games::Cell;
use gridhall_games::caro::Rules;

use crate::bits::Bits;

/// The side of the largest board.
pub(super) const SIDE: usize = *Rules::SIZES.end() as usize;
pub(super) const CELLS: usize = SIDE * SIDE;

/// A cell's number, row by row on the largest board.
pub(crate) type Spot = usize;

pub(super) fn spot_of(cell: Cell) -> Spot {
    usize::from(cell.row) * SIDE + usize::from(cell.column)
}

#[inline]
pub(super) fn cell_of(spot: Spot) -> Cell {
    Cell::new((spot as u16 % SIDE as u16) as u8, (spot as u16 / SIDE as u16) as u8)
}

pub(super) type Spots = Bits<{ CELLS.div_ceil(64) }>;

/// The cells within two steps of each cell.
pub(super) static AROUND: [Spots; CELLS] = {
    let mut around = [Spots::EMPTY; CELLS];
    let mut pair = 0;
    while pair < CELLS * 25 {
        let (spot, offset) = (pair / 25, pair % 25);
        let column = (spot % SIDE + offset % 5).wrapping_sub(2);
        let row = (spot / SIDE + offset / 5).wrapping_sub(2);
        if column < SIDE && row < SIDE {
            around[spot].insert(row * SIDE + column);
        }
        pair += 1;
    }
    around
};
