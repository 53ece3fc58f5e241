use crate::common::gridhall;
use crate::*;

#[test]
fn it_lists_players_and_rooms_and_closes_a_room() {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    table.play("h8 h9");
    let code = table.code.as_str().unwrap().to_owned();
    let players = server.admin("players mi").unwrap();
    assert!(players.contains("account,online  Minh") && !players.contains("Ola"), "{players}");
    let rooms = server.admin("rooms").unwrap();
    assert!(rooms.contains(&format!("{code}  playing,rated  caro  Ola against Minh")), "{rooms}");

    server.admin(&format!("close {code}")).unwrap();
    assert_eq!(table.players[0].next("over")["reason"], "aborted");
    table.players[0].next("left");
    table.refused(1, "join", json!({}), "room_not_found");
    assert_eq!(server.again(&table.players[0]).welcome["rooms"], json!([]));
    assert_eq!(api(&server, "players/Ola")["ratings"], json!([]));
    assert!(server.admin(&format!("close {code}")).unwrap_err().contains("no room"));
}

#[test]
fn a_muted_player_plays_on_and_cannot_chat() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    server.admin("mute Ola --minutes 5").unwrap();
    table.players[0].next("muted");
    assert!(table.refused(0, "chat", json!({"text": "hi"}), "muted").contains("5 min"));
    server.again(&table.players[0]).refused(json!({"type": "chat", "text": "hi"}), "muted");
    table.play("h8");
    server.admin("unmute Ola").unwrap();
    assert_eq!(table.players[0].next("muted")["left_ms"], 0);
    table.act(0, "chat", json!({"text": "sorry"}), "chatted");
}

#[test]
fn a_ban_ends_every_connection_and_holds_for_token_and_password() {
    let mut server = Server::start(&[]);
    let mut table = rated_table(&server);
    first_seat_wins(&mut table);
    let mut phone = device(&server, "Ola", PASSWORD);
    assert_eq!(server.admin("ban ola").unwrap(), "Ola is banned\n");
    for connection in [&mut table.players[0], &mut phone] {
        assert_eq!(last_words(connection)["error"], "banned");
    }
    server.restart_elsewhere();
    let mut again = Client::tcp(server.tcp);
    again.send(hello_again(&phone));
    assert_eq!(last_words(&mut again)["error"], "banned");
    server.player("x").refused(credentials("login", "Ola", PASSWORD), "banned");
    assert_eq!(each(&api(&server, "leaderboard")["leaders"], "/player/name"), json!(["Minh"]));
    server.admin("unban Ola").unwrap();
    server.again(&phone);
}

#[test]
fn a_token_is_ended_without_a_hello_also_during_a_ban() {
    let server = Server::start(&[]);
    let (mut ola, guest) = (member(&server, "Ola"), server.player("Minh"));
    let phone = device(&server, "Ola", PASSWORD);
    let end = |client: &Client| json!({"type": "end_token", "token": client.welcome["token"]});
    let mut stranger = Client::tcp(server.tcp);
    stranger.refused(end(&guest), "account_required");
    stranger.ask(end(&ola), "token_ended");
    assert_eq!(last_words(&mut ola)["type"], "logged_out");
    server.admin("ban Ola").unwrap();
    for _ in 0..2 {
        Client::tcp(server.tcp).ask(end(&phone), "token_ended");
    }
    server.admin("unban Ola").unwrap();
    Client::tcp(server.tcp).refused(hello_again(&phone), "bad_token");
}

#[test]
fn it_resets_a_password_and_closes_registration_with_or_without_a_server() {
    let mut server = Server::start(&[]);
    let mut ola = member(&server, "Ola");
    let answer = server.admin("reset-password Ola").unwrap();
    assert_eq!(last_words(&mut ola)["type"], "logged_out");
    server.player("x").refused(credentials("login", "Ola", PASSWORD), "bad_login");

    server.kill();
    server.admin("registration closed").unwrap();
    server.restart_elsewhere();
    assert_eq!(id(&device(&server, "Ola", answer.split_whitespace().last().unwrap())), id(&ola));
    let mut minh = server.player("Minh");
    assert!(
        minh.refused(credentials("register", "Minh", PASSWORD), "not_allowed").contains("closed")
    );
    assert!(server.admin("reset-password Minh").unwrap_err().contains("guest"));
    server.admin("registration open").unwrap();
    register(&mut minh, "Minh");
}

#[test]
fn it_never_guesses_whom_or_which_database_is_meant() {
    let server = Server::start(&[]);
    let [mut first, mut second] = [(); 2].map(|()| server.player("Lan"));
    assert!(server.admin("ban Lan").unwrap_err().contains("several"));
    assert!(server.admin("delete Nobody").unwrap_err().contains("no player"));
    server.admin(&format!("ban {}", id(&second).as_str().unwrap())).unwrap();
    assert_eq!(last_words(&mut second)["error"], "banned");
    first.drain();

    let missing = server.folder.path().join("missing.db");
    let output = gridhall().args(["admin", "rooms", "--database"]).arg(&missing).output().unwrap();
    assert!(!output.status.success() && !missing.exists());
}

