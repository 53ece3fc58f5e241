use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_games::{Game, Outcome, Reason, Seat, halma};

use super::{Classic, RANDOM, all};
use crate::Limits;

/// So long that no test depends on the machine's speed.
const AMPLE: Duration = Duration::from_secs(3600);

fn turn(bot: &Classic, game: &Game, seed: u64, stop: bool) -> Vec<String> {
    (bot.choose)(game, Limits { time: AMPLE, stop: &AtomicBool::new(stop), seed })
}

/// Plays to the end, and checks that every turn is legal and whole.
fn play(spec: &str, sides: [&Classic; 2], seed: u64, stop: bool) -> Outcome {
    let mut game = Game::new(spec.parse().unwrap());
    loop {
        let (seat, ply) = (game.turn(), game.plies().len() as u64);
        let moves = turn(sides[seat.index()], &game, seed * 1000 + ply, stop);
        if let Some(outcome) = game.outcome() {
            assert!(moves.is_empty());
            return outcome;
        }
        for text in &moves {
            assert_eq!(game.play(text).unwrap().seat, seat);
        }
        assert!(game.turn() != seat || game.outcome().is_some(), "{spec}: {moves:?}");
    }
}

fn strategies(spec: &str) -> impl Iterator<Item = &'static Classic> {
    all(spec.parse().unwrap()).iter().filter(|bot| bot.name != RANDOM.name)
}

fn answer(spec: &str, name: &str, position: Option<&str>, moves: &str) -> String {
    let mut game = Game::starting_at(spec.parse().unwrap(), position).unwrap();
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    turn(strategies(spec).find(|bot| bot.name == name).unwrap(), &game, 0, false).join(" ")
}

#[test]
fn each_beats_random_from_either_seat() {
    for spec in ["caro", "caro:size=7,rule=blocked-exact", "draughts", "soccer:stuck=loss", "halma"]
    {
        for bot in strategies(spec) {
            let wins = (0..10).filter(|&seed| {
                let seat = Seat::BOTH[seed as usize % 2];
                let sides = if seat == Seat::First { [bot, &RANDOM] } else { [&RANDOM, bot] };
                play(spec, sides, seed, false).winner == Some(seat)
            });
            assert!(wins.count() >= 8, "{spec} {}", bot.name);
        }
    }
}

#[test]
fn each_gives_a_whole_turn_when_stopped_at_once() {
    let specs = "caro:size=3 caro:size=20,win=6,rule=exact draughts:rules=international \
        draughts:rules=english soccer:size=4x4 soccer:size=12x16 halma:board=16";
    for spec in specs.split_whitespace() {
        for bot in strategies(spec) {
            play(spec, [bot, bot], 0, true);
        }
    }
}

#[test]
fn halma_bots_finish_on_every_board() {
    for spec in halma::Rules::ALL.iter().copied().map(|rules| rules.to_string()) {
        for bot in strategies(&spec) {
            assert_eq!(
                play(&spec, [bot, bot], 0, false).reason,
                Reason::Camp,
                "{spec} {}",
                bot.name
            );
        }
    }
}

#[test]
fn caro_bots_win_before_they_block_and_block_a_four() {
    for name in ["classic-1", "classic-2", "classic-3"] {
        assert_eq!(answer("caro", name, None, "a1 h8 a2 h9 a3 h10 a4 h11"), "a5");
        assert_eq!(answer("caro", name, None, "a1 h8 a2 h9 a3 h10 a4"), "a5");
    }
}

#[test]
fn the_draughts_bot_takes_the_most_and_keeps_safe() {
    assert_eq!(
        answer("draughts:rules=russian", "classic-1", Some("W:Wc3:Bb4,d4,f6"), ""),
        "c3xe5xg7"
    );
    assert_eq!(answer("draughts", "classic-1", Some("W:Wc3:Ba5"), ""), "c3-d4");
}

#[test]
fn soccer_bots_score_when_they_can() {
    for name in ["classic-1", "classic-2"] {
        let turn = answer("soccer:size=4x4", name, None, "0 0");
        assert!(["0", "1", "7"].contains(&turn.as_str()), "{turn}");
    }
}
