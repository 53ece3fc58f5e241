//! Minimax over whole turns, for the ground gained.

use std::collections::HashSet;
use std::ops::ControlFlow;

use gridhall_games::soccer::{Board, Move};
use gridhall_games::{Position, Seat};
use rand::Rng;
use rand::rngs::SmallRng;

use super::timer::Timer;

const GOAL: i32 = 10_000;
/// Seat 0's directions, the most forward first: a search that is cut short has seen the best part.
const FORWARD_FIRST: [u8; 8] = [0, 1, 7, 2, 6, 3, 5, 4];
/// The most positions remembered within a turn. Past that, some are visited twice.
const MEMORY: usize = 100_000;

pub(super) fn choose<const DEPTH: u8>(
    mut board: Board,
    timer: &Timer<'_>,
    rng: &mut SmallRng,
) -> Vec<Move> {
    let mut best = Vec::new();
    for depth in 1..=DEPTH {
        let (mut turn, mut highest, mut ties) = (Vec::new(), -2 * GOAL, 0);
        let _ = each_turn(&mut board, timer, |after, seat, steps| {
            let value = value(after, seat, steps.len(), depth, highest, timer);
            if value > highest {
                (highest, ties) = (value, 0);
            }
            ties += u32::from(value == highest);
            if value == highest && rng.random_ratio(1, ties) {
                turn = steps.to_vec();
            }
            if highest == GOAL { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        if depth == 1 || !timer.is_up() {
            best = turn;
        }
        if highest == GOAL {
            break;
        }
    }
    best
}

/// What a turn of `seat` is worth to it. Any value below `floor` may stand for a lower one.
fn value(
    board: &mut Board,
    seat: Seat,
    length: usize,
    depth: u8,
    floor: i32,
    timer: &Timer<'_>,
) -> i32 {
    if let Some(outcome) = board.outcome() {
        return outcome.winner.map_or(0, |winner| if winner == seat { GOAL } else { -GOAL });
    }
    if depth == 1 {
        let north = i32::from(board.ball().row) - i32::from(board.rules().centre().row);
        let rows = if seat == Seat::First { north } else { -north };
        let bounces = |way| board.step(way).is_some() && goes_on(board, way);
        let hemmed_in = !(0..8).any(bounces);
        return 100 * rows + 50 * i32::from(hemmed_in) + if rows > 0 { length as i32 } else { 0 };
    }
    let mut lowest = GOAL;
    let _ = each_turn(board, timer, |after, opponent, steps| {
        lowest = lowest.min(-value(after, opponent, steps.len(), depth - 1, -GOAL, timer));
        let refuted = lowest < floor || lowest == -GOAL;
        if refuted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    lowest
}

/// Whether a turn that starts in this direction has a second step.
fn goes_on(board: &Board, direction: u8) -> bool {
    let to = Board::neighbour(board.ball(), direction);
    board.bounces(to) && board.free(to).count_ones() > 1 && board.rules().scorer(to).is_none()
}

/// Calls `found` with the position after each different turn, who made it and its steps. It stops
/// when time is up, but not before the first.
fn each_turn(
    board: &mut Board,
    timer: &Timer<'_>,
    mut found: impl FnMut(&mut Board, Seat, &[Move]) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let seat = board.turn();
    let (mut seen, mut any) = (HashSet::new(), false);
    walk(board, &mut Vec::new(), &mut |board, steps| {
        if any && timer.is_up() {
            return ControlFlow::Break(());
        }
        let hash = board.hash();
        let is_new = if seen.len() < MEMORY { seen.insert(hash) } else { !seen.contains(&hash) };
        let rests = board.turn() != seat || board.outcome().is_some();
        if is_new && rests {
            any = true;
            found(board, seat, steps)?;
        }
        ControlFlow::Continue(is_new && !rests)
    })
}

/// Tries each step, and goes on from those for which `visit` says so.
fn walk(
    board: &mut Board,
    steps: &mut Vec<Move>,
    visit: &mut impl FnMut(&mut Board, &[Move]) -> ControlFlow<(), bool>,
) -> ControlFlow<()> {
    let half_turn = 4 * board.turn().index() as u8;
    for direction in FORWARD_FIRST {
        let Some(step) = board.step(direction ^ half_turn) else { continue };
        board.play(step);
        steps.push(step);
        let flow = match visit(board, steps) {
            ControlFlow::Continue(true) => walk(board, steps, visit),
            flow => flow.map_continue(drop),
        };
        steps.pop();
        board.undo(step, ());
        flow?;
    }
    ControlFlow::Continue(())
}
