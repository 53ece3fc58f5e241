//! `gridhall perft`, against the counts in `data/perft.txt`.

use std::ops::RangeBounds;
use std::process::{Command, Output};

use gridhall_games::Spec;

const COUNTS: &str = include_str!("data/perft.txt");

/// Larger counts are left to the slow test.
const QUICK: u64 = 1_000_000;

fn perft(args: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_gridhall")).arg("perft").args(args).output().unwrap()
}

fn count(args: &[&str]) -> u64 {
    String::from_utf8(perft(args).stdout).unwrap().lines().last().unwrap().parse().unwrap()
}

fn check_counts(within: impl RangeBounds<u64>) {
    let mut checked = 0;
    for line in COUNTS.lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let [spec, position, counts] = fields[..] else { panic!("{line}") };
        let counts = counts.split(' ').map(|count| count.parse::<u64>().unwrap());
        for (depth, expected) in (1..).zip(counts).filter(|(_, count)| within.contains(count)) {
            let depth = format!("--depth={depth}");
            let mut args = vec!["--game", spec, &depth];
            if !position.is_empty() {
                args.extend(["--position", position]);
            }
            assert_eq!(count(&args), expected, "{args:?}");
            checked += 1;
        }
    }
    assert!(checked > 0);
}

#[test]
fn every_game_has_counts() {
    for family in Spec::FAMILIES {
        assert!(COUNTS.lines().any(|line| line.starts_with(family)), "{family} has none");
    }
}

#[test]
fn the_quick_counts_match() {
    check_counts(..QUICK);
}

#[test]
#[ignore = "counts 130 million leaves"]
fn the_deep_counts_match() {
    check_counts(QUICK..);
}

#[test]
fn counting_starts_after_the_given_moves() {
    assert_eq!(count(&["--game", "draughts", "--moves", "c3-d4 f6-e5", "--depth", "1"]), 1);
    assert_eq!(count(&["--game", "soccer", "--depth", "0"]), 1);
}

#[test]
fn a_bad_position_or_move_is_wrong_usage() {
    for (flag, value, cause) in [
        ("--position", "W:Wb8:Bh6", "would have been crowned"),
        ("--moves", "c3-d4 f6-e5 a3-b4", "move 3: a capture is compulsory: d4xf6"),
    ] {
        let output = perft(&["--game", "draughts", "--depth", "1", flag, value]);
        assert_eq!(output.status.code(), Some(2));
        assert!(String::from_utf8(output.stderr).unwrap().contains(cause));
    }
}
