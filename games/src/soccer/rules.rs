use std::fmt;

use crate::options::{Options, write_spec};
use crate::{Cell, Seat, SpecError};

pub(crate) const FAMILY: &str = "soccer";

/// What a ball that cannot move means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stuck {
    /// A draw.
    Draw,
    /// A loss for the player who moved it there.
    Loss,
}

impl Stuck {
    /// Both rules, the default first.
    pub const ALL: &[Stuck] = &[Stuck::Draw, Stuck::Loss];
}

impl fmt::Display for Stuck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Stuck::Draw => "draw",
            Stuck::Loss => "loss",
        })
    }
}

/// Paper soccer's options and the pitch they describe. They display as a canonical spec.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    length: u8,
    stuck: Stuck,
}

impl Rules {
    /// The widths that a pitch may have, in squares.
    pub const WIDTHS: &[u8] = &[4, 6, 8, 10, 12];
    /// The lengths that a pitch may have, in squares and without the goals.
    pub const LENGTHS: &[u8] = &[4, 6, 8, 10, 12, 14, 16];

    pub(crate) fn from_options(text: &str) -> Result<Rules, SpecError> {
        let options = Options::parse(FAMILY, &["size", "stuck"], text)?;
        let rules = Rules { stuck: options.choice("stuck", Stuck::ALL)?, ..Rules::default() };
        let Some(size) = options.get("size") else { return Ok(rules) };
        let side = |text: &str, valid: &[u8]| text.parse().ok().filter(|side| valid.contains(side));
        let sized = size.split_once(['x', '×']).and_then(|(width, length)| {
            let (width, length) = (side(width, Rules::WIDTHS)?, side(length, Rules::LENGTHS)?);
            Some(Rules { width, length, ..rules })
        });
        let valid = "an even width of 4 to 12 by an even length of 4 to 16, such as 8x10";
        sized.ok_or_else(|| options.refuse("size", valid))
    }

    /// The squares from wall to wall.
    #[inline]
    pub fn width(self) -> u8 {
        self.width
    }

    /// The squares from goal line to goal line.
    #[inline]
    pub fn length(self) -> u8 {
        self.length
    }

    /// What a stuck ball means.
    #[inline]
    pub fn stuck(self) -> Stuck {
        self.stuck
    }

    /// Where the ball starts.
    #[inline]
    pub fn centre(self) -> Cell {
        Cell::new(self.width / 2, self.length / 2 + 1)
    }

    /// The row at the back of the goal that `seat` attacks.
    #[inline]
    pub fn goal_row(self, seat: Seat) -> u8 {
        if seat == Seat::First { self.length + 2 } else { 0 }
    }

    /// Who wins when the ball is on `point`, if that is in a goal.
    #[inline]
    pub fn scorer(self, point: Cell) -> Option<Seat> {
        let in_goal = |&seat: &Seat| point.row == self.goal_row(seat);
        Seat::BOTH.into_iter().find(in_goal).filter(|_| self.is_between_posts(point))
    }

    /// Whether `point` is on the pitch or in a goal.
    #[inline]
    pub fn contains(self, point: Cell) -> bool {
        let on_pitch = point.column <= self.width && (1..=self.length + 1).contains(&point.row);
        on_pitch || self.scorer(point).is_some()
    }

    /// Every point, the goals' too, row by row from the south-west.
    pub fn points(self) -> impl Iterator<Item = Cell> {
        let row = move |row| (0..=self.width).map(move |column| Cell::new(column, row));
        (0..=self.length + 2).flat_map(row).filter(move |&point| self.contains(point))
    }

    /// Whether `point` is on the outline of the pitch and its goals. The posts are; the centre of
    /// a goal mouth is not.
    pub fn is_wall(self, point: Cell) -> bool {
        let on_side = point.column == 0 || point.column == self.width;
        let on_goal_line = point.row == 1 || point.row == self.length + 1;
        let on_end = on_goal_line && point.column != self.width / 2;
        self.contains(point) && (on_side || on_end || self.scorer(point).is_some())
    }

    /// Whether the segment between two neighbouring points is in play: not a wall, nor outside.
    pub fn is_open(self, from: Cell, to: Cell) -> bool {
        let diagonal = from.column != to.column && from.row != to.row;
        let by_mouth = from.column == self.width / 2 || to.column == self.width / 2;
        let by_goal = self.scorer(from).or(self.scorer(to)).is_some();
        let inside = self.contains(from) && self.contains(to) && (by_mouth || !by_goal);
        // On the shortest pitch too, two wall points side by side are on the same wall.
        inside && (diagonal || !(self.is_wall(from) && self.is_wall(to)))
    }

    #[inline]
    fn is_between_posts(self, point: Cell) -> bool {
        point.column.abs_diff(self.width / 2) <= 1
    }
}

impl Default for Rules {
    fn default() -> Rules {
        Rules { width: 6, length: 10, stuck: Stuck::Draw }
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = Rules::default();
        let size = format!("{}x{}", self.width, self.length);
        write_spec(
            f,
            FAMILY,
            &[
                ("size", &size, (self.width, self.length) == (usual.width, usual.length)),
                ("stuck", &self.stuck, self.stuck == usual.stuck),
            ],
        )
    }
}
