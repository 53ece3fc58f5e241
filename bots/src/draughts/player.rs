use gridhall_games::draughts::{Board, Move, shift};
use gridhall_games::{PerSeat, Play, Position};
use rand::Rng;
use rand::rngs::SmallRng;

use super::endgame::Endgame;
use super::evaluation::{Evaluation, MAN, Placement, faded, material_lead};
use super::features::update;
use super::move_features::Perspective;
use crate::network::Accumulator;
use crate::player::{Player, Scale, Solution};
use crate::search::score::{DRAW, loss_in};
use crate::search::{Budget, Candidate, Pruning, Score, Searchable};

const LEAD: Score = 90;

/// Draughts as the bots play it.
#[derive(Clone)]
pub(crate) struct Draughts {
    pub(super) evaluation: Evaluation,
    pub(super) board: Board,
    pub(super) placements: PerSeat<Placement>,
    /// With a network, in place of the evaluation and placements.
    pub(super) accumulator: Option<Accumulator>,
    /// Set once the search may probe the endgame tables.
    pub(super) endgame: Option<Endgame>,
    earlier: Vec<(Board, PerSeat<Placement>)>,
    /// The hash of each earlier position, the game's and then the search's.
    pub(super) hashes: Vec<u64>,
    legal: Vec<Move>,
}

impl Draughts {
    pub(crate) fn new(play: &Play<Board>) -> Draughts {
        let board = play.position().clone();
        let evaluation = Evaluation::new(board.rules());
        let (placements, hashes) = (evaluation.placements(&board), play.earlier_hashes().to_vec());
        Draughts {
            evaluation,
            board,
            placements,
            accumulator: None,
            endgame: None,
            earlier: Vec::new(),
            hashes,
            legal: Vec::new(),
        }
    }

    fn hash_of(&self, board: &Board) -> u64 {
        if self.endgame.is_some() { Endgame::hash(board) } else { board.hash() }
    }

    /// Whether the search has come back to a position. Whoever allowed that once can again.
    pub(super) fn repeats(&self) -> bool {
        let reversible = usize::from(self.board.quiet_plies());
        let same_side = self.hashes.iter().rev().take(reversible).skip(1).step_by(2);
        reversible >= 4 && !self.earlier.is_empty() && {
            let hash = self.board.hash();
            same_side.copied().any(|earlier| earlier == hash)
        }
    }
}

/// The material lead of the side to move, once up to `captures` compulsory captures are made.
pub(super) fn lead_after(captures: u32, board: &Board) -> Score {
    let mut moves = Vec::new();
    if captures > 0 && board.must_capture() {
        board.generate(&mut moves);
    }
    let leads = moves.into_iter().map(|mv| {
        let mut next = board.clone();
        next.play(mv);
        -lead_after(captures - 1, &next)
    });
    leads.max().unwrap_or_else(|| material_lead(board))
}

impl Searchable for Draughts {
    type Move = Move;

    fn pruning(&self) -> Pruning {
        Pruning {
            margin: 60,
            razor: Some(120),
            unreduced: if self.accumulator.is_some() { 2 } else { 3 },
            reduction: (3, 13),
            killer: if self.accumulator.is_some() { 400 } else { 1024 },
            defers: true,
            ..Pruning::CAUTIOUS
        }
    }

    fn hash(&self) -> u64 {
        self.hash_of(&self.board)
    }

    fn hash_after(&self, mv: Move) -> Option<u64> {
        let mut next = self.board.clone();
        next.play(mv);
        Some(self.hash_of(&next))
    }

    fn terminal_score(&mut self) -> Option<Score> {
        match self.board.outcome() {
            Some(outcome) => Some(outcome.winner.map_or(DRAW, |_| loss_in(0))),
            None if self.repeats() => Some(DRAW),
            None => self.endgame.as_ref()?.probe(&self.board),
        }
    }

    fn is_forced(&self) -> bool {
        self.board.must_capture()
    }

