//! Flags, logs, metrics and the load generator.

use serde_json::{Value, json};

use crate::common::{Server, Table, gridhall};

#[test]
fn metrics_count_connections_rooms_moves_and_commits() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.play("h8 h9 g8");
    assert_eq!(server.get("/healthz"), (200, "ok\n".into()));
    for (name, value) in
        [("connections", 3), ("players", 2), ("rooms", 1), ("moves_total", 3), ("bot_queue", 0)]
    {
        server.await_metric(name, value.into());
    }
    assert!(server.metric("commit_seconds_count") >= 7.0);
}

#[test]
fn invites_use_the_public_url_and_the_log_can_be_json() {
    let server = Server::start(&["--public-url", "https://example.org/games/", "--log-json"]);
    let room = server.player("Ola").ask(json!({"type": "create", "game": "caro"}), "room");
    assert_eq!(
        room["invite"],
        format!("https://example.org/games/r/{}", room["code"].as_str().unwrap())
    );
    let lines: Vec<Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[0]["level"], "INFO");
}

#[test]
fn load_plays_real_games_and_reports_them() {
    let server = Server::start(&["--unlimited"]);
    let flags = "--game caro:size=3 --games 4 --watchers 3 --deaf-watchers 1 --seconds 1 --json";
    let output = gridhall()
        .args(["load", "--server", &format!("ws://{}", server.http)])
        .args(flags.split(' '))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["errors"], 0);
    assert_eq!(report["moves"].as_f64(), Some(server.metric("moves_total")));
    assert!(report["latency_ms"]["p50"].as_f64().unwrap() > 0.0);
}
