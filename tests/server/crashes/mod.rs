//! What survives the server's death.

mod under_load;

use serde_json::{Value, json};

use crate::common::{Server, Table};

#[test]
fn everything_comes_back_after_a_kill() {
    let mut server = Server::start(&[]);
    let mut table =
        Table::new(&server, json!({"game": "caro", "public": true, "clock": {"base_ms": 600_000}}));
    table.act(0, "resign", json!({}), "over");
    table.act(0, "offer", json!({"what": "rematch"}), "offered");
    table.act(1, "offer", json!({"what": "rematch"}), "room");
    table.players.reverse();
    let moved = table.play("h8 h9 g8");
    table.act(1, "chat", json!({"text": "hyvää peliä"}), "chatted");
    table.act(0, "offer", json!({"what": "draw"}), "offered");
    let before = table.room(1);

    server.restart();
    let after = table.reconnect(&server);
    assert_eq!(table.players[0].welcome["rooms"], json!([table.code]));
    let timeless = |mut room: Value| {
        (room["elapsed_ms"], room["clock"]["left_ms"][1]) = (Value::Null, Value::Null);
        room
    };
    assert_eq!(timeless(after), timeless(before));
    let resent = table.request("move", json!({"ply": 2, "move": "g8", "epoch": 1}));
    assert_eq!(table.players[0].ask(resent, "moved"), moved);
    table.act(1, "answer", json!({"what": "draw", "accept": true}), "over");
    assert_eq!(server.again(&table.players[0]).welcome["rooms"], json!([]));
}

#[test]
fn a_bot_resumes_thinking() {
    let mut server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let create = json!({"type": "create", "game": "draughts", "bot": "max", "seat": 0});
    let code = ola.ask(create, "room")["code"].clone();
    ola.ask(json!({"type": "move", "code": code, "ply": 0, "move": "c3-d4"}), "moved");
    server.restart_elsewhere();
    let mut ola = server.again(&ola);
    if ola.ask(json!({"type": "join", "code": code}), "room")["turn"] == 1 {
        assert_eq!(ola.next("moved")["ply"], 1);
    }
}

#[cfg(unix)]
#[test]
fn sigterm_closes_connections_and_the_database_cleanly() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.play("h8");
    assert!(server.terminate().success());
    for player in &mut table.players {
        assert_eq!(player.receive(), None);
    }
    assert!(!server.folder.path().join("games.db-wal").exists());
    server.restart_elsewhere();
    assert_eq!(table.reconnect(&server)["moves"], json!(["h8"]));
}
