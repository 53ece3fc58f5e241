//! The board, with what every empty cell offers each side kept up to date.

use gridhall_games::caro::{Board, DIRECTIONS};
use gridhall_games::{PerSeat, Position, Seat};

use super::cells::{AROUND, CELLS, SIDE, Spot, Spots, spot_of};
use super::prospect::{Crossing, Prospect, Prospects, Threat};
use super::ripples::Ripples;
use super::shape::{EDGE, MAX_REACH, Shape, Shapes, stone};
use crate::hash::key;

/// One side's prospects, summed over the empty cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Outlook {
    pub(super) worth: i32,
    /// Where it can make a four or better.
    pub(super) fours: Spots,
    /// How many cells make each threat.
    counts: [u16; Threat::COUNT],
}

impl Outlook {
    /// Whether some cell makes exactly this threat, which is not `None`.
    #[inline]
    pub(super) fn has(&self, threat: Threat) -> bool {
        self.counts[threat as usize] != 0
    }

    #[inline]
    pub(super) fn has_four(&self) -> bool {
        self.counts[Threat::Four as usize..] != [0; 5]
    }

    #[inline(always)]
    fn replace(&mut self, spot: Spot, old: Prospect, new: Prospect) {
        self.worth += i32::from(new.worth - old.worth);
        if old.threat != new.threat {
            self.counts[old.threat as usize] -= u16::from(old.threat > Threat::None);
            self.counts[new.threat as usize] += u16::from(new.threat > Threat::None);
            let flips = (old.threat >= Threat::Four) != (new.threat >= Threat::Four);
            self.fours.0[spot / 64] ^= u64::from(flips) << (spot % 64);
        }
    }
}

/// What is known of a cell. One that holds a stone offers nothing.
#[derive(Clone, Copy, Default)]
struct Site {
    crossings: PerSeat<Crossing>,
    prospects: PerSeat<Prospect>,
}

impl Site {
    #[inline(always)]
    fn of(crossings: PerSeat<Crossing>, table: &Prospects) -> Site {
        Site { crossings, prospects: PerSeat::from_fn(|seat| table.of(crossings[seat])) }
    }
}

/// A cell that a move changed.
#[derive(Clone, Copy)]
struct Touch {
    spot: u32,
    before: Site,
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

impl Summary {
    /// Replaces the `site` at `spot`, and gives what undoes that.
    #[inline(always)]
    fn change(&mut self, spot: Spot, site: &mut Site, after: Site) -> Touch {
        let before = std::mem::replace(site, after);
        for seat in Seat::BOTH {
            self.outlooks[seat].replace(spot, before.prospects[seat], after.prospects[seat]);
        }
        Touch { spot: spot as u32, before }
    }
}

pub(super) struct Grid {
    pub(super) turn: Seat,
    pub(super) now: Summary,
    shapes: &'static Shapes,
    prospects: &'static Prospects,
    /// By direction, every line that runs that way.
    lines: [[u64; 2 * SIDE]; 4],
    ripples: Ripples,
    sites: [Site; CELLS],
    /// Before each move: the summary, and how many touches there were.
    earlier: Vec<(Summary, usize)>,
    touches: Vec<Touch>,
}

/// The cell so many steps from `spot` in this direction.
#[inline]
fn along(spot: Spot, direction: usize, steps: isize) -> Spot {
    let (right, up) = DIRECTIONS[direction];
    spot.wrapping_add_signed(steps * (isize::from(right) + isize::from(up) * SIDE as isize))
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
            ripples: Ripples::new(Shapes::of(board.rules())),
            sites: [Site::default(); CELLS],
            earlier: Vec::new(),
            touches: Vec::new(),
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
            let mut crossings = PerSeat::<Crossing>::default();
            for direction in 0..4 {
                let (line, place) = locate(spot, direction);
                let shapes = grid.shapes.at(grid.lines[direction][line], place);
                crossings = PerSeat::from_fn(|s| crossings[s].flipped(direction, shapes[s] as u8));
            }
            grid.sites[spot] = Site::of(crossings, grid.prospects);
            for seat in Seat::BOTH {
                let prospect = grid.prospect(spot, seat);
                grid.now.outlooks[seat].replace(spot, Prospect::default(), prospect);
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
        self.sites[spot].prospects[seat]
    }

    /// What a stone of `seat` on the empty `spot` would make in this direction.
    #[inline]
    pub(super) fn shape(&self, spot: Spot, seat: Seat, direction: usize) -> Shape {
        self.sites[spot].crossings[seat].shape(direction)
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
        self.earlier.push((self.now, self.touches.len()));
        self.now.won = self.prospect(spot, self.turn).threat == Threat::Five;
        self.now.empty.toggle(spot);
        self.note_stone(spot, self.turn);
        self.flip(spot, stone(self.turn));
        self.turn = !self.turn;

        let Grid { now, sites, touches, .. } = self;
        touches.push(now.change(spot, &mut sites[spot], Site::default()));
        for direction in 0..4 {
            let (line, place) = locate(spot, direction);
            for ripple in self.ripples.of(self.lines[direction][line], place) {
                let other = along(spot, direction, ripple.steps.into());
                let site = &mut sites[other];
                let flipped = |seat| site.crossings[seat].flipped(direction, ripple.flips[seat]);
                let after = Site::of(PerSeat::from_fn(flipped), self.prospects);
                touches.push(now.change(other, site, after));
            }
        }
    }

    pub(super) fn undo(&mut self, spot: Spot) {
        let Some(&(ref summary, first)) = self.earlier.last() else { return };
        self.now = *summary;
        self.earlier.truncate(self.earlier.len() - 1);
        self.turn = !self.turn;
        self.flip(spot, stone(self.turn));
        for touch in self.touches.drain(first..) {
            self.sites[touch.spot as usize] = touch.before;
        }
    }

    /// What each cell that the last move changed offered before, and what it offers now.
    #[inline(always)]
    pub(super) fn changes(&self) -> impl Iterator<Item = [&PerSeat<Prospect>; 2]> {
        let touches = &self.touches[self.earlier.last().map_or(0, |&(_, first)| first)..];
        touches.iter().map(|it| [&it.before.prospects, &self.sites[it.spot as usize].prospects])
    }

    /// The other empty cells within reach of `spot` in this direction, with their places.
    #[inline]
    pub(super) fn gaps(
        &self,
        spot: Spot,
        direction: usize,
    ) -> impl Iterator<Item = (Spot, usize)> + use<> {
        let (line, place) = locate(spot, direction);
        let places = self.shapes.gaps(self.lines[direction][line], place);
        places.map(move |at| (along(spot, direction, at as isize - place as isize), at))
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
}
