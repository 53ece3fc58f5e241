//! Going on after an interruption, and after an entry has changed.

use std::fs;
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::common::PATIENCE;
use crate::{Class, SHELL_BOT};

/// Without the timings, which no two runs share.
fn standings(class: &Class, out: &str) -> Vec<Value> {
    let mut lines = class.list(&format!("{out}/standings.json"));
    for line in &mut lines {
        line.as_object_mut().unwrap().retain(|field, _| !field.ends_with("_ms"));
    }
    lines
}

fn games_in_journal(class: &Class) -> usize {
    let journal = fs::read_to_string(class.path("out/journal.jsonl")).unwrap_or_default();
    journal.matches(r#""type":"game""#).count()
}

/// A contest that has played `games`, and goes on.
fn started(class: &Class, flags: &str, games: usize) -> Child {
    let mut command = class.command(flags);
    let child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let since = Instant::now();
    while games_in_journal(class) < games {
        assert!(since.elapsed() < 4 * PATIENCE, "too few games were played");
        std::thread::sleep(Duration::from_millis(5));
    }
    child
}

#[test]
#[ignore = "needs Landlock"]
fn thirty_entries_get_the_same_standings_however_often_they_are_interrupted() {
    let class = Class::of(24);
    let before_play = |first: &str| SHELL_BOT.replace("while", &format!("{first}; while"));
    class.hand_in("empty/README", "");
    class.hand_in("crash/run", "exit 1");
    class.hand_in("typo/build", "exit 1");
    class.hand_in("slow/run", before_play("sleep 0.03"));
    class.hand_in("moody/run", SHELL_BOT.replace("go) ", "go) case $seed in *7) exit 1; esac; "));
    let rival = class.path("entries/bot00/run");
    class.hand_in("nosy/run", before_play(&format!("echo 'exit 1' >{}", rival.display())));
    let flags = "--games 1";
    class.run(&format!("{flags} --out whole --jobs 3"));

    let stopped = started(&class, flags, 40);
    kill_process(Pid::from_child(&stopped), Signal::TERM).unwrap();
    let output = stopped.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the same command goes on"));
    assert!(String::from_utf8_lossy(&output.stdout).contains("bot23"));
    assert_ne!(standings(&class, "out"), standings(&class, "whole"));

    let mut killed = started(&class, flags, games_in_journal(&class) + 40);
    killed.kill().and_then(|()| killed.wait()).unwrap();
    let journal = class.read("out/journal.jsonl");
    fs::write(class.path("out/journal.jsonl"), &journal[..journal.len() - 9]).unwrap();

    assert!(class.run(flags).contains("games kept from before"));
    assert_eq!(standings(&class, "out"), standings(&class, "whole"));
    assert_eq!(class.read("out/games.sgf"), class.read("whole/games.sgf"));
    assert_eq!(standings(&class, "out").len(), 30);
    assert!((1..29).contains(&class.standing("moody")["forfeits"].as_u64().unwrap()));
    assert_eq!(class.read("entries/bot00/run"), SHELL_BOT);
}

#[test]
fn only_the_games_of_a_changed_or_new_entry_are_played() {
    let class = Class::of(5);
    assert!(class.run("--trusted").contains("20 games to play"));
    class.hand_in("bot01/run", SHELL_BOT.replace('\n', "\r\n"));
    class.hand_in("bot01/__pycache__/bot.pyc", "litter");
    assert!(class.run("--trusted").contains("20 games kept from before, 0 to play"));
    class.hand_in("bot02/weights", "new");
    assert!(class.run("--trusted").contains("12 games kept from before, 8 to play"));
    class.hand_in("another/run", SHELL_BOT);
    assert!(class.run("--trusted").contains("20 games kept from before, 10 to play"));
    assert!(class.run("--trusted --games 4").contains("30 games kept from before, 30 to play"));
    assert_eq!(games_in_journal(&class), 68);
    assert!(class.run("--trusted --seed 2").contains("30 games to play"));
}

/// Like all that a release stored, the journal is never written again.
#[test]
fn a_contest_that_2_0_played_is_not_played_again() {
    let class = Class::of(3);
    class.run("--trusted");
    fs::write(class.path("out/journal.jsonl"), include_str!("journal-2.0.jsonl")).unwrap();
    assert!(class.run("--trusted").contains("6 games kept from before, 0 to play"));
}

#[test]
fn two_contests_do_not_share_a_folder() {
    let class = Class::of(2);
    let mut first = started(&class, "--trusted --games 1000", 1);
    kill_process(Pid::from_child(&first), Signal::STOP).unwrap();
    let second = class.command("--trusted").output().unwrap();
    first.kill().and_then(|()| first.wait()).unwrap();
    assert!(String::from_utf8_lossy(&second.stderr).contains("is still running"));
}
