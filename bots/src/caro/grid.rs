//! The board, with what every empty cell offers each side kept up to date.

use gridhall_games::caro::{Board, DIRECTIONS};
use gridhall_games::{PerSeat, Position, Seat};

use super::cells::{AROUND, CELLS, SIDE, Spot, Spots, spot_of};
use super::prospect::{Crossing, Prospect, Prospects, Threat};
use super::shape::{EDGE, MAX_REACH, Shape, Shapes, stone};
use crate::hash::key;

/// One side's prospects, summed over the empty cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outlook {
    pub(super) worth: i32,
    /// Where it can make a four or better.
    pub(super) fours: Spots,
    counts: [u16; Threat::COUNT],
}

impl Outlook {
    /// How many cells make exactly this threat.
    #[inline]
    pub(super) fn count(&self, threat: Threat) -> u16 {
        self.counts[threat as usize]
    }

    #[inline]
    pub(super) fn has(&self, threat: Threat) -> bool {
        self.count(threat) > 0
    }

    pub(super) fn has_four(&self) -> bool {
        self.counts[Threat::Four as usize..].iter().any(|&count| count > 0)
    }

    #[inline]
    fn replace(&mut self, spot: Spot, old: Prospect, new: Prospect) {
        self.worth += i32::from(new.worth - old.worth);
        if old.threat != new.threat {
            // The count of `Threat::None` is never read, and may wrap.
            self.counts[old.threat as usize] = self.count(old.threat).wrapping_sub(1);
            self.counts[new.threat as usize] = self.count(new.threat).wrapping_add(1);
            if (old.threat >= Threat::Four) != (new.threat >= Threat::Four) {
                self.fours.toggle(spot);
            }
        }
    }
}

/// What a move changes and its undoing copies back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary {
    pub(super) outlooks: PerSeat<Outlook>,
    pub(super) empty: Spots,
    /// The cells within two steps of a stone.
    pub(super) near: Spots,
    pub(super) hash: u64,
    /// Whether the last stone won.
    pub(super) won: bool,
}

pub(super) struct Grid {
    pub(super) turn: Seat,
    pub(super) now: Summary,
    shapes: &'static Shapes,
    prospects: &'static Prospects,
    /// By direction, every line that runs that way.
    lines: [[u64; 2 * SIDE]; 4],
    crossings: [PerSeat<Crossing>; CELLS],
    /// Before each move: the summary, and the length of `overwritten`.
    earlier: Vec<(Summary, usize)>,
    overwritten: Vec<(u16, PerSeat<Crossing>)>,
}

/// The line through `spot` in this direction, and the place of `spot` in it.
#[inline]
fn locate(spot: Spot, direction: usize) -> (usize, usize) {
    let (column, row) = (spot % SIDE, spot / SIDE);
    let (line, place) = match DIRECTIONS[direction] {
        (_, 0) => (row, column),
        (0, _) => (column, row),
        (_, 1) => (SIDE + column - row, column),
        _ => (column + row, column),
    };
    (line, place + MAX_REACH)
}

impl Grid {
    pub(super) fn new(board: &Board) -> Grid {
        let mut grid = Grid {
            turn: board.turn(),
            now: Summary::default(),
            shapes: Shapes::of(board.rules()),
            prospects: Prospects::get(),
            lines: [[u64::MAX; _]; 4],
            crossings: [PerSeat::default(); CELLS],
            earlier: Vec::new(),
            overwritten: Vec::new(),
        };
        for cell in board.cells() {
            let spot = spot_of(cell);
            grid.flip(spot, EDGE ^ board.stone(cell).map_or(0, stone));
            match board.stone(cell) {
                Some(seat) => grid.note_stone(spot, seat),
                None => grid.now.empty.insert(spot),
            }
        }
        for spot in grid.now.empty.iter() {
            for direction in 0..4 {
                let (line, place) = locate(spot, direction);
                grid.refresh(spot, direction, grid.lines[direction][line], place);
            }
        }
        grid
    }

    #[inline]
    pub(super) fn outlook(&self, seat: Seat) -> &Outlook {
        &self.now.outlooks[seat]
    }

    /// What the empty `spot` offers `seat`.
    #[inline]
    pub(super) fn prospect(&self, spot: Spot, seat: Seat) -> Prospect {
        self.prospects.of(self.crossings[spot][seat])
    }

