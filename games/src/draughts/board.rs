use super::draws::Counters;
use super::square::{DIRECTIONS, Square, shift, squares};
use super::{Rules, capture, fen, notation};
use crate::hash::{SECOND_TO_MOVE, key};
use crate::{Cell, MoveError, Outcome, PerSeat, Position, PositionError, Reason, Seat, Trace};

/// A step or a whole capture. Paths that agree in all of this are one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(super) from: Square,
    pub(super) to: Square,
    pub(super) taken: u64,
    pub(super) crowns: bool,
}

impl Move {
    /// Where the piece starts.
    #[inline]
    pub fn from(self) -> Square {
        self.from
    }

    /// Where it ends; after a round trip, where it started.
    #[inline]
    pub fn to(self) -> Square {
        self.to
    }

    /// The bitboard of the pieces it takes.
    #[inline]
    pub fn taken(self) -> u64 {
        self.taken
    }

    /// Whether a man becomes a king.
    #[inline]
    pub fn crowns(self) -> bool {
        self.crowns
    }
}

/// What stands on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub seat: Seat,
    /// A king, or else a man.
    pub king: bool,
}

/// What a move overwrites.
#[derive(Clone, Copy, Debug)]
pub struct Undo {
    kings: u64,
    counters: Counters,
}

/// A draughts position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    pieces: PerSeat<u64>,
    kings: u64,
    turn: Seat,
    counters: Counters,
}

impl Board {
    pub(super) fn new(rules: Rules, pieces: PerSeat<u64>, kings: u64, turn: Seat) -> Board {
        let board = Board { rules, pieces, kings, turn, counters: Counters::default() };
        Board { counters: Counters::starting_at(&board), ..board }
    }

    /// The bitboard of a side's men and kings.
    #[inline]
    pub fn pieces(&self, seat: Seat) -> u64 {
        self.pieces[seat]
    }

    /// The bitboard of a side's men.
    #[inline]
    pub fn men(&self, seat: Seat) -> u64 {
        self.pieces[seat] & !self.kings
    }

    /// The bitboard of a side's kings.
    #[inline]
    pub fn kings(&self, seat: Seat) -> u64 {
        self.pieces[seat] & self.kings
    }

    /// The bitboard of the free squares.
    #[inline]
    pub fn empty(&self) -> u64 {
        self.rules.all_squares() ^ self.pieces[Seat::First] ^ self.pieces[Seat::Second]
    }

    /// What stands on `cell`, which may be any cell.
    pub fn piece(&self, cell: Cell) -> Option<Piece> {
        let bit = self.rules.square(cell)?.bit();
        let seat = Seat::BOTH.into_iter().find(|&seat| self.pieces[seat] & bit != 0)?;
        Some(Piece { seat, king: self.kings & bit != 0 })
    }

    /// Whether the side to move has a capture, and so must make one.
    #[inline]
    pub fn must_capture(&self) -> bool {
        capture::capturers(self) != 0
    }

    /// The same board with the other side to move, for finding threats.
    #[inline]
    pub fn passed(&self) -> Board {
        Board { turn: !self.turn, ..*self }
    }

    /// The plies since a capture or a man's move.
    #[inline]
    pub fn quiet_plies(&self) -> u8 {
        self.counters.quiet
    }

    /// The plies until a move limit draws the game, if none of them restarts its count.
    #[inline]
    pub fn plies_left(&self) -> u8 {
        self.counters.plies_left(self.rules)
    }

    /// Every order of landing squares by which a legal move can be made, the canonical one first.
    pub fn paths(&self, mv: Move) -> Vec<Vec<Square>> {
        if mv.taken == 0 {
            return vec![vec![mv.from, mv.to]];
        }
        let mut paths = Vec::new();
        capture::each_path(self, mv.from.bit(), |found, path| {
            if found == mv {
                paths.push(path.to_vec());
            }
        });
        paths
    }

    #[inline]
    fn can_move(&self) -> bool {
        let (own, kings) = (self.pieces[self.turn], self.kings(self.turn));
        let reach = |from, direction| shift(from, direction) & self.empty() != 0;
        self.rules.forwards(self.turn).into_iter().any(|way| reach(own, way) || reach(kings, -way))
            || self.must_capture()
    }

    fn generate_captures(&self, capturers: u64, moves: &mut Vec<Move>) {
        let (first, mut most) = (moves.len(), 0);
        capture::each_path(self, capturers, |mv, path| {
            if self.rules.must_take_most() {
                if path.len() < most {
                    return;
                } else if path.len() > most {
                    most = path.len();
                    moves.truncate(first);
                }
            }
            if path.len() == 2 || !moves[first..].contains(&mv) {
                moves.push(mv);
            }
        });
    }

