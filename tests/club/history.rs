use std::collections::HashSet;

use crate::*;

#[test]
fn a_history_comes_in_pages_and_others_see_only_its_rated_and_public_games() {
    let server = Server::start(&[]);
    let mut players = [member(&server, "Ola"), member(&server, "Minh")];
    let (mut all, mut listed) = (Vec::new(), Vec::new());
    for number in 0..45 {
        let (rated, public) = (number % 3 == 1, number % 3 == 2);
        let mut table =
            Table::between(players, json!({"game": "caro", "rated": rated, "public": public}));
        all.insert(0, first_seat_wins(&mut table));
        listed.splice(..0, (rated || public).then(|| all[0].clone()));
        players = table.players;
    }
    let pages = |page: &mut dyn FnMut(&Value) -> Value| {
        let (mut ids, mut next) = (Vec::new(), Value::Null);
        loop {
            let page = page(&next);
            let games = page["games"].as_array().unwrap();
            ids.extend(games.iter().map(|game| game["id"].as_str().unwrap().to_owned()));
            next = page["next"].clone();
            if next.is_null() {
                return ids;
            }
            assert_eq!(games.len(), 20);
        }
    };
    let [ola, minh] = &mut players;
    assert_eq!(
        pages(&mut |next| ola.ask(json!({"type": "history", "next": next}), "history")),
        all
    );
    let of_ola = |next: &Value| json!({"type": "history", "username": "Ola", "next": next});
    assert_eq!(pages(&mut |next| minh.ask(of_ola(next), "history")), listed);
    let query = |next: &Value| next.as_str().map_or(String::new(), |next| format!("?next={next}"));
    assert_eq!(
        pages(&mut |next| api(&server, &format!("players/Ola/games{}", query(next)))),
        listed
    );
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), 45);
}

#[test]
fn a_finished_game_is_opened_by_its_id_stepped_through_and_saved_without_its_chat() {
    let server = Server::start(&[]);
    let mut table = Table::new(&server, json!({"game": "draughts"}));
    table.play("c3-d4 f6-e5 d4xf6");
    table.act(0, "chat", json!({"text": "a secret"}), "chatted");
    let live_id = table.room(0)["game_id"].clone();
    let mut aino = server.player("Aino");
    aino.refused(json!({"type": "game", "game_id": live_id}), "game_not_found");
    let game_id = first_seat_wins(&mut table);
    table.act(0, "offer", json!({"what": "rematch"}), "offered");
    table.act(1, "offer", json!({"what": "rematch"}), "room");

    let game = api(&server, &format!("games/{game_id}"));
    assert_eq!(game["moves"], json!(["c3-d4", "f6-e5", "d4xf6"]));
    assert_eq!(game["result"], json!({"winner": 0, "reason": "resign"}));
    assert_eq!(each(&game["players"], "/name"), json!(["Ola", "Minh"]));
    let (status, record) = server.get(&format!("/api/games/{game_id}/record"));
    assert!(status == 200 && record.contains("[White \"Ola\"]"), "{record}");
    assert!(!format!("{game}{record}").contains("secret"));
    assert_eq!(
        aino.ask(json!({"type": "game_record", "game_id": game_id}), "game_record")["text"],
        record
    );

    let view = |ply| json!({"type": "game_view", "game_id": game_id, "ply": ply});
    assert_eq!(aino.ask(view(3), "game_view")["position"], game["position"]);
    aino.refused(view(4), "stale_move");
    let position = aino.ask(view(2), "game_view")["position"].clone();
    let play_on = json!({"type": "create", "game": "draughts", "position": position, "bot": "easy", "seat": 1});
    aino.ask(play_on, "room");
    assert_eq!(aino.expect("moved")["move"], "d4xf6");
}

#[test]
fn a_game_whose_end_is_taken_back_is_stored_once_as_it_finally_ended() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let room = ola.ask(json!({"type": "create", "game": "caro:size=3", "hotseat": true}), "room");
    let code = &room["code"];
    for (ply, text) in ["a1", "b1", "a2", "b2", "a3"].into_iter().enumerate() {
        ola.ask(json!({"type": "move", "code": code, "ply": ply, "move": text}), "moved");
    }
    let history =
        |ola: &mut Client| ola.ask(json!({"type": "history"}), "history")["games"].clone();
    assert_eq!(each(&history(&mut ola), "/plies"), json!([5]));
    ola.ask(json!({"type": "offer", "code": code, "what": "takeback"}), "room");
    assert_eq!(history(&mut ola), json!([]));
    ola.ask(json!({"type": "resign", "code": code}), "over");
    assert_eq!(each(&history(&mut ola), "/result/winner"), json!([1]));
}

#[test]
fn the_routes_refuse_in_json() {
    let server = Server::start(&[]);
    member(&server, "Żaneta");
    server.player("Guest");
    assert_eq!(api(&server, "players/%C5%BCaneta")["player"]["name"], "Żaneta");
    assert_eq!(api(&server, "leaderboard"), json!({"game": null, "leaders": [], "games": []}));
    for (path, status, error) in [
        ("players/Guest", 404, "player_not_found"),
        ("players/'%20OR%201/games", 404, "player_not_found"),
        ("players/%FF", 400, "bad_message"),
        ("players/%C5%BBaneta/games?next=soon", 400, "bad_message"),
        ("games/7", 404, "game_not_found"),
        ("games/00000000-0000-0000-0000-000000000000/record", 404, "game_not_found"),
        ("leaderboard?game=chess", 400, "bad_game"),
    ] {
        let (got, body) = server.get(&format!("/api/{path}"));
        let body: Value = serde_json::from_str(&body).unwrap();
        assert_eq!((got, &body["error"]), (status, &json!(error)), "{path}");
    }
}
