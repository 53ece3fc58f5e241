use gridhall_games::Cell;
use gridhall_games::caro::Rules;

/// The side of the largest board.
pub(super) const SIDE: usize = *Rules::SIZES.end() as usize;
pub(super) const CELLS: usize = SIDE * SIDE;

/// A cell's number, row by row on the largest board.
pub(crate) type Spot = usize;

pub(super) fn spot_of(cell: Cell) -> Spot {
    usize::from(cell.row) * SIDE + usize::from(cell.column)
}

pub(super) fn cell_of(spot: Spot) -> Cell {
    Cell::new((spot % SIDE) as u8, (spot / SIDE) as u8)
}

/// A set of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Spots([u64; CELLS.div_ceil(64)]);

impl Spots {
    #[inline]
    pub(super) fn insert(&mut self, spot: Spot) {
        self.0[spot / 64] |= 1 << (spot % 64);
    }

    #[inline]
    pub(super) fn remove(&mut self, spot: Spot) {
        self.0[spot / 64] &= !(1 << (spot % 64));
    }

    #[inline]
    pub(super) fn toggle(&mut self, spot: Spot) {
        self.0[spot / 64] ^= 1 << (spot % 64);
    }

    #[inline]
    pub(super) fn and(self, other: Spots) -> Spots {
        Spots(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    #[inline]
    pub(super) fn or(self, other: Spots) -> Spots {
        Spots(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    #[inline]
    pub(super) fn iter(self) -> impl Iterator<Item = Spot> {
        let (mut word, mut bits) = (0, self.0[0]);
        std::iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let spot = word * 64 + bits.trailing_zeros() as usize;
            bits &= bits - 1;
            Some(spot)
        })
    }
}

impl FromIterator<Spot> for Spots {
    fn from_iter<I: IntoIterator<Item = Spot>>(spots: I) -> Spots {
        let mut set = Spots::default();
        spots.into_iter().for_each(|spot| set.insert(spot));
        set
    }
}

/// The cells within two steps of each cell.
pub(super) static AROUND: [Spots; CELLS] = {
    let mut around = [Spots([0; _]); CELLS];
    let mut pair = 0;
    while pair < CELLS * 25 {
        let (spot, offset) = (pair / 25, pair % 25);
        let column = (spot % SIDE + offset % 5).wrapping_sub(2);
        let row = (spot / SIDE + offset / 5).wrapping_sub(2);
        if column < SIDE && row < SIDE {
            let near = row * SIDE + column;
            around[spot].0[near / 64] |= 1 << (near % 64);
        }
        pair += 1;
    }
    around
};
