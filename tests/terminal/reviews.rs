use tempfile::TempDir;

use crate::pty::{ENTER, RIGHT, Terminal};

/// Tic-tac-toe, in which O's first move loses and only b2 would have held.
const MOVES: &str = "a1 b1 a2 b2 a3";
const VERDICT: &str = "Here O played b1, a blunder (-50%). Better was b2.";

#[test]
fn a_game_is_reviewed_found_in_the_history_and_played_on_with_a_hint() {
    let folder = TempDir::new().unwrap();
    let mut ola = Terminal::player(folder.path(), "Ola", &[]);
    ola.click("Two at one keyboard").press(&format!("j{}", RIGHT.repeat(6))).sees("3×3");
    ola.press(ENTER).sees("to move");
    for text in MOVES.split(' ') {
        ola.press(&format!(":{text}\r"));
    }
    ola.sees("X wins").press("V").sees("Chances for X").sees("b1??").press("m").sees(VERDICT);

    ola.press("qq").click("History").click("X won at one keyboard").sees("Chances for X");
    ola.press("S").sees("Saved as").press("m").sees(VERDICT).press("P").sees("O, first");
    ola.press(ENTER).sees("easy (bot)").press("H").sees("Hint: the bot would play b2");
    ola.play("b2").sees("1. b2").lacks("Hint:");
}

#[test]
fn a_file_is_reviewed_at_once_or_on_request() {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("game.txt"), MOVES).unwrap();
    let args = ["replay", "game.txt", "--game", "caro:size=3", "--review"];
    for (args, keys) in [(&args[..], ""), (&args[..4], "V")] {
        let mut viewer = Terminal::run(folder.path(), args);
        viewer.sees("? help").press(keys).sees("Chances for X").press("m").sees(VERDICT);
        assert_eq!(viewer.press("q").exit(), 0);
    }
}
