//! From the bot's judgement of each turn's position to the chances and the mistakes.

use gridhall_games::{Game, Seat};
use gridhall_protocol::{Advice, Grade, Mistake, Review};

use crate::bots::Evaluation;

/// Of a better line. Later turns were hardly searched.
const MAX_REPLIES: usize = 5;

pub(super) struct Analysis {
    game: Game,
    /// The plies at which a turn begins, and the last one if play could have gone on from there.
    starts: Vec<usize>,
    /// For the first so many of `starts`.
    judged: Vec<Evaluation>,
}

fn percent(chances: f64) -> u8 {
    (chances * 100.0).round() as u8
}

/// Between seat 0's chances and those of `seat`, either way.
fn flip(seat: Seat, chances: u8) -> u8 {
    if seat == Seat::First { chances } else { 100 - chances }
}

/// A turn that `loses_at_once` is marked however little there was left to lose.
fn grade(lost: u8, loses_at_once: bool) -> Option<Grade> {
    match lost {
        ..10 => loses_at_once.then_some(Grade::Inaccuracy),
        10..20 => Some(Grade::Inaccuracy),
        20..30 => Some(Grade::Mistake),
        _ => Some(Grade::Blunder),
    }
}

impl Analysis {
    pub(super) fn new(game: Game) -> Analysis {
        let plies = game.plies();
        let begins_turn = |&ply: &usize| ply == 0 || plies[ply].seat != plies[ply - 1].seat;
        let open_end = game.outcome().is_none().then_some(plies.len());
        let starts = (0..plies.len()).filter(begins_turn).chain(open_end).collect();
        Analysis { game, starts, judged: Vec::new() }
    }

    pub(super) fn done(&self) -> usize {
        self.judged.len()
    }

    pub(super) fn total(&self) -> usize {
        self.starts.len()
    }

    /// What must be judged next.
    pub(super) fn next_position(&self) -> Option<Game> {
        self.starts.get(self.done()).map(|&ply| self.game.at_ply(ply))
    }

    pub(super) fn add(&mut self, evaluation: Evaluation) {
        self.judged.push(evaluation);
    }

    /// It works from the end, since what came of a turn says more than a search before it could:
    /// a position is worth at least what its mover made of it.
    pub(super) fn review(self) -> Review {
        let plies = self.game.plies();
        let mut after = match self.game.outcome() {
            Some(outcome) => outcome.winner.map_or(50, |seat| 100 * u8::from(seat == Seat::First)),
            None => {
                self.judged.last().map_or(50, |last| flip(self.game.turn(), percent(last.chances)))
            }
        };
        let (mut chances, mut mistakes) = (vec![after; plies.len() + 1], Vec::new());
        let (mut game, mut end) = (self.game.clone(), plies.len());
        // Who has won at `end`, or wins with the best turn from there.
        let mut next_winner = self.game.outcome().and_then(|outcome| outcome.winner);
        for (&ply, best) in self.starts.iter().zip(self.judged).rev() {
            let seat = plies.get(ply).map_or(self.game.turn(), |first| first.seat);
            let was_best = plies[ply..end].iter().zip(&best.turn).all(|(a, b)| a.text == *b);
            let lost =
                if was_best { 0 } else { percent(best.chances).saturating_sub(flip(seat, after)) };
            let loses_at_once = !was_best && best.chances > 0.0 && next_winner == Some(!seat);
            let lost = lost.max(loses_at_once.into());
            after = flip(seat, flip(seat, after) + lost);
            chances[ply..end].fill(after);
            end = ply;
            game.rewind(ply);
            let better = Advice::play(&mut game, best.turn);
            next_winner = game.outcome().and_then(|outcome| outcome.winner);
            if let Some(grade) = grade(lost, loses_at_once) {
                let seat = seat.into();
                let replies =
                    Advice::line(game.clone(), best.replies.into_iter().take(MAX_REPLIES));
                mistakes.push(Mistake { ply, seat, grade, lost, better, replies });
            }
        }
        mistakes.reverse();
        Review { chances, mistakes }
    }
}
