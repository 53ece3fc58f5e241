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
use transcript::Replay;

const EVENING: &str = include_str!("1.0/evening.txt");
const NEXT_DAY: &str = include_str!("1.0/next-day.txt");

/// The flags that the transcripts were made with.
const FLAGS: &[&str] = &["--unlimited", "--timeout", "seek=1"];

fn on_database_of_1_0(flags: &[&str]) -> Server {
    if let Ok(url) = env::var("GRIDHALL_TEST_POSTGRES") {
        let url = fresh_schema(&url);
        sql(&url).batch_execute(include_str!("1.0/postgres.sql")).unwrap();
        return Server::on(Some(url), flags);
    }
    let mut server = Server::on_sqlite(flags);
    server.kill();
    fs::remove_file(server.database().with_extension("db-wal")).unwrap();
    fs::write(server.database(), include_bytes!("1.0/server.db")).unwrap();
    server.restart_elsewhere();
    server
}

#[test]
fn a_client_of_1_0_gets_the_same_answers() {
    Replay::afresh(&Server::start(FLAGS)).run(&corrected(EVENING, corrections::EVENING));
}

#[test]
fn the_rust_types_read_every_message_of_1_0() {
    use gridhall_protocol::{Envelope, Message};

    for line in transcript::lines(EVENING).filter(|line| line.text.contains(r#""type""#)) {
        match line.is_sent {
            true => drop(Envelope::parse(line.text).expect(line.text)),
            false => assert_ne!(Message::parse(line.text).expect(line.text), Message::Other),
        }
    }
}

#[test]
fn a_database_of_1_0_opens_whole() {
    let server = on_database_of_1_0(FLAGS);
    Replay::after(EVENING, &server).run(&corrected(NEXT_DAY, corrections::NEXT_DAY));
    let hello = NEXT_DAY.lines().find_map(|line| line.strip_prefix("ola > ")).unwrap();
    let mut ola = Client::tcp(server.tcp);
    ola.ask(hello, "welcome");
    let room = ola.ask(r#"{"type": "join", "code": "D6P3U4"}"#, "room");
    assert_eq!(room["chat"][0]["text"], "Powodzenia! <b>");
}

#[test]
fn no_room_or_guest_of_1_0_expires_for_being_unused() {
    let server = on_database_of_1_0(&["--timeout", "unused=0.2"]);
    let stored = ["rooms", "players"].map(|table| server.rows_in(table));
    for code in EVENING.split(r#""code":""#).skip(1).map(|rest| &rest[..6]).collect::<HashSet<_>>()
    {
        server.get(&format!("/api/rooms/{code}"));
    }
    assert_eq!(server.rows_in("summaries"), stored[0]);
    server.player("New").ask(r#"{"type": "create", "game": "caro", "hotseat": true}"#, "room");
    until("the new guest to expire", || (server.rows_in("players") == stored[1]).then_some(()));
    assert_eq!(["rooms", "players"].map(|table| server.rows_in(table)), stored);
    assert_eq!(server.rows_in("players WHERE seen IS NULL"), stored[1]);
}

#[test]
fn every_command_flag_and_variable_of_1_0_is_still_there() {
    for line in include_str!("1.0/commands.txt").lines() {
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
