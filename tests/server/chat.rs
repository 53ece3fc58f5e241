//! Who reads a room's chat, and who finds the room.

use serde_json::{Value, json};

use crate::common::{Client, Server, Table};

fn texts(room: &Value) -> Vec<&str> {
    room["chat"].as_array().unwrap().iter().map(|line| line["text"].as_str().unwrap()).collect()
}

fn say(client: &mut Client, code: &Value, text: &str) -> Value {
    client.send(json!({"type": "chat", "code": code, "text": text}));
    client.until(|chatted| chatted["text"] == text)
}

/// What has been said to a client since it last read.
fn heard(client: &mut Client) -> Vec<Value> {
    let chatted = client.drain().into_iter().filter(|message| message["type"] == "chatted");
    chatted.map(|mut line| line["text"].take()).collect()
}

#[test]
fn players_and_watchers_each_have_their_own_chat_before_during_and_after_a_game() {
    let mut server = Server::start(&[]);
    let [mut ola, mut aino] = ["Ola", "Aino"].map(|name| server.player(name));
    let create = json!({"type": "create", "game": "caro", "public": true, "seat": 0});
    let code = ola.ask(create, "room")["code"].clone();
    let watch = json!({"type": "watch", "code": code});
    aino.ask(&watch, "room");
    let mut both_speak = |ola: &mut Client, when: &str| {
        say(ola, &code, &format!("player {when}"));
        assert!(heard(&mut aino).is_empty());
        assert_eq!(say(&mut aino, &code, &format!("watcher {when}"))["aside"], true);
        assert!(heard(ola).is_empty());
    };
    both_speak(&mut ola, "before");
    let mut minh = server.web_player("Minh");
    assert_eq!(texts(&minh.ask(json!({"type": "join", "code": code}), "room")), ["player before"]);
    both_speak(&mut ola, "during");
    minh.ask(json!({"type": "resign", "code": code}), "over");
    both_speak(&mut ola, "after");

    server.restart_elsewhere();
    let room = server.again(&minh).ask(&watch, "room");
    assert_eq!(texts(&room), ["player before", "player during", "player after"]);
    let room = server.player("Lan").ask(&watch, "room");
    assert_eq!(texts(&room), ["watcher before", "watcher during", "watcher after"]);
}

#[test]
fn the_host_of_a_solo_room_is_in_the_watchers_chat() {
    let server = Server::start(&[]);
    for opponent in [json!({"hotseat": true}), json!({"bot": "easy", "seat": 0})] {
        let (mut ola, mut aino, mut create) =
            (server.player("Ola"), server.web_player("Aino"), opponent);
        (create["type"], create["game"]) = ("create".into(), "caro".into());
        let code = ola.ask(create, "room")["code"].clone();
        aino.ask(json!({"type": "watch", "code": code}), "room");
        say(&mut aino, &code, "try h8");
        assert_eq!(ola.expect("chatted")["text"], "try h8");
        say(&mut ola, &code, "thanks");
        assert_eq!(aino.expect("chatted")["text"], "thanks");
    }
}

#[test]
fn chat_adds_nothing_to_a_rooms_history_and_only_the_last_lines_are_kept() {
    let server = Server::start(&["--unlimited"]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.act(0, "chat", json!({"text": "good luck"}), "chatted");
    let (mut aino, events) = (server.player("Aino"), server.rows_in("events"));
    let watch = table.request("watch", json!({}));
    aino.ask(&watch, "room");
    (0..60).for_each(|line| drop(say(&mut aino, &table.code, &line.to_string())));
    assert_eq!((server.rows_in("events"), server.rows_in("room_chat")), (events, 51));
    assert_eq!(texts(&table.room(0)), ["good luck"]);
    assert_eq!(texts(&aino.ask(&watch, "room"))[..2], ["10", "11"]);
}

#[test]
fn players_see_how_many_people_watch() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let [mut aino, mut lan] = ["Aino", "Lan"].map(|name| server.web_player(name));
    let mut phone = server.again(&aino);
    for watcher in [&mut aino, &mut phone, &mut lan] {
        watcher.ask(table.request("watch", json!({})), "room");
    }
    table.players[0].until(|watchers| watchers["count"] == 2);
    assert_eq!(table.room(1)["watchers"], 2);
    lan.ask(table.request("leave", json!({})), "left");
    drop((aino, phone));
    table.players[1].until(|watchers| watchers["count"] == 0);
}

#[test]
fn a_finished_private_room_is_found_only_by_those_who_are_in_it() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let (watch, page) =
        (table.request("watch", json!({})), format!("/api/rooms/{}", table.code.as_str().unwrap()));
    let mut watcher = server.web_player("Aino");
    watcher.ask(&watch, "room");
    assert_eq!(server.get(&page).0, 200);
    table.act(0, "resign", json!({}), "over");

    assert_eq!(server.get(&page).0, 404);
    let mut stranger = server.player("Lan");
    for kind in ["watch", "join", "view", "record", "leave", "chat", "resign", "hint"] {
        let request = table.request(kind, json!({"ply": 0, "text": "hi"}));
        stranger.refused(request, "room_not_found");
    }
    watcher.ask(table.request("record", json!({})), "record");
    watcher.ask(table.request("leave", json!({})), "left");
    watcher.refused(&watch, "room_not_found");
    server.restart_elsewhere();
    assert_eq!(table.reconnect(&server)["status"], "over");
}
