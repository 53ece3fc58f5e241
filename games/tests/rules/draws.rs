//! Draughts' draws, each played out to the ply.

use gridhall_games::draughts::{Board, Move};
use gridhall_games::{Game, Play, Position, Reason};

use crate::{ending, played};

/// Moves that bring nothing about: no capture, no crowning, no repetition and, where the other
/// rules are under test, no king on the long diagonal.
fn is_idle(play: &Play<Board>, mv: Move) -> bool {
    let mut after = play.position().clone();
    after.play(mv);
    let (from, to) = (mv.from().cell(), mv.to().cell());
    let keeps_to_its_lines = (from.row == from.column) == (to.row == to.column);
    let is_new = !play.earlier_hashes().contains(&after.hash());
    keeps_to_its_lines && is_new && !mv.crowns() && !after.must_capture()
}

/// Searches for idle moves that reach a move limit. Men move only to put off the count of quiet
/// moves, and only if `men_move`.
fn idle_on(play: &mut Play<Board>, men_move: bool) -> bool {
    if let Some(outcome) = play.outcome() {
        return outcome.reason == Reason::MoveLimit;
    }
    let board = play.position().clone();
    let by_man = men_move && board.quiet_plies() >= 26;
    let mut moves = play.legal_moves();
    moves.retain(|&mv| {
        (board.men(board.turn()) & mv.from().bit() != 0) == by_man && is_idle(play, mv)
    });
    moves.into_iter().any(|mv| {
        play.push(mv);
        idle_on(play, men_move) || play.undo().is_none()
    })
}

fn moves_until_drawn(rules: &str, position: &str, first_moves: &str, men_move: bool) -> f32 {
    let game = played(&format!("draughts:rules={rules}"), position, first_moves);
    let Game::Draughts(mut play) = game else { unreachable!() };
    let before = play.plies().len();
    assert!(idle_on(&mut play, men_move), "{position}");
    assert_eq!(play.outcome().unwrap().winner, None);
    (play.plies().len() - before) as f32 / 2.0
}

#[test]
fn kings_alone_may_move_only_so_long() {
    let many = "W:WKc1,Ke1,a3,a5:BKd8,Kf8,h6,h4";
    for (rules, moves) in [("english", 40.0), ("brazilian", 15.0), ("russian", 15.0)] {
        assert_eq!(moves_until_drawn(rules, many, "", false), moves, "{rules}");
    }
    assert_eq!(moves_until_drawn("international", "W:WK47,K48,36:BK2,K3,15", "", false), 25.0);
    assert_eq!(moves_until_drawn("english", "W:WK31,K30:BK2", "", false), 40.0);
}

#[test]
fn a_mans_move_restarts_that_count() {
    let position = "W:WK47,K48,36:BK2,K3,15";
    assert_eq!(moves_until_drawn("international", position, "47-42 2-7 36-31", false), 25.0);
}

#[test]
fn a_lone_king_holds_out() {
    for (rules, position, moves) in [
        ("international", "W:WK47,K48,K49:BK2", 16.0),
        ("international", "W:WK47,48,49:BK2", 16.0),
        ("international", "W:WK47,K48,K49,K50:BK2", 25.0),
        ("international", "W:WK47,48:BK2", 5.0),
        ("international", "W:WK47:BK2", 5.0),
        ("russian", "W:WKc1,Ke1:BKb8", 5.0),
        ("brazilian", "W:WKc1,e1:BKb8", 5.0),
        ("brazilian", "W:WKc1:BKb8", 5.0),
    ] {
        assert_eq!(moves_until_drawn(rules, position, "", false), moves, "{position}");
    }
}

#[test]
fn a_mans_move_does_not_restart_a_lone_kings_count() {
    assert_eq!(moves_until_drawn("international", "W:WK47,48,49:BK2", "48-42 2-7", false), 15.0);
    assert_eq!(moves_until_drawn("russian", "W:WKc1,Ke1,Kg1,a3:BKb8", "a3-b4 b8-h2", false), 14.0);
}

#[test]
fn a_capture_starts_the_next_endings_count() {
    let moves = "47-42 2-7 42-47 7-2 48-30 2x35";
    assert_eq!(moves_until_drawn("international", "W:WK47,K48,K50:BK2", moves, false), 5.0);
}

#[test]
fn a_lone_king_on_the_long_diagonal_draws_in_five() {
    assert_eq!(moves_until_drawn("russian", "W:WKc1,Ke1,Kg1:BKh8", "", false), 5.0);
    assert_eq!(moves_until_drawn("brazilian", "W:WKc1,e1,g1:BKh8", "", false), 5.0);
    assert_eq!(moves_until_drawn("brazilian", "W:WKc1,Ke1,Kg1:BKb8", "", false), 15.0);
}

#[test]
fn small_endings_with_kings_on_both_sides_are_limited() {
    assert_eq!(moves_until_drawn("russian", "W:WKe1,c1:BKd8,f8", "", true), 30.0);
    assert_eq!(moves_until_drawn("brazilian", "W:WKe1,c1,g1:BKd8,f8,b8", "", true), 60.0);
}

#[test]
fn the_third_occurrence_is_a_draw() {
    for rules in ["brazilian", "international", "russian", "english"] {
        let there_and_back = "c1-d2 f8-e7 d2-c1 e7-f8 ".repeat(2);
        let mut game =
            played(&format!("draughts:rules={rules}"), "W:WKc1,h2:BKf8,a7", &there_and_back);
        assert_eq!(ending(&game), Some((None, "repetition")), "{rules}");
        game.undo();
        assert_eq!(ending(&game), None);
    }
}
