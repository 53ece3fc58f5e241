use crate::*;

fn say(client: &mut Client, code: &Value, text: &str) {
    client.send(json!({"type": "chat", "code": code, "text": text}));
    client.until(|message| message["text"] == text);
}

fn about(kind: &str, whom: &Client, fields: Value) -> Value {
    with(json!({"type": kind, "player": id(whom)}), fields)
}

fn overview(client: &mut Client) -> Value {
    client.ask(json!({"type": "moderation"}), "moderation")
}

fn lobby_chat(server: &Server) -> Value {
    let lobby = server.player("Reader").ask(json!({"type": "lobby", "on": true}), "lobby");
    each(&lobby["chat"], "/text")
}

#[test]
fn a_report_carries_the_lines_that_its_maker_could_read() {
    let mut server = Server::start(&[]);
    let mut aino = staff(&server, "Aino", "moderator");
    let mut table = Table::new(&server, json!({"game": "caro"}));
    say(&mut table.players[1], &table.code, "in private");
    say(&mut table.players[1], &Value::Null, "in the lobby");
    let report = about("report", &table.players[1], json!({"code": table.code, "reason": "rude"}));
    let mut watcher = server.player("Lan");
    watcher.ask(table.request("watch", json!({})), "room");
    watcher.ask(&report, "reported");
    let mut own =
        Table::between([server.again(&aino), server.player("Eero")], json!({"game": "caro"}));
    watcher.ask(own.request("watch", json!({})), "room");
    say(&mut watcher, &own.code, "try h9");
    let peek = about("inspect", &watcher, json!({"code": own.code}));
    assert_eq!(own.players[0].ask(peek, "inspected")["lines"], json!([]));
    table.players[0].ask(&report, "reported");
    table.players[0].ask(&report, "reported");
    aino.until(|message| message["reports"] == 2);
    table.players[1].refused(&report, "not_allowed");

    server.restart_elsewhere();
    let mut aino = server.again(&aino);
    assert_eq!(aino.expect("role")["reports"], 2);
    let reports = overview(&mut aino)["reports"].take();
    let from = |name| reports.as_array().unwrap().iter().find(|it| it["from"]["name"] == name);
    assert_eq!(from("Lan").unwrap()["lines"], json!(["in the lobby"]));
    assert_eq!(from("Ola").unwrap()["lines"], json!(["in the lobby", "in private"]));
    let inspect = about("inspect", &table.players[1], json!({"code": table.code}));
    assert_eq!(aino.ask(inspect, "inspected")["lines"], json!(["in the lobby"]));

    let close = json!({"type": "close_report", "report_id": reports[0]["report_id"]});
    aino.ask(&close, "moderated");
    aino.refused(&close, "no_offer");
    assert_eq!(each(&overview(&mut aino)["reports"], "/reason"), json!(["rude"]));
}

#[test]
fn a_moderator_who_sits_without_an_opponent_is_not_shown_the_watchers_chat() {
    let server = Server::start(&[]);
    let mut aino = staff(&server, "Aino", "moderator");
    let code = aino.ask(json!({"type": "create", "game": "caro"}), "room")["code"].take();
    let mut watcher = server.player("Lan");
    watcher.ask(json!({"type": "watch", "code": code}), "room");
    say(&mut watcher, &code, "among watchers");
    let inspect = about("inspect", &watcher, json!({"code": code}));
    assert_eq!(aino.ask(inspect, "inspected")["lines"], json!([]));
}

#[test]
fn each_role_can_do_only_its_own_part() {
    let server = Server::start(&[]);
    let mut admin = staff(&server, "Ola", "admin");
    let [mut aino, other] = ["Aino", "Eero"].map(|name| staff(&server, name, "moderator"));
    let mut minh = member(&server, "Minh");
    let on = |whom: &Client| {
        ["mute", "ban", "reset_password", "delete_chat"]
            .map(|kind| about(kind, whom, json!({"minutes": 5, "on": true})))
    };
    let admins_only = [
        about("set_role", &minh, json!({"role": "admin"})),
        json!({"type": "create_invitation", "uses": 1, "days": 1}),
        json!({"type": "revoke_invitation", "invitation": id(&minh)}),
        json!({"type": "change_site", "notice": "hi"}),
    ];
    let moderators_only = [
        json!({"type": "moderation"}),
        about("inspect", &aino, json!({})),
        json!({"type": "mute_newcomers", "minutes": 5}),
        json!({"type": "close_report", "report_id": id(&minh)}),
    ];
    for request in [on(&aino), moderators_only, admins_only.clone()].concat() {
        minh.refused(&request, "not_allowed");
    }
    for request in [on(&admin), on(&other), on(&aino), admins_only].concat() {
        aino.refused(&request, "not_allowed");
    }
    admin.refused(about("set_role", &admin, json!({"role": "member"})), "not_allowed");

    minh.ask(about("report", &aino, json!({})), "reported");
    aino.ask(about("ban", &minh, json!({"on": true})), "moderated");
    admin.refused(json!({"type": "delete_account", "password": PASSWORD}), "not_allowed");
    admin.ask(json!({"type": "create_invitation", "uses": 3, "days": 1}), "moderated");
    let (hers, all) = (overview(&mut aino), overview(&mut admin));
    assert_eq!(json!([hers["reports"], hers["invitations"]]), json!([[], []]));
    assert_eq!(each(&all["invitations"], "/uses"), json!([3]));
    aino.refused(with(all["reports"][0].clone(), json!({"type": "close_report"})), "not_allowed");
    admin.ask(about("set_role", &aino, json!({"role": "member"})), "moderated");
    aino.until(|message| message["role"] == "member");
    aino.refused(json!({"type": "moderation"}), "not_allowed");
}

