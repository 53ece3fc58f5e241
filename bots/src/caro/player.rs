use gridhall_games::caro::{Board, Move, Opening, Rules};
use gridhall_games::{Cell, Play, Position};
use rand::rngs::SmallRng;
use rand::seq::IteratorRandom;

use super::beginner::beginner_move;
use super::cells::{CellIndex, CellSet, cell_of, index_of};
use super::features::{links, update};
use super::fours::{blocks, immediate_win, win_by_fours};
use super::grid::{Grid, stone_key, turn_key};
use super::move_features::MoveContext;
use super::pattern::Threat;
use super::renju::{allowed, is_stuck};
use super::shape::Shape;
use crate::network::{Accumulator, vectorised};
use crate::player::{Player, Scale};
use crate::search::score::{DRAW, MAX_ESTIMATE, loss_in};
use crate::search::{Budget, Candidate, Depth, PLY, Pruning, Score, Searchable};

/// Up to this size every empty cell is searched, and more deeply: one slip loses a drawn game.
const SMALL_BOARD: u8 = 5;

const LEAD: Score = 250;

/// Caro as the bots play it.
#[derive(Clone)]
pub(crate) struct Caro {
    rules: Rules,
    pub(super) grid: Grid,
    /// The moves so far, after two that stand in for any that are missing.
    pub(super) stones: Vec<CellIndex>,
    pub(super) accumulator: Option<Accumulator>,
}

impl Caro {
    pub(crate) fn new(play: &Play<Board>) -> Caro {
        let played = play.moves().filter_map(Move::cell).map(index_of);
        let stones = [0, 0].into_iter().chain(played).collect();
        Caro {
            rules: play.position().rules(),
            grid: Grid::new(play.position()),
            stones,
            accumulator: None,
        }
    }

    /// How far the side to move is ahead, by what the empty cells offer.
    #[inline]
    fn estimate(&self) -> Score {
        let [own, other] =
            [self.grid.turn, !self.grid.turn].map(|s| self.grid.threat_totals(s).worth);
        // The side to move gets to use its lines first.
        (own - other + own.min(other) / 4).clamp(-MAX_ESTIMATE, MAX_ESTIMATE)
    }

    /// The score that the network's output is added to. Using the whole hand-made estimate would
    /// leave the network too much to correct.
    #[inline]
    pub(super) fn baseline(&self) -> Score {
        self.estimate() / 2
    }

    /// The cells worth a look when nothing is forced.
    fn open_cells(&self) -> CellSet {
        let (size, now) = (self.rules.size(), &self.grid.now);
        if self.rules.opening() == Opening::Pro
            && let Some(distances) =
                self.rules.distances_after(usize::from(size).pow(2) - now.empty.len())
        {
            // The nearest that the opening allows, and one line further.
            let (centre, least) = (self.rules.centre(), *distances.start());
            let nearest = least..=(least + 1).min(*distances.end());
            return now
                .empty
                .iter()
                .filter(|&it| nearest.contains(&cell_of(it).distance(centre)))
                .collect();
        }
        if now.near.is_empty() {
            let reach = u8::from(size >= 11);
            let middle = (size - 1) / 2 - reach..=size / 2 + reach;
            let row = |row| middle.clone().map(move |column| index_of(Cell::new(column, row)));
            return middle.clone().flat_map(row).collect();
        }
        let near = allowed(&self.grid, now.near & now.empty);
        if size <= SMALL_BOARD || near.is_empty() { allowed(&self.grid, now.empty) } else { near }
    }

    /// The only moves that do not lose at once, if the position allows few.
    fn forced_cells(&self) -> Option<CellSet> {
        let (grid, seat) = (&self.grid, self.grid.turn);
        let first = |threat, seat| grid.cells_with(threat, seat).take(1).collect();
        let (own, other) = (grid.threat_totals(seat), grid.threat_totals(!seat));
        if own.has(Threat::Five) {
            return Some(first(Threat::Five, seat));
        }
        let (threat, answers) = match blocks(grid) {
            Some(blocks) => (Threat::Five, blocks),
            None if other.has(Threat::Unstoppable) => {
                let threats = grid.cells_with(Threat::Unstoppable, !seat);
                let spoilers = threats.map(|index| grid.spoilers(index, Shape::Four));
                (Threat::Unstoppable, spoilers.reduce(|all, spoilers| all & spoilers)? | own.fours)
            }
            None => return None,
        };
        let answers = allowed(grid, answers);
        if !answers.is_empty() {
            return Some(answers);
        }
        // With no answer, it still blocks something if it may.
        let block = allowed(grid, first(threat, !seat));
        Some(if block.is_empty() { self.open_cells().iter().take(1).collect() } else { block })
    }
}

impl Searchable for Caro {
    type Move = CellIndex;

