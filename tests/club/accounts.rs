use crate::*;

#[test]
fn a_guest_registers_keeps_their_games_and_goes_on_from_another_device() {
    let mut server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "caro"}));
    let game_id = first_seat_wins(&mut table);
    let ola = &mut table.players[0];
    let (guest_id, code) =
        (id(ola), ola.ask(json!({"type": "create", "game": "halma"}), "room")["code"].clone());
    register(ola, "Żaneta");
    assert_eq!((id(ola), &ola.welcome["player"]["registered"]), (guest_id.clone(), &json!(true)));
    server.restart_elsewhere();

    let mut phone = device(&server, "żANETA", PASSWORD);
    assert_eq!((id(&phone), &phone.welcome["rooms"]), (guest_id, &json!([code])));
    assert_ne!(phone.welcome["token"], ola.welcome["token"]);
    let history = phone.ask(json!({"type": "history"}), "history");
    assert_eq!(each(&history["games"], "/id"), json!([game_id]));
    assert_eq!(history["games"][0]["players"][0]["name"], "Żaneta");
    let renamed = Client::tcp(server.tcp).ask(hello_again(ola), "welcome");
    assert_eq!(renamed["player"]["name"], "Żaneta");
}

#[test]
fn logging_in_leaves_the_guests_rooms() {
    let server = Server::start(&[]);
    member(&server, "Aino");
    let mut table = Table::new(&server, json!({"game": "caro"}));
    table.players[0].ask(credentials("login", "Aino", PASSWORD), "welcome");
    assert_eq!(table.players[1].expect("presence")["online"], false);
    table.refused(0, "move", json!({"ply": 0, "move": "h8"}), "not_seated");
}

#[test]
fn bad_usernames_and_passwords_are_refused_and_change_nothing() {
    let server = Server::start(&[]);
    let (mut ola, mut guest) = (member(&server, "Ola"), server.player("Minh"));
    for taken in ["Ola", "OLA", "0la", "\u{41e}la", "hard", "Kuovi"] {
        guest.refused(credentials("register", taken, PASSWORD), "name_taken");
    }
    guest.refused(credentials("register", "two words", PASSWORD), "bad_message");
    guest.refused(credentials("register", "Minh", "short"), "bad_message");
    guest.refused(credentials("register", "Minh", &"x".repeat(257)), "too_large");
    for (username, password) in [("Ola", "wrong horse"), ("Ola", ""), ("Nobody", PASSWORD)] {
        guest.refused(credentials("login", username, password), "bad_login");
    }
    let change = json!({"type": "change_password", "password": "", "new_password": PASSWORD});
    for request in [json!({"type": "logout"}), json!({"type": "logout_others"}), change] {
        guest.refused(request, "account_required");
    }
    assert_eq!(guest.ask(json!({"type": "profile"}), "profile")["player"], guest.welcome["player"]);
    ola.refused(credentials("register", "Other", PASSWORD), "not_allowed");
}

#[test]
fn of_many_who_want_one_username_one_gets_it() {
    let server = Server::start(&[]);
    let mut rivals: Vec<_> = (0..8).map(|_| server.player("Someone")).collect();
    rivals.iter_mut().for_each(|rival| rival.send(credentials("register", "Ola", PASSWORD)));
    let answers: Vec<_> = rivals.iter_mut().map(|rival| rival.receive().unwrap()).collect();
    assert_eq!(answers.iter().filter(|answer| answer["type"] == "registered").count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer["error"] == "name_taken").count(), 7);
}

#[test]
fn a_guest_cannot_pass_for_an_account_or_a_bot() {
    let server = Server::start(&[]);
    let mut early = server.player("Ola");
    let mut ola = member(&server, "Ola");
    ola.drain();
    let said = early.ask(json!({"type": "chat", "text": "hi"}), "chatted");
    assert_eq!(said["from"]["name"], "Ola (guest)");
    for (name, shown) in [("0LA", "0LA (guest)"), ("hard", "hard (guest)"), ("Olaf", "Olaf")] {
        assert_eq!(server.player(name).welcome["player"]["name"], shown);
    }
    let renamed = json!({"name": "ola", "token": server.player("Minh").welcome["token"]});
    assert_eq!(Client::tcp(server.tcp).hello(renamed).welcome["player"]["name"], "ola (guest)");
    let robot = json!({"type": "hello", "protocol": 1, "name": "Minh", "avatar": "robot"});
    Client::tcp(server.tcp).refused(robot, "bad_message");
}

