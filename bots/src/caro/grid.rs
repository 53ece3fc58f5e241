//! The board, with what every empty cell offers each side kept up to date.

use gridhall_games::caro::{Board, Colour, DIRECTIONS};
use gridhall_games::{Cell, PerSeat, Position, Seat};

use super::cells::{AROUND, CELLS, CellIndex, CellSet, SIDE, index_of};
use super::deltas::DeltaCache;
use super::pattern::{LineShapes, Pattern, PatternTable, Threat};
use super::shape::{EDGE, MAX_REACH, Shape, Shapes, stone};
use crate::hash::key;

/// One side's patterns, summed over the empty cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct ThreatTotals {
    pub(super) worth: i32,
    /// Where it can make a four or better.
    pub(super) fours: CellSet,
    /// Where it can make an open three or better.
    pub(super) threats: CellSet,
    /// How many cells make each threat.
    counts: [u16; Threat::COUNT],
}

impl ThreatTotals {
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
    fn replace(&mut self, index: CellIndex, old: Pattern, new: Pattern) {
        self.worth += i32::from(new.worth - old.worth);
        if old.threat != new.threat {
            self.counts[old.threat as usize] -= u16::from(old.threat > Threat::None);
            self.counts[new.threat as usize] += u16::from(new.threat > Threat::None);
            let flips = (old.threat >= Threat::Four) != (new.threat >= Threat::Four);
            self.fours.0[index / 64] ^= u64::from(flips) << (index % 64);
            let flips = (old.threat == Threat::None) != (new.threat == Threat::None);
            self.threats.0[index / 64] ^= u64::from(flips) << (index % 64);
        }
    }
}

/// A cell's line shapes and pattern for each side. An occupied cell has none.
#[derive(Clone, Copy, Default)]
struct CellState {
    shapes_by_seat: PerSeat<LineShapes>,
    patterns: PerSeat<Pattern>,
}

impl CellState {
    #[inline(always)]
    fn of(shapes_by_seat: PerSeat<LineShapes>, tables: PerSeat<&PatternTable>) -> CellState {
        CellState {
            shapes_by_seat,
            patterns: PerSeat::from_fn(|seat| tables[seat].of(shapes_by_seat[seat])),
        }
    }
}

/// The earlier state of a cell that a move changed.
#[derive(Clone, Copy)]
struct CellUndo {
    index: u32,
    before: CellState,
}

/// What a move changes and its undoing copies back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Summary {
    pub(super) totals_by_seat: PerSeat<ThreatTotals>,
    pub(super) empty: CellSet,
    /// The cells within two steps of a stone.
    pub(super) near: CellSet,
    pub(super) hash: u64,
    /// Whether the last stone won.
    pub(super) won: bool,
}

impl Summary {
    /// Replaces the `cell_state` at `index`, and gives what undoes that.
    #[inline(always)]
    fn change(
        &mut self,
        index: CellIndex,
        cell_state: &mut CellState,
        after: CellState,
    ) -> CellUndo {
        let before = std::mem::replace(cell_state, after);
        for seat in Seat::BOTH {
            self.totals_by_seat[seat].replace(index, before.patterns[seat], after.patterns[seat]);
        }
        CellUndo { index: index as u32, before }
    }
}

#[derive(Clone)]
pub(super) struct Grid {
    pub(super) turn: Seat,
    pub(super) now: Summary,
    shapes: &'static Shapes,
    /// The side to which Renju forbids points.
    pub(super) restricted: Option<Seat>,
    patterns: PerSeat<&'static PatternTable>,
    /// By direction, every line that runs that way.
    lines: [[u64; 2 * SIDE]; 4],
    deltas: DeltaCache,
    cell_states: [CellState; CELLS],
    /// Before each move: the summary, and the length of the undo log.
    earlier: Vec<(Summary, usize)>,
    cell_undos: Vec<CellUndo>,
}

/// The cell so many steps from `index` in this direction.
#[inline]
fn along(index: CellIndex, direction: usize, steps: isize) -> CellIndex {
    let (right, up) = DIRECTIONS[direction];
    index.wrapping_add_signed(steps * (isize::from(right) + isize::from(up) * SIDE as isize))
}

