//! `gridhall arena`, with our bots, and with shell scripts for outside engines.
#![cfg(unix)]

mod common;

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Command, Stdio};

use gridhall_games::record;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

const GRIDHALL: &str = env!("CARGO_BIN_EXE_gridhall");

/// Time enough for the classic bots on any machine, so that a seed repeats.
fn arena(flags: &str, entrants: &[&str]) -> Command {
    let mut command = common::gridhall();
    command.arg("arena").args(flags.split(' ')).args(entrants);
    for (flag, usual) in [("--time-ms", "30000"), ("--seed", "1"), ("--startup-ms", "30000")] {
        if !flags.contains(flag) {
            command.args([flag, usual]);
        }
    }
    command
}

fn text(flags: &str, entrants: &[&str]) -> String {
    let output = arena(flags, entrants).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn report(flags: &str, entrants: &[&str]) -> Value {
    serde_json::from_str(&text(&format!("{flags} --json"), entrants)).unwrap()
}

fn results(report: &Value) -> Value {
    ["wins", "draws", "losses", "forfeits"].map(|key| report[key].clone()).into_iter().collect()
}

#[test]
fn results_are_from_the_first_entrants_side() {
    let report = report("--game caro --games 7", &["random", "classic-1"]);
    assert_eq!(results(&report), json!([0, 0, 7, 0]));
    assert_eq!((&report["score"], &report["elo"]), (&json!(0.0), &Value::Null));
    assert!(report["elo_interval"][1].as_f64().unwrap() < 0.0);
    assert_eq!(report["pairs"], json!({"won": 0, "split": 0, "lost": 3, "decided_by_opening": 0}));
}

#[test]
fn a_seed_repeats_a_match_on_any_number_of_threads() {
    let play = |flags| {
        let report = report(&format!("--game soccer --games 200 {flags}"), &["random"; 2]);
        (results(&report), report["pairs"].clone(), report["a"]["turns"].clone())
    };
    assert_eq!(play("--seed 5"), play("--seed 5 --jobs 3"));
    assert_ne!(play("--seed 5"), play("--seed 6"));
}

#[test]
fn each_opening_is_played_from_both_sides() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, "h8 a1 h9 a3 h10 a5 h11 a7\r\n").unwrap();
    let flags = format!("--game caro --games 4 --openings {}", file.path().display());
    let text = text(&flags, &["classic-1", "classic-2"]);
    assert!(text.contains("4: 2 won, 0 drawn, 2 lost"), "{text}");
    assert!(text.contains("0 won, 2 split, 0 lost; the opening alone decided 2"), "{text}");
}

