//! Past a limit there is a clear refusal, and other players notice nothing.

mod school;

use serde_json::{Value, json};

use crate::common::{Client, Server, Table};

/// Repeats a request until it is limited, and gives how many got through and the refusal's text.
fn until_limited(mut attempt: impl FnMut() -> Value) -> (usize, String) {
    let answers = (0..10_000).map(|count| (count, attempt()));
    let mut limited = answers.filter(|(_, answer)| answer["error"] == "rate_limited");
    let (count, refusal) = limited.next().expect("there is no limit");
    (count, refusal["message"].as_str().unwrap().to_owned())
}

fn answer(client: &mut Client, request: &Value) -> Value {
    client.send(request);
    client.receive().unwrap()
}

#[test]
fn a_class_of_forty_behind_one_address_plays_unhindered() {
    let server = Server::start(&[]);
    for mut table in
        (0..20).map(|_| Table::new(&server, json!({"game": "caro:size=3"}))).collect::<Vec<_>>()
    {
        for seat in [0, 1, 0, 1, 0, 1] {
            table.players[seat]
                .refused(json!({"type": "join", "code": "222222"}), "room_not_found");
            table.act(seat, "chat", json!({"text": "hi"}), "chatted");
        }
        table.play("a1 a2 b2 a3 c3");
    }
}

#[test]
fn floods_of_messages_chat_and_offers_are_refused() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let mut flooder = server.player("Flood");
    flooder.send(vec![r#"{"type":"ping"}"#; 3_000].join("\n"));
    let (pings, message) = until_limited(|| flooder.receive().unwrap());
    assert!(pings >= 399 && message.contains("too many messages"), "{pings}: {message}");
    table.play("h8");

    let chat = table.request("chat", json!({"text": "spam"}));
    let (lines, message) = until_limited(|| answer(&mut table.players[0], &chat));
    assert!(lines >= 20 && message.contains("chat"), "{lines}: {message}");
    assert_eq!(table.players[1].drain().len(), lines);

    let mut kinds = ["draw", "takeback"].into_iter().cycle();
    let (offers, message) = until_limited(|| {
        let offer = table.request("offer", json!({"what": kinds.next()}));
        table.players[0].send(offer);
        table.players[0].until(|answer| answer["type"] != "declined")
    });
    assert!(offers >= 15 && message.contains("offers"), "{offers}: {message}");
}

#[test]
fn reconnecting_resets_no_limit() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.play("h8 h9");
    let minh = table.players[1].welcome["player"]["id"].clone();
    let solo = table.players[0]
        .ask(json!({"type": "create", "game": "caro:size=3", "hotseat": true}), "room");
    let in_turn = |requests: &[Value], what: &str, player: &Client| {
        let mut requests = requests.iter().cycle();
        let attempts = (0..100).map(|_| {
            let mut again = server.again(player);
            again.send(requests.next().unwrap());
            again.drain().into_iter().find(|answer| answer["error"] == "rate_limited")
        });
        let refusal = attempts.flatten().next().expect(what);
        assert!(refusal["message"].as_str().unwrap().contains(what), "{refusal}");
    };
    let offers = ["draw", "takeback"].map(|what| table.request("offer", json!({"what": what})));
    let ola = &table.players[0];
    in_turn(&offers, "offers", ola);
    in_turn(&[json!({"type": "hint", "code": solo["code"]})], "hints", ola);
    in_turn(&[json!({"type": "watch", "code": "222222"})], "wrong room codes", ola);
    let challenge = json!({"type": "challenge", "player": minh, "game": "caro"});
    in_turn(&[challenge], "challenges", &server.player("Lan"));
    in_turn(&[json!({"type": "chat", "text": "spam"})], "chat", ola);
}

#[test]
fn one_guest_cannot_store_rooms_or_games_without_end() {
    let server = Server::start(&[]);
    let (ola, create) =
        (server.player("Ola"), json!({"type": "create", "game": "caro", "hotseat": true}));
    let mut code = Value::Null;
    let mut rooms = (0..1_200).map(|_| {
        let mut again = server.again(&ola);
        let room = answer(&mut again, &create);
        if room["type"] == "room" {
            code = room["code"].clone();
            again.ask(json!({"type": "resign", "code": code}), "over");
        }
        room
    });
    let stored = rooms.position(|room| room["error"] == "rate_limited").expect("there is no limit");
    assert!(stored >= 200, "{stored}");
    let mut again = server.again(&ola);
    for request in [
        json!({"type": "restart", "code": code}),
        json!({"type": "offer", "what": "rematch", "code": code}),
        json!({"type": "quick", "game": "caro"}),
    ] {
        let (_, message) = until_limited(|| {
            again.send(&request);
            again.drain().pop().unwrap()
        });
        assert!(message.contains("new games"), "{request}: {message}");
    }
    let waiting = server.player("Minh").ask(json!({"type": "create", "game": "caro"}), "room");
    again.ask(json!({"type": "join", "code": waiting["code"]}), "room");
}

