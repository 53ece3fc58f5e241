//! What a quiet position is worth, in hundredths of a man.

use std::ops::{AddAssign, SubAssign};

use gridhall_games::draughts::{Board, Colour, DIRECTIONS, Move, Rules, Square, shift, squares};
use gridhall_games::{PerSeat, Position, Seat};

use crate::search::Score;

pub(super) const MAN: Score = 100;

/// A sum over one side's men of what their squares are worth.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Placement {
    /// With every piece on the board.
    early: Score,
    /// With none left.
    late: Score,
    /// How far the men lean to the right wing, in half columns.
    lean: Score,
}

impl AddAssign for Placement {
    fn add_assign(&mut self, man: Placement) {
        self.early += man.early;
        self.late += man.late;
        self.lean += man.lean;
    }
}

impl SubAssign for Placement {
    fn sub_assign(&mut self, man: Placement) {
        *self += Placement { early: -man.early, late: -man.late, lean: -man.lean };
    }
}

/// What is known of a square, for one side's man.
#[derive(Clone, Copy, Debug, Default)]
struct SquareInfo {
    placement: Placement,
    rows_to_go: Score,
    /// The squares from which an enemy man could still meet it.
    ahead: u64,
}

/// The evaluation under one set of rules.
#[derive(Clone)]
pub(super) struct Evaluation {
    rules: Rules,
    square_infos: PerSeat<[SquareInfo; 64]>,
    /// The far rows of each side, where a man may be about to run through.
    outposts: PerSeat<u64>,
    long_diagonal: u64,
    /// The squares off the board's rim.
    inner: u64,
    full_set: Score,
}

fn count(bits: u64) -> Score {
    bits.count_ones() as Score
}

/// How far the side to move is ahead in pieces.
#[inline]
pub(super) fn material_lead(board: &Board) -> Score {
    let (first_king, king) = if board.rules().kings_fly() { (70, 220) } else { (10, 130) };
    let material = |seat| match board.kings(seat) {
        0 => MAN * count(board.men(seat)),
        kings => MAN * count(board.men(seat)) + king * count(kings) + first_king,
    };
    material(board.turn()) - material(!board.turn())
}

/// Shrinks a lead that a move limit is about to end.
#[inline]
pub(super) fn faded(board: &Board, score: Score) -> Score {
    score * (8 + Score::from(board.plies_left().min(24))) / 32
}

impl Evaluation {
    pub(super) fn new(rules: Rules) -> Evaluation {
        let (all, last) = (rules.all_squares(), Score::from(rules.size()) - 1);
        let select = |keep: &dyn Fn(Square) -> bool| {
            squares(all).filter(|&square| keep(square)).map(Square::bit).sum::<u64>()
        };
        // Column and row as the side sees them.
        let seen = |square: Square, seat| {
            let place = [square.cell().column, square.cell().row].map(Score::from);
            if rules.colour(seat) == Colour::White { place } else { place.map(|at| last - at) }
        };
        let square_infos = PerSeat::from_fn(|seat| {
            let mut square_infos = [SquareInfo::default(); 64];
            for square in squares(all) {
                let [column, row] = seen(square, seat);
                let ahead = select(&|other| {
                    let [other_column, other_row] = seen(other, seat);
                    other_row > row && (other_column - column).abs() <= other_row - row + 2
                });
                let placement = placement(column, row, last);
                square_infos[square.index()] =
                    SquareInfo { placement, rows_to_go: last - row, ahead };
            }
            square_infos
        });
        Evaluation {
            rules,
            square_infos,
            outposts: PerSeat::from_fn(|seat| select(&|square| seen(square, seat)[1] >= last - 3)),
            long_diagonal: select(&|square| square.cell().column == square.cell().row),
            inner: select(&|square| seen(square, Seat::First).iter().all(|at| at % last != 0)),
            full_set: 2 * count(rules.start_squares(Seat::First)),
        }
    }

    /// Both sides' placement, summed afresh.
    pub(super) fn placements(&self, board: &Board) -> PerSeat<Placement> {
        PerSeat::from_fn(|seat| {
            let mut sum = Placement::default();
            squares(board.men(seat)).for_each(|man| sum += self.square_info(seat, man).placement);
            sum
        })
    }

