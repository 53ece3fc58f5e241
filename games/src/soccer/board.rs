use super::Rules;
use crate::hash::key;
use crate::{Cell, Seat};

/// Each step's offset right and up, by its digit: north first, then clockwise.
pub const DIRECTIONS: [(i8, i8); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// The points in a row of the widest pitch.
const STRIDE: u8 = 13;
/// The open segments of the largest pitch.
const MAX_SEGMENTS: usize = 754;

/// One step of the ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move(pub(super) u8);

impl Move {
    /// Its digit: an index into [`DIRECTIONS`], and its bit in [`Board::free`].
    #[inline]
    pub fn direction(self) -> u8 {
        self.0 % 8
    }

    #[inline]
    fn reversed(self) -> Move {
        Move(self.0 ^ 4)
    }
}

/// A drawn step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Segment {
    /// Where the ball was.
    pub from: Cell,
    /// Where it went.
    pub to: Cell,
    /// The step's digit.
    pub direction: u8,
    /// Who moved it.
    pub seat: Seat,
}

/// A paper soccer position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub(super) rules: Rules,
    /// For each point, a bit for each direction that is open and not drawn.
    free: [u8; 256],
    pub(super) ball: Cell,
    pub(super) turn: Seat,
    /// Each step's direction, plus 8 if the second seat took it.
    path: [u8; MAX_SEGMENTS],
    steps: u16,
    pub(super) segments_hash: u64,
}

#[inline]
fn index(point: Cell) -> usize {
    usize::from(point.row.wrapping_mul(STRIDE).wrapping_add(point.column))
}

impl Board {
    /// The ball on the centre point, and nothing drawn.
    pub(super) fn new(rules: Rules) -> Board {
        let mut free = [0; 256];
        for point in rules.points() {
            let open = (0..8).filter(|&way| rules.is_open(point, Board::neighbour(point, way)));
            free[index(point)] = open.map(|way| 1 << way).sum();
        }
        let (ball, path) = (rules.centre(), [0; MAX_SEGMENTS]);
        Board { rules, free, ball, turn: Seat::First, path, steps: 0, segments_hash: 0 }
    }

    /// The point one step from `point`. It is on the pitch if that direction is open.
    #[inline]
    pub fn neighbour(point: Cell, direction: u8) -> Cell {
        let (right, up) = DIRECTIONS[usize::from(direction % 8)];
        Cell::new(point.column.wrapping_add_signed(right), point.row.wrapping_add_signed(up))
    }

    /// Where the ball is.
    #[inline]
    pub fn ball(&self) -> Cell {
        self.ball
    }

    /// A bit for each direction from `point`, a point of the pitch, that is neither a wall nor
    /// drawn.
    #[inline]
    pub fn free(&self, point: Cell) -> u8 {
        self.free[index(point)]
    }

    /// Whether the same player would go on after landing on `point`: a wall or a visited point.
    #[inline]
    pub fn bounces(&self, point: Cell) -> bool {
        self.free(point) != u8::MAX || point == self.ball
    }

    /// The step in `direction`, if it is legal.
    #[inline]
    pub fn step(&self, direction: u8) -> Option<Move> {
        (direction < 8 && self.exits() >> direction & 1 != 0).then_some(Move(direction))
    }

    /// The drawn segments, in the order that they were played.
    pub fn segments(&self) -> impl Iterator<Item = Segment> {
        self.path[..self.steps.into()].iter().scan(self.rules.centre(), |ball, &step| {
            let (direction, seat) = (step % 8, Seat::BOTH[usize::from(step / 8)]);
            let from = std::mem::replace(ball, Board::neighbour(*ball, direction));
            Some(Segment { from, to: *ball, direction, seat })
        })
    }

    #[inline]
    pub(super) fn exits(&self) -> u8 {
        if self.rules.scorer(self.ball).is_some() { 0 } else { self.free(self.ball) }
    }

    /// Plays a legal step.
    #[inline]
    pub(super) fn kick(&mut self, mv: Move) {
        self.path[usize::from(self.steps)] = mv.direction() + 8 * self.turn.index() as u8;
        self.steps += 1;
        if !self.bounces(Board::neighbour(self.ball, mv.direction())) {
            self.turn = !self.turn;
        }
        self.cross(mv);
    }

    /// Takes back `mv`, the last step.
    #[inline]
    pub(super) fn take_back(&mut self, mv: Move) {
        self.steps -= 1;
        let step = std::mem::take(&mut self.path[usize::from(self.steps)]);
        self.turn = if step < 8 { Seat::First } else { Seat::Second };
        self.cross(mv.reversed());
    }

    /// Moves the ball along a segment, and draws the segment or rubs it out.
    #[inline]
    fn cross(&mut self, mv: Move) {
        let to = Board::neighbour(self.ball, mv.direction());
        let ends = [(index(self.ball), mv), (index(to), mv.reversed())];
        for (point, way) in ends {
            self.free[point] ^= 1 << way.direction();
        }
        let (point, way) = ends[usize::from(mv.direction() / 4)];
        self.segments_hash ^= key(point as u64 * 4 + u64::from(way.direction()));
        self.ball = to;
    }
}