    /// What a stone of `seat` on the empty `spot` would make in this direction.
    #[inline]
    pub(super) fn shape(&self, spot: Spot, seat: Seat, direction: usize) -> Shape {
        self.crossings[spot][seat].shape(direction)
    }

    /// The cells where `seat` makes this threat, which is a four or better.
    pub(super) fn spots_of(&self, threat: Threat, seat: Seat) -> impl Iterator<Item = Spot> {
        let fours = self.outlook(seat).fours.iter();
        fours.filter(move |&spot| self.prospect(spot, seat).threat == threat)
    }

    /// The cells where the side to move spoils a line of `least` or better that its opponent
    /// would make on `spot`.
    pub(super) fn spoilers(&self, spot: Spot, least: Shape) -> Spots {
        let mut spoilers = Spots::from_iter([spot]);
        for direction in 0..4 {
            let shape = self.shape(spot, !self.turn, direction);
            if shape >= least {
                let (line, place) = locate(spot, direction);
                let line = self.lines[direction][line];
                for (other, at) in self.gaps(spot, direction) {
                    if self.shapes.at(line | stone(self.turn) << (2 * at), place)[!self.turn]
                        < shape
                    {
                        spoilers.insert(other);
                    }
                }
            }
        }
        spoilers
    }

    pub(super) fn play(&mut self, spot: Spot) {
        self.earlier.push((self.now, self.overwritten.len()));
        self.now.won = self.prospect(spot, self.turn).threat == Threat::Five;
        for seat in Seat::BOTH {
            let lost = self.prospect(spot, seat);
            self.now.outlooks[seat].replace(spot, lost, Prospect::default());
        }
        self.now.empty.toggle(spot);
        self.note_stone(spot, self.turn);
        self.flip(spot, stone(self.turn));
        for direction in 0..4 {
            let line = self.lines[direction][locate(spot, direction).0];
            for (other, place) in self.gaps(spot, direction) {
                self.overwritten.push((other as u16, self.crossings[other]));
                self.refresh(other, direction, line, place);
            }
        }
        self.turn = !self.turn;
    }

    pub(super) fn undo(&mut self, spot: Spot) {
        let Some((summary, kept)) = self.earlier.pop() else { return };
        self.now = summary;
        self.turn = !self.turn;
        self.flip(spot, stone(self.turn));
        for (other, crossings) in self.overwritten.drain(kept..) {
            self.crossings[usize::from(other)] = crossings;
        }
    }

    /// The other empty cells within reach of `spot` in this direction, with their places.
    #[inline]
    pub(super) fn gaps(
        &self,
        spot: Spot,
        direction: usize,
    ) -> impl Iterator<Item = (Spot, usize)> + use<> {
        let (line, place) = locate(spot, direction);
        let (line, reach) = (self.lines[direction][line], self.shapes.reach);
        let within = ((1 << (4 * reach + 2)) - 1) << (2 * (place - reach)) ^ 3 << (2 * place);
        let mut empty = !(line | line >> 1) & 0x5555_5555_5555_5555 & within;
        let (right, up) = DIRECTIONS[direction];
        let step = isize::from(right) + isize::from(up) * SIDE as isize;
        std::iter::from_fn(move || {
            let at = (empty != 0).then(|| empty.trailing_zeros() as usize / 2)?;
            empty &= empty - 1;
            Some((spot.wrapping_add_signed((at as isize - place as isize) * step), at))
        })
    }

    fn note_stone(&mut self, spot: Spot, seat: Seat) {
        self.now.near |= AROUND[spot];
        self.now.hash ^= key(2 * spot + seat.index());
    }

    /// XORs `bits` into the cell in each of its four lines.
    #[inline]
    fn flip(&mut self, spot: Spot, bits: u64) {
        for direction in 0..4 {
            let (line, place) = locate(spot, direction);
            self.lines[direction][line] ^= bits << (2 * place);
        }
    }

    #[inline]
    fn refresh(&mut self, spot: Spot, direction: usize, line: u64, place: usize) {
        let shapes = self.shapes.at(line, place);
        for seat in Seat::BOTH {
            let old = self.crossings[spot][seat];
            let new = old.with(direction, shapes[seat]);
            self.crossings[spot][seat] = new;
            self.now.outlooks[seat].replace(spot, self.prospects.of(old), self.prospects.of(new));
        }
    }
}