#[test]
fn a_deleted_line_leaves_every_chat_and_a_ban_takes_the_rest() {
    let mut server = Server::start(&[]);
    let mut aino = staff(&server, "Aino", "moderator");
    let create =
        json!({"type": "create_tournament", "name": "Cup", "game": "caro", "system": "knockout"});
    let cup = json!({"tournament_id": aino.ask(create, "tournament")["tournament_id"]});
    aino.ask(with(json!({"type": "tournament", "follow": true}), cup.clone()), "tournament_chat");
    let mut table = Table::new(&server, json!({"game": "caro"}));
    for text in ["spam", "more"] {
        say(&mut table.players[1], &table.code, text);
        say(&mut table.players[1], &Value::Null, text);
        let line = with(json!({"type": "tournament_chat", "text": text}), cup.clone());
        table.players[1].ask(line, "tournament_chat");
    }
    aino.send(about("delete_chat", &table.players[1], json!({"text": "spam"})));
    assert_eq!(each(&aino.until(|it| it["whole"] == true)["lines"], "/text"), json!(["more"]));
    assert_eq!(each(&table.players[0].expect("room")["chat"], "/text"), json!(["more"]));
    assert_eq!(lobby_chat(&server), json!(["more"]));

    aino.send(about("ban", &table.players[1], json!({"on": true})));
    assert_eq!(last_words(&mut table.players[1])["error"], "banned");
    let room = table.players[0].until(|room| room["players"][1]["banned"] == true);
    assert_eq!(json!([room["chat"], room["status"]]), json!([[], "playing"]));
    server.restart_elsewhere();
    assert_eq!(lobby_chat(&server), json!([]));
    let room = server.again(&table.players[0]).ask(table.request("join", json!({})), "room");
    assert_eq!(room["players"][1]["banned"], true);
}

#[test]
fn a_mute_and_a_reset_reach_their_player_and_the_log() {
    let server = Server::start(&[]);
    let mut minh = member(&server, "Minh");
    staff(&server, "Aino", "moderator");
    // In a cluster this one is on the other node, and one of the two is not the leader.
    let mut aino = device(&server, "Aino", PASSWORD);
    aino.ask(about("mute", &minh, json!({"minutes": 10})), "moderated");
    for told in [minh.expect("muted"), minh.ask(json!({"type": "chat", "text": "hi"}), "error")] {
        assert!((500_000..=600_000).contains(&told["left_ms"].as_u64().unwrap()), "{told}");
    }
    assert_eq!(each(&overview(&mut aino)["players"], "/player/name"), json!(["Aino", "Minh"]));

    let reset =
        server.again(&aino).ask(about("reset_password", &minh, json!({})), "password_reset");
    assert_eq!(last_words(&mut minh)["type"], "logged_out");
    let password = reset["password"].as_str().unwrap();
    device(&server, "Minh", password);
    assert!(!server.all_written().contains(password));

    let log = overview(&mut aino)["log"].take();
    assert_eq!(each(&log, "/action"), json!(["reset_password", "mute", "make_moderator"]));
    assert_eq!(
        json!([log[1]["by"]["name"], log[1]["minutes"], log[2]["by"]]),
        json!(["Aino", 10, null])
    );
    assert!(server.admin("log").unwrap().contains("Minh, by Aino"));
    server.admin("delete Minh").unwrap();
    assert_eq!(overview(&mut aino)["log"][1]["player"]["deleted"], true);
}

#[test]
fn muting_newcomers_stops_a_returning_guest_and_shuts_nobody_out() {
    let server = Server::start(&[]);
    let mut regular = server.player("Eero");
    server.execute("UPDATE players SET joined = joined - 3600");
    let (mut aino, mut back_already) =
        (staff(&server, "Aino", "moderator"), server.player("Troll"));
    aino.ask(json!({"type": "mute_newcomers", "minutes": 60}), "moderated");
    let (hello, mut again) = (json!({"type": "chat", "text": "hello"}), server.web_player("Troll"));
    assert!(again.welcome["player"]["name"].as_str().unwrap().starts_with("Guest "));
    for troll in [&mut back_already, &mut again] {
        troll.refused(&hello, "muted");
        troll.refused(credentials("register", "Troll", PASSWORD), "muted");
    }
    aino.refused(about("mute", &again, json!({"minutes": 0})), "not_allowed");
    regular.ask(&hello, "chatted");
    aino.ask(&hello, "chatted");
    let mut pupils = Table::new(&server, json!({"game": "caro"}));
    pupils.play("h8 h9");

    aino.refused(json!({"type": "mute_newcomers", "minutes": 20_000}), "bad_message");
    aino.ask(json!({"type": "mute_newcomers", "minutes": 0}), "moderated");
    pupils.act(0, "chat", json!({"text": "at last"}), "chatted");
}

#[test]
fn the_sites_name_and_notice_reach_everyone() {
    let server = Server::start(&[]);
    let (mut ola, mut minh) = (staff(&server, "Ola", "admin"), server.web_player("Minh"));
    ola.ask(
        json!({"type": "change_site", "name": " Koło  gier ", "notice": "At\u{7} six"}),
        "moderated",
    );
    let site = json!({"name": "Koło gier", "notice": "At six"});
    minh.until(|message| *message == with(site.clone(), json!({"type": "site"})));
    assert_eq!(server.player("Lan").welcome["site"], site);
    ola.refused(json!({"type": "change_site", "name": "x".repeat(61)}), "too_large");
    ola.ask(json!({"type": "change_site", "name": "", "notice": " "}), "moderated");
    assert_eq!(server.player("Lan").welcome["site"], Value::Null);
}