#[test]
fn deleting_a_player_leaves_no_trace_of_them_and_their_opponents_keep_their_games() {
    let mut server = Server::start(&[]);
    let say = |code: &Value| json!({"type": "chat", "code": code, "text": "Zbigniew was here"});
    let players = [member(&server, "Ola"), member(&server, "Zbigniew")];
    let mut played = Table::between(players, json!({"game": "caro", "rated": true}));
    played.players[1].ask(say(&played.code), "chatted");
    let game_id = first_seat_wins(&mut played);
    let mut live = Table::between(played.players, json!({"game": "caro"}));
    let mut watched = Table::new(&server, json!({"game": "caro"}));
    watched.act(0, "chat", json!({"text": "this stays"}), "chatted");
    let zbigniew = &mut live.players[1];
    zbigniew.ask(watched.request("watch", json!({})), "room");
    zbigniew.ask(say(&watched.code), "chatted");
    zbigniew.ask(say(&Value::Null), "chatted");

    server.admin("delete Zbigniew").unwrap();
    assert_eq!(last_words(zbigniew)["type"], "logged_out");
    Client::tcp(server.tcp).refused(hello_again(zbigniew), "bad_token");
    assert_eq!(live.players[0].expect("over")["reason"], "aborted");
    let zbigniew = &live.players[1];
    assert_eq!(server.get("/api/players/Zbigniew").0, 404);
    let games = &api(&server, "players/Ola/games")["games"];
    assert_eq!(
        json!([games[0]["id"], games[0]["players"][1]["name"]]),
        json!([game_id, "(deleted)"])
    );
    let mut aino = server.player("Aino");
    assert_eq!(aino.ask(json!({"type": "lobby", "on": true}), "lobby")["chat"], json!([]));
    assert_eq!(aino.ask(watched.request("watch", json!({})), "room")["chat"], json!([]));
    assert_eq!(each(&watched.room(0)["chat"], "/text"), json!(["this stays"]));
    watched.play("h8");

    assert!(!server.all_written().to_lowercase().contains("zbigniew"));
    assert!(!server.all_written().contains(id(zbigniew).as_str().unwrap()));
    server.restart_elsewhere();
    assert_eq!(watched.reconnect(&server)["moves"], json!(["h8"]));
    member(&server, "Zbigniew");
}

#[test]
fn a_deleted_players_chat_leaves_the_screens_that_show_it() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let mut watched =
        Table::between([server.player("Aino"), server.player("Lan")], json!({"game": "caro"}));
    let [mut watcher, mut in_lobby] = ["Piotr", "Eero"].map(|name| server.web_player(name));
    let watch = watched.request("watch", json!({}));
    watcher.ask(&watch, "room");
    in_lobby.ask(json!({"type": "lobby", "on": true}), "lobby");
    table.act(0, "chat", json!({"text": "to my opponent"}), "chatted");
    table.players[0].ask(&watch, "room");
    table.players[0].ask(watched.request("chat", json!({"text": "to the watchers"})), "chatted");
    table.players[0].ask(json!({"type": "chat", "text": "to the lobby"}), "chatted");

    server.admin("delete Ola").unwrap();
    assert_eq!(table.players[1].expect("room")["chat"], json!([]));
    assert_eq!(watcher.expect("room")["chat"], json!([]));
    assert_eq!(in_lobby.until(|lobby| lobby["chat"].is_array())["chat"], json!([]));
    watched.players.iter_mut().for_each(|player| drop(player.drain()));
    watched.play("h8");
}

#[test]
fn a_room_that_no_longer_replays_can_be_closed_and_its_player_deleted() {
    let mut server = Server::start(&[]);
    let mut illegal = Table::new(&server, json!({"game": "caro"}));
    let mut garbled =
        Table::between(["Aino", "Lan"].map(|name| server.player(name)), json!({"game": "caro"}));
    illegal.play("h8");
    garbled.play("a1");
    server.kill();
    server.execute(
        "UPDATE events SET json = replace(json, '\"h8\"', '\"z99\"');
         UPDATE events SET json = '{' WHERE json LIKE '%\"a1\"%'",
    );
    server.restart_elsewhere();
    let mut ola = server.again(&illegal.players[0]);
    assert!(ola.refused(illegal.request("join", json!({})), "unavailable").contains("damaged"));

    let code = illegal.code.as_str().unwrap();
    assert!(server.admin("rooms").unwrap().contains(code));
    server.admin(&format!("close {code}")).unwrap();
    server.admin("delete Aino").unwrap();
    for table in [illegal, garbled] {
        let mut opponent = server.again(&table.players[1]);
        assert_eq!(opponent.welcome["rooms"], json!([]));
        opponent.refused(table.request("join", json!({})), "room_not_found");
    }
    assert_eq!(server.rows_in("events"), 0);
}

#[test]
fn the_list_of_rooms_names_one_that_cannot_be_read_and_says_when_it_is_cut() {
    let mut server = Server::start(&["--unlimited"]);
    let mut ola = server.player("Ola");
    let mut create = || ola.ask(json!({"type": "create", "game": "caro"}), "room")["code"].take();
    let codes: Vec<_> = (0..201).map(|_| create()).collect();
    let [oldest, newest] = [0, 200].map(|place| codes[place].as_str().unwrap());
    server.kill();
    let room = format!("(SELECT id FROM rooms WHERE code = '{newest}')");
    server.execute(&format!("UPDATE summaries SET json = '{{' WHERE room = {room}"));
    server.restart_elsewhere();
    let rooms = server.admin("rooms").unwrap();
    assert!(rooms.contains(&format!("{newest}  unreadable")) && !rooms.contains(oldest), "{rooms}");
    assert!(rooms.trim_end().ends_with("(the first 200; the others are older)"));
}
