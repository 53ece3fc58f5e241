use std::fmt;

use crate::options::{Options, write_spec};
use crate::{Cell, Seat, SpecError};

pub(crate) const FAMILY: &str = "halma";

/// The diamond's six directions, then the two that only square boards have.
const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (-1, 1), (1, -1), (1, 1), (-1, -1)];

/// Which board the race is on. It displays as a canonical spec.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rules {
    /// 8 wide and 12 long, from end to end, with 16 pieces a side.
    #[default]
    Pomppis,
    /// 8×8, from corner to corner, with 10 pieces a side.
    Eight,
    /// 10×10, with 15 pieces a side.
    Ten,
    /// 16×16, with 19 pieces a side.
    Sixteen,
    /// Chinese checkers for two: 9×9 with six directions, drawn as a diamond.
    Diamond,
}

impl Rules {
    /// Every board, the default first.
    pub const ALL: &[Rules] =
        &[Rules::Pomppis, Rules::Eight, Rules::Ten, Rules::Sixteen, Rules::Diamond];
    /// The most pieces that a side has on any board.
    pub(super) const MAX_PIECES: usize = 19;

    pub(crate) fn from_options(text: &str) -> Result<Rules, SpecError> {
        Options::parse(FAMILY, &["board"], text)?.named("board", Rules::ALL, Rules::name)
    }

    /// The value of the `board` option.
    pub const fn name(self) -> &'static str {
        match self {
            Rules::Pomppis => "pomppis",
            Rules::Eight => "8",
            Rules::Ten => "10",
            Rules::Sixteen => "16",
            Rules::Diamond => "diamond",
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(self) -> u8 {
        match self {
            Rules::Pomppis | Rules::Eight => 8,
            Rules::Diamond => 9,
            Rules::Ten => 10,
            Rules::Sixteen => 16,
        }
    }

    /// The number of rows.
    #[inline]
    pub const fn height(self) -> u8 {
        if matches!(self, Rules::Pomppis) { 12 } else { self.width() }
    }

    /// The ways that a piece steps and jumps, right and up.
    #[inline]
    pub fn directions(self) -> &'static [(i8, i8)] {
        &DIRECTIONS[..if self == Rules::Diamond { 6 } else { 8 }]
    }

    /// The pieces of each side.
    #[inline]
    pub(super) fn piece_count(self) -> usize {
        self.camp_rows().iter().sum::<u8>().into()
    }

    /// The moves that each side has to finish in.
    #[inline]
    pub const fn move_limit(self) -> u16 {
        if matches!(self, Rules::Sixteen) { 300 } else { 200 }
    }

    /// Whether `cell` is on the board.
    #[inline]
    pub fn contains(self, cell: Cell) -> bool {
        cell.column < self.width() && cell.row < self.height()
    }

    /// Every cell, row by row from the bottom left.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let row = move |row| (0..self.width()).map(move |column| Cell::new(column, row));
        (0..self.height()).flat_map(row)
    }

    /// Where `cell`, a cell of the board, is once the board is turned half round.
    #[inline]
    pub fn turned(self, cell: Cell) -> Cell {
        Cell::new(self.width() - 1 - cell.column, self.height() - 1 - cell.row)
    }

    /// Whose home camp `cell`, a cell of the board, is in.
    #[inline]
    pub fn home_of(self, cell: Cell) -> Option<Seat> {
        let in_first = |cell: Cell| {
            self.camp_rows().get(usize::from(cell.row)).is_some_and(|&pieces| cell.column < pieces)
        };
        if in_first(cell) {
            return Some(Seat::First);
        }
        in_first(self.turned(cell)).then_some(Seat::Second)
    }

    /// The cells where `seat` starts, and which the other side races to.
    pub fn camp(self, seat: Seat) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.home_of(cell) == Some(seat))
    }

    /// The first seat's pieces in each row, from `a1`.
    #[inline]
    const fn camp_rows(self) -> &'static [u8] {
        match self {
            Rules::Pomppis => &[8, 8],
            Rules::Eight | Rules::Diamond => &[4, 3, 2, 1],
            Rules::Ten => &[5, 4, 3, 2, 1],
            Rules::Sixteen => &[5, 5, 4, 3, 2],
        }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_spec(f, FAMILY, &[("board", &self.name(), *self == Rules::default())])
    }
}
