//! `gridhall bot` on a real server, against a player who speaks raw JSON.
#![cfg(unix)]

mod accounts;
#[path = "../common/mod.rs"]
mod common;
mod tournaments;

use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use common::{Client, Server, gridhall, until};

/// Plays the first legal move, one step at a time.
const FIRST_LEGAL: &str = "exec:while read key move rest; do [ $key = legal ] && echo $move; done";

/// An engine that passes its trial on the empty board, and runs `script` after anyone's `$move`.
fn answering(script: &str) -> String {
    format!(
        "exec:while read key move; do [ $key = moves ] || continue; \
        if [ -z \"$move\" ]; then echo h8; else {script}; fi; done"
    )
}

/// The running command. Killed when dropped.
struct Bot(Child);

impl Bot {
    fn start(server: &Server, flags: &str, engine: &str) -> Bot {
        let mut command = gridhall();
        command.args(["bot", "--server", &format!("http://{}", server.http)]);
        command.args(flags.split(' ')).arg(engine).stdout(Stdio::piped()).stderr(Stdio::piped());
        Bot(command.spawn().unwrap())
    }

    /// Waits for its end, and gives its status and all that it printed.
    fn end(mut self) -> (Option<i32>, String) {
        let (out, err) = (self.0.stdout.take().unwrap(), self.0.stderr.take().unwrap());
        let said = std::io::read_to_string(out.chain(err)).unwrap();
        (self.0.wait().unwrap().code(), said)
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// Ola in a room with the bot.
struct Person {
    client: Client,
    room: Value,
}

impl Person {
    /// Opens a room with these settings, takes seat 0 and has the bot join.
    fn host(server: &Server, mut settings: Value, engine: &str) -> (Person, Bot) {
        let mut client = server.player("Ola");
        (settings["type"], settings["seat"]) = ("create".into(), 0.into());
        let room = client.ask(settings, "room");
        let [game, code] = ["game", "code"].map(|key| room[key].as_str().unwrap());
        // So much time that no engine forfeits on a slow machine.
        let flags = format!("--game {game} --code {code} --time-ms 20000");
        let bot = Bot::start(server, &flags, engine);
        (Person { room: client.expect("room"), client }, bot)
    }

    fn seek(mut client: Client, game: &str) -> Person {
        Person { room: client.ask(json!({"type": "quick", "game": game}), "room"), client }
    }

    fn ask(&mut self, mut request: Value, answer: &str) -> Value {
        request["code"] = self.room["code"].clone();
        self.client.ask(request, answer)
    }

    fn offer(&mut self, what: &str, answer: &str) -> Value {
        self.ask(json!({"type": "offer", "what": what}), answer)
    }

    fn play(&mut self, ply: usize, text: &str) {
        self.ask(json!({"type": "move", "ply": ply, "move": text}), "moved");
    }

    /// The bot's next move.
    fn reply(&mut self) -> Value {
        self.client.expect("moved")["move"].clone()
    }
}

#[test]
fn it_joins_as_a_bot_takes_back_plays_again_and_ends_when_left() {
    let server = Server::start(&[]);
    let engine =
        format!("gomocup:'{}' engine gomocup --bot classic-1", env!("CARGO_BIN_EXE_gridhall"));
    let (mut ola, bot) = Person::host(&server, json!({"game": "caro"}), &engine);
    let seated = &ola.room["players"][1];
    assert_eq!((&seated["bot"], &seated["name"]), (&json!(true), &json!("engine")));
    for _ in 0..2 {
        ola.play(0, "a1");
        assert!(["a2", "b1", "b2"].contains(&ola.reply().as_str().unwrap()));
        assert_eq!(ola.offer("takeback", "room")["moves"], json!([]));
    }
    ola.play(0, "h8");
    ola.reply();
    ola.offer("draw", "declined");
    ola.ask(json!({"type": "resign"}), "over");
    assert_eq!(ola.offer("rematch", "room")["seat"], 1);
    assert_eq!(ola.reply(), "h8");
    ola.play(1, "a1");
    ola.ask(json!({"type": "resign"}), "over");
    ola.ask(json!({"type": "leave"}), "left");
    let (status, said) = bot.end();
    assert_eq!((status, said.matches("won against Ola (resign)").count()), (Some(0), 2), "{said}");
}

#[test]
fn it_takes_a_draw_only_when_it_is_not_better() {
    let server = Server::start(&[]);
    // In the second position, o has two ways to win.
    for (position, answer) in [("3/3/3 x", "over"), ("o1o/2x/oxx x", "declined")] {
        let settings = json!({"game": "caro:size=3", "position": position});
        let (mut ola, _bot) = Person::host(&server, settings, "hard");
        ola.offer("draw", answer);
    }
}

#[test]
fn a_turn_thought_out_before_a_takeback_is_not_played() {
    let server = Server::start(&[]);
    let gate = server.folder.path().join("gate");
    // It answers in column a, on the row of the move before, once the gate is there.
    let wait = format!("until [ -e '{}' ]; do sleep 0.01; done", gate.display());
    let engine = answering(&format!("{wait}; echo a${{move#?}}"));
    let (mut ola, _bot) = Person::host(&server, json!({"game": "caro"}), &engine);
    ola.play(0, "h8");
    ola.offer("takeback", "room");
    ola.play(0, "h9");
    std::fs::write(gate, "").unwrap();
    assert_eq!(ola.reply(), "a9");
}

#[test]
fn a_short_clock_shortens_its_time() {
    let server = Server::start(&[]);
    let clock = json!({"base_ms": 60_000, "increment_ms": 0});
    let engine = "exec:while read key time; do [ $key = go ] && echo a$((time / 1000 % 15)); done";
    let (mut ola, _bot) = Person::host(&server, json!({"game": "caro", "clock": clock}), engine);
    ola.play(0, "h8");
    assert_eq!(ola.reply(), "a2");
}

#[test]
fn it_plays_on_after_the_server_restarts() {
    let mut server = Server::start(&[]);
    let (mut ola, _bot) = Person::host(&server, json!({"game": "caro"}), FIRST_LEGAL);
    ola.play(0, "h8");
    assert_eq!(ola.reply(), "a1");
    server.restart();
    ola.client = server.again(&ola.client);
    ola.ask(json!({"type": "join"}), "room");
    ola.play(2, "h9");
    assert_eq!(ola.reply(), "b1");
}

#[test]
fn it_seeks_again_after_a_game_but_still_takes_a_rematch() {
    let server = Server::start(&[]);
    let bot = Bot::start(&server, "--game halma --games 3", "random");
    let mut ola = Person::seek(server.player("Ola"), "halma");
    ola.ask(json!({"type": "resign"}), "over");
    assert_eq!(ola.offer("rematch", "room")["status"], "playing");
    ola.ask(json!({"type": "resign"}), "over");
    Person::seek(server.player("Minh"), "halma").ask(json!({"type": "resign"}), "over");
    let (status, said) = bot.end();
    assert_eq!((status, said.matches("against Minh").count()), (Some(0), 1), "{said}");
}

#[test]
fn it_claims_the_game_of_an_opponent_who_has_gone() {
    let server = Server::start(&["--timeout", "grace=0.1"]);
    let live = json!({"game": "caro", "clock": {"base_ms": 600_000, "increment_ms": 0}});
    let (mut ola, bot) = Person::host(&server, live, FIRST_LEGAL);
    ola.play(0, "h8");
    ola.reply();
    // She goes on the bot's turn, when there is nothing to claim yet.
    ola.play(2, "h9");
    drop(ola);
    let (status, said) = bot.end();
    assert!(status == Some(0) && said.contains("won against Ola (abandoned)"), "{said}");
}

#[test]
fn it_ends_an_untimed_game_in_which_the_opponent_never_moves() {
    let server = Server::start(&["--timeout", "slow-move=0.5"]);
    let (mut ola, _bot) = Person::host(&server, json!({"game": "caro"}), FIRST_LEGAL);
    assert_eq!(ola.client.expect("over")["reason"], "aborted");
}

#[test]
fn it_claims_a_quick_match_and_seeks_the_next() {
    let server = Server::start(&["--timeout", "grace=0.1"]);
    let bot = Bot::start(&server, "--game halma --games 2", "random");
    drop(Person::seek(server.player("Ola"), "halma"));
    Person::seek(server.player("Minh"), "halma").ask(json!({"type": "resign"}), "over");
    let (status, said) = bot.end();
    assert!(status == Some(0) && said.contains("no result against Ola"), "{said}");
}

#[test]
fn in_an_untimed_room_it_says_how_long_it_waits_and_plays_on_when_the_opponent_is_back() {
    let server = Server::start(&["--timeout", "grace=0.1"]);
    let (mut ola, mut bot) = Person::host(&server, json!({"game": "caro"}), FIRST_LEGAL);
    ola.play(0, "h8");
    ola.reply();
    ola.ask(json!({"type": "leave"}), "left");
    let mut notes = BufReader::new(bot.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let note = notes.find(|line| line.contains("is away")).unwrap();
    assert!(note.ends_with("Ola is away; claiming the game in 336 hours"), "{note}");
    ola.ask(json!({"type": "join"}), "room");
    ola.play(2, "h9");
    assert_eq!(ola.reply(), "b1");
}

#[test]
fn an_engine_that_is_a_little_late_on_every_turn_plays_on() {
    let server = Server::start(&[]);
    let mut client = server.player("Ola");
    let room = client.ask(json!({"type": "create", "game": "caro", "seat": 0}), "room");
    let flags = format!("--game caro --code {} --time-ms 1", room["code"].as_str().unwrap());
    let _bot = Bot::start(&server, &flags, &FIRST_LEGAL.replace("&& echo", "&& sleep 0.2 && echo"));
    let mut ola = Person { room: client.expect("room"), client };
    // These break up the rows that the engine fills, so that it does not win.
    for (turn, text) in ["c1", "g1", "k1", "o1", "c2", "g2", "k2", "o2"].into_iter().enumerate() {
        ola.play(2 * turn, text);
        let answer = ola.client.until(|it| it["type"] == "moved" || it["type"] == "over");
        assert_eq!(answer["type"], "moved");
    }
}

#[test]
fn two_of_them_find_each_other_and_play_turns_of_many_steps() {
    let server = Server::start(&[]);
    let flags = "--game soccer:stuck=loss --games 2 --clock 5+3";
    let bots = ["classic-2", FIRST_LEGAL].map(|engine| Bot::start(&server, flags, engine));
    let [one, other] = bots.map(|bot| bot.end().1);
    let wins = one.matches(": won").count() + other.matches(": won").count();
    assert!(wins == 2 && !one.contains("resign"), "{one}{other}");
}

#[test]
fn it_resigns_when_its_engine_fails_or_it_is_stopped() {
    let server = Server::start(&[]);
    for engine in ["echo z99", "exit 3", "sleep 60"].map(answering) {
        let (mut ola, bot) = Person::host(&server, json!({"game": "caro"}), &engine);
        if engine.contains("sleep") {
            ola.offer("draw", "declined");
            ola.play(0, "h8");
            kill_process(Pid::from_child(&bot.0), Signal::TERM).unwrap();
        } else {
            ola.play(0, "h8");
        }
        assert_eq!(ola.client.expect("over")["reason"], "resign");
        drop(ola);
        assert_eq!(bot.end().0, Some(0), "{engine}");
    }
}

#[test]
fn a_wrong_room_or_engine_is_explained_and_its_seat_stays_free() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let code = ola.ask(json!({"type": "create", "game": "halma"}), "room")["code"].clone();
    let code = code.as_str().unwrap();
    for (game, code, engine, cause) in [
        ("caro", code, "easy", "plays halma, not caro"),
        ("caro", "222222", "easy", "room"),
        ("halma", code, "exec:./no-such-engine", "the engine cannot be started"),
        ("halma", code, "exec:exit 3", "the engine crashed"),
        ("halma", code, "exec:echo z99; cat", "the engine played the illegal move"),
    ] {
        let (status, said) =
            Bot::start(&server, &format!("--game {game} --code {code}"), engine).end();
        assert!(status == Some(1) && said.contains(cause), "{said}");
    }
    let room = server.player("Minh").ask(json!({"type": "join", "code": code}), "room");
    assert_eq!(room["status"], "playing");
}
