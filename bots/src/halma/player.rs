use gridhall_games::halma::{Board, Rules};
use gridhall_games::{PerSeat, Play, Position, Seat};
use rand::Rng;
use rand::rngs::SmallRng;

use super::distance::{Distances, LAST_HOLES, MAX_ROWS, ROW};
use super::features::Places;
use super::finish::Finish;
use super::jumps::{CELL_INDICES, CellIndex, CellSet, Layout, cell_of, index_of};
use crate::hash::key;
use crate::network::Accumulator;
use crate::player::{Player, Scale};
use crate::search::score::{DRAW, loss_in, win_in};
use crate::search::{Budget, Candidate, Pruning, Score, Searchable};

/// From this near the move limit, the moves left are part of the position.
const LIMIT_IN_SIGHT: u32 = 40;

pub(super) const LEAD: Score = 14 * ROW;

/// Where a piece starts and ends.
type Move = (u8, u8);

/// Halma as the bots play it.
#[derive(Clone)]
pub(crate) struct Halma {
    pub(super) rules: Rules,
    pub(super) layout: Layout,
    pub(super) distances_by_seat: PerSeat<Distances>,
    pub(super) pieces: PerSeat<CellSet>,
    pub(super) costs: PerSeat<Score>,
    pub(super) places: Places,
    pub(super) accumulator: Option<Accumulator>,
    pub(super) seat: Seat,
    hash: u64,
    plies_left: u32,
}

fn piece_key(index: CellIndex, seat: Seat) -> u64 {
    key(2 * index + seat.index())
}

impl Halma {
    pub(crate) fn new(play: &Play<Board>) -> Halma {
        let board = play.position();
        let distances_by_seat = PerSeat::from_fn(|seat| Distances::new(board.rules(), seat));
        let pieces: PerSeat<CellSet> =
            PerSeat::from_fn(|seat| board.pieces(seat).iter().copied().map(index_of).collect());
        let keys = Seat::BOTH.map(|seat| pieces[seat].iter().map(move |at| piece_key(at, seat)));
        Halma {
            rules: board.rules(),
            places: Places::new(board.rules()),
            accumulator: None,
            layout: Layout::new(board.rules()),
            costs: PerSeat::from_fn(|seat| distances_by_seat[seat].cost_of(pieces[seat])),
            distances_by_seat,
            pieces,
            seat: board.turn(),
            hash: keys.into_iter().flatten().fold(0, |hash, key| hash ^ key),
            plies_left: board.plies_left(),
        }
    }

    #[inline]
    pub(super) fn cells(&self) -> usize {
        usize::from(self.rules.width()) * usize::from(self.rules.height())
    }

    fn occupied(&self) -> CellSet {
        self.pieces[Seat::First] | self.pieces[Seat::Second]
    }

    /// How far the side to move is ahead, by the distance to go.
    #[inline]
    pub(super) fn estimate(&self) -> Score {
        self.costs[!self.seat] - self.costs[self.seat] + 5 * ROW
    }

    /// Appends the moves that go back by no more than `retreat` rows.
    fn list(&self, retreat: u8, moves: &mut Vec<Candidate<Move>>) {
        let distances = &self.distances_by_seat[self.seat];
        self.layout.each_reach(self.pieces[self.seat], self.occupied(), |from, reach| {
            let furthest = distances.rows[from].saturating_add(retreat);
            for to in (reach & distances.within[usize::from(furthest).min(MAX_ROWS)]).iter() {
                let mv = (from as u8, to as u8);
                let rank = match &self.accumulator {
                    Some(accumulator) => accumulator.network.rank(self.places.move_features(
                        self.seat,
                        self.cells(),
                        from,
                        to,
                    )),
                    None => 8 * distances.gain(from, to),
                };
                moves.push(Candidate {
                    mv,
                    id: (from * CELL_INDICES + to) as u16,
                    rank,
                    sharp: false,
                });
            }
        });
    }

    pub(super) fn every_move(&self) -> Vec<Candidate<Move>> {
        let mut moves = Vec::new();
        self.list(u8::MAX, &mut moves);
        moves
    }

    /// The score of the side to move after `mv`, if that ends the game.
    fn ending(&mut self, mv: Move) -> Option<Score> {
        self.play(mv);
        let terminal_score = self.terminal_score();
        self.undo(mv);
        terminal_score.map(|score| -score)
    }

    /// Whether `mv` loses at once, or lets the opponent win at once.
    fn loses(&mut self, mv: Move) -> bool {
        self.play(mv);
        let loses = match self.terminal_score() {
            Some(score) => score > DRAW,
            None => self.every_move().iter().any(|reply| self.ending(reply.mv) > Some(DRAW)),
        };
        self.undo(mv);
        loses
    }

    /// Whether the side to move races alone: it is in the far half, and either each enemy is
    /// behind it or still at home, or only the last cells are left to fill.
    fn is_finishing(&self) -> bool {
        let (distances, other) =
            (&self.distances_by_seat[self.seat], &self.distances_by_seat[!self.seat]);
        let rear = self.pieces[self.seat].iter().max_by_key(|&piece| distances.rows[piece]);
        rear.is_some_and(|rear| {
            let mut abroad = (self.pieces[!self.seat] - distances.target).iter();
            let passed = abroad.all(|enemy| distances.rows[enemy] >= distances.rows[rear]);
            let closing = (distances.target - self.occupied()).len() <= LAST_HOLES;
            distances.rows[rear] <= other.rows[rear] && (passed || closing)
        })
    }