#[test]
fn guessing_codes_is_stopped_but_the_guessers_own_game_stays_open() {
    let server = Server::start(&[]);
    let mut own = Table::new(&server, json!({"game": "caro"}));
    let other = Table::new(&server, json!({"game": "caro"}));
    let mut guesser = server.again(&own.players[0]);
    let (guesses, _) =
        until_limited(|| answer(&mut guesser, &json!({"type": "watch", "code": "222222"})));
    assert!(guesses >= 20);
    guesser.refused(other.request("watch", json!({})), "rate_limited");
    guesser.ask(own.request("join", json!({})), "room");
    own.players[1].ask(other.request("watch", json!({})), "room");
}

#[test]
fn a_forwarded_address_is_believed_only_from_a_named_proxy() {
    for (flags, status) in [(&[][..], 429), (&["--trusted-proxy", "127.0.0.1"], 404)] {
        let server = Server::start(flags);
        let guess = |from: &str| {
            server.get_with("/api/rooms/222222", &format!("x-forwarded-for: {from}\r\n"))
        };
        until_limited(|| serde_json::from_str(&guess("192.0.2.1").1).unwrap());
        // The wait that the first client earned may end at any moment, but not three times over.
        assert_eq!((0..3).map(|_| guess("192.0.2.2").0).max(), Some(status));
    }
}

#[test]
fn new_identities_and_connections_from_one_address_are_limited() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let server = Server::start(&["--timeout", "hello=600"]);
    let ola = server.player("Ola");
    let hello = json!({"type": "hello", "protocol": 1, "name": "Anon"});
    let (players, message) = until_limited(|| answer(&mut Client::tcp(server.tcp), &hello));
    assert!(players >= 2_999 && message.contains("new players"), "{players}: {message}");
    let _returning = server.again(&ola);

    let mut open = Vec::new();
    let (_, message) = until_limited(|| {
        open.push(Client::tcp(server.tcp));
        answer(open.last_mut().unwrap(), &json!({"type": "ping"}))
    });
    assert!(message.contains("3000 connections"), "{message}");
}

#[test]
fn rooms_and_bot_games_are_limited_per_player() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let against_bot = json!({"type": "create", "game": "caro", "bot": "easy", "seat": 0});
    let first = ola.ask(&against_bot, "room")["code"].clone();
    assert_eq!(until_limited(|| answer(&mut ola, &against_bot)).0, 9);
    ola.ask(json!({"type": "leave", "code": first}), "left");
    let resigned = ola.ask(&against_bot, "room")["code"].clone();
    ola.ask(json!({"type": "resign", "code": resigned}), "over");
    ola.ask(&against_bot, "room");
    ola.refused(json!({"type": "restart", "code": resigned}), "rate_limited");
    ola.refused(json!({"type": "join", "code": first}), "rate_limited");
    let (rooms, message) =
        until_limited(|| answer(&mut ola, &json!({"type": "create", "game": "caro"})));
    assert!(rooms == 100 && message.contains("100 unfinished"), "{rooms}: {message}");
}

#[test]
fn a_full_server_says_so_and_its_games_go_on() {
    let server = Server::start(&["--max-connections", "2"]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    assert!(Client::tcp(server.tcp).next("error")["message"].as_str().unwrap().contains("full"));
    assert_eq!(server.get("/healthz").0, 503);
    table.play("h8");
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_file_descriptors_does_not_end_the_server() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let open = std::fs::read_dir(format!("/proc/{}/fd", server.process.id())).unwrap().count();
    let most = Some(open as u64 + 20);
    prlimit(Some(server.pid()), Resource::Nofile, Rlimit { current: most, maximum: most }).unwrap();
    let mut crowd: Vec<Client> = (0..80).map(|_| Client::tcp(server.tcp)).collect();
    server.await_log("cannot accept connections");
    table.play("h8 h9");
    let last = crowd.pop().unwrap();
    drop(crowd);
    last.named("Patient");
}

#[test]
fn quick_moves_are_slowed_not_refused_and_leave_room_for_the_next_request() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let request = table.request("move", json!({"ply": 0, "move": "h8"})).to_string();
    table.players[0].send(vec![request; 600].join("\n"));
    table.act(0, "resign", json!({}), "over");
}

#[test]
fn a_room_with_a_full_history_refuses_extras_and_lets_its_game_end() {
    let mut server = Server::on_sqlite(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    server.kill();
    let fill =
        "WITH RECURSIVE ids(id) AS (SELECT 3 UNION ALL SELECT id + 1 FROM ids WHERE id < 10000)
        INSERT INTO events SELECT id, id - 1, 0, '\"declined\"' FROM ids;
        UPDATE rooms SET last_event = 10000";
    rusqlite::Connection::open(server.database()).unwrap().execute_batch(fill).unwrap();
    server.restart_elsewhere();
    table.reconnect(&server);
    assert!(table.refused(0, "offer", json!({"what": "draw"}), "rate_limited").contains("10000"));
    table.play("h8");
    table.act(1, "resign", json!({}), "over");
}
