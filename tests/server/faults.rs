//! Trouble in the server costs no player their time, and spreads to no other game.

use std::time::Duration;

use serde_json::json;

use crate::common::{Server, Table, until};

#[cfg(unix)]
#[test]
fn a_server_that_is_paused_for_longer_than_the_clock_and_its_pings_takes_the_move_that_waited() {
    let server = Server::start(&["--timeout", "silence=2.5,hello=1"]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 2000}}));
    table.play("h8 h9 g8");
    server.pause();
    table.players[1].send(table.request("move", json!({"ply": 3, "move": "a1"})));
    // The pause is what is tested, so here time itself has to pass.
    std::thread::sleep(Duration::from_secs(3));
    server.signal(rustix::process::Signal::CONT);
    assert_eq!(table.players[1].next("moved")["move"], "a1");
    assert_eq!(table.players[1].expect("over")["winner"], 1);
}

/// A limit on file size makes the server's writes fail as a full disk does.
#[cfg(target_os = "linux")]
#[test]
fn a_disk_with_room_for_less_than_a_move_keeps_the_clock_stopped() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 600_000}}));
    table.play("h8 h9");
    let limit_files = |current| {
        prlimit(Some(server.pid()), Resource::Fsize, Rlimit { current, maximum: None }).unwrap()
    };
    let log = server.database().with_extension("db-wal").metadata().unwrap().len();
    limit_files(Some(log + 5_000));
    table.refused(0, "move", json!({"ply": 2, "move": "a1"}), "unavailable");
    let before = table.room(0);
    let failures = server.metric("commit_failures_total");
    until("more tries", || (server.metric("commit_failures_total") > failures + 3.0).then_some(()));
    assert_eq!((server.get("/healthz").0, &table.room(0)["clock"]), (503, &before["clock"]));
    limit_files(None);
    table.play("a1");
}

#[test]
fn a_commit_that_hangs_is_not_charged_to_the_player_who_waits_for_its_move() {
    let server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 1000}}));
    table.play("h8");
    let other_writer = rusqlite::Connection::open(server.database()).unwrap();
    other_writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    table.players[1].send(table.request("move", json!({"ply": 1, "move": "h9"})));
    // Longer than the clock, and shorter than the server waits for the lock.
    std::thread::sleep(Duration::from_millis(1_400));
    drop(other_writer);
    table.players[0].next("moved");
    table.players[0].ask(table.request("move", json!({"ply": 2, "move": "g8"})), "moved");
}

#[test]
fn a_write_that_fails_fails_alone_and_stops_no_other_clock() {
    let server = Server::start(&["--unlimited"]);
    let timed = || Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 600_000}}));
    let (mut broken, mut others) = (timed(), [(); 12].map(|()| timed()));
    broken.play("h8 a1 h9 a2 h10 a3 h11 a4");
    let id = server.id_in_sql(&broken.room(0)["game_id"]);
    server.execute(&format!("INSERT INTO games (id, facts, moves) VALUES ({id}, '', '')"));

    for (ply, text) in "a1 o1 c2 m2 a3 o3 c4 m4 a5 o5".split(' ').enumerate() {
        for (number, table) in others.iter_mut().enumerate() {
            if number == 6 {
                broken.players[0].send(broken.request("move", json!({"ply": 8, "move": "h12"})));
            }
            table.players[ply % 2].send(table.request("move", json!({"ply": ply, "move": text})));
        }
        assert_eq!(broken.players[0].next("error")["error"], "unavailable");
        for player in others.iter_mut().flat_map(|table| &mut table.players) {
            player.next("moved");
        }
        assert_eq!(server.get("/healthz").0, 200);
    }
    let (held, running) = (broken.room(0)["clock"].take(), others[0].room(0)["clock"].take());
    until("the others' time", || (others[0].room(0)["clock"] != running).then_some(()));
    assert_eq!(broken.room(0)["clock"], held);
    server.admin(&format!("close {}", broken.code.as_str().unwrap())).unwrap();
}
