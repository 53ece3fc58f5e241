//! `gridhall replay`

use std::process::{Command, Output};

use serde_json::{Value, json};

const THREE_GAMES: &str = r#"[White "Ola"]
[Black "Minh"]
[GameType "26"]
1. c3-d4 f6-e5 2. d4:f6 0-1

[GameType "26"]
1. c3-d4 f6-e5
2. a3-b4 *

[GameType "21"]
[FEN "W:W9:B6"]
1... 9x2 *
"#;

fn replay(text: impl AsRef<[u8]>, args: &[&str]) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
    command.arg("replay").arg(file.path()).args(args).output().unwrap()
}

fn json_lines(output: &Output) -> Vec<Value> {
    let lines = str::from_utf8(&output.stdout).unwrap().lines();
    lines.map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_a_line_for_each_game_good_or_bad() {
    let output = replay(THREE_GAMES, &["--json"]);
    let [first, second, third] = &json_lines(&output)[..] else { panic!("{output:?}") };
    assert_eq!(first["game"], "draughts");
    assert_eq!(first["moves"], json!(["c3-d4", "f6-e5", "d4xf6"]));
    assert_eq!(first["players"], json!(["Ola", "Minh"]));
    assert_eq!(first["result"], json!({"winner": 1, "reason": null}));
    assert_eq!(second["error"], "line 8, move 2 \"a3-b4\": a capture is compulsory: d4xf6");
    assert_eq!(third["position"], "B:WK2:B");
    assert_eq!(third["result"], json!({"winner": 1, "reason": "no_moves"}));
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn the_game_flag_names_the_rules() {
    let unnamed = replay("1. c3-d4", &["--json"]);
    assert!(json_lines(&unnamed)[0]["error"].as_str().unwrap().contains("--game"));
    let named = replay("1. c3-d4", &["--json", "--game", "draughts:rules=russian"]);
    assert_eq!(json_lines(&named)[0]["game"], "draughts:rules=russian");
    assert_eq!(json_lines(&named)[0]["result"], Value::Null);
    assert!(named.status.success());
}

#[test]
fn without_a_terminal_the_games_are_printed_plainly() {
    let output = replay(THREE_GAMES, &[]);
    let (stdout, stderr) = (str::from_utf8(&output.stdout), str::from_utf8(&output.stderr));
    for text in ["Ola against Minh", "c3-d4 f6-e5 d4xf6", "Minh won", "Game 3"] {
        assert!(stdout.unwrap().contains(text), "{text}");
    }
    assert!(stderr.unwrap().contains("game 2: line 8"));
}

/// X leaves an open three alone at its fourth turn.
const A_BLUNDER: &str = "h8 h9 i9 g7 j8 i7 a1 h7 a15 f7 e7 j7";

#[test]
fn a_review_in_json_has_the_chances_and_the_blunder() {
    let review = &json_lines(&replay(A_BLUNDER, &["--review", "--json"]))[0]["review"];
    let chances = review["chances"].as_array().unwrap();
    assert_eq!((chances.len(), &chances[12]), (13, &json!(0)));
    let mistakes = review["mistakes"].as_array().unwrap();
    assert!(mistakes.iter().any(|it| it["ply"] == 6 && it["grade"] == "blunder"), "{review}");
    assert_eq!(json_lines(&replay(A_BLUNDER, &["--json"]))[0].get("review"), None);
}

#[test]
fn a_plain_review_names_the_mistakes_and_goes_on_past_a_bad_game() {
    let output = replay("a1 b1 a2 b2 a3\na1 a1\nb2 a1", &["--review", "--game", "caro:size=3"]);
    let stdout = str::from_utf8(&output.stdout).unwrap();
    for text in ["100 100 (% for seat 0)", "1. b1 by seat 1, a blunder", "was b2", "Mistakes none"]
    {
        assert!(stdout.contains(text), "no {text:?} in\n{stdout}");
    }
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_game_that_both_lost_is_neither_drawn_nor_unfinished() {
    let file = "[GameType \"20\"]\n[Result \"0-0\"]\n*";
    let result = &json_lines(&replay(file, &["--json"]))[0]["result"];
    assert_eq!(result, &json!({"winner": null, "reason": null, "both_lost": true}));
    assert!(str::from_utf8(&replay(file, &[]).stdout).unwrap().contains("both lost"));
}

#[test]
fn a_link_to_gomocalc_stands_in_for_a_file() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
    let output = command.args(["replay", "gomocalc.com/#/h8i9", "--json"]).output().unwrap();
    assert_eq!(json_lines(&output)[0]["moves"], json!(["h8", "i9"]));
}

#[test]
fn a_missing_file_is_named() {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
    let output = command.args(["replay", "no-such.pdn", "--json"]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(str::from_utf8(&output.stderr).unwrap().contains("cannot read no-such.pdn"));
}

#[test]
fn annotations_are_shown_and_exported() {
    let file = "[Annotator \"Ola\"][GameType \"20\"] 32-28! {Good\u{1b}[2J} 19-23 (18-23 38-32) *";
    let printed = |args| String::from_utf8(replay(file, args).stdout).unwrap();
    let plain = printed(&[]);
    for line in ["Annotator: Ola", "move 1, 32-28! Good[2J", "at move 2: 18-23 38-32"] {
        assert!(plain.contains(line), "{plain}");
    }
    assert_eq!(
        json_lines(&replay(printed(&["--export"]), &["--json"])),
        json_lines(&replay(file, &["--json"]))
    );
}

#[test]
fn puzzles_are_found_in_a_file_past_its_bad_games() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    std::io::Write::write_all(&mut file, b"h8 h8\nf8 a1 g8 a4 h6 a7 h7 a10\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridhall"));
    let output = command.args(["puzzles", "--json"]).arg(file.path()).output().unwrap();
    let [puzzle] = &json_lines(&output)[..] else { panic!("{output:?}") };
    assert_eq!((&puzzle["solution"][0], &puzzle["win_in"]), (&json!("h8"), &json!(3)));
    assert!(!output.status.success() && str::from_utf8(&output.stderr).unwrap().contains("line 1"));
}

#[test]
fn a_guessed_encoding_is_named_in_json_and_beside_an_export() {
    let file = b"[Event \"Championnat de la C\xf4te, \xe9t\xe9\"] 32-28 *";
    let guess = "the encoding is unclear and is taken as windows-1252";
    let json = &json_lines(&replay(file, &["--json"]))[0];
    assert!(json["warnings"][0].as_str().unwrap().starts_with(guess));
    let exported = replay(file, &["--export"]);
    assert!(str::from_utf8(&exported.stdout).unwrap().contains("Côte, été"));
    assert!(str::from_utf8(&exported.stderr).unwrap().contains(guess));
}
