//! Clocks stand still while a player cannot move, and run when they can.

use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::json;

use crate::backing::{Cable, Cluster, Postgres};
use crate::common::{Server, Table, until};

/// Its room and seat 0 are on the first node, and seat 1, which is to move, on the second.
fn table_with_clock(cluster: &Cluster, base_ms: u64) -> Table {
    let players = [cluster.nodes[0].player("Ola"), cluster.nodes[1].web_player("Minh")];
    let mut table = Table::between(players, json!({"game": "caro", "clock": {"base_ms": base_ms}}));
    table.play("h8 h9 g8");
    table
}

/// Seat 1 sends its move until it is stored. Then seat 0 loses on time, so the clocks run again.
fn finish(mut table: Table) {
    let request = table.request("move", json!({"ply": 3, "move": "a1"}));
    until("the move", || {
        table.players[1].send(&request);
        let answers = table.players[1].drain();
        assert!(answers.iter().all(|answer| answer["error"] != "game_over"));
        answers.iter().any(|answer| answer["move"] == "a1").then_some(())
    });
    let mut heard = std::iter::from_fn(|| table.players[0].receive());
    assert_eq!(heard.find(|message| message["type"] == "over").unwrap()["winner"], 1);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_hung_nats_costs_no_time() {
    let cluster = Cluster::of(2);
    let table = table_with_clock(&cluster, 2_000);
    cluster.nats.signal(Signal::STOP);
    until("the outage", || (cluster.nodes[0].get("/healthz").0 == 503).then_some(()));
    cluster.nats.signal(Signal::CONT);
    finish(table);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn a_player_whose_node_hangs_has_time_to_come_back_by_another() {
    let cluster = Cluster::of(2);
    let mut table = table_with_clock(&cluster, 2_000);
    cluster.nodes[1].pause();
    assert_eq!(table.players[0].next("presence")["online"], false);
    assert_eq!(cluster.nodes[0].get("/healthz").0, 200);
    // The opponent cannot end the wait by having the room loaded again.
    table.leave(0);
    table.room(0);
    // A client takes a while to notice, and that is what is tested.
    sleep(Duration::from_secs(3));
    table.players[1] = cluster.nodes[0].again(&table.players[1]);
    finish(table);
}

#[test]
#[ignore = "needs PostgreSQL and NATS"]
fn so_have_two_players_whose_room_hangs_with_them() {
    let cluster = Cluster::of(2);
    let mut table =
        Table::new(&cluster.nodes[1], json!({"game": "caro", "clock": {"base_ms": 2_000}}));
    table.play("h8 h9 g8");
    cluster.nodes[1].pause();
    cluster.nodes[0].await_log("a node has gone");
    sleep(Duration::from_secs(3));
    table.reconnect(&cluster.nodes[0]);
    finish(table);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn clocks_run_with_a_distant_postgresql() {
    let postgres = Postgres::new();
    let cable = Cable::with_delay(&postgres.url, Duration::from_millis(90));
    let server = Server::on(Some(cable.url.clone()), &[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 3_000}}));
    table.play("h8 h9");
    assert_eq!(table.players[0].next("over")["reason"], "timeout");
    until("health", || (server.get("/healthz").0 == 200).then_some(()));
}