    /// Brings `placements` up to date with a move that is about to be played.
    #[inline]
    pub(super) fn update(&self, placements: &mut PerSeat<Placement>, board: &Board, mv: Move) {
        let seat = board.turn();
        if board.men(seat) & mv.from().bit() != 0 {
            placements[seat] -= self.square_info(seat, mv.from()).placement;
            if !mv.crowns() {
                placements[seat] += self.square_info(seat, mv.to()).placement;
            }
        }
        for man in squares(mv.taken() & board.men(!seat)) {
            placements[!seat] -= self.square_info(!seat, man).placement;
        }
    }

    /// The score of the side to move.
    pub(super) fn score(&self, board: &Board, placements: &PerSeat<Placement>) -> Score {
        let (seat, pieces) = (board.turn(), count(self.rules.all_squares() ^ board.empty()));
        let gone = (self.full_set - pieces).max(0);
        let side = |seat| {
            let Placement { early, late, lean } = placements[seat];
            (early * pieces + late * gone) / self.full_set - lean.abs() / 2
                + self.men(board, seat)
                + self.kings(board, seat)
        };
        let material = material_lead(board);
        // A lead grows as pieces come off, so the side that is ahead trades.
        let score = material + material * gone / (2 * self.full_set) + side(seat) - side(!seat);
        self.discounted(board, score)
    }

    #[inline]
    fn square_info(&self, seat: Seat, square: Square) -> &SquareInfo {
        &self.square_infos[seat][square.index()]
    }

    /// Safe steps, men that back each other, and men that nothing can stop from crowning.
    fn men(&self, board: &Board, seat: Seat) -> Score {
        let (men, enemies, empty) = (board.men(seat), board.pieces(!seat), board.empty());
        let [left, right] = self.rules.forwards(seat);
        let mut score = 0;
        for (way, across) in [(left, right), (right, left)] {
            let exposed = shift(enemies, -way) | shift(enemies, -across) & shift(empty, across);
            let backed = men & shift(men, way);
            score += 3 * count(shift(men, way) & empty & !exposed);
            score += count(backed) + 2 * count(backed & shift(backed, way));
        }
        let beside = DIRECTIONS.iter().fold(0, |near, &way| near | shift(men, way));
        score -= 3 * count(men & !beside);
        if board.kings(!seat) == 0 || !self.rules.kings_fly() {
            let square_infos =
                squares(men & self.outposts[seat]).map(|man| self.square_info(seat, man));
            let nearest = square_infos
                .filter(|square_info| square_info.ahead & enemies == 0)
                .map(|square_info| square_info.rows_to_go)
                .min();
            let step = if self.rules.kings_fly() { 25 } else { 5 };
            score += nearest.map_or(0, |rows| step * (5 - rows));
        }
        score
    }

    /// Flying kings hold the long diagonal. Short ones leave the rim, and hunt when ahead.
    fn kings(&self, board: &Board, seat: Seat) -> Score {
        let (kings, enemies) = (board.kings(seat), board.pieces(!seat));
        if self.rules.kings_fly() || kings == 0 {
            return 15 * Score::from(kings & self.long_diagonal != 0);
        }
        let mut score = 6 * count(kings & self.inner);
        if count(board.pieces(seat)) > count(enemies) {
            for king in squares(kings).map(Square::cell) {
                let steps = squares(enemies).map(Square::cell).map(|enemy| king.distance(enemy));
                score += 3 * (7 - Score::from(steps.min().unwrap_or(0)));
            }
        }
        score
    }

    /// Shrinks a lead that is hard to win with.
    fn discounted(&self, board: &Board, mut score: Score) -> Score {
        let leader = if score > 0 { board.turn() } else { !board.turn() };
        let defenders = board.kings(!leader);
        if self.rules.kings_fly() && defenders != 0 {
            // Three kings catch one only on the small board, and only off the long diagonal.
            let three_win = self.rules.size() == 8 && defenders & self.long_diagonal == 0;
            let enough = count(board.pieces(leader)) >= if three_win { 3 } else { 4 };
            score = if enough { score * 3 / 4 } else { score / 16 };
        }
        faded(board, score)
    }
}

/// A man's worth on a square. Early on it guards the back row and holds the centre; later it runs.
fn placement(column: Score, row: Score, last: Score) -> Placement {
    let from_side = column.min(last - column);
    let centre = [-4, 0, 3, 5, 6][from_side as usize];
    let early = match row {
        0 if column == 0 => -4,
        0 => 10 + 2 * from_side,
        _ if row <= last / 2 + 1 => centre + centre * row / 4,
        _ => centre + 2 * (row - last / 2),
    };
    Placement { early, late: centre / 2 + 2 * row + row * row * 2 / last, lean: 2 * column - last }
}