#[test]
fn a_new_password_logs_the_other_devices_out() {
    let server = Server::start(&[]);
    let (mut laptop, mut phone) = (member(&server, "Ola"), device(&server, "Ola", PASSWORD));
    let change =
        |old| json!({"type": "change_password", "password": old, "new_password": "hyvä salasana"});
    laptop.refused(change("wrong horse"), "bad_login");
    assert!(!has_got(&mut phone, "logged_out"));
    laptop.ask(change(PASSWORD), "password_changed");
    assert_eq!(last_words(&mut phone)["type"], "logged_out");
    Client::tcp(server.tcp).refused(hello_again(&phone), "bad_token");
    server.player("x").refused(credentials("login", "Ola", PASSWORD), "bad_login");
    // The same password, from a keyboard that composes its letters otherwise.
    assert_eq!(id(&device(&server, "Ola", "hyva\u{308} salasana")), id(&laptop));
}

#[test]
fn devices_are_logged_out_one_by_one_or_all_but_one() {
    let server = Server::start(&[]);
    let mut laptop = member(&server, "Ola");
    let [mut phone, mut tablet] = [(); 2].map(|()| device(&server, "Ola", PASSWORD));
    phone.send(json!({"type": "logout"}));
    assert_eq!(last_words(&mut phone)["type"], "logged_out");
    assert!(!has_got(&mut tablet, "logged_out"));
    assert_eq!(laptop.ask(json!({"type": "logout_others"}), "others_logged_out")["devices"], 1);
    assert_eq!(last_words(&mut tablet)["type"], "logged_out");
    for gone in [&phone, &tablet] {
        Client::tcp(server.tcp).refused(hello_again(gone), "bad_token");
    }
    server.again(&laptop);
}

#[test]
fn a_username_with_an_invisible_character_is_refused() {
    let server = Server::start(&[]);
    let mut guest = server.player("Ola");
    for bad in ["\u{3164}\u{3164}", "\u{115f}\u{ffa0}", "O\u{1160}", "Ola\u{fe0f}", "Ola\u{34f}"] {
        guest.refused(credentials("register", bad, PASSWORD), "bad_message");
    }
    register(&mut guest, "한글");
}

#[test]
fn an_invisible_username_that_1_0_stored_still_logs_in() {
    let mut server = Server::on_sqlite(&[]);
    let ola = member(&server, "Ola");
    server.kill();
    let as_1_0_stored_it = "UPDATE players SET name = char(0x1160, 0x1160);
                            UPDATE accounts SET login = char(0x1160, 0x1160), look = ''";
    server.execute(as_1_0_stored_it);
    server.restart_elsewhere();
    let phone = device(&server, "\u{3164}\u{3164}", PASSWORD);
    assert_eq!(id(&server.again(&phone)), id(&ola));
}

#[test]
fn a_muted_player_cannot_talk_through_their_name() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let hello = json!({"name": "you all stink", "token": ola.welcome["token"]});
    let shown = || Client::tcp(server.tcp).hello(hello.clone()).welcome["player"]["name"].clone();
    server.admin("mute Ola").unwrap();
    assert_eq!(shown(), "Ola");
    ola.refused(credentials("register", "you_all_stink", PASSWORD), "muted");
    server.admin("unmute Ola").unwrap();
    assert_eq!(shown(), "you all stink");
}

#[test]
fn a_password_is_kept_only_as_an_argon2id_hash() {
    let mut server = Server::start(&[]);
    member(&server, "Ola");
    device(&server, "Ola", PASSWORD);
    server.kill();
    let text = server.all_written();
    assert!(text.contains("$argon2id$v=19$m=19456,t=2,p=1$") && !text.contains(PASSWORD));
}
