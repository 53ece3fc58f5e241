use crate::common::gridhall;
use crate::*;

/// What `gridhall admin` prints if it succeeds, or if it fails.
fn admin(server: &Server, arguments: &str) -> Result<String, String> {
    let mut command = gridhall();
    command.arg("admin").args(arguments.split(' ')).arg("--database").arg(server.database());
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn it_lists_players_and_rooms_and_closes_a_room() {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    table.play("h8 h9");
    let code = table.code.as_str().unwrap().to_owned();
    let players = admin(&server, "players mi").unwrap();
    assert!(players.contains("account,online  Minh") && !players.contains("Ola"), "{players}");
    let rooms = admin(&server, "rooms").unwrap();
    assert!(rooms.contains(&format!("{code}  playing,rated  caro  Ola against Minh")), "{rooms}");

    admin(&server, &format!("close {code}")).unwrap();
    assert_eq!(table.players[0].next("over")["reason"], "aborted");
    table.players[0].next("left");
    table.refused(1, "join", json!({}), "room_not_found");
    assert_eq!(server.again(&table.players[0]).welcome["rooms"], json!([]));
    assert_eq!(api(&server, "players/Ola")["ratings"], json!([]));
    assert!(admin(&server, &format!("close {code}")).unwrap_err().contains("no room"));
}

#[test]
fn a_muted_player_plays_on_and_cannot_chat() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    admin(&server, "mute Ola --minutes 5").unwrap();
    assert!(table.refused(0, "chat", json!({"text": "hi"}), "muted").contains("5 min"));
    server.again(&table.players[0]).refused(json!({"type": "chat", "text": "hi"}), "muted");
    table.play("h8");
    admin(&server, "unmute Ola").unwrap();
    table.act(0, "chat", json!({"text": "sorry"}), "chatted");
}

#[test]
fn a_ban_ends_every_connection_and_holds_for_token_and_password() {
    let mut server = Server::start(&[]);
    let mut table = rated_table(&server);
    first_seat_wins(&mut table);
    let mut phone = device(&server, "Ola", PASSWORD);
    assert_eq!(admin(&server, "ban ola").unwrap(), "Ola is banned\n");
    for connection in [&mut table.players[0], &mut phone] {
        assert_eq!(last_words(connection)["error"], "banned");
    }
    server.restart_elsewhere();
    let mut again = Client::tcp(server.tcp);
    again.send(hello_again(&phone));
    assert_eq!(last_words(&mut again)["error"], "banned");
    server.player("x").refused(credentials("login", "Ola", PASSWORD), "banned");
    assert_eq!(each(&api(&server, "leaderboard")["leaders"], "/player/name"), json!(["Minh"]));
    admin(&server, "unban Ola").unwrap();
    server.again(&phone);
}

#[test]
fn it_resets_a_password_and_closes_registration_with_or_without_a_server() {
    let mut server = Server::start(&[]);
    let mut ola = member(&server, "Ola");
    let answer = admin(&server, "reset-password Ola").unwrap();
    assert_eq!(last_words(&mut ola)["type"], "logged_out");
    server.player("x").refused(credentials("login", "Ola", PASSWORD), "bad_login");

    server.kill();
    admin(&server, "registration closed").unwrap();
    server.restart_elsewhere();
    assert_eq!(id(&device(&server, "Ola", answer.split_whitespace().last().unwrap())), id(&ola));
    let mut minh = server.player("Minh");
    assert!(
        minh.refused(credentials("register", "Minh", PASSWORD), "not_allowed").contains("closed")
    );
    assert!(admin(&server, "reset-password Minh").unwrap_err().contains("guest"));
    admin(&server, "registration open").unwrap();
    register(&mut minh, "Minh");
}

#[test]
fn it_never_guesses_whom_or_which_database_is_meant() {
    let server = Server::start(&[]);
    let [mut first, mut second] = [(); 2].map(|()| server.player("Lan"));
    assert!(admin(&server, "ban Lan").unwrap_err().contains("several"));
    assert!(admin(&server, "delete Nobody").unwrap_err().contains("no player"));
    admin(&server, &format!("ban {}", id(&second).as_str().unwrap())).unwrap();
    assert_eq!(last_words(&mut second)["error"], "banned");
    first.drain();

    let missing = server.folder.path().join("missing.db");
    let output = gridhall().args(["admin", "rooms", "--database"]).arg(&missing).output().unwrap();
    assert!(!output.status.success() && !missing.exists());
}

#[cfg(unix)]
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

    admin(&server, "delete Zbigniew").unwrap();
    assert_eq!(last_words(zbigniew)["type"], "logged_out");
    Client::tcp(server.tcp).refused(hello_again(zbigniew), "bad_token");
    assert_eq!(live.players[0].expect("over")["reason"], "aborted");
    assert_eq!(server.get("/api/players/Zbigniew").0, 404);
    let games = &api(&server, "players/Ola/games")["games"];
    assert_eq!(
        json!([games[0]["id"], games[0]["players"][1]["name"]]),
        json!([game_id, "(deleted)"])
    );
    let mut aino = server.player("Aino");
    assert_eq!(aino.ask(json!({"type": "lobby", "on": true}), "lobby")["chat"], json!([]));
    let room = aino.ask(watched.request("watch", json!({})), "room");
    assert_eq!(each(&room["chat"], "/text"), json!(["this stays"]));
    watched.play("h8");

    assert!(server.terminate().success());
    assert!(!server.all_written().to_lowercase().contains("zbigniew"));
    server.restart_elsewhere();
    assert_eq!(watched.reconnect(&server)["moves"], json!(["h8"]));
    member(&server, "Zbigniew");
}
