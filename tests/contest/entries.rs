//! Entries as students hand them in, and what is published of them.

use std::fs;

use gridhall_games::record;
use serde_json::json;

use crate::{Class, SHELL_BOT, common, succeeded};

#[test]
fn an_entry_plays_however_it_was_saved_and_packed() {
    let class = Class::new();
    let windows = format!("\u{feff}{}", SHELL_BOT.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    class.hand_in("Nguyễn Văn An/run", &windows);
    class.hand_in("李 $(exit) 'x'/Run.sh", utf16);
    class.hand_in("no first line/run", SHELL_BOT.replace("#!/bin/sh\n", ""));
    class.hand_in("other machine/run", SHELL_BOT.replace("/bin/sh", "/opt/homebrew/bin/sh"));
    class.hand_in("zipped/final version/run", SHELL_BOT);
    class.hand_in("zipped/__MACOSX/._run", "\0");
    class.hand_in("zipped/report.pdf", "%PDF");
    class.hand_in("built/source", SHELL_BOT);
    class.hand_in("built/build", "#!/bin/sh\r\ncp source run\r\n");
    class.hand_in("built/pyvenv.cfg", "");
    class.hand_in("no first line/journal.jsonl", "");
    class.hand_in("late.zip", "PK");
    class.hand_in(".git/config", "");
    let said = class.run("--trusted");
    assert!(said.starts_with("late.zip is not a folder") && !said.contains("broken"), "{said}");
    let standings = class.list("out/standings.json");
    assert_eq!(standings.len(), 6);
    assert!(standings.iter().all(|it| it["games"] == 10 && it["forfeits"] == 0), "{standings:?}");
    assert!(standings.is_sorted_by(|a, b| a["points"].as_f64() >= b["points"].as_f64()));
    assert!(!class.path("entries/built/run").exists());
}

#[test]
fn a_broken_entry_is_named_with_its_cause_and_forfeits_every_game() {
    let class = Class::of(2);
    class.hand_in("empty/notes.txt", "sorry");
    class.hand_in("crash/run", "echo 'KeyError: 7' >&2; exit 3");
    class.hand_in("chatty/run", "echo thinking; cat >/dev/null");
    class.hand_in("typo/build", "echo 'bot.c:1: error: no main'; echo done; exit 1");
    class.hand_in("exotic/run", "#!/usr/bin/no-such-language\n");
    let said = class.run("--trusted");
    for (name, cause) in [
        ("empty", "has no run, bot.py or bot.js"),
        ("crash", "crashed: exit status: 3 (KeyError: 7)"),
        ("chatty", "played the illegal move \"thinking\""),
        ("typo", "failed to build: exit status: 1 (bot.c:1: error: no main)"),
        ("exotic", "cannot be started: \"no-such-language\""),
    ] {
        assert!(said.contains(&format!("{name} is broken: it {cause}")), "{said}");
        let line = class.standing(name);
        assert_eq!([&line["points"], &line["forfeits"]], [&json!(0.0), &json!(12)]);
        assert!(line["elo"].is_null());
    }
    assert!(class.standing("bot00")["points"].as_f64().unwrap() >= 10.0);
}

#[test]
fn a_build_that_does_not_end_is_ended() {
    let class = Class::of(1);
    class.hand_in("slow/build", "sleep 60");
    let said = class.run("--trusted --build-seconds 1");
    assert!(said.contains("slow is broken: it was not built in 1 s"), "{said}");
}

#[test]
fn names_stay_text_and_standard_error_stays_private() {
    let class = Class::new();
    let names = ["<script>alert(1)<!--", "=1+1", "\u{1b}[2Jesc\n]\\"];
    let noisy = SHELL_BOT.replace("while", "printf 'my-\\033secret\\n' >&2; while");
    names.iter().for_each(|name| class.hand_in(&format!("{name}/run"), &noisy));
    let output = class.command("--trusted --title </title>&").output().unwrap();
    assert!(!output.stdout.contains(&0x1b));
    succeeded(output);
    names.iter().for_each(|name| assert_eq!(class.standing(name)["games"], 4));
    let page = class.read("out/index.html");
    assert!(!page.contains("<script>alert") && page.contains("<title>&lt;/title&gt;&amp;</title>"));
    for file in ["out/standings.csv", "out/games.csv"] {
        assert!(class.read(file).contains(",\"'=1+1\",") && !class.read(file).contains('\u{1b}'));
    }
    let records = class.read("out/games.sgf");
    let records: Vec<_> = record::read(records.as_bytes(), None).map(Result::unwrap).collect();
    assert_eq!(records.iter().filter(|it| it.players.0.contains(&"[2Jesc]\\".into())).count(), 4);
    assert!(class.log("=1+1").contains("my-secret"));
    let published = ["out", "out/replays"].map(|it| fs::read_dir(class.path(it)).unwrap());
    for file in published.into_iter().flatten().map(|item| item.unwrap().path()) {
        assert!(!fs::read_to_string(&file).unwrap_or_default().contains("my-secret"), "{file:?}");
    }
}

#[test]
fn a_contest_that_cannot_be_held_says_why_and_touches_nothing() {
    let class = Class::of(1);
    let refusal = |flags: &str| {
        let output = class.command(&format!("--trusted {flags}")).output().unwrap();
        assert!(!output.status.success());
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(refusal("").contains("needs 2 to 200 entrants"));
    class.hand_in("second/run", SHELL_BOT);
    fs::create_dir(class.path("site")).unwrap();
    fs::write(class.path("site/index.html"), "mine").unwrap();
    for (flags, cause) in [
        ("--out site", "holds other files"),
        ("--private site", "holds other files"),
        ("--private out/logs", "cannot be inside"),
        ("--yardstick kuovi", "classic-3"),
        ("--rounds 3", "--system swiss"),
        ("--system swiss --games 21", "at most 20"),
    ] {
        assert!(refusal(flags).contains(cause), "{flags}: {}", refusal(flags));
    }
    assert_eq!(class.read("site/index.html"), "mine");
}

#[test]
#[ignore = "needs Landlock, python3, node and c++"]
fn a_new_bot_in_each_language_builds_and_plays_confined() {
    let class = Class::new();
    let new = |language: &str| {
        let folder = class.path("entries").join(language);
        common::gridhall()
            .args(["bot", "new", "--language", language])
            .arg(folder)
            .output()
            .unwrap()
    };
    let languages = ["python", "javascript", "cpp", "rust"];
    languages.iter().for_each(|language| drop(succeeded(new(language))));
    assert!(String::from_utf8_lossy(&new("rust").stderr).contains("is not empty"));
    let said = class.run("--game soccer --games 1");
    for language in languages {
        assert_eq!(class.standing(language)["forfeits"], 0, "{said}");
    }
}

#[test]
fn a_contest_is_published_though_nobody_reads_what_it_says() {
    let class = Class::of(2);
    class.hand_in("easy/main.py", "");
    let closed = || std::io::pipe().unwrap().1;
    let mut command = class.command("--trusted --yardstick easy");
    assert!(command.stdout(closed()).stderr(closed()).status().unwrap().success());
    assert_eq!(class.standing("easy")["broken"], "has no run, bot.py or bot.js, but has main.py");
    assert_eq!(class.standing("easy (yardstick)")["yardstick"], true);
}
