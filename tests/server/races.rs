//! Requests that are sent at the same moment.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::common::{Client, Server, Table};

fn of_type(messages: &[Value], kind: &str) -> usize {
    messages.iter().filter(|message| message["type"] == kind).count()
}

/// What each has been sent once all their requests are done.
fn settled<const N: usize>(mut clients: [&mut Client; N]) -> [Vec<Value>; N] {
    let mut seen = clients.each_mut().map(|client| client.drain());
    seen.iter_mut().zip(clients).for_each(|(seen, client)| seen.extend(client.drain()));
    seen
}

#[test]
fn of_fifty_joins_for_one_seat_one_gets_it() {
    let server = Server::start(&[]);
    let mut host = server.player("Ola");
    let code = host.ask(json!({"type": "create", "game": "caro"}), "room")["code"].clone();
    let mut guests: Vec<Client> = (0..50).map(|_| server.player("Guest")).collect();
    guests.iter_mut().for_each(|guest| guest.send(json!({"type": "join", "code": code})));
    let answers: Vec<Value> = guests.iter_mut().flat_map(Client::drain).collect();
    assert_eq!(of_type(&answers, "room"), 1);
    assert_eq!(answers.iter().filter(|answer| answer["error"] == "room_full").count(), 49);
}

#[test]
fn forty_seekers_at_once_make_twenty_games() {
    let server = Server::start(&[]);
    let mut seekers: Vec<Client> = (0..40).map(|_| server.player("Seeker")).collect();
    seekers.iter_mut().for_each(|seeker| seeker.send(json!({"type": "quick", "game": "caro"})));
    let mut seats = HashMap::<String, u64>::new();
    for seeker in &mut seekers {
        let room = seeker.expect("room");
        *seats.entry(room["code"].to_string()).or_default() += 1 + room["seat"].as_u64().unwrap();
    }
    assert_eq!(seats.into_values().collect::<Vec<_>>(), [3; 20]);
    assert!(seekers.iter_mut().all(|seeker| seeker.drain().is_empty()));
}

#[test]
fn a_cancel_either_beats_the_match_or_comes_after_its_room() {
    let server = Server::start(&["--unlimited"]);
    for round in 0..40 {
        let [mut ola, mut minh] = ["Ola", "Minh"].map(|name| server.player(name));
        let (quick, cancel) = (json!({"type": "quick", "game": "caro"}), json!({"type": "cancel"}));
        ola.ask(&quick, "queued");
        let mut sends = [(&mut ola, &cancel), (&mut minh, &quick)];
        sends.rotate_left(round % 2);
        sends.into_iter().for_each(|(client, request)| client.send(request));
        let [hers, his] = settled([&mut ola, &mut minh]);
        assert_eq!(hers.last().unwrap()["type"], "cancelled");
        assert_eq!(of_type(&hers, "room"), of_type(&his, "room"));
        minh.ask(&cancel, "cancelled");
    }
}

#[test]
fn a_quick_match_and_a_rematch_never_both_seat_a_player() {
    let server = Server::start(&["--unlimited"]);
    for round in 0..40 {
        let mut table = Table::new(&server, json!({"game": "caro"}));
        let mut stranger = server.player("Aino");
        table.act(0, "resign", json!({}), "over");
        table.act(1, "offer", json!({"what": "rematch"}), "offered");
        let accept = table.request("answer", json!({"what": "rematch", "accept": true}));
        let quick = json!({"type": "quick", "game": "caro"});
        // In even rounds the one who accepts is seeking, and in odd ones the one who offered.
        let seeker = round % 2;
        table.players[seeker].ask(&quick, "queued");
        let mut sends = [(&mut table.players[0], &accept), (&mut stranger, &quick)];
        sends.rotate_left(round / 2 % 2);
        sends.into_iter().for_each(|(client, request)| client.send(request));
        let [ola, minh] = &mut table.players;
        let seen = settled([ola, minh, &mut stranger]);
        assert_eq!(of_type(&seen[seeker], "room"), 1, "{seen:?}");
        stranger.ask(json!({"type": "cancel"}), "cancelled");
    }
}

#[test]
fn a_move_sent_from_two_devices_at_once_is_played_once() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let mut phone = server.again(&table.players[0]);
    for (ply, text) in [(0, "a1"), (2, "c1"), (4, "e1"), (6, "g1")] {
        let request = table.request("move", json!({"ply": ply, "move": text}));
        phone.send(&request);
        table.players[0].send(&request);
        let [ola, minh] = &mut table.players;
        let [on_phone, on_laptop, opponent] = settled([&mut phone, ola, minh]);
        assert_eq!(
            (opponent.len(), of_type(&on_phone, "error") + of_type(&on_laptop, "error")),
            (1, 0)
        );
        (table.ply, table.turn) = (ply + 1, 1);
        table.play(&text.replace('1', "9"));
    }
}
