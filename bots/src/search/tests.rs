//! Alpha-beta with the table, killers and history against plain minimax, in every game.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_games::Game;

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
    let (stop, mut table) = (AtomicBool::new(false), TranspositionTable::new(table_bytes));
    let mut budget = Budget::new(Duration::MAX, &stop);
    let mut search = Search::new(state, &mut table, &mut budget, PLAIN);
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
