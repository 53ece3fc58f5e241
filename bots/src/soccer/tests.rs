use std::collections::HashSet;
use std::ops::ControlFlow;

use gridhall_games::soccer::Board;
use gridhall_games::{Game, Position, Seat};

use super::Soccer;
use super::evaluation::turns_to_goals;
use super::pitch::Pitch;
use super::turns::Walk;
use crate::testing::random_games;

fn soccer(game: &Game) -> (Soccer, Board) {
    let Game::Soccer(play) = game else { panic!("not soccer") };
    (Soccer::new(play), play.position().clone())
}

/// Calls `found` at the end of every turn of `seat`, by the rules alone.
fn each_turn(board: &mut Board, seat: Seat, found: &mut impl FnMut(&Board)) {
    if board.turn() != seat || board.outcome().is_some() {
        return found(board);
    }
    for mv in (0..8).filter_map(|way| board.step(way)).collect::<Vec<_>>() {
        board.play(mv);
        each_turn(board, seat, found);
        board.undo(mv, ());
    }
}

#[test]
fn the_walk_and_the_reach_agree_with_the_rules() {
    for played in random_games("soccer:size=4x6", 30) {
        for ply in 0..played.plies().len().min(7) {
            let (Soccer { mut pitch, .. }, mut board) = soccer(&played.at_ply(ply));
            let (seat, mut expected, mut scores) = (board.turn(), HashSet::new(), false);
            each_turn(&mut board, seat, &mut |end| {
                expected.insert(Pitch::new(end).hash);
                scores |= end.rules().scorer(end.ball()) == Some(seat);
            });
            assert_eq!(pitch.reach().meets(pitch.goals[seat]), scores, "{board}");

            let mut listed = HashSet::new();
            let _ = Walk::new(1 << 8).each(&mut pitch, &mut |pitch, turn| {
                listed.extend(turn.map(|_| pitch.hash));
                ControlFlow::Continue(())
            });
            assert_eq!(listed, expected, "{board}");
        }
    }
}

#[test]
fn distance_is_counted_in_turns() {
    let mut game = Game::new("soccer".parse().unwrap());
    let distances = |game: &Game| {
        let pitch = soccer(game).0.pitch;
        turns_to_goals(&pitch, pitch.reach()).0
    };
    // The third turn bounces off a side wall, and the fourth in off a post.
    assert_eq!(distances(&game), [Some(4), Some(4)]);
    game.play("0").unwrap();
    assert_eq!(distances(&game), [Some(4), Some(5)]);
}