    #[inline]
    fn generate_steps(&self, moves: &mut Vec<Move>) {
        let (empty, last_row) = (self.empty(), self.rules.crowning_row(self.turn));
        for direction in self.rules.forwards(self.turn) {
            for to in squares(shift(self.men(self.turn), direction) & empty) {
                let (from, crowns) = (to.step(-direction), to.bit() & last_row != 0);
                moves.push(Move { from, to, taken: 0, crowns });
            }
        }
        for from in squares(self.kings(self.turn)) {
            for direction in DIRECTIONS {
                let mut to = shift(from.bit(), direction) & empty;
                while to != 0 {
                    moves.push(Move { from, to: Square::lowest(to), taken: 0, crowns: false });
                    to = if self.rules.kings_fly() { shift(to, direction) & empty } else { 0 };
                }
            }
        }
    }

    /// Makes a move on the two sides' bitboards, or takes it back.
    #[inline]
    fn toggle(&mut self, mv: Move) {
        self.pieces[self.turn] ^= mv.from.bit() ^ mv.to.bit();
        self.pieces[!self.turn] ^= mv.taken;
    }
}

impl Position for Board {
    type Rules = Rules;
    type Move = Move;
    type Undo = Undo;

    const REPETITION_DRAWS: bool = true;

    fn start(rules: Rules) -> Board {
        Board::new(rules, PerSeat::from_fn(|seat| rules.start_squares(seat)), 0, Seat::First)
    }

    fn parse(rules: Rules, text: &str) -> Result<Board, PositionError> {
        fen::parse(rules, text).map_err(PositionError)
    }

    #[inline]
    fn rules(&self) -> Rules {
        self.rules
    }

    #[inline]
    fn turn(&self) -> Seat {
        self.turn
    }

    #[inline]
    fn generate(&self, moves: &mut Vec<Move>) {
        match capture::capturers(self) {
            0 => self.generate_steps(moves),
            capturers => self.generate_captures(capturers, moves),
        }
    }

    #[inline]
    fn play(&mut self, mv: Move) -> Undo {
        let undo = Undo { kings: self.kings, counters: self.counters };
        let by_king = self.kings & mv.from.bit() != 0;
        self.toggle(mv);
        self.kings &= !(mv.from.bit() | mv.taken);
        self.kings |= if by_king || mv.crowns { mv.to.bit() } else { 0 };
        self.turn = !self.turn;
        self.counters = self.counters.after(self, by_king && mv.taken == 0);
        undo
    }

    #[inline]
    fn undo(&mut self, mv: Move, undo: Undo) {
        self.turn = !self.turn;
        self.toggle(mv);
        (self.kings, self.counters) = (undo.kings, undo.counters);
    }

    #[inline]
    fn hash(&self) -> u64 {
        // The bits above the squares keep the three bitboards' keys apart.
        let [first, second] = self.pieces.0;
        let board = key(first | 1 << 61) ^ key(second | 1 << 62) ^ key(self.kings | 1 << 63);
        board ^ if self.turn == Seat::Second { SECOND_TO_MOVE } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Outcome> {
        if !self.can_move() {
            return Some(Outcome::win(!self.turn, Reason::NoMoves));
        }
        (self.plies_left() == 0).then_some(Outcome::draw(Reason::MoveLimit))
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        notation::parse(self, text)
    }

    fn move_text(&self, mv: Move) -> String {
        notation::write(self, mv)
    }

    fn trace(&self, mv: Move) -> Trace {
        let path = self.paths(mv).into_iter().next().unwrap_or_default();
        let path: Vec<Cell> = path.into_iter().map(Square::cell).collect();
        let victim = |hop: &[Cell]| {
            squares(mv.taken).map(Square::cell).find(|&cell| lies_between(cell, hop[0], hop[1]))
        };
        Trace { taken: path.windows(2).filter_map(victim).collect(), path }
    }
}

/// Whether `cell` is on the diagonal from `start` to `end`.
fn lies_between(cell: Cell, start: Cell, end: Cell) -> bool {
    let via = |a: u8, b: u8, c: u8| a.abs_diff(b) + b.abs_diff(c) == a.abs_diff(c);
    cell.row.abs_diff(start.row) == cell.column.abs_diff(start.column)
        && via(start.row, cell.row, end.row)
        && via(start.column, cell.column, end.column)
}