/// The line through `index` in this direction, and the place of `index` in it.
#[inline]
fn locate(index: CellIndex, direction: usize) -> (usize, usize) {
    let (column, row) = (index % SIDE, index / SIDE);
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
        let restricted = Colour::BOTH
            .into_iter()
            .find(|&it| board.rules().restricts(it))
            .map(Colour::usual_seat);
        let mut grid = Grid {
            turn: board.colour_to_move().usual_seat(),
            restricted,
            now: Summary::default(),
            shapes: Shapes::of(board.rules()),
            patterns: PerSeat::from_fn(|seat| PatternTable::get(restricted == Some(seat))),
            lines: [[u64::MAX; _]; 4],
            deltas: DeltaCache::new(Shapes::of(board.rules())),
            cell_states: [CellState::default(); CELLS],
            earlier: Vec::new(),
            cell_undos: Vec::new(),
        };
        for cell in board.cells() {
            let (index, owner) = (index_of(cell), board.stone(cell).map(Colour::usual_seat));
            grid.flip(index, EDGE ^ owner.map_or(0, stone));
            match owner {
                Some(seat) => grid.note_stone(index, seat),
                None => grid.now.empty.insert(index),
            }
        }
        for index in grid.now.empty.iter() {
            let mut shapes_by_seat = PerSeat::<LineShapes>::default();
            for direction in 0..4 {
                let (line, place) = locate(index, direction);
                let shapes = grid.shapes.at(grid.lines[direction][line], place);
                shapes_by_seat =
                    PerSeat::from_fn(|s| shapes_by_seat[s].flipped(direction, shapes[s] as u8));
            }
            grid.cell_states[index] = CellState::of(shapes_by_seat, grid.patterns);
            for seat in Seat::BOTH {
                let pattern = grid.pattern(index, seat);
                grid.now.totals_by_seat[seat].replace(index, Pattern::default(), pattern);
            }
        }
        grid
    }

    #[inline]
    pub(super) fn threat_totals(&self, seat: Seat) -> &ThreatTotals {
        &self.now.totals_by_seat[seat]
    }

    /// The stone on a cell of the board.
    pub(super) fn stone(&self, cell: Cell) -> Option<Colour> {
        let (line, place) = locate(index_of(cell), 0);
        let bits = self.lines[0][line] >> (2 * place) & 3;
        Colour::BOTH.into_iter().find(|colour| stone(colour.usual_seat()) == bits)
    }

    /// What the empty `index` offers `seat`.
    #[inline]
    pub(super) fn pattern(&self, index: CellIndex, seat: Seat) -> Pattern {
        self.cell_states[index].patterns[seat]
    }

    /// What a stone of `seat` on the empty `index` would make in this direction.
    #[inline]
    pub(super) fn shape(&self, index: CellIndex, seat: Seat, direction: usize) -> Shape {
        self.cell_states[index].shapes_by_seat[seat].shape(direction)
    }

    /// The cells where `seat` makes this threat, which is a four or better.
    pub(super) fn cells_with(&self, threat: Threat, seat: Seat) -> impl Iterator<Item = CellIndex> {
        let fours = self.threat_totals(seat).fours.iter();
        fours.filter(move |&index| self.pattern(index, seat).threat == threat)
    }

    /// The cells where the side to move spoils a line of `least` or better that its opponent
    /// would make on `index`.
    pub(super) fn spoilers(&self, index: CellIndex, least: Shape) -> CellSet {
        let mut spoilers = CellSet::from_iter([index]);
        for direction in 0..4 {
            let shape = self.shape(index, !self.turn, direction);
            if shape >= least {
                let (line, place) = locate(index, direction);
                let line = self.lines[direction][line];
                for (other, at) in self.gaps(index, direction) {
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

    pub(super) fn play(&mut self, index: CellIndex) {
        self.earlier.push((self.now, self.cell_undos.len()));
        self.now.won = self.pattern(index, self.turn).threat == Threat::Five;
        self.now.empty.toggle(index);
        self.note_stone(index, self.turn);
        self.flip(index, stone(self.turn));
        self.turn = !self.turn;

        let Grid { now, cell_states, cell_undos, .. } = self;
        cell_undos.push(now.change(index, &mut cell_states[index], CellState::default()));
        for direction in 0..4 {
            let (line, place) = locate(index, direction);
            for delta in self.deltas.of(self.lines[direction][line], place) {
                let other = along(index, direction, delta.steps.into());
                let cell_state = &mut cell_states[other];
                let flipped =
                    |seat| cell_state.shapes_by_seat[seat].flipped(direction, delta.flips[seat]);
                let after = CellState::of(PerSeat::from_fn(flipped), self.patterns);
                cell_undos.push(now.change(other, cell_state, after));
            }
        }
    }

    pub(super) fn undo(&mut self, index: CellIndex) {
        let Some(&(ref summary, first)) = self.earlier.last() else { return };
        self.now = *summary;
        self.earlier.truncate(self.earlier.len() - 1);
        self.turn = !self.turn;
        self.flip(index, stone(self.turn));
        for cell_undo in self.cell_undos.drain(first..) {
            self.cell_states[cell_undo.index as usize] = cell_undo.before;
        }
    }

    /// What each cell that the last move changed offered before, and what it offers now.
    #[inline(always)]
    pub(super) fn changes(&self) -> impl Iterator<Item = [&PerSeat<Pattern>; 2]> {
        let cell_undos = &self.cell_undos[self.earlier.last().map_or(0, |&(_, first)| first)..];
        cell_undos
            .iter()
            .map(|it| [&it.before.patterns, &self.cell_states[it.index as usize].patterns])
    }

    /// The other empty cells within reach of `index` in this direction, with their places.
    #[inline]
    pub(super) fn gaps(
        &self,
        index: CellIndex,
        direction: usize,
    ) -> impl Iterator<Item = (CellIndex, usize)> + use<> {
        let (line, place) = locate(index, direction);
        let places = self.shapes.gaps(self.lines[direction][line], place);
        places.map(move |at| (along(index, direction, at as isize - place as isize), at))
    }

    fn note_stone(&mut self, index: CellIndex, seat: Seat) {
        self.now.near |= AROUND[index];
        self.now.hash ^= stone_key(index, seat);
    }

    /// XORs `bits` into the cell in each of its four lines.
    #[inline]
    fn flip(&mut self, index: CellIndex, bits: u64) {
        for direction in 0..4 {
            let (line, place) = locate(index, direction);
            self.lines[direction][line] ^= bits << (2 * place);
        }
    }
}

/// What a stone adds to a position's hash.
pub(super) fn stone_key(index: CellIndex, seat: Seat) -> u64 {
    key(2 * index + seat.index())
}

/// What the side to move adds.
pub(super) fn turn_key(turn: Seat) -> u64 {
    key(2 * CELLS + turn.index())
}