    /// Moves a piece of the side to move.
    fn move_piece(&mut self, from: u8, to: u8) {
        let (seat, from, to) = (self.seat, CellIndex::from(from), CellIndex::from(to));
        self.pieces[seat].toggle(from);
        self.pieces[seat].toggle(to);
        self.costs[seat] -= self.distances_by_seat[seat].gain(from, to);
        self.hash ^= piece_key(from, seat) ^ piece_key(to, seat);
    }
}

impl Searchable for Halma {
    type Move = Move;

    fn pruning(&self) -> Pruning {
        match self.accumulator {
            Some(_) => {
                Pruning { passes: true, breadth: (3, 1), reduction: (3, 14), ..Pruning::CAUTIOUS }
            }
            None => Pruning { breadth: (4, 2), ..Pruning::CAUTIOUS },
        }
    }

    fn hash(&self) -> u64 {
        let clock = self.plies_left.min(LIMIT_IN_SIGHT) as usize;
        self.hash ^ key(2 * (CELL_INDICES + clock) + self.seat.index())
    }

    fn terminal_score(&mut self) -> Option<Score> {
        let (seat, occupied) = (self.seat, self.occupied());
        let has_won = |side| self.distances_by_seat[side].is_won(self.pieces[side], occupied);
        if has_won(!seat) {
            return Some(loss_in(0));
        } else if has_won(seat) {
            return Some(win_in(0));
        } else if !self.layout.can_step(self.pieces[seat], occupied) && self.every_move().is_empty()
        {
            return Some(loss_in(0));
        }
        let at_home = |side| self.pieces[side].meets(self.distances_by_seat[side].home);
        (self.plies_left == 0).then(|| match (at_home(seat), at_home(!seat)) {
            (true, false) => loss_in(0),
            (false, true) => win_in(0),
            _ => DRAW,
        })
    }

    fn evaluate(&mut self) -> Score {
        if let Some(accumulator) = &self.accumulator {
            return accumulator.corrected(self.estimate(), self.seat, LEAD);
        }
        let closing =
            |seat| self.distances_by_seat[seat].closing(self.pieces[seat], self.occupied());
        self.estimate() + closing(self.seat) - closing(!self.seat)
    }

    fn generate(&mut self, moves: &mut Vec<Candidate<Move>>) {
        let first = moves.len();
        self.list(0, moves);
        if moves.len() == first {
            self.list(u8::MAX, moves);
        }
    }

    fn play(&mut self, (from, to): Move) {
        if let Some(accumulator) = &mut self.accumulator {
            self.places.update(accumulator, self.seat, from.into(), to.into());
        }
        self.move_piece(from, to);
        self.seat = !self.seat;
        self.plies_left -= 1;
    }

    fn undo(&mut self, (from, to): Move) {
        self.plies_left += 1;
        self.seat = !self.seat;
        self.move_piece(to, from);
        self.accumulator.iter_mut().for_each(Accumulator::undo);
    }

    fn pass(&mut self) {
        self.seat = !self.seat;
    }
}

impl Player for Halma {
    fn scale(&self) -> Scale {
        Scale { lead: LEAD, medium_nodes: 100, hard_nodes: 3_000 }
    }

    /// A move goes back only if every other loses at once.
    fn choices(&mut self, _: &mut Budget<'_>) -> Vec<Candidate<Move>> {
        let (every, mut forward) = (self.every_move(), Vec::new());
        if let Some(&win) = every.iter().find(|choice| self.ending(choice.mv) > Some(DRAW)) {
            return vec![win];
        }
        self.generate(&mut forward);
        for moves in [&forward, &every] {
            let safe: Vec<_> = moves.iter().copied().filter(|turn| !self.loses(turn.mv)).collect();
            if !safe.is_empty() {
                return safe;
            }
        }
        forward
    }

    fn plan(&mut self, nodes: u64, budget: &mut Budget<'_>) -> Option<Move> {
        if !self.is_finishing() {
            return None;
        }
        let (own, others) = (self.pieces[self.seat], self.pieces[!self.seat]);
        let finish = Finish {
            layout: &self.layout,
            distances: &self.distances_by_seat[self.seat],
            own,
            others,
        };
        // Expanding a position costs as much as searching several.
        let solution = finish.shortest(nodes / 8, budget)?;
        let mv = (solution.first.0 as u8, solution.first.1 as u8);
        (2 * solution.moves <= self.plies_left as usize && !self.loses(mv)).then_some(mv)
    }

    /// A beginner takes the longest move in sight, misses long chains and builds none.
    fn beginner_move(&mut self, rng: &mut SmallRng, budget: &mut Budget<'_>) -> Option<Move> {
        self.choices(budget).into_iter().map(|choice| choice.mv).max_by_key(|&mv| {
            let [from, to] = [mv.0, mv.1].map(|index| cell_of(index.into()));
            let hops = from.distance(to) / 2;
            let noticed = hops <= rng.random_range(1..=3);
            self.play(mv);
            let looks = -self.evaluate();
            self.undo(mv);
            (noticed, looks + rng.random_range(0..2 * ROW))
        })
    }

    fn move_texts(&self, (from, to): Move) -> Vec<String> {
        vec![format!("{}-{}", cell_of(from.into()), cell_of(to.into()))]
    }
}
