//! Alpha-beta with the table, killers and history against plain minimax, in every game.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_games::Game;

use super::busy::{BusyMoves, MoveKey};
use super::pvs::Window;
use super::score::{DRAW, INFINITE, delayed, is_proven, loss_in, win_in};
use super::transposition::{Bound, TableEntry};
use super::*;
use crate::testing::random_games;
use crate::with_player::with_player;

const PLAIN: SearchOptions = SearchOptions { selective: false, proves: false };

fn moves_of<S: Searchable>(state: &mut S) -> Vec<Candidate<S::Move>> {
    let mut moves = Vec::new();
    state.generate(&mut moves);
    moves
}

fn minimax<S: Searchable>(state: &mut S, depth: Depth) -> Score {
    if let Some(score) = state.terminal_score() {
        return score;
    }
    if depth <= 0 && !state.is_forced() {
        return state.evaluate();
    }
    let moves = moves_of(state);
    let cost = state.cost(moves.len());
    best_of(state, &moves, depth - cost)
}

fn best_of<S: Searchable>(state: &mut S, moves: &[Candidate<S::Move>], depth: Depth) -> Score {
    moves.iter().fold(-INFINITE, |best, candidate| {
        state.play(candidate.mv);
        let score = delayed(-minimax(state, depth), 1);
        state.undo(candidate.mv);
        best.max(score)
    })
}

/// Compares the two at each depth up to `deepest`, with one table throughout, and gives the score.
fn compare<S: Searchable>(state: &mut S, deepest: i32, table_bytes: usize, game: &Game) -> Score {
    state.terminal_score();
    let moves = moves_of(state);
    let expected: Vec<_> = (0..deepest).map(|turns| best_of(state, &moves, turns * PLY)).collect();

    let mut roots: Vec<_> =
        moves.iter().map(|&candidate| RootMove { candidate, noise: 0 }).collect();
    let (stop, table) = (AtomicBool::new(false), TranspositionTable::new(table_bytes));
    let mut budget = Budget::new(Duration::MAX, &stop);
    let mut search = Search::new(state, &table, &mut budget, PLAIN);
    let found: Vec<_> =
        (1..=deepest).filter_map(|turns| search.iterate(&mut roots, turns, Some(DRAW))).collect();
    assert_eq!(found, expected, "{} at {}", game.spec(), game.position_text());

    let score = best_of(state, &[roots[0].candidate], (deepest - 1) * PLY);
    assert_eq!(Some(&score), expected.last(), "the move must earn the score");
    score
}

/// Checks every `stride`-th position of some random games, and the last of each.
fn agrees(spec: &str, games: u64, stride: usize, deepest: i32) {
    let mut scores = Vec::new();
    for game in random_games(spec, games) {
        let last = game.plies().len() - 1;
        for ply in (0..=last).rev().step_by(stride) {
            // Every other table is far too small, so that entries replace each other.
            let (game, bytes) =
                (game.at_ply(ply), if scores.len() % 2 == 0 { 1 << 18 } else { 256 });
            scores.push(with_player!(&game, state => compare(state, deepest, bytes, &game)));
        }
    }
    assert!(scores.iter().any(|&score| !is_proven(score)), "{spec} tested only decided games");
}

#[test]
fn caro_search_equals_minimax() {
    agrees("caro:size=3", 4, 2, 9);
    agrees("caro:size=5,rule=blocked", 4, 3, 3);
    agrees("caro:size=7,win=5,rule=exact", 2, 6, 3);
    agrees("caro", 2, 15, 2);
}

#[test]
fn draughts_search_equals_minimax() {
    for rules in ["brazilian", "international", "russian", "english"] {
        agrees(&format!("draughts:rules={rules}"), 3, 7, 4);
    }
}

#[test]
fn soccer_search_equals_minimax() {
    agrees("soccer:size=4x4", 6, 4, 3);
    agrees("soccer:stuck=loss", 2, 9, 2);
}

#[test]
fn halma_search_equals_minimax() {
    agrees("halma:board=diamond", 1, 57, 4);
    agrees("halma", 1, 79, 3);
}

