//! The levels, through the public interface. No test depends on the machine's speed.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridhall_bots::{Bot, Engine, Limits};
use gridhall_games::{Game, Reason, Seat, Spec, halma};

const LEVELS: [&str; 4] = ["easy", "medium", "hard", "max"];
const QUICK_GAMES: [&str; 4] = ["caro", "draughts", "soccer:stuck=loss", "halma:board=8"];

static GO: AtomicBool = AtomicBool::new(false);
static STOP: AtomicBool = AtomicBool::new(true);

fn ample(seed: u64) -> Limits<'static> {
    Limits { time: Duration::from_secs(3600), stop: &GO, seed }
}

fn game(spec: &str, position: Option<&str>, moves: &str) -> Game {
    let mut game = Game::starting_at(spec.parse().unwrap(), position).unwrap();
    for text in moves.split_whitespace() {
        game.play(text).unwrap();
    }
    game
}

/// Has a bot take its turn, which must be legal and whole.
fn take_turn(engine: &mut Engine, name: &str, game: &mut Game, limits: Limits<'_>) {
    let seat = game.turn();
    for text in engine.choose(Bot::named(name, game.spec()).unwrap(), game, limits) {
        assert_eq!(game.play(&text).unwrap().seat, seat);
    }
    assert!(game.turn() != seat || game.outcome().is_some(), "{name}: {}", game.position_text());
}

fn play_out(engine: &mut Engine, mut game: Game, names: [&str; 2], limits: Limits<'_>) -> Game {
    while game.outcome().is_none() {
        take_turn(engine, names[game.turn().index()], &mut game, limits);
    }
    game
}

fn winner(game: &Game) -> Option<Seat> {
    game.outcome().and_then(|outcome| outcome.winner)
}

/// Whether some turn of the side to move ends in a game that passes `test`.
fn some_turn(game: &mut Game, test: &mut dyn FnMut(&mut Game) -> bool) -> bool {
    let seat = game.turn();
    game.legal_moves().iter().any(|text| {
        game.play(text).unwrap();
        let whole = game.turn() != seat || game.outcome().is_some();
        let passes = if whole { test(game) } else { some_turn(game, test) };
        game.undo();
        passes
    })
}

fn can_win(game: &mut Game) -> bool {
    let seat = game.turn();
    some_turn(game, &mut |end| winner(end) == Some(seat))
}

#[test]
fn every_level_plays_every_family_even_with_no_time_at_all() {
    let others = [
        "caro:size=3",
        "caro:rule=renju",
        "caro:size=3,opening=swap2",
        "caro:size=8,opening=pro",
        "caro:size=20,win=6,rule=blocked-exact",
        "draughts:rules=english",
        "soccer:size=4x4,stuck=loss",
        "soccer:size=12x16",
        "halma:board=8",
    ];
    let engine = &mut Engine::default();
    for spec in Spec::FAMILIES.iter().chain(&others) {
        for (level, seed) in LEVELS.into_iter().zip(0..) {
            let stopped = Limits { time: Duration::from_secs(3600), stop: &STOP, seed };
            for limits in [stopped, Limits { time: Duration::ZERO, stop: &GO, seed }] {
                let end = play_out(engine, game(spec, None, ""), [level, "random"], limits);
                assert!(engine.choose(Bot::all(end.spec())[0], &end, limits).is_empty());
                assert_eq!(engine.assess(&end, limits), None);
            }
        }
    }
}

#[test]
fn the_ladder_plays_every_family_and_five_steps_up_mostly_wins() {
    let engine = &mut Engine::default();
    for spec in QUICK_GAMES {
        let names =
            |seed| if seed % 2 == 0 { ["level-7", "level-2"] } else { ["level-2", "level-7"] };
        let wins = (0..10).filter(|&seed| {
            let end = play_out(engine, game(spec, None, ""), names(seed), ample(seed));
            winner(&end) == Seat::from_index(seed as usize % 2)
        });
        assert!(wins.count() >= 8, "{spec}");
    }
    let stopped = Limits { time: Duration::ZERO, stop: &STOP, seed: 0 };
    for spec in QUICK_GAMES.into_iter().chain(["caro:size=7,opening=swap2", "caro:rule=renju"]) {
        play_out(engine, game(spec, None, ""), ["level-1", "level-11"], stopped);
    }
}

#[test]
fn medium_and_hard_take_a_win_in_one_and_stop_a_loss_in_one() {
    let engine = &mut Engine::default();
    let specs = ["caro:size=7", "caro:size=7,rule=blocked", "caro:size=7,rule=blocked-exact"];
    for spec in specs.iter().chain(&["draughts", "soccer:size=4x6,stuck=loss", "halma:board=8"]) {
        let (mut wins, mut blocks) = (0, 0);
        for seed in 0..16 {
            let played = play_out(engine, game(spec, None, ""), ["easy", "easy"], ample(seed));
            let end = played.plies().len();
            for mut now in (end.saturating_sub(6)..end).map(|ply| played.at_ply(ply)) {
                let seat = now.turn();
                let mut is_safe = |end: &mut Game| winner(end) != Some(!seat) && !can_win(end);
                let (winnable, savable) = (can_win(&mut now), some_turn(&mut now, &mut is_safe));
                wins += u32::from(winnable);
                blocks += u32::from(savable && some_turn(&mut now, &mut |end| !is_safe(end)));
                for level in ["medium", "hard"] {
                    let mut next = now.clone();
                    take_turn(engine, level, &mut next, ample(seed));
                    let place = format!("{level} in {spec} at {}", now.position_text());
                    assert!(!winnable || winner(&next) == Some(seat), "{place}");
                    assert!(!savable || is_safe(&mut next), "{place}");
                }
            }
        }
        assert!(wins > 0 && (blocks > 0 || spec.starts_with("halma")), "{spec} tested nothing");
    }
}

