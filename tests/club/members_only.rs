use std::collections::BTreeSet;

use crate::common::gridhall;
use crate::*;

fn invitation(server: &Server, flags: &str) -> String {
    let printed = server.admin(format!("invite {flags}").trim()).unwrap();
    printed.trim().rsplit("/i/").next().unwrap().into()
}

fn register_with(invitation: &str, username: &str) -> Value {
    with(credentials("register", username, PASSWORD), json!({"invitation": invitation}))
}

fn bearer(client: &Client) -> String {
    format!("authorization: Bearer {}\r\n", client.welcome["token"].as_str().unwrap())
}

/// The `type` of every request, which the refusal of an unknown one lists.
fn request_types() -> BTreeSet<String> {
    let refusal = gridhall_protocol::Envelope::parse(r#"{"type":"x"}"#).unwrap_err();
    let types: BTreeSet<_> =
        refusal.message.split('`').skip(3).step_by(2).map(String::from).collect();
    assert!(types.contains("hello") && types.len() > 60, "{types:?}");
    types
}

/// The path of every route under `/api`, from the source that declares it.
fn api_routes() -> Vec<String> {
    let gateway = concat!(env!("CARGO_MANIFEST_DIR"), "/server/src/gateway");
    let files = std::fs::read_dir(gateway).unwrap().map(|file| file.unwrap().path());
    let source: String = files.flat_map(std::fs::read_to_string).collect();
    let paths = source.split("\"/api/").skip(1).map(|rest| rest.split('"').next().unwrap());
    paths.map(|path| format!("/api/{path}")).collect()
}

#[test]
fn a_stranger_gets_nothing_by_any_request_or_route() {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    let game_id = first_seat_wins(&mut table);
    let mut live = Table::between(table.players, json!({"game": "caro", "public": true}));
    let create = json!({"type": "create_tournament", "name": "Cup", "game": "caro",
                        "system": "round_robin", "public": true, "season": "Spring"});
    let tournament = live.players[0].ask(create, "tournament");
    let mut admin = staff(&server, "Aino", "admin");
    let site = json!({"type": "change_site", "name": "Kerho", "notice": "Key under the mat",
                      "members_only": true});
    admin.ask(site, "moderated");

    // Every field that any request needs, with values that a member could use.
    let (uuid, code) = (&tournament["tournament_id"], live.code.clone());
    let fields = json!({
        "protocol": 1, "name": "x", "code": code, "game": "caro", "ply": 0, "move": "h8", "on": true,
        "text": "hi", "topic": "x", "endpoint": "https://example.org", "what": "draw",
        "accept": true, "username": "Ola", "password": PASSWORD, "new_password": PASSWORD,
        "challenge_id": uuid, "player": id(&admin), "game_id": game_id, "system": "swiss",
        "tournament_id": uuid, "season_id": uuid, "entrant": 0, "entrants": [0, 1], "round": 1,
        "board": 1, "outcome": "draw", "minutes": 5, "report_id": uuid, "role": "admin", "uses": 1,
        "days": 1, "study_id": uuid, "chapter_id": uuid, "puzzle_id": uuid, "moves": [],
        "analysis": {"game": "caro"}, "chapter": {"name": "x", "analysis": {"game": "caro"}},
        "last": true,
    });
    for mut stranger in [server.player("Ola"), server.web_player("Ola")] {
        assert_eq!(stranger.welcome["site"], json!({"name": "Kerho", "members_only": true}));
        assert_eq!(stranger.welcome["player"]["name"], "Guest");
        for kind in
            request_types().iter().filter(|kind| !["login", "ping"].contains(&kind.as_str()))
        {
            let mut request = with(fields.clone(), json!({"type": kind}));
            match kind.as_str() {
                "revoke_invitation" => request["invitation"] = uuid.clone(),
                "end_token" => request["token"] = stranger.welcome["token"].clone(),
                "edit_study" => request["what"] = "play".into(),
                "set_result" => request["game"] = 0.into(),
                _ => {}
            }
            stranger.send(&request);
            let answer = stranger.receive().unwrap();
            assert_eq!(answer["error"], "account_required", "{kind}: {answer}");
        }
        for name in ["Ola", "Nobody"] {
            stranger.refused(credentials("login", name, "a wrong guess"), "bad_login");
        }
        let challenge = json!({"type": "challenge", "player": id(&stranger), "game": "caro"});
        admin.refused(challenge, "player_not_found");
        admin.ask(json!({"type": "chat", "text": "members talk"}), "chatted");
        assert_eq!(stranger.drain(), [] as [Value; 0]);

        let routes = api_routes();
        assert!(routes.len() > 10);
        for route in routes {
            let subject = match route.split('/').nth(2).unwrap() {
                "rooms" => code.as_str().unwrap(),
                "players" => "Ola",
                "games" => &game_id,
                "seasons" => tournament["season"]["season_id"].as_str().unwrap(),
                _ => uuid.as_str().unwrap(),
            };
            let path = route.replace("{subject}", subject);
            for headers in [String::new(), bearer(&stranger)] {
                let (status, body) = server.get_with(&path, &headers);
                assert!(status == 401 && body.contains("account_required"), "{path}: {body}");
            }
            assert_ne!(server.get_with(&path, &bearer(&admin)).0, 401, "{path}");
        }
    }
    assert_eq!(admin.ask(json!({"type": "lobby", "on": true}), "lobby")["online"], 3);
    live.players.iter_mut().for_each(|player| drop(player.drain()));
    live.play("h8");
    server.admin("ban Minh").unwrap();
    assert_eq!(server.get_with("/api/leaderboard", &bearer(&live.players[1])).0, 401);
}

#[test]
fn guesses_at_a_password_do_not_tell_a_stranger_who_is_a_member() {
    let server = Server::start(&[]);
    member(&server, "Ola");
    server.admin("add-account Minh").unwrap();
    server.admin("access members").unwrap();
    // The third guest is past what one address may guess at Ola's.
    let answers = ["Ola", "Minh", "Nobody"].map(|name| {
        [11, 11, 3].map(|guesses| {
            let mut stranger = server.player("x");
            let guess = |_| stranger.ask(credentials("login", name, "a wrong guess"), "error");
            each(&(0..guesses).map(guess).collect(), "/error")
        })
    });
    assert!(answers[0] == answers[1] && answers[1] == answers[2], "{answers:?}");
    assert_eq!(answers[0][0][10], "rate_limited");
}

#[test]
fn closing_shuts_guests_out_of_their_games_and_opening_lets_them_back() {
    let server = Server::start(&[]);
    let players = [member(&server, "Ola"), server.web_player("Minh")];
    let mut table = Table::between(players, json!({"game": "caro"}));
    server.admin("access members").unwrap();
    assert_eq!(last_words(&mut table.players[1]), json!({"type": "site", "members_only": true}));
    assert_eq!(table.players[0].expect("site")["members_only"], true);
    let mut minh = server.again(&table.players[1]);
    assert_eq!(minh.welcome["rooms"], json!([]));
    table.players[0].ask(table.request("move", json!({"ply": 0, "move": "h8"})), "moved");
    assert_eq!(minh.drain(), [] as [Value; 0]);

    server.admin("access open").unwrap();
    minh.send(table.request("join", json!({})));
    assert_eq!(minh.next("welcome")["rooms"], json!([table.code]));
    assert_eq!(minh.expect("room")["moves"], json!(["h8"]));
}

#[test]
fn an_invitation_lets_in_as_many_as_it_is_for() {
    let mut server = Server::start(&[]);
    server.admin("access members").unwrap();
    server.admin("registration closed").unwrap();
    let link = invitation(&server, "--uses 2");
    server.restart_elsewhere();
    let mut ola = server.player("x");
    ola.ask(register_with(&link, "Ola"), "registered");
    assert_eq!(ola.next("welcome")["player"]["name"], "Ola");
    ola.ask(json!({"type": "lobby", "on": true}), "lobby");
    server.player("x").refused(register_with(&link, "ola"), "name_taken");

    let mut rivals = [server.player("x"), server.web_player("x")];
    for (rival, name) in rivals.iter_mut().zip(["Minh", "Lan"]) {
        rival.send(register_with(&link, name));
    }
    let answer = |it: &mut Client| it.until(|message| message["type"] != "working");
    let answers = rivals.each_mut().map(answer);
    assert_eq!(answers.iter().filter(|it| it["type"] == "registered").count(), 1);
    assert_eq!(answers.iter().filter(|it| it["error"] == "bad_invitation").count(), 1);

    let expired = invitation(&server, "");
    let [mut muted, mut banned] = ["Muted", "Banned"].map(|name| server.player(name));
    server.admin("mute Muted").unwrap();
    server.admin("ban Banned").unwrap();
    muted.refused(register_with(&expired, "Muted"), "muted");
    banned.refused(register_with(&expired, "Banned"), "banned");
    assert_eq!(server.http("DELETE", "/api/session", "", "").0, 204);
    server.execute("UPDATE invitations SET expires = 1");
    server.player("x").refused(register_with(&expired, "Ola"), "bad_invitation");
    assert!(server.admin("invite --uses 0").unwrap_err().contains("1 to 1,000"));
}

#[test]
fn a_site_is_closed_and_has_its_admin_before_its_first_start() {
    let mut server = Server::on_sqlite(&[]);
    server.kill();
    std::fs::remove_dir_all(server.folder.path()).unwrap();
    assert!(server.admin("role Ola admin").is_err());
    server.admin("access members").unwrap();
    let printed = server.admin("add-account Ola").unwrap();
    assert!(server.admin("add-account ola").unwrap_err().contains("taken"));
    server.admin("role Ola admin").unwrap();
    server.restart_elsewhere();
    assert_eq!(server.get("/api/leaderboard").0, 401);
    let mut ola = device(&server, "Ola", printed.lines().last().unwrap());
    assert_eq!(ola.expect("role")["role"], "admin");

    let new = server.folder.path().join("other.db");
    let added = gridhall().args(["admin", "add-account", "Lan", "--database"]).arg(&new).output();
    assert!(added.unwrap().status.success() && new.exists());
}
