use std::collections::HashSet;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

use gridhall_games::soccer::Board;
use gridhall_games::{Game, Position, Seat};

use super::Soccer;
use super::evaluation::turns_to_goals;
use super::pitch::Pitch;
use super::turns::Walk;
use crate::testing::random_games;
use crate::{Bot, Engine, Limits};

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

/// With an hour on the clock, only the node limit or the stop flag can end these searches.
#[test]
fn every_level_answers_where_there_are_over_400_000_turns() {
    let mut game = Game::new("soccer:size=12x16".parse().unwrap());
    for step in "2222066666666022222222066666666".chars() {
        game.play(&step.to_string()).unwrap();
    }
    let mut turns = HashSet::new();
    let flow = Walk::new(1 << 16).each(&mut soccer(&game).0.pitch, &mut |pitch, turn| {
        turns.extend(turn.map(|_| pitch.hash));
        if turns.len() > 400_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    assert!(flow.is_break());

    for level in ["easy", "medium", "hard", "max"] {
        let (bot, stop) = (Bot::named(level, game.spec()).unwrap(), &AtomicBool::new(false));
        let limits = Limits { time: Duration::from_secs(3600), stop, seed: 1 };
        let turn = thread::scope(|scope| {
            let thinking = scope.spawn(|| Engine::default().choose(bot, &game, limits));
            stop.store(level == "max", Ordering::Relaxed);
            thinking.join().unwrap()
        });
        let mut next = game.clone();
        for text in &turn {
            assert_eq!(next.play(text).unwrap().seat, game.turn());
        }
        assert_ne!(next.turn(), game.turn(), "{level}");
    }
}