#[test]
fn hard_and_max_lose_no_line_of_tic_tac_toe() {
    fn can_beat(engine: &mut Engine, level: &str, seat: Seat, game: &mut Game) -> bool {
        let mut game = game.clone();
        if game.outcome().is_none() && game.turn() == seat {
            take_turn(engine, level, &mut game, ample(1));
        }
        winner(&game) == Some(!seat)
            || some_turn(&mut game, &mut |next| can_beat(engine, level, seat, next))
    }
    let (engine, start) = (&mut Engine::default(), &mut game("caro:size=3", None, ""));
    for seat in Seat::BOTH {
        assert!(!can_beat(engine, "hard", seat, start) && !can_beat(engine, "max", seat, start));
    }
    assert!(can_beat(engine, "easy", Seat::Second, start));
}

#[test]
fn each_node_limited_level_beats_the_one_below() {
    let engine = &mut Engine::default();
    for spec in QUICK_GAMES {
        for pair in ["random", "easy", "medium", "hard"].windows(2) {
            let points = (0..12).map(|seed| {
                let seat = Seat::BOTH[seed as usize % 2];
                let names =
                    if seat == Seat::First { [pair[1], pair[0]] } else { [pair[0], pair[1]] };
                let end = play_out(engine, game(spec, None, ""), names, ample(seed));
                winner(&end).map_or(1, |winner| 2 * u32::from(winner == seat))
            });
            assert!(points.sum::<u32>() >= 16, "{spec}: {pair:?}");
        }
    }
}

#[test]
fn a_seed_repeats_a_game_whatever_the_brain_did_before_and_other_seeds_vary_it() {
    let used = &mut Engine::default();
    for spec in QUICK_GAMES {
        let moves = |engine: &mut Engine, names, seed| {
            let end = play_out(engine, game(spec, None, ""), names, ample(seed));
            end.plies().iter().map(|ply| ply.text.clone()).collect::<Vec<_>>()
        };
        let games: HashSet<_> =
            (0..5).map(|seed| moves(used, ["medium", "medium"], seed)).collect();
        assert!(games.len() >= 4, "{spec}");
        let (start, brief) = (game(spec, None, ""), Duration::from_millis(5));
        used.choose(
            Bot::named("max", start.spec()).unwrap(),
            &start,
            Limits { time: brief, stop: &GO, seed: 0 },
        );
        let names = ["hard", "medium"];
        assert_eq!(moves(used, names, 9), moves(&mut Engine::default(), names, 9), "{spec}");
    }
}

/// With an hour to think in, this ends only if `max` knows when to stop.
#[test]
fn max_spends_no_time_on_a_forced_move_or_a_proven_result() {
    let engine = &mut Engine::default();
    let max = Bot::named("max", "caro".parse().unwrap()).unwrap();
    assert_eq!(engine.choose(max, &game("caro", None, "e8 d8 f8 a1 g8 a3 h8"), ample(0)), ["i8"]);
    assert_eq!(engine.choose(max, &game("draughts", None, "c3-d4 f6-e5"), ample(0)), ["d4xf6"]);

    let won = game("caro", None, "f8 a1 g8 a3 h8 o1");
    let assessment = engine.assess(&won, ample(0)).unwrap();
    assert_eq!((assessment.ends_in, assessment.chances_of(Seat::Second)), (Some(3), 0.0));
    assert_eq!(winner(&play_out(engine, won, ["max", "max"], ample(0))), Some(Seat::First));
}

#[test]
fn a_draw_is_accepted_only_by_a_side_that_is_not_better() {
    let engine = &mut Engine::default();
    let mut answers =
        |game: Game| Seat::BOTH.map(|seat| engine.accepts_draw(&game, seat, ample(0)));
    assert_eq!(answers(game("caro:size=3", None, "b2 a1")), [true, true]);
    assert_eq!(answers(game("caro:size=3", None, "b2 a2")), [false, true]);
    assert_eq!(answers(game("draughts", None, "")), [true, true]);
    assert_eq!(answers(game("draughts", Some("W:Wa1,c1:Bb8,d8,f8,h8,a7"), "")), [true, false]);
    assert_eq!(answers(game("soccer:stuck=loss", None, "0 0 0 0")), [false, true]);
}

