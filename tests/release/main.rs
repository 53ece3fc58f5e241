//! What each release promised, which every later version must keep. A release's folder holds what
//! that version said and stored, and is never edited.

#[path = "../common/mod.rs"]
mod common;

mod transcript;

use std::{env, fs};

use common::{Server, fresh_schema, gridhall, sql};
use transcript::Replay;

const EVENING: &str = include_str!("1.0/evening.txt");
const NEXT_DAY: &str = include_str!("1.0/next-day.txt");

/// The flags that the transcripts were made with.
const FLAGS: &[&str] = &["--unlimited", "--timeout", "seek=1"];

fn on_sqlite(file: &[u8]) -> Server {
    let mut server = Server::on_sqlite(FLAGS);
    server.kill();
    fs::remove_file(server.database().with_extension("db-wal")).unwrap();
    fs::write(server.database(), file).unwrap();
    server.restart_elsewhere();
    server
}

fn on_postgres(url: &str, dump: &str) -> Server {
    let url = fresh_schema(url);
    sql(&url).batch_execute(dump).unwrap();
    Server::on(Some(url), FLAGS)
}

#[test]
fn a_client_of_1_0_gets_the_same_answers() {
    Replay::afresh(&Server::start(FLAGS)).run(EVENING);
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
    let server = match env::var("GRIDHALL_TEST_POSTGRES") {
        Ok(url) => on_postgres(&url, include_str!("1.0/postgres.sql")),
        Err(_) => on_sqlite(include_bytes!("1.0/server.db")),
    };
    Replay::after(EVENING, &server).run(NEXT_DAY);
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
