use crate::*;

const OLD_GAMES: &str = r#"[Event "Club Championship"][Date "1947.03.09"][White "Nowak,Ola"][Black "Jan Kowalski"]
[WhiteElo "1800"][GameType "20"][Result "2-0"]
1. 32-28! {Her favourite} 18-23 (19-23) 2. 33-29 *

[GameType "20"]
1. 32-28 1-2 *

[Event "Spring Cup"][Date "1998.??.??"][White "Jan Kowalski"][Black "Ola"][GameType "20"][Result "1-1"]
1. 33-29 18-23 2. 29x18 *

[Event "Club Championship"][Date "1998.05.01"][White "Eva"][Black "nowak,ola"][GameType "20"][Result "2-0"]
1. 32-28 19-23 *

(;FF[4]GM[4]PB[Đức]PW[Eva];B[hh];W[ii];B[hi])
"#;

/// What `admin import` prints, with the file's one bad game on standard error.
fn import(server: &Server, text: &str, flags: &[&str]) -> (String, String) {
    let file = server.folder.path().join("old games.txt");
    std::fs::write(&file, text).unwrap();
    let mut command = common::gridhall();
    command
        .args(["admin", "import"])
        .arg(file)
        .args(flags)
        .arg("--database")
        .arg(server.database());
    let output = command.output().unwrap();
    let [out, errors] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.success(), errors.lines().count() == 1, "{errors}");
    (out, errors)
}

fn search(client: &mut Client, fields: Value) -> Value {
    client.ask(with(json!({"type": "search_games"}), fields), "found_games")
}

fn explore(client: &mut Client, game: &str, moves: &[&str]) -> Value {
    client.ask(json!({"type": "explore", "game": game, "moves": moves}), "explored")
}

#[test]
fn old_games_come_in_once_with_their_annotations_and_are_found() {
    let server = Server::start(&[]);
    let mut ola = member(&server, "Ola");
    assert!(
        import(&server, OLD_GAMES, &["--player", "Eva=Nobody"]).1.contains("no account is called")
    );
    let mistyped = import(&server, OLD_GAMES, &["--player", "Nowak Ola=ola"]).1;
    assert!(mistyped.contains("no game has a player called"), "{mistyped}");
    let (out, errors) = import(&server, OLD_GAMES, &["--player", "Nowak,Ola=ola"]);
    assert!(out.contains("added: 4") && errors.contains("old games.txt: line 6"), "{out}{errors}");
    assert!(import(&server, OLD_GAMES, &[]).0.contains("added: 0; in the archive already: 4"));
    let history = api(&server, "players/Ola/games");
    assert_eq!(each(&history["games"], "/date"), json!(["1947-03-09", "1998-05-01"]));
    assert_eq!(api(&server, "players/Ola")["ratings"], json!([]));
    let game_id = &history["games"][0]["id"];
    let analysis =
        &ola.ask(json!({"type": "game_analysis", "game_id": game_id}), "analysis")["analysis"];
    assert_eq!(
        (&analysis["nodes"][1]["comment"], &analysis["nodes"][4]["move"]),
        (&json!("Her favourite"), &json!("19-23"))
    );
    assert_eq!(
        (&analysis["players"][0], &analysis["tags"]),
        (&json!("Ola"), &json!([["WhiteElo", "1800"]]))
    );

    let (oldest, spring, may) = ("1947-03-09", "1998.??.??", "1998-05-01");
    let international = "draughts:rules=international";
    for (fields, dates) in [
        (json!({}), vec![may, spring, oldest, ""]),
        (json!({"player": "OLA"}), vec![may, spring, oldest]),
        (json!({"player": "ola", "result": "won"}), vec![oldest]),
        (json!({"player": "kowalski jan", "result": "lost"}), vec![oldest]),
        (json!({"result": "draw"}), vec![spring]),
        (json!({"event": "championship", "result": "first", "from": "1990"}), vec![may]),
        (json!({"from": "1998", "to": "1998"}), vec![may, spring]),
        (json!({"to": "1998-04"}), vec![spring, oldest]),
        (json!({"game": "caro", "player": "đức"}), vec![""]),
        (json!({"game": international, "moves": ["32-28"], "player": "Eva"}), vec![may]),
        (json!({"game": "draughts:rules=russian"}), vec![]),
    ] {
        assert_eq!(
            each(&search(&mut ola, fields.clone())["games"], "/date"),
            json!(dates),
            "{fields}"
        );
    }
    for fields in [json!({"from": "31.3.2026"}), json!({"result": "won"}), json!({"moves": []})] {
        ola.refused(with(json!({"type": "search_games"}), fields), "bad_message");
    }
    let first = json!([
        {"move": "32-28", "games": 2, "wins": [2, 0], "draws": 0},
        {"move": "33-29", "games": 1, "wins": [0, 0], "draws": 1},
    ]);
    assert_eq!(explore(&mut ola, international, &[])["moves"], first);
    assert_eq!(
        explore(&mut ola, "caro", &["h7", "i7", "h8"])["games"][0]["result"]["reason"],
        "unknown"
    );

    server.admin("delete Ola").unwrap();
    let mut minh = server.player("Minh");
    assert_eq!(explore(&mut minh, international, &[])["moves"], first);
    let kept = server.admin("export --event championship").unwrap();
    assert!(
        kept.contains("[White \"(deleted)\"]") && !kept.to_lowercase().contains("ola"),
        "{kept}"
    );
}