#[test]
fn records_are_added_to_their_file_and_read_back() {
    for game in ["caro", "draughts:rules=english", "soccer:stuck=loss", "halma:board=8"] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let flags = format!("--game {game} --games 2 --records {}", file.path().display());
        text(&flags, &["random", r#"exec:exit 1 # "]\"#]);
        text(&flags, &["random"; 2]);
        let bytes = std::fs::read(&file).unwrap();
        let records: Vec<_> = record::read(&bytes, None).map(Result::unwrap).collect();
        assert_eq!(records.len(), 4, "{game}");
        for record in &records[..2] {
            let loser = !record.result.winner().unwrap();
            assert_eq!(record.players[loser], r#"exec:exit 1 # "]\"#);
            assert_eq!(record.reason.as_deref(), Some("crash"), "{game}");
        }
        assert!(records[2..].iter().all(|record| record.game.outcome().is_some()));
    }
}

#[test]
fn a_sequential_test_ends_early_either_way() {
    for (entrants, verdict) in [(["classic-1", "random"], "H1"), (["random", "classic-1"], "H0")] {
        let report = report("--game caro --games 1000 --sprt -10,30 --jobs 2", &entrants);
        assert_eq!(report["sprt"]["accepted"], verdict);
        assert!(report["games"].as_u64().unwrap() < 40);
    }
}

#[test]
fn three_entrants_get_a_cross_table() {
    let entrants = ["exec:false", "classic-1", "random"];
    let table = "              Points   Score       1       2       3
 1 classic-1      8.0  100.0%       -  100.0%  100.0%
 2 random         4.0   50.0%    0.0%       -  100.0%
 3 exec:false     0.0    0.0%    0.0%    0.0%       -
";
    let text = text("--game caro --games 4", &entrants);
    assert!(text.ends_with(table), "{text}");
    let report = report("--game caro --games 4", &entrants);
    assert_eq!(report["standings"][2]["forfeits"], 8);
    assert_eq!(report["matches"].as_array().unwrap().len(), 3);
}

#[test]
fn our_own_engine_plays_through_every_protocol() {
    for (game, protocol) in [
        ("caro:size=20,rule=blocked-exact", "gomocup"),
        ("draughts:rules=international", "hub"),
        ("soccer:stuck=loss", "exec"),
    ] {
        let engine = format!("{protocol}:'{GRIDHALL}' engine {protocol} --bot classic-1 --seed 1");
        let report = report(&format!("--game {game} --games 4"), &[&engine, "random"]);
        assert_eq!(results(&report), json!([4, 0, 0, 0]), "{report}");
    }
}

#[test]
fn an_exec_engine_may_give_a_turn_one_step_at_a_time() {
    let first_legal = "exec:while read key move rest; do \
        [ $key = legal ] && echo '# thinking' && echo $move; done";
    assert_eq!(report("--game soccer --games 10", &[first_legal, "random"])["forfeits"], 0);
}

#[test]
fn a_gomocup_engine_may_chatter_and_suggest() {
    let engine = r"gomocup:x=0; while read word rest; do case $word in
        START) printf 'Hello!\rOK - ready\r';;
        TURN|DONE*) echo MESSAGE 1,1; echo SUGGEST $x,0; x=$((x + 1));;
        PLAY) echo $rest;;
    esac; done";
    assert_eq!(results(&report("--game caro --games 2", &[engine, "random"])), json!([2, 0, 0, 0]));
}

#[test]
fn a_gomocup_engine_gives_each_answer_of_swap2() {
    // It answers by how many stones it was sent, and gives up at its first ordinary request.
    let engine = |three: &str, five: &str| {
        format!(
            "gomocup:while read word rest; do case $word in
                START) echo OK;; SWAP2BOARD*) n=0;; BOARD*|TURN) exit;; [0-9]*) n=$((n + 1));;
                DONE*) case $n in 0) echo 7,7 8,7 9, 9;; 3) echo {three};; 5) echo {five};; esac;;
            esac; done"
        )
    };
    for (three, five, moves, reason) in [
        ("swap", "", "black", "crash"),
        ("0,0", "", "white a15", "crash"),
        ("0,0 1,0", "SWAP", "two a15 b15 black", "crash"),
        ("0,0 1,0", "2,0", "two a15 b15 white c15", "crash"),
        ("0,0 1,0", "2,0 3,0", "two a15 b15", "illegal_move"),
    ] {
        let (file, engine) = (tempfile::NamedTempFile::new().unwrap(), engine(three, five));
        let flags =
            format!("--game caro:opening=swap2 --games 1 --records {}", file.path().display());
        text(&flags, &[&engine, &engine]);
        let bytes = std::fs::read(file.path()).unwrap();
        let record = record::read(&bytes, None).next().unwrap().unwrap();
        let played: Vec<_> = record.game.plies().iter().map(|ply| ply.text.as_str()).collect();
        assert_eq!(played.join(" "), format!("h8 i8 j6 {moves}"));
        assert_eq!(record.result.winner(), Some(!record.game.turn()));
        assert_eq!(record.reason.as_deref(), Some(reason));
    }
}

#[test]
fn our_gomocup_engine_plays_renju_and_both_openings() {
    let engine = format!("gomocup:{GRIDHALL} engine gomocup --bot medium");
    for game in ["rule=renju", "opening=pro", "rule=exact,opening=swap2"] {
        let report = report(&format!("--game caro:{game} --games 2"), &[&engine, "random"]);
        assert_eq!(results(&report), json!([2, 0, 0, 0]), "{report}");
    }
}

