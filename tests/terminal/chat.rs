use serde_json::{Value, json};

use crate::common::{Client, Server, Table};
use crate::pty::Terminal;
use crate::setup::{Opponent, order};

fn say(client: &mut Client, code: &Value, text: &str) {
    client.send(json!({"type": "chat", "code": code, "text": text}));
    client.until(|message| message["text"] == text);
}

/// Aino, at the terminal, in a private room of two others.
fn watch(server: &Server, table: &Table) -> Terminal {
    let mut aino = Terminal::visitor(server, "Aino");
    aino.join(&table.code).sees("That room is full").press("y").sees("Watching");
    aino
}

#[test]
fn players_see_how_many_watch_and_each_side_has_its_own_chat() {
    let server = Server::start(&[]);
    let [mut ola, mut aino] = ["Ola", "Aino"].map(|name| Terminal::visitor(&server, name));
    let mut minh = Opponent::of(&mut ola, &server, None);
    aino.join(&minh.code).sees("That room is full").press("y").sees("Watchers' chat");
    ola.sees("1 watching").sees("Players' chat").press("\tbetween us\r").sees("Ola: between us");
    minh.ask(json!({"type": "resign"}), "over");
    aino.sees("Ola wins").press("\tpoor Minh").sees("To watchers").press("\r");
    aino.sees("Aino: poor Minh").lacks("between us").press("q");
    ola.loses("1 watching").lacks("poor Minh");
}

#[test]
fn the_host_of_a_solo_room_is_in_the_watchers_chat() {
    let server = Server::start(&[]);
    let (mut ola, mut aino) = (Terminal::visitor(&server, "Ola"), server.player("Aino"));
    ola.click("Two at one keyboard").click("[ Start ]");
    let code = json!(ola.until("a code", |it| Some(it.split_once("· room ")?.1[..6].to_owned())));
    aino.ask(json!({"type": "watch", "code": code}), "room");
    say(&mut aino, &code, "try h8");
    ola.sees("1 watching").sees("Watchers' chat").sees("Aino: try h8").press("\tthanks\r");
    assert_eq!(aino.expect("chatted")["text"], "thanks");
}

#[test]
fn a_deleted_players_lines_leave_the_room_and_the_lobby() {
    let server = Server::start(&[]);
    let table = Table::new(&server, json!({"game": "caro"}));
    let (mut in_room, mut in_lobby) = (watch(&server, &table), Terminal::visitor(&server, "Eero"));
    in_lobby.click("Lobby").sees("Aino");
    let mut troll = server.player("Troll");
    troll.ask(table.request("watch", json!({})), "room");
    troll.ask(json!({"type": "lobby", "on": true}), "lobby");
    say(&mut troll, &table.code, "rude");
    say(&mut troll, &Value::Null, "ruder");
    in_room.sees("rude").press("\thush\r").sees("Aino: hush");
    in_lobby.sees("ruder");
    order(&server, ["delete", "Troll"]);
    in_room.loses("rude").sees("Aino: hush");
    in_lobby.loses("ruder").sees("Online");
}

#[test]
fn a_watcher_who_was_cut_off_is_told_that_the_private_game_is_over() {
    let mut server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let mut aino = watch(&server, &table);
    table.act(0, "resign", json!({}), "over");
    aino.sees("Minh wins");
    server.restart();
    aino.sees("is over, and can no longer be watched").sees("Quick match").lacks("Minh");
}