    fn is_threatened(&self) -> bool {
        let (board, turn) = (&self.board, self.board.turn());
        let (own, others, empty) = (board.pieces(turn), board.pieces(!turn), board.empty());
        // A king's longer reach is not worth looking for.
        let takes = |way: i8| shift(shift(others, way) & own, way) & empty != 0;
        let backwards = board.rules().men_capture_backwards();
        board
            .rules()
            .forwards(!turn)
            .into_iter()
            .any(|way| takes(way) || (backwards && takes(-way)))
    }

    fn evaluate(&mut self) -> Score {
        let Some(accumulator) = &self.accumulator else {
            return self.evaluation.score(&self.board, &self.placements);
        };
        faded(
            &self.board,
            accumulator.corrected(material_lead(&self.board), self.board.turn(), LEAD),
        )
    }

    fn generate(&mut self, moves: &mut Vec<Candidate<Move>>) {
        self.board.generate(&mut self.legal);
        let network = self.accumulator.as_ref().map(|accumulator| &accumulator.network);
        let network = network.filter(|it| self.legal.len() > 1 && !it.move_features.is_empty());
        let ranking = network.map(|network| (network, Perspective::new(&self.board)));
        moves.extend(self.legal.drain(..).map(|mv| {
            let learned = ranking
                .as_ref()
                .map_or(0, |(network, perspective)| network.rank(perspective.move_features(mv)));
            let gain = mv.taken().count_ones() + u32::from(mv.crowns());
            let id = (mv.from().index() * 64 + mv.to().index()) as u16;
            Candidate { mv, id, rank: learned + 2048 * gain as i32, sharp: gain > 0 }
        }));
    }

    fn play(&mut self, mv: Move) {
        self.earlier.push((self.board.clone(), self.placements));
        self.hashes.push(self.board.hash());
        match &mut self.accumulator {
            Some(accumulator) => update(accumulator, &self.board, mv),
            None => self.evaluation.update(&mut self.placements, &self.board, mv),
        }
        self.board.play(mv);
    }

    fn undo(&mut self, _: Move) {
        self.hashes.pop();
        self.accumulator.iter_mut().for_each(Accumulator::undo);
        if let Some(earlier) = self.earlier.pop() {
            (self.board, self.placements) = earlier;
        }
    }
}

impl Player for Draughts {
    fn scale(&self) -> Scale {
        Scale { lead: LEAD, medium_nodes: 150, hard_nodes: 2_500 }
    }

    fn choices_with_tables(&mut self, budget: &mut Budget<'_>) -> Vec<Candidate<Move>> {
        let mut choices = self.choices(budget);
        if choices.len() > 1
            && let Some(best) = self.best_moves(budget)
        {
            choices.retain(|choice| best.contains(&choice.mv));
        }
        choices
    }

    fn solve(&mut self, count: usize, budget: &mut Budget<'_>) -> Solution {
        self.best_lines(count, budget)
    }

    fn is_draw_after(&self, mv: Move) -> bool {
        let mut next = self.board.clone();
        next.play(mv);
        self.endgame.as_ref().is_some_and(|endgame| endgame.probe(&next) == Some(DRAW))
    }

    /// A beginner mostly sees that a piece can be taken, sometimes the capture in return, and
    /// never a sacrifice.
    fn beginner_move(&mut self, rng: &mut SmallRng, budget: &mut Budget<'_>) -> Option<Move> {
        self.choices(budget).into_iter().map(|choice| choice.mv).max_by_key(|&mv| {
            let captures = [0, 1, 1, 1, 2, 2][rng.random_range(0..6)];
            self.play(mv);
            let seen = lead_after(captures, &self.board);
            let looks = -2 * seen - self.evaluate() / 2;
            self.undo(mv);
            looks + rng.random_range(0..MAN / 5)
        })
    }

    fn move_texts(&self, mv: Move) -> Vec<String> {
        vec![self.board.move_text(mv)]
    }
}