#[test]
fn a_faulty_engine_forfeits_with_the_reason_and_the_match_goes_on() {
    let hasty = "--time-ms 10 --margin-ms 10 --startup-ms 100";
    let patient = "--margin-ms 1000";
    for (flags, engine, kind, reason) in [
        (patient, "exec:exit 3", "crash", "crashed: "),
        (patient, r"exec:printf '\033z9\n'; cat", "illegal_move", r#"illegal move "\u{1b}z9""#),
        (patient, "exec:read line", "crash", "it must go on reading its input"),
        (patient, "exec:echo let me see; cat", "illegal_move", "print notes to standard error"),
        (patient, "exec:echo a1 a2; cat", "illegal_move", "its turn was already over"),
        (patient, "gomocup:echo OK; echo 15,0; cat", "illegal_move", "off the board"),
        (patient, "gomocup:echo ERROR too big; cat", "refusal", "ERROR too big"),
        (hasty, "exec:sleep 60", "timeout", "120 ms, nor any other line: does it flush"),
        (hasty, "gomocup:yes MESSAGE", "timeout", "gave no answer in 100 ms"),
        (hasty, "exec:yes | tr -d '\\n'", "timeout", "gave no answer"),
    ] {
        let report = report(&format!("--game caro --games 2 {flags}"), &["random", engine]);
        assert_eq!(results(&report), json!([2, 0, 0, 2]), "{report}");
        assert_eq!(report["score_without_forfeits"], Value::Null);
        let forfeit = &report["forfeited"][1];
        assert_eq!((&forfeit["by"], &forfeit["kind"]), (&json!("b"), &json!(kind)), "{report}");
        assert!(forfeit["reason"].as_str().unwrap().contains(reason), "{report}");
    }
}

/// Our engine behind a filter that runs `delay` before it passes on each move.
fn delayed(protocol: &str, delay: &str) -> String {
    format!(
        "{protocol}:'{GRIDHALL}' engine {protocol} --bot random --seed 1 | while read -r line; do \
        case $line in OK*|id*|param*|wait|ready) ;; *) {delay};; esac; echo \"$line\"; done"
    )
}

#[test]
fn an_engine_that_is_late_on_every_turn_runs_out_of_margin() {
    for (game, protocol) in
        [("caro", "exec"), ("caro", "gomocup"), ("draughts:rules=international", "hub")]
    {
        let flags = format!("--game {game} --games 1 --time-ms 100");
        let report = report(&flags, &[&delayed(protocol, "sleep 0.9"), "random"]);
        assert_eq!(results(&report), json!([0, 0, 1, 1]), "{report}");
        assert_eq!(report["forfeited"][0]["kind"], "timeout", "{report}");
        assert!(report["a"]["turns"].as_u64().unwrap() <= 1, "{report}");
    }
}

#[test]
fn each_engine_has_its_own_margin_in_each_game_and_its_start_takes_none_of_it() {
    // Either delay leaves too little for another, were they taken from one reserve.
    let engine = delayed("exec", "n=$((n + 1)); [ $n -gt 2 ] || sleep 2.6");
    let flags = "--game caro:size=5 --games 2 --time-ms 50 --margin-ms 5000";
    let report = report(flags, &[&engine, &engine]);
    assert_eq!(report["forfeits"], 0, "{report}");
    assert!(["a", "b"].iter().all(|side| report[side]["overruns"].as_u64().unwrap() >= 2));
}

#[test]
fn a_forfeit_says_how_much_margin_earlier_turns_used() {
    let engine = delayed("exec", "n=$((n + 1)); case $n in 2) sleep 0.2;; 3) sleep 60;; esac");
    let text = text("--game caro --games 1 --time-ms 10 --margin-ms 3000", &[&engine, "random"]);
    assert!(text.contains("ms of its margin for the game"), "{text}");
}

#[test]
fn a_long_list_of_forfeits_is_cut_short() {
    let text = text("--game caro --games 8", &["exec:false", "random"]);
    assert!(text.contains("game 5: A crashed") && text.ends_with(" and 3 more\n"), "{text}");
}

/// Every descendant holds the arena's stderr, so that ends only when they all have.
const STUBBORN: &str = "exec:trap '' HUP INT TERM; \
    (echo started >&2; sleep 20; echo survived >&2) & sleep 20; echo survived >&2";

#[test]
fn no_process_outlives_the_arena_however_it_ends() {
    for signal in [None, Some(Signal::TERM), Some(Signal::KILL)] {
        let time = signal.map_or("--time-ms 1 --margin-ms 0 --startup-ms 300", |_| "--jobs 1");
        let mut command = arena(&format!("--game caro --games 1 {time}"), &[STUBBORN, "random"]);
        let mut child = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let (mut stderr, mut said) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        if let Some(signal) = signal {
            stderr.read_line(&mut said).unwrap();
            kill_process(Pid::from_child(&child), signal).unwrap();
        }
        stderr.read_to_string(&mut said).unwrap();
        child.wait().unwrap();
        assert!(!said.lines().any(|line| line == "survived"), "{signal:?}");
    }
}

#[test]
fn no_process_outlives_ctrl_c() {
    // A terminal of its own also undoes the ignoring of SIGINT that a background job inherits.
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(GRIDHALL);
    command.args(["arena", "--game", "caro", "--time-ms", "30000", STUBBORN, "random"]);
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut lines =
        BufReader::new(pty.master.try_clone_reader().unwrap()).lines().map(Result::unwrap);
    lines.find(|line| line.ends_with("started")).unwrap();
    let mut keys = pty.master.take_writer().unwrap();
    keys.write_all(b"\x03").unwrap();
    assert_eq!(lines.find(|line| line.ends_with("survived")), None);
    assert!(!child.wait().unwrap().success());
}

#[test]
fn an_entrant_can_be_given_a_name() {
    let entrants = ["Ola's bot=exec:A=1 exit 1", "exec:B=2 exit 1", " Lân\u{1b} =random"];
    let report = report("--game caro --games 2", &entrants);
    let names = [0, 1, 2].map(|rank| report["standings"][rank]["name"].as_str().unwrap());
    assert_eq!(names, ["Lân", "Ola's bot", "exec:B=2 exit 1"]);
}

#[test]
fn a_match_cannot_be_paused_and_an_interrupted_one_reports_the_games_that_it_has() {
    let mut command = arena("--game caro --games 1000000 --json", &["exec:exit 1", "random"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    said.find(|line| line.starts_with("game 4:")).unwrap();
    kill_process(Pid::from_child(&child), Signal::TSTP).unwrap();
    said.find(|line| line.contains("cannot be paused")).unwrap();
    kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
    let last_words = std::thread::spawn(|| said.last().unwrap());
    let output = child.wait_with_output().unwrap();
    let games = serde_json::from_slice::<Value>(&output.stdout).unwrap()["losses"].clone();
    assert!(games.as_u64().unwrap() >= 4);
    assert_eq!(last_words.join().unwrap(), format!("interrupted after {games} games"));
    assert_eq!(output.status.code(), Some(130));
}

#[test]
fn a_match_that_cannot_be_played_says_why() {
    for (flags, entrants, status, cause) in [
        ("--game caro", &["random"][..], 2, "two entrants"),
        ("--game caro", &["random", "kuovi"], 2, "classic-3"),
        ("--game caro", &["exec:python3", "bot.py", "random"], 2, "in quotes"),
        ("--game caro", &["random", "uci:x"], 2, "gomocup, hub and exec"),
        ("--game caro", &["random", "exec:"], 2, "after the colon"),
        ("--game caro:size=9", &["random", "gomocup:x"], 2, "win=5"),
        ("--game draughts", &["random", "hub:x"], 2, "rules=international"),
        ("--game caro --games 0", &["random"; 2], 2, "--games"),
        ("--game caro --sprt 0,5", &["random"; 3], 2, "exactly two"),
        ("--game caro --openings no-such-file", &["random"; 2], 1, "no-such-file"),
        ("--game caro --records no-such/folder", &["random"; 2], 1, "no-such/folder"),
        ("--game caro", &["random", "exec:./no-such-engine"], 1, "no such command"),
        ("--game caro", &["random", "exec:./Cargo.toml"], 1, "interpreter"),
    ] {
        let output = arena(flags, entrants).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{stderr}");
        assert!(stderr.contains(cause) && output.stdout.is_empty(), "{stderr}");
    }
}

#[test]
#[ignore = "needs python3"]
fn the_documented_python_bot_beats_random() {
    let example = include_str!("../examples/bot.py");
    assert!(include_str!("../docs/writing-a-bot.md").contains(example));
    let report = report("--game caro --games 10", &["exec:python3 examples/bot.py", "random"]);
    assert_eq!(report["forfeits"], 0);
    assert!(report["score"].as_f64().unwrap() >= 0.9, "{report}");
}
