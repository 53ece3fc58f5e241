//! Finding the positions of a game in which just one turn wins.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use gridhall_games::{Game, Seat, Spec};

use crate::analyser::{Analyser, Line};
use crate::bot::Bot;
use crate::engine::{Engine, has_colours_to_choose};
use crate::limits::Limits;

/// The positions searched at each turn of a game, and then at each step of a likely puzzle.
const SCREENING_NODES: u64 = 1_500;
const CONFIRMING_NODES: u64 = 40_000;

const MAX_PER_GAME: usize = 3;
/// Of the solver's.
const MAX_TURNS: usize = 6;
/// The steps of a goal that is a puzzle in itself.
const FEWEST_BOUNCES: usize = 6;
/// The chances that a shot must give, and those that no other turn may.
const DECISIVE: f64 = 0.88;
const UNCLEAR: f64 = 0.62;

/// A position with one right turn at each step.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The position, as a game that starts there. The solver is to move.
    pub start: Game,
    /// Both sides' turns, each as canonical moves.
    pub turns: Vec<Vec<String>>,
    /// Whether they end the game. Otherwise they gain a decisive lead.
    pub is_win: bool,
}

impl Puzzle {
    /// The puzzles in a game, a few at most. It is bounded by nodes, and so the same on any machine.
    pub fn all_in(game: &Game, stop: &AtomicBool) -> Vec<Puzzle> {
        let (search, mut puzzles) = (Searches { nodes: CONFIRMING_NODES, stop }, Vec::new());
        let (mut now, mut skip) = (game.at_ply(0), 0);
        for turn in game.turns().map(Some).chain([None]) {
            if stop.load(Ordering::Relaxed) || puzzles.len() == MAX_PER_GAME {
                break;
            }
            if skip > 0 {
                skip -= 1;
            } else if let Some(puzzle) = search.puzzle_at(&now) {
                // What follows would be a part of the same.
                skip = puzzle.turns.len() + 1;
                puzzles.push(puzzle);
            }
            if turn.into_iter().flatten().any(|ply| now.play(&ply.text).is_err()) {
                break;
            }
        }
        puzzles
    }

    /// Whether a search `times` as long as the one that confirmed it finds nothing better at any
    /// step, and still has the solver winning.
    pub fn holds(&self, times: u64, stop: &AtomicBool) -> bool {
        let (search, mut game) =
            (Searches { nodes: CONFIRMING_NODES * times, stop }, self.start.clone());
        (0..).zip(self.turns.chunks(2)).all(|(done, pair)| {
            // One line ends as soon as it is proven. A second keeps the search going, for a rival.
            let rivalled =
                (done == 0).then(|| search.lines(&game, 2, search.nodes).into_iter().next());
            let (left, right) = (self.solver_turns() - done, after(&game, &pair[0]));
            let agrees = |best: Line| {
                let is_same = after(&game, &best.turns[0]).position_text() == right.position_text();
                let is_as_fast =
                    || right.outcome().is_some() || search.defence(&right, left - 1).is_some();
                match self.is_win {
                    true => wins_in(&best) == Some(left) && (is_same || is_as_fast()),
                    false => is_same && best.chances > (DECISIVE + UNCLEAR) / 2.0,
                }
            };
            let holds =
                rivalled.into_iter().chain([search.best(&game)]).all(|it| it.is_some_and(agrees));
            game = after(&game, &pair.concat());
            holds
        })
    }

    /// How many of the turns are the solver's.
    pub fn solver_turns(&self) -> usize {
        self.turns.len().div_ceil(2)
    }

    /// The longest defence of the side to move, if the other still wins within so many of its turns.
    pub fn defence(game: &Game, turns: usize, stop: &AtomicBool) -> Option<Vec<String>> {
        Searches { nodes: 4 * CONFIRMING_NODES, stop }.defence(game, turns)
    }
}

fn after(game: &Game, moves: &[String]) -> Game {
    let mut game = game.clone();
    moves.iter().for_each(|text| drop(game.play(text)));
    game
}

fn has_won(game: &Game, seat: Seat) -> bool {
    game.outcome().is_some_and(|outcome| outcome.winner == Some(seat))
}

fn wins_in(line: &Line) -> Option<usize> {
    line.win_in?.try_into().ok()
}

struct Searches<'a> {
    nodes: u64,
    stop: &'a AtomicBool,
}

