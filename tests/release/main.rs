//! What each release promised, which every later version must keep. A release's folder holds what
//! that version said and stored, and is never edited.

#[path = "../common/mod.rs"]
mod common;

mod corrections;
mod transcript;

use std::collections::HashSet;
use std::{env, fs};

use common::{Client, Server, fresh_schema, gridhall, sql, until};
use corrections::corrected;
use serde_json::{Deserializer, Map, Value};
use transcript::Replay;

struct Release {
    commands: &'static str,
    evening: &'static str,
    next_day: &'static str,
    sqlite: &'static [u8],
    postgres: &'static str,
}

macro_rules! release {
    ($folder:literal) => {
        Release {
            commands: include_str!(concat!($folder, "/commands.txt")),
            evening: include_str!(concat!($folder, "/evening.txt")),
            next_day: include_str!(concat!($folder, "/next-day.txt")),
            sqlite: include_bytes!(concat!($folder, "/server.db")),
            postgres: include_str!(concat!($folder, "/postgres.sql")),
        }
    };
}

static V1_0: Release = release!("1.0");
static V2_0: Release = release!("2.0");
static RELEASES: [&Release; 2] = [&V1_0, &V2_0];

/// The flags that the transcripts were made with.
const FLAGS: &[&str] = &["--unlimited", "--timeout", "seek=1"];

impl Release {
    /// Today's server, on the database that the evening left.
    fn server(&self, flags: &[&str]) -> Server {
        if let Ok(url) = env::var("GRIDHALL_TEST_POSTGRES") {
            let url = fresh_schema(&url);
            sql(&url).batch_execute(self.postgres).unwrap();
            return Server::on(Some(url), flags);
        }
        let mut server = Server::on_sqlite(flags);
        server.kill();
        fs::remove_file(server.database().with_extension("db-wal")).unwrap();
        fs::write(server.database(), self.sqlite).unwrap();
        server.restart_elsewhere();
        server
    }
}

#[test]
fn a_client_of_1_0_gets_the_same_answers() {
    Replay::afresh(&Server::start(FLAGS)).run(&corrected(V1_0.evening, corrections::EVENING));
}

#[test]
fn a_client_of_2_0_gets_the_same_answers() {
    Replay::afresh(&Server::start(FLAGS)).run(V2_0.evening);
}

#[test]
fn the_rust_types_read_every_message_of_each_release() {
    use gridhall_protocol::{Envelope, Message};

    let lines = RELEASES.iter().flat_map(|release| transcript::lines(release.evening));
    for line in lines.filter(|line| line.text.contains(r#""type""#)) {
        match line.is_sent {
            true => drop(Envelope::parse(line.text).expect(line.text)),
            false => assert_ne!(Message::parse(line.text).expect(line.text), Message::Other),
        }
    }
}

#[test]
fn a_database_of_1_0_opens_whole() {
    let server = V1_0.server(FLAGS);
    Replay::after(V1_0.evening, &server).run(&corrected(V1_0.next_day, corrections::NEXT_DAY));
    let hello = V1_0.next_day.lines().find_map(|line| line.strip_prefix("ola > ")).unwrap();
    let mut ola = Client::tcp(server.tcp);
    ola.ask(hello, "welcome");
    let room = ola.ask(r#"{"type": "join", "code": "D6P3U4"}"#, "room");
    assert_eq!(room["chat"][0]["text"], "Powodzenia! <b>");
}

#[test]
fn a_database_of_2_0_opens_whole() {
    let server = V2_0.server(FLAGS);
    Replay::after(V2_0.evening, &server).run(V2_0.next_day);
    assert_eq!(server.rows_in("push_subscriptions"), 1);
}

#[test]
fn no_room_or_guest_of_1_0_expires_for_being_unused() {
    let server = V1_0.server(&["--timeout", "unused=0.2"]);
    let stored = ["rooms", "players"].map(|table| server.rows_in(table));
    let codes = V1_0.evening.split(r#""code":""#).skip(1).map(|rest| &rest[..6]);
    for code in codes.collect::<HashSet<_>>() {
        server.get(&format!("/api/rooms/{code}"));
    }
    assert_eq!(server.rows_in("summaries"), stored[0]);
    server.player("New").ask(r#"{"type": "create", "game": "caro", "hotseat": true}"#, "room");
    until("the new guest to expire", || (server.rows_in("players") == stored[1]).then_some(()));
    assert_eq!(["rooms", "players"].map(|table| server.rows_in(table)), stored);
    assert_eq!(server.rows_in("players WHERE seen IS NULL"), stored[1]);
}

#[test]
fn the_records_of_2_0_are_read_with_their_annotations() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/release/2.0/records.txt");
    let output = gridhall().args(["replay", file, "--json"]).output().unwrap().stdout;
    let games = |text: &[u8]| -> Vec<Map<String, Value>> {
        Deserializer::from_slice(text).into_iter().map(Result::unwrap).collect()
    };
    let (then, now) = (games(include_bytes!("2.0/records.jsonl")), games(&output));
    assert_eq!(then.len(), now.len());
    for (then, now) in then.iter().zip(&now) {
        then.iter().for_each(|(field, value)| assert_eq!(value, &now[field], "{field}"));
    }
}

#[test]
fn every_command_flag_and_variable_of_each_release_is_still_there() {
    for line in RELEASES.iter().flat_map(|release| release.commands.lines()) {
        let (command, names) = line.split_once(':').unwrap();
        let help = gridhall().args(command.split(' ').skip(1)).arg("--help").output().unwrap();
        assert!(help.status.success(), "`{command}` is gone");
        let help = String::from_utf8(help.stdout).unwrap();
        let words: Vec<_> = help.split([' ', '=', ']', '\n']).collect();
        for name in names.split_whitespace() {
            assert!(words.contains(&name), "`{command}` has lost {name}");
        }
    }
}