    fn pruning(&self) -> Pruning {
        let by_hand = Pruning { margin: 120, breadth: (5, 2), unreduced: 2, ..Pruning::CAUTIOUS };
        match self.accumulator {
            Some(_) => Pruning {
                margin: 150,
                razor: Some(150),
                passes: true,
                probcut: Some((100, 15)),
                trusts_ranks: true,
                breadth: (3, 1),
                reduction: (3, 11),
                ..by_hand
            },
            None => by_hand,
        }
    }

    fn hash(&self) -> u64 {
        self.grid.now.hash ^ turn_key(self.grid.turn)
    }

    fn hash_after(&self, index: CellIndex) -> Option<u64> {
        let turn = self.grid.turn;
        Some(self.grid.now.hash ^ stone_key(index, turn) ^ turn_key(!turn))
    }

    fn terminal_score(&mut self) -> Option<Score> {
        let now = &self.grid.now;
        if now.won {
            return Some(loss_in(0));
        }
        if is_stuck(&self.grid) {
            return Some(if self.is_forced() { loss_in(0) } else { DRAW });
        }
        let dead = now.totals_by_seat.0.iter().all(|threat_totals| threat_totals.worth == 0);
        if dead { Some(DRAW) } else { immediate_win(&self.grid) }
    }

    fn is_forced(&self) -> bool {
        self.grid.threat_totals(!self.grid.turn).has(Threat::Five)
    }

    fn is_threatened(&self) -> bool {
        self.grid.threat_totals(!self.grid.turn).has(Threat::Unstoppable)
    }

    fn evaluate(&mut self) -> Score {
        let Some(accumulator) = &self.accumulator else { return self.estimate() };
        vectorised(
            #[inline(always)]
            || {
                let [own, other] = &links(&self.grid);
                let more = [own.features(), other.features()];
                accumulator.corrected_with(more, self.baseline(), self.grid.turn, LEAD)
            },
        )
    }

    fn prove_win(&mut self, budget: &mut Budget<'_>) -> Option<Score> {
        win_by_fours(&mut self.grid, budget)
    }

    fn generate(&mut self, moves: &mut Vec<Candidate<CellIndex>>) {
        let forced = self.forced_cells();
        let sharp = self.rules.size() <= SMALL_BOARD;
        let cell_set = forced.unwrap_or_else(|| self.open_cells());
        let (grid, stones) = (&self.grid, &self.stones[..]);
        let candidate = |index, rank| {
            let blocks = forced.is_some() && grid.pattern(index, !grid.turn).threat >= Threat::Four;
            Candidate { mv: index, id: index as u16, rank, sharp: sharp || blocks }
        };
        let Some(Accumulator { network, .. }) = &self.accumulator else {
            let urgency = |index, seat| i32::from(grid.pattern(index, seat).urgency);
            let rank = |index| 6 * urgency(index, grid.turn) + 4 * urgency(index, !grid.turn);
            return moves.extend(cell_set.iter().map(|index| candidate(index, rank(index))));
        };
        let context = MoveContext::of(grid, stones);
        vectorised(
            #[inline(always)]
            || {
                for index in cell_set.iter() {
                    moves.push(candidate(index, network.rank(context.move_features(grid, index))));
                }
            },
        );
    }

    fn cost(&self, choices: usize) -> Depth {
        match choices {
            1 => 0,
            2..=5 => PLY / 2,
            6..=9 => PLY * 3 / 4,
            _ => PLY,
        }
    }

    fn play(&mut self, index: CellIndex) {
        self.grid.play(index);
        self.stones.push(index);
        if let Some(accumulator) = &mut self.accumulator {
            update(accumulator, &self.grid);
        }
    }

    fn undo(&mut self, index: CellIndex) {
        self.grid.undo(index);
        self.stones.pop();
        self.accumulator.iter_mut().for_each(Accumulator::undo);
    }

    fn pass(&mut self) {
        self.grid.turn = !self.grid.turn;
    }
}

impl Player for Caro {
    fn scale(&self) -> Scale {
        let hard_nodes = if self.rules.size() <= SMALL_BOARD { 100_000 } else { 4_000 };
        Scale { lead: LEAD, medium_nodes: 400, hard_nodes }
    }

    fn beginner_move(&mut self, rng: &mut SmallRng, _: &mut Budget<'_>) -> Option<CellIndex> {
        beginner_move(&self.grid, self.open_cells(), rng)
    }

    /// It pays no heed to threats, as the choices do.
    fn aimless_move(&mut self, rng: &mut SmallRng, _: &mut Budget<'_>) -> Option<CellIndex> {
        self.open_cells().iter().choose(rng)
    }

    fn move_texts(&self, index: CellIndex) -> Vec<String> {
        vec![cell_of(index).to_string()]
    }
}
