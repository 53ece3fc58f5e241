//! Clocks on the real server. Their arithmetic is tested on the room, where time is an argument.

use serde_json::{Value, json};

use crate::common::{Server, Table};

fn left(message: &Value, seat: usize) -> u64 {
    message["clock"]["left_ms"][seat].as_u64().unwrap()
}

#[test]
fn the_clock_starts_once_both_have_moved_and_the_flag_falls_by_itself() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 1000}}));
    assert_eq!(table.play("h8")["clock"]["running"], false);
    assert_eq!(table.play("h9")["clock"]["running"], true);
    let over = table.players[1].next("over");
    assert_eq!(
        (&over["winner"], &over["reason"], left(&over, 0), left(&over, 1)),
        (&json!(1), &json!("timeout"), 0, 1000)
    );

    server.restart_elsewhere();
    assert_eq!(table.reconnect(&server)["result"], json!({"winner": 1, "reason": "timeout"}));
    table.refused(0, "move", json!({"ply": 2, "move": "a1"}), "game_over");
}

#[test]
fn a_flag_falls_while_nobody_is_in_the_room() {
    let server = Server::start(&[]);
    let clocked = || {
        let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 1000}}));
        table.play("h8 h9");
        table
    };
    let mut empty = clocked();
    for seat in 0..2 {
        let leave = empty.request("leave", json!({}));
        empty.players[seat].ask(leave, "left");
    }
    clocked().players[0].next("over");
    assert_eq!(server.again(&empty.players[1]).welcome["rooms"], json!([]));
    assert_eq!(empty.room(1)["result"]["reason"], "timeout");
}

#[test]
fn downtime_is_charged_to_nobody() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 60_000}}));
    table.play("h8 h9");
    let before = left(&table.room(0), 0);
    server.kill();
    // The outage is what is tested, so here time itself has to pass.
    let outage = std::time::Duration::from_secs(2);
    std::thread::sleep(outage);
    let back = std::time::Instant::now();
    server.restart_elsewhere();
    let room = table.reconnect(&server);
    assert_eq!(room["clock"]["running"], true);
    assert!(left(&room, 0) + back.elapsed().as_millis() as u64 + 50 >= before, "{room}");
}

#[test]
fn a_clock_waits_for_its_player_to_find_a_restarted_server() {
    let mut server = Server::start(&[]);
    let clocked = |server: &Server| {
        let mut table = Table::new(server, json!({"game": "caro", "clock": {"base_ms": 3000}}));
        table.play("h8 h9");
        table
    };
    let mut cut_off = clocked(&server);
    server.restart_elsewhere();
    clocked(&server).players[0].next("over");
    cut_off.players[1] = server.again(&cut_off.players[1]);
    let held_ms = cut_off.room(1)["held_ms"].as_u64().unwrap();
    assert!((1..=30_000).contains(&held_ms), "{held_ms}");
    let room = cut_off.reconnect(&server);
    assert_eq!((&room["status"], room.get("held_ms")), (&json!("playing"), None));
    assert_eq!(cut_off.players[1].expect("over")["reason"], "timeout");
}

#[test]
fn a_takeback_restores_both_clocks() {
    let mut server = Server::start(&[]);
    let clock = json!({"base_ms": 60_000, "increment_ms": 5_000});
    let mut table = Table::new(&server, json!({"game": "caro", "clock": clock}));
    let before = table.play("h8 h9 g8 g9");
    for _ in 0..4 {
        table.play("a1");
        table.act(0, "offer", json!({"what": "takeback"}), "offered");
        table.act(1, "answer", json!({"what": "takeback", "accept": true}), "room");
    }
    server.restart_elsewhere();
    let after = table.reconnect(&server);
    assert!(left(&after, 0) <= left(&before, 0), "{after}");
    assert_eq!(left(&after, 1), left(&before, 1));
}

#[test]
fn lag_does_not_make_a_clock_last_for_ever() {
    let server = Server::start(&[]);
    let mut table =
        Table::new(&server, json!({"game": "caro:size=20", "clock": {"base_ms": 1000}}));
    for ply in 0..80 {
        // The lag is what is tested, so here time itself has to pass.
        std::thread::sleep(std::time::Duration::from_millis([150, 0][ply % 2]));
        // Every third file, with the sides taking turns along each, makes no line.
        let text = format!("{}{}", ["a", "d", "g", "j"][ply / 20], ply % 20 + 1);
        table.players[ply % 2].send(table.request("move", json!({"ply": ply, "move": text})));
        let answer = table.players[ply % 2].until(|it| it["ply"] == ply || it["type"] == "over");
        if answer["type"] == "over" {
            return assert_eq!(
                (&answer["winner"], &answer["reason"]),
                (&json!(1), &json!("timeout"))
            );
        }
    }
    panic!("6 s were spent on a clock of 1 s");
}