#[test]
fn a_private_game_is_found_only_by_its_players_and_stays_private_through_an_export() {
    let server = Server::start(&[]);
    let mut rated = rated_table(&server);
    first_seat_wins(&mut rated);
    let mut private = Table::between(rated.players, json!({"game": "caro"}));
    private.play("a1 b2");
    first_seat_wins(&mut private);
    let (ola, stranger) = (&mut private.players[0], &mut server.web_player("Lan"));
    assert_eq!(each(&explore(ola, "caro", &[])["moves"], "/move"), json!(["a1", "h8"]));
    assert_eq!(each(&explore(stranger, "caro", &[])["moves"], "/move"), json!(["h8"]));
    assert_eq!(
        each(&search(ola, json!({"player": "Minh"}))["games"], "/rated"),
        json!([false, true])
    );
    assert_eq!(
        each(&search(stranger, json!({"player": "Minh"}))["games"], "/rated"),
        json!([true])
    );

    let all = server.admin("export").unwrap();
    assert!(import(&server, &all, &[]).0.contains("added: 0; in the archive already: 2"));
    assert_eq!(server.admin("export --player minh --game caro --from 2020").unwrap(), all);
    for filter in [
        "--game halma",
        "--to 2020",
        "--player Lan",
        "--tournament 0b9e7c52-3f41-4d6a-9c1e-5a7d2b8f6e03",
    ] {
        assert_eq!(server.admin(&format!("export {filter}")).unwrap(), "");
    }
    let mut other = Server::on_sqlite(&[]);
    other.kill();
    assert!(import(&other, &all, &[]).0.contains("added: 2"));
    other.restart_elsewhere();
    assert_eq!(
        each(&explore(&mut other.player("Lan"), "caro", &[])["moves"], "/move"),
        json!(["h8"])
    );

    server.admin("delete Ola").unwrap();
    server.admin("delete Minh").unwrap();
    assert_eq!([server.rows_in("game_terms"), server.rows_in("openings")], [0, 0]);
}

#[test]
fn an_annotated_copy_adds_its_notes_and_analysis_after_the_end_changes_no_result() {
    let server = Server::start(&[]);
    let game = "(;FF[4]GM[4]RE[W+R];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae]";
    let (plain, annotated) = (format!("{game})"), format!("{game}C[Oh](;)(;B[kh];W[ag];B[lh]))"));
    assert!(import(&server, &[&*plain, &annotated, &plain].join("\n"), &[]).0.contains("added: 1"));
    let kept = server.admin("export").unwrap();
    assert!(["RE[W+R]", "C[Oh]", "(;B[kh]"].iter().all(|it| kept.contains(it)), "{kept}");
}

#[test]
fn a_search_has_pages_and_a_game_that_is_taken_back_leaves_the_explorer() {
    let server = Server::start(&[]);
    let games: String =
        (1..=45).map(|round| format!("[Round \"{round}\"][Variant \"soccer\"] 0 *\n")).collect();
    import(&server, &games, &[]);
    let mut ola = server.player("Ola");
    let (mut ids, mut next) = (std::collections::HashSet::new(), Value::Null);
    for size in [20, 20, 5] {
        let mut page = search(&mut ola, json!({"next": next}));
        assert_eq!(page["games"].as_array().unwrap().len(), size);
        ids.extend(page["games"].as_array().unwrap().iter().map(|game| game["id"].to_string()));
        next = page["next"].take();
    }
    assert!(ids.len() == 45 && next.is_null());

    let game = "caro:size=3";
    let code =
        ola.ask(json!({"type": "create", "game": game, "hotseat": true}), "room")["code"].take();
    for (ply, text) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        ola.ask(json!({"type": "move", "code": code, "ply": ply, "move": text}), "moved");
    }
    assert_eq!(explore(&mut ola, game, &["a1"])["moves"][0]["games"], 1);
    ola.ask(json!({"type": "offer", "code": code, "what": "takeback"}), "room");
    assert_eq!(explore(&mut ola, game, &["a1"])["moves"], json!([]));
}

#[test]
fn a_download_of_heavily_annotated_games_comes_in_pages_that_a_connection_can_hold() {
    let server = Server::start(&[]);
    let mut ola = member(&server, "Ola");
    let comment = "A long remark. ".repeat(7000);
    let game = |round| format!("(;PB[Ola]RO[{round}];B[hh]C[{comment}])\n");
    import(&server, &(1..=12).map(game).collect::<String>(), &["--player", "Ola=Ola"]);
    let (mut next, mut sizes) = (Value::Null, Vec::new());
    while sizes.is_empty() || !next.is_null() {
        let page = ola.ask(json!({"type": "my_records", "next": next}), "my_records");
        sizes.push(page["parts"][0]["text"].as_str().unwrap().matches("PB[Ola]").count());
        next = page["next"].clone();
    }
    assert_eq!(sizes, [2; 6]);
}
