//! Blocks, and watchers' chat.

use crate::challenges::challenge;
use crate::*;

fn block(whom: &Client, on: bool) -> Value {
    json!({"type": "block", "player": id(whom), "on": on})
}

#[test]
fn a_blocked_players_chat_is_not_heard_until_they_are_unblocked() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let in_room = table.request("chat", json!({"text": "in the room"}));
    let [ola, minh] = &mut table.players;
    ola.ask(json!({"type": "lobby", "on": true}), "lobby");
    assert_eq!(each(&ola.ask(block(minh, true), "blocked")["players"], "/name"), json!(["Minh"]));
    minh.ask(&in_room, "chatted");
    minh.ask(json!({"type": "chat", "text": "in the lobby"}), "chatted");
    assert!(!has_got(ola, "chatted"));

    server.restart_elsewhere();
    assert_eq!(each(&table.reconnect(&server)["chat"], "/text"), json!(["in the room"]));
    assert_eq!(table.room(0)["chat"], json!([]));
    let [ola, minh] = &mut table.players;
    assert_eq!(each(&ola.welcome["blocked"], "/id"), json!([id(minh)]));
    assert_eq!(ola.ask(json!({"type": "lobby", "on": true}), "lobby")["chat"], json!([]));
    assert_eq!(ola.ask(block(minh, false), "blocked")["players"], json!([]));
    minh.send(in_room);
    ola.expect("chatted");
    ola.refused(block(ola, true), "not_allowed");
}

#[test]
fn two_players_of_whom_one_blocks_the_other_are_never_paired() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    first_seat_wins(&mut table);
    let rematch = table.request("offer", json!({"what": "rematch"}));
    let [ola, minh] = &mut table.players;
    minh.ask(challenge(ola), "challenged");
    ola.ask(block(minh, true), "blocked");
    assert_eq!(minh.expect("challenge_ended")["reason"], "declined");

    for _ in 0..2 {
        let [one, other] = &mut table.players;
        one.refused(&rematch, "not_allowed");
        one.refused(challenge(other), "not_allowed");
        let create = json!({"type": "create", "game": "caro", "public": true});
        let code = one.ask(create, "room")["code"].clone();
        other.refused(json!({"type": "join", "code": code}), "not_allowed");
        table.players.reverse();
    }
    for player in &mut table.players {
        player.ask(json!({"type": "quick", "game": "caro"}), "queued");
        assert!(!has_got(player, "room"));
    }
    server.player("Aino").ask(json!({"type": "quick", "game": "caro"}), "room");
}