impl Searches<'_> {
    fn lines(&self, game: &Game, count: usize, nodes: u64) -> Vec<Line> {
        Analyser::new(game.clone(), count).think(Duration::MAX, nodes, self.stop).lines.clone()
    }

    fn best(&self, game: &Game) -> Option<Line> {
        self.lines(game, 1, self.nodes).pop()
    }

    fn defence(&self, game: &Game, turns: usize) -> Option<Vec<String>> {
        let mut best = self.best(game)?;
        let loses_in = usize::try_from(-best.win_in?).ok()?;
        let reply = best.turns.swap_remove(0);
        (loses_in <= turns || has_won(&after(game, &reply), !game.turn())).then_some(reply)
    }

    fn puzzle_at(&self, game: &Game) -> Option<Puzzle> {
        // A side that is well ahead may have a win that a short search cannot prove.
        let is_ahead = |best: &Line| best.chances > 0.7 && best.win_in.is_none();
        let is_likely =
            |lines: &[Line]| lines.first().is_some_and(is_ahead) || stands_out(game, lines, 0.06);
        if has_colours_to_choose(game) || !is_likely(&self.lines(game, 2, SCREENING_NODES)) {
            return None;
        }
        // A puzzle has no history, which a draw by repetition would need.
        let start = Game::starting_at(game.spec(), Some(&game.position_text())).ok()?;
        if !stands_out(&start, &self.lines(&start, 2, self.nodes / 5), 0.03) {
            return None;
        }
        let lines = self.lines(&start, 2, self.nodes);
        if !stands_out(&start, &lines, 0.0) || self.is_obvious(&start, &lines[0]) {
            return None;
        }
        let is_win = wins_in(&lines[0]).is_some_and(|turns| turns <= MAX_TURNS);
        let turns = match is_win {
            true => self.forced_win(&start, &lines[0])?,
            false => self.shot(&start, &lines[0])?,
        };
        Some(Puzzle { start, turns, is_win }).filter(|puzzle| puzzle.holds(1, self.stop))
    }

    /// Whether a beginner would play it every time.
    fn is_obvious(&self, game: &Game, line: &Line) -> bool {
        let (easy, mut engine) = (Bot::all(game.spec())[0], Engine::default());
        let limits = |seed| Limits { time: Duration::MAX, stop: self.stop, seed };
        let finds = |seed| engine.choose(easy, game, limits(seed)) == line.turns[0];
        wins_in(line).is_none_or(|turns| turns < 3) && (0..8).all(finds)
    }

    /// Each turn but the last two must be the only one that wins as fast.
    fn forced_win(&self, start: &Game, first: &Line) -> Option<Vec<Vec<String>>> {
        let (mut turns, mut left) = (vec![first.turns[0].clone()], wins_in(first)?);
        loop {
            let game = after(start, &turns.concat());
            if game.outcome().is_some() {
                return (has_won(&game, start.turn()) && left == 1).then_some(turns);
            }
            if game.turn() != start.turn() {
                turns.push(self.defence(&game, left - 1)?);
                continue;
            }
            left -= 1;
            let lines = self.lines(&game, if left > 2 { 2 } else { 1 }, self.nodes);
            let is_tied = lines.get(1).and_then(wins_in).is_some_and(|turns| turns <= left);
            let best = lines.first().filter(|best| wins_in(best) == Some(left) && !is_tied)?;
            turns.push(best.turns[0].clone());
        }
    }

    /// It goes on for as long as just one turn keeps the lead.
    fn shot(&self, start: &Game, first: &Line) -> Option<Vec<Vec<String>>> {
        let mut turns = vec![first.turns[0].clone()];
        while turns.len().div_ceil(2) <= MAX_TURNS {
            let game = after(start, &turns.concat());
            let reply = self.best(&game).filter(|it| 1.0 - it.chances > DECISIVE - 0.03)?;
            let lines = self.lines(&after(&game, &reply.turns[0]), 2, self.nodes);
            let best = lines.first().filter(|best| best.chances > DECISIVE - 0.03)?;
            if lines.get(1).is_some_and(|second| second.chances > UNCLEAR) {
                return Some(turns);
            }
            turns.extend([reply.turns[0].clone(), best.turns[0].clone()]);
        }
        None
    }
}

/// Whether the best of `lines` wins and no other does so as fast, give or take `slack` in their chances.
fn stands_out(game: &Game, lines: &[Line], slack: f64) -> bool {
    if let Some(best) = lines.first().filter(|best| best.win_in == Some(1)) {
        return best.turns[0].len() >= FEWEST_BOUNCES;
    }
    let [best, second] = lines else { return false };
    match (wins_in(best), game.spec()) {
        (Some(turns @ ..=MAX_TURNS), _) => wins_in(second).is_none_or(|it| it > turns),
        // A lead in Caro is a long forced win, and nobody could tell that they had solved it.
        (_, Spec::Caro(_)) => slack > 0.0 && best.chances > 0.97 && second.chances < DECISIVE,
        _ => best.chances > DECISIVE - slack && second.chances < UNCLEAR + slack,
    }
}
