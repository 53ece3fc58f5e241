//! What happens on time with nobody there, and what expires.

use serde_json::{Value, json};

use crate::common::{Client, Server, Table, until};

/// It asks only the archive, so that it wakes no room.
fn stored_result(server: &Server, game_id: &Value) -> Value {
    let path = format!("/api/games/{}", game_id.as_str().unwrap());
    let (_, body) = until("the result", || Some(server.get(&path)).filter(|page| page.0 == 200));
    serde_json::from_str::<Value>(&body).unwrap()["result"].take()
}

#[test]
fn a_flag_falls_with_nobody_there_also_after_a_restart() {
    let mut server = Server::start(&["--timeout", "grace=1"]);
    for (moves, winner, restarts) in [("h8 h9", 1, false), ("h8 h9 g8", 0, true)] {
        let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 2000}}));
        let game_id = table.room(0)["game_id"].take();
        table.play(moves);
        drop(table);
        if restarts {
            server.restart_elsewhere();
        }
        assert_eq!(
            stored_result(&server, &game_id),
            json!({"winner": winner, "reason": "timeout"})
        );
    }
    assert_eq!(server.rows_in("deadlines"), 0);
}

#[test]
fn a_quick_match_that_both_have_left_is_aborted() {
    let server = Server::start(&["--timeout", "first-moves=1"]);
    let quick = json!({"type": "quick", "game": "caro"});
    let mut ola = server.player("Ola");
    ola.ask(&quick, "queued");
    let game_id = server.web_player("Minh").ask(&quick, "room")["game_id"].take();
    drop(ola);
    assert_eq!(stored_result(&server, &game_id)["reason"], "aborted");
}

#[test]
fn looking_a_room_up_or_coming_back_does_not_read_its_events() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro", "clock": {"base_ms": 600_000}}));
    table.play("h8 h9");
    server.kill();
    server.execute("UPDATE events SET json = 'unreadable'");
    server.restart_elsewhere();
    let (status, body) = server.get(&format!("/api/rooms/{}", table.code.as_str().unwrap()));
    assert!(status == 200 && body.contains("Minh"), "{body}");
    assert_eq!(server.again(&table.players[0]).welcome["rooms"], json!([table.code]));
    assert!(!server.log().contains("do not add up"));
}

#[test]
fn rooms_without_a_move_and_guests_whom_nothing_refers_to_expire() {
    let server = Server::start(&["--timeout", "unused=1"]);
    let mut played = Table::new(&server, json!({"game": "caro"}));
    played.play("h8");
    let unplayed = Table::new(&server, json!({"game": "caro"}));
    let mut attended = Table::new(&server, json!({"game": "caro"}));
    let [mut solo, mut speaker, mut account, passer_by, stays] =
        ["Aino", "Lan", "Piotr", "Eero", "Linh"].map(|name| server.player(name));
    solo.ask(json!({"type": "create", "game": "caro", "hotseat": true}), "room");
    speaker.ask(json!({"type": "chat", "text": "hi"}), "chatted");
    let register = json!({"type": "register", "username": "Piotr", "password": "correct horse"});
    account.ask(register, "registered");
    let token = |client: Client| client.welcome["token"].clone();
    let [ola, minh] = played.players;
    let kept = [ola, minh, speaker, account].map(token);
    let [ola, minh] = unplayed.players;
    let gone = [ola, minh, solo, passer_by].map(token);

    until("the expiry", || (server.rows_in("players") == 7).then_some(()));
    assert_eq!(server.rows_in("rooms"), 2);
    let hello = |token| json!({"type": "hello", "protocol": 1, "name": "x", "token": token});
    gone.into_iter()
        .for_each(|token| drop(Client::tcp(server.tcp).refused(hello(token), "bad_token")));
    kept.into_iter().for_each(|token| drop(Client::tcp(server.tcp).ask(hello(token), "welcome")));
    server.again(&stays);
    attended.play("h8");
}