#[test]
fn halma_is_finished_briskly_against_pieces_parked_at_home() {
    let engine = &mut Engine::default();
    for &rules in halma::Rules::ALL {
        for (level, seed) in ["easy", "medium", "hard"].into_iter().zip(0..) {
            let mut game = Game::new(Spec::Halma(rules));
            let mut shuffle: Option<String> = None;
            while game.outcome().is_none() {
                take_turn(engine, level, &mut game, ample(seed));
                // The opponent takes back its last move whenever it can.
                let legal = game.legal_moves();
                let back = shuffle.take().filter(|back| legal.contains(back));
                if let Some(text) = back.as_ref().or(legal.first()) {
                    game.play(text).unwrap();
                    let reversed = text.split_once('-').map(|(from, to)| format!("{to}-{from}"));
                    shuffle = reversed.filter(|_| back.is_none());
                }
            }
            let place = format!("{level} at {}", game.position_text());
            assert_eq!(winner(&game), Some(Seat::First), "{place}");
            assert_eq!(game.outcome().unwrap().reason, Reason::Camp, "{place}");
            assert!(game.plies().len() < usize::from(rules.move_limit()) * 3 / 2, "{place}");
        }
    }
}

#[test]
fn halma_goes_back_to_fill_a_cell_that_the_opponent_has_walled_in() {
    // Only b1 can reach c1, and then only d3 can reach b1.
    let position = "10/9x/10/o9/oo8/xooo6/xxooo5/xxxox5/xxxxoo4/xo1xxo1o2 o";
    for level in ["easy", "medium", "hard"] {
        let (engine, mut game) =
            (&mut Engine::default(), game("halma:board=10", Some(position), ""));
        for shuffle in ["j9-j8", "j8-j9"].iter().cycle().take(5) {
            take_turn(engine, level, &mut game, ample(0));
            if game.outcome().is_none() {
                game.play(shuffle).unwrap();
            } else {
                break;
            }
        }
        assert_eq!(winner(&game), Some(Seat::Second), "{level} at {}", game.position_text());
    }
}

#[test]
fn every_bot_keeps_off_renjus_forbidden_points() {
    let engine = &mut Engine::default();
    // Black's best point would be h8, and in the second game it is the only block of a four.
    for moves in ["f8 a1 g8 a3 h9 o5 h10 a15", "f8 d4 g8 e5 h9 f6 h10 a15 c3 g7"] {
        let start = game("caro:rule=renju", None, moves);
        for (bot, seed) in Bot::all(start.spec()).into_iter().zip(0..) {
            let limits = Limits { time: Duration::from_millis(50), ..ample(seed) };
            take_turn(engine, bot.name(), &mut start.clone(), limits);
        }
    }
}

#[test]
fn white_forces_black_onto_a_forbidden_point() {
    let engine = &mut Engine::default();
    let start = game("caro:rule=renju", None, "f8 d4 g8 e5 h9 f6 h10 a15 c3");
    for level in ["medium", "hard", "max"] {
        let end = play_out(engine, start.clone(), ["hard", level], ample(1));
        assert_eq!((winner(&end), end.plies().len()), (Some(Seat::Second), 12), "{level}");
    }
}

const SWAP2: &str = "caro:rule=exact,opening=swap2";

#[test]
fn every_bot_finishes_a_turn_from_every_step_of_an_opening() {
    let engine = &mut Engine::default();
    for (spec, moves) in [
        (SWAP2, "h8 h9 k5 two a1 a2 white"),
        ("caro:size=3,opening=swap2", "a1 b1 a2 two b2"),
        ("caro:rule=renju,opening=pro", "h8 h9 k5"),
    ] {
        let whole = game(spec, None, moves);
        for (bot, seed) in Bot::all(whole.spec()).into_iter().zip(0..) {
            for ply in 0..=whole.plies().len() {
                let limits = Limits { time: Duration::from_millis(10), ..ample(seed) };
                take_turn(engine, bot.name(), &mut whole.at_ply(ply), limits);
            }
        }
    }
}

#[test]
fn in_swap2_a_level_takes_the_colour_that_leads() {
    let engine = &mut Engine::default();
    for (moves, colour) in
        [("h8 a1 i8", "black"), ("a1 h8 o15", "white"), ("a1 h8 o15 two i8 a15", "white")]
    {
        let game = game(SWAP2, None, moves);
        for level in ["easy", "medium", "hard"] {
            let turn = engine.choose(Bot::named(level, game.spec()).unwrap(), &game, ample(1));
            assert_eq!(turn[0], colour, "{level} after {moves}");
        }
        let best = engine.assess(&game, ample(1)).unwrap();
        assert!(best.turn[0] == colour && best.chances_of(game.turn()) > 0.7, "{moves}: {best:?}");
    }
}

#[test]
fn swap2_proposals_are_varied_and_near_level() {
    let (engine, mut seen, mut total) = (&mut Engine::default(), HashSet::new(), 0.0);
    for seed in 0..24 {
        let mut game = game(SWAP2, None, "");
        take_turn(engine, "medium", &mut game, ample(seed));
        total += engine.assess(&game, ample(seed)).unwrap().chances_of(Seat::Second);
        assert!(seen.insert(game.position_text()));
    }
    assert!(total / 24.0 < 0.62, "{total}");
}
