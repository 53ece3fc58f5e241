//! What one player's rooms and offers leave for the others, and for themselves.

use serde_json::json;

use crate::common::{Server, Table};

#[test]
fn one_players_waiting_rooms_take_one_seeker_and_a_share_of_the_lobby() {
    let server = Server::start(&[]);
    let mut host = server.player("Ola");
    for _ in 0..20 {
        host.ask(json!({"type": "create", "game": "caro", "public": true}), "room");
    }
    let mut seekers = [(); 7].map(|()| server.web_player("Minh"));
    let lobby = seekers[0].ask(json!({"type": "lobby", "on": true}), "lobby");
    assert_eq!(lobby["rooms"].as_array().unwrap().len(), 10);
    for seeker in &mut seekers {
        seeker.ask(json!({"type": "quick", "game": "caro"}), "queued");
    }
    let rooms = seekers.each_mut().map(|seeker| seeker.expect("room")["players"].to_string());
    assert_eq!(rooms.iter().filter(|players| players.contains("Ola")).count(), 1);
}

#[test]
fn abandoned_solo_games_never_block_a_new_game() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    for number in 0..102 {
        let bot = (number % 2 == 0).then_some("easy");
        let create = json!({"type": "create", "game": "caro", "seat": 0, "bot": bot, "hotseat": bot.is_none()});
        let code = ola.ask(create, "room")["code"].take();
        ola.ask(json!({"type": "leave", "code": code}), "left");
    }
    Table::between([ola, server.web_player("Minh")], json!({"game": "caro"})).play("h8");
}

#[test]
fn one_players_offers_cannot_use_up_the_opponents() {
    let mut server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    server.kill();
    server.execute(
        r#"WITH RECURSIVE ids(id) AS (SELECT 3 UNION ALL SELECT id + 1 FROM ids WHERE id < 2002)
        INSERT INTO events SELECT id, id - 1, 0,
            iif(id % 2, '{"offered":{"by":0,"what":"draw"}}', '"declined"') FROM ids;
        UPDATE rooms SET last_event = 2002"#,
    );
    server.restart_elsewhere();
    table.reconnect(&server);
    let draw = json!({"what": "draw"});
    assert!(table.refused(0, "offer", draw.clone(), "rate_limited").contains("1000 offers"));
    table.act(1, "offer", draw.clone(), "offered");
    table.act(0, "offer", draw, "over");
}

#[test]
fn a_crowd_of_watchers_shares_one_rate_of_chat_and_leaves_the_players_theirs() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let (watch, chat) =
        (table.request("watch", json!({})), table.request("chat", json!({"text": "hi"})));
    let is_limited = |_| {
        let mut watcher = server.player("Aino");
        watcher.ask(&watch, "room");
        watcher.send(vec![chat.to_string(); 20].join("\n"));
        watcher.drain().iter().any(|answer| answer["error"] == "rate_limited")
    };
    assert!((0..50).any(is_limited));
    table.act(0, "chat", json!({"text": "good luck"}), "chatted");
}