#[test]
fn tic_tac_toe_is_a_draw() {
    let game = Game::new("caro:size=3".parse().unwrap());
    assert_eq!(with_player!(&game, state => compare(state, 9, 1 << 18, &game)), DRAW);
}

/// The score at `depth` with these `helpers`.
fn score_with<S: Searchable>(state: &mut S, depth: i32, helpers: &Helpers) -> Option<Score> {
    state.terminal_score();
    let roots = moves_of(state).into_iter().map(|candidate| RootMove { candidate, noise: 0 });
    let mut moves: Vec<_> = roots.collect();
    // So small that the threads keep writing over each other.
    let (stop, table) = (AtomicBool::new(false), TranspositionTable::new(1 << 10));
    let root = Root { moves: moves.clone(), lines: 1, depth: 1 };
    Search::new(state, &table, &mut Budget::new(Duration::MAX, &stop), PLAIN).with_helpers(
        helpers,
        root,
        |search| search.iterate(&mut moves, depth, None),
    )
}

#[test]
fn helpers_change_no_exact_score_and_end_with_the_search() {
    for (spec, depth) in [("caro:size=5", 4), ("draughts", 6), ("soccer:size=4x4", 3), ("halma", 3)]
    {
        for game in random_games(spec, 3).map(|game| game.at_ply(game.plies().len() / 4)) {
            let [alone, helped] = [1, 4]
                .map(Helpers::for_threads)
                .map(|helpers| with_player!(&game, state => score_with(state, depth, &helpers)));
            assert!(alone.is_some());
            assert_eq!(alone, helped, "{spec} at {}", game.position_text());
        }
    }
}

#[test]
fn a_move_that_another_thread_is_on_is_still_searched() {
    for game in random_games("draughts", 6).map(|game| game.at_ply(game.plies().len() / 4)) {
        with_player!(&game, state => {
            let (stop, moves) = (AtomicBool::new(false), moves_of(state));
            let expected = minimax(state, 4 * PLY);
            let busy = BusyMoves::new();
            moves.iter().for_each(|it| busy.insert(MoveKey::new(state.hash(), it.id)));
            let (table, mut budget) =
                (TranspositionTable::new(1 << 16), Budget::new(Duration::MAX, &stop));
            let search = Search::new(state, &table, &mut budget, PLAIN);
            let mut search = Search { busy: Some(busy.into()), ..search };
            assert_eq!(search.node(4 * PLY, 0, Window::new(-INFINITE, INFINITE)), expected);
        });
    }
}

#[test]
fn helpers_fill_the_table_unless_they_are_dismissed() {
    let (game, stop) = (Game::new("draughts".parse().unwrap()), AtomicBool::new(false));
    for is_dismissed in [false, true] {
        let helpers = Helpers { count: 2, dismissed: AtomicBool::new(is_dismissed).into() };
        let (table, mut budget) =
            (TranspositionTable::new(1 << 16), Budget::new(Duration::MAX, &stop));
        with_player!(&game, state => {
            let candidate = moves_of(state)[0];
            state.play(candidate.mv);
            let reply = state.hash();
            state.undo(candidate.mv);
            let root = Root { moves: vec![RootMove { candidate, noise: 0 }], lines: 1, depth: 2 };
            Search::new(state, &table, &mut budget, PLAIN).with_helpers(&helpers, root, |_| {
                while !is_dismissed && table.get(reply).is_none() {
                    std::thread::yield_now();
                }
            });
            assert_eq!(table.get(reply).is_none(), is_dismissed);
        });
        assert_eq!(budget.nodes() <= 2, is_dismissed);
    }
}

#[test]
fn the_table_gives_back_what_it_was_given_under_the_same_salt() {
    let mut table = TranspositionTable::new(1 << 10);
    for (hash, score, bound) in
        [(7, win_in(3), Bound::Exact), (8, loss_in(4), Bound::AtMost), (9, -1, Bound::AtLeast)]
    {
        let entry = TableEntry { score, bound, depth: 64 * PLY, best: u16::MAX };
        table.resume(1 << 40);
        table.put(hash, entry);
        assert_eq!(table.get(hash), Some(entry));
        table.resume(2 << 40);
        assert_eq!(table.get(hash), None);
    }
}
