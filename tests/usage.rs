//! The command line as a whole: its slips, and completion.

use std::process::Command;

fn gridhall(line: &str) -> (Option<i32>, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_gridhall")).args(line.split(' ')).output();
    let output = output.unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn a_slip_is_told_what_to_do() {
    for (line, advice) in [
        ("arean", "'arena'"),
        ("arean --game caro easy max", "'arena'"),
        ("arenas easy max", "'arena'"),
        ("admn backup club.db", "'admin'"),
        ("engin exec", "'engine'"),
        ("serves --lan", "'serve'"),
        ("contets bot", "'contest'"),
        ("quit", "unrecognized subcommand 'quit'"),
        ("quit caro", "unrecognized subcommand 'quit'"),
        ("host", "'gridhall serve'"),
        ("backup", "'gridhall admin backup'"),
        ("import old.pdn", "'gridhall admin import'"),
        ("tests/release/2.0/records.txt", "'gridhall replay tests/"),
        ("XYZWVU --sever x", "a similar argument exists: '--server'"),
        ("K7M", "a room code is six"),
        ("play host", "a room code is six"),
        ("--lan", "goes after the command: serve"),
        ("--sever x", "a similar argument exists: '--server'"),
        ("server --http 80", "such as 127.0.0.1:7420"),
    ] {
        let (status, said) = gridhall(line);
        assert!(status == Some(2) && said.contains(advice), "{line}: {said}");
    }
}

#[test]
fn each_shell_gets_the_subcommands_and_their_flags() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let (status, script) = gridhall(&format!("completions {shell}"));
        assert_eq!(status, Some(0));
        assert!(script.contains("reset-password") && script.contains("public-url"), "{shell}");
    }
}
