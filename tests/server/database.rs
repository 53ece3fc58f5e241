//! The database file: who may open it, what is in it, and a disk that fails.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::common::{Server, Table, gridhall};

fn refusal_to_serve(database: &Path) -> String {
    let any = "127.0.0.1:0";
    let output = gridhall()
        .args(["serve", "--http", any, "--tcp", any, "--database"])
        .arg(database)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_second_server_on_the_same_file_is_refused_and_the_first_plays_on() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    assert!(refusal_to_serve(&server.database()).contains("another Gridhall server"));
    table.play("h8");
}

#[test]
fn a_newer_or_foreign_database_is_refused_untouched() {
    let mut server = Server::on_sqlite(&[]);
    server.kill();
    let [newer, foreign, text] =
        ["games.db", "foreign.db", "notes.txt"].map(|name| server.folder.path().join(name));
    rusqlite::Connection::open(&newer).unwrap().pragma_update(None, "user_version", 99).unwrap();
    rusqlite::Connection::open(&foreign)
        .unwrap()
        .execute("CREATE TABLE recipes (name)", [])
        .unwrap();
    fs::write(&text, "not a database\n".repeat(100)).unwrap();
    for (file, cause) in
        [(newer, "newer Gridhall"), (foreign, "not a Gridhall database"), (text, "not a database")]
    {
        let before = fs::read(&file).unwrap();
        let message = refusal_to_serve(&file);
        assert!(message.contains(cause), "{message}");
        assert!(fs::read(&file).unwrap() == before, "{} was changed", file.display());
    }
}

#[test]
fn a_token_is_in_no_file_and_no_log() {
    let server = Server::start(&[]);
    let ola = server.player("Ola");
    assert_eq!(server.again(&ola).welcome["player"], ola.welcome["player"]);
    let token = ola.welcome["token"].as_str().unwrap();
    let everything = server.all_written();
    assert!(everything.contains("Ola") && !everything.contains(token));
}

#[test]
fn a_backup_made_while_serving_can_be_served() {
    let server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.play("h8 h9");
    let copy = server.folder.path().join("copy.db");
    let backup = || {
        gridhall()
            .args(["admin", "backup"])
            .arg(&copy)
            .arg("--database")
            .arg(server.database())
            .output()
            .unwrap()
    };
    assert!(backup().status.success());
    table.play("a1");
    assert!(String::from_utf8(backup().stderr).unwrap().contains("exists"));

    let mut restored = Server::on_sqlite(&[]);
    restored.kill();
    fs::remove_file(restored.folder.path().join("games.db-wal")).unwrap();
    fs::copy(copy, restored.database()).unwrap();
    restored.restart_elsewhere();
    assert_eq!(table.reconnect(&restored)["moves"], json!(["h8", "h9"]));
}

/// A limit on file size makes the server's writes fail as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_failing_disk_refuses_moves_stops_the_clock_and_play_resumes_when_it_clears() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 600_000}}));
    table.play("h8 h9");
    let limit_files = |current| {
        prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    limit_files(Some(4096));
    let message = table.refused(0, "move", json!({"ply": 2, "move": "a1"}), "unavailable");
    assert!(message.contains("database"), "{message}");
    table.refused(1, "resign", json!({}), "unavailable");
    assert!(table.players[1].drain().is_empty());
    let during = table.room(0);
    assert_eq!(server.get("/healthz").0, 503);
    table.players[0] = server.again(&table.players[0]);
    assert_eq!(
        (&during["moves"], &during["clock"]),
        (&json!(["h8", "h9"]), &table.room(0)["clock"])
    );

    limit_files(None);
    assert_eq!(table.play("b2")["seq"], during["seq"].as_u64().unwrap() + 1);
    assert_eq!(server.get("/healthz").0, 200);
    server.restart_elsewhere();
    assert_eq!(table.reconnect(&server)["moves"], json!(["h8", "h9", "b2"]));
}
