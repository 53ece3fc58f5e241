//! Reviews and hints.

use crate::*;

/// Plays the moves, has the side to move resign if the game goes on, and gives its id.
fn played(server: &Server, settings: Value, moves: &str) -> (Table, Value) {
    let mut table = Table::new(server, settings);
    if !table.play(moves)["turn"].is_null() {
        table.act(table.turn, "resign", json!({}), "over");
    }
    let game_id = table.room(0)["game_id"].clone();
    (table, json!({"type": "review", "game_id": game_id}))
}

/// Checks that the game's worst mistake is the blunder at `ply`, and gives that mistake.
fn planted_blunder(settings: Value, moves: &str, ply: usize) -> Value {
    let server = Server::start(&[]);
    let (mut table, request) = played(&server, settings, moves);
    let review = table.players[0].ask(request, "review");
    let mistakes = review["mistakes"].as_array().unwrap();
    let worst = mistakes.iter().max_by_key(|mistake| mistake["lost"].as_u64()).expect("a mistake");
    assert_eq!(json!([worst["ply"], worst["grade"]]), json!([ply, "blunder"]), "{review}");
    let chances = review["chances"].as_array().unwrap();
    assert_eq!(chances.len(), moves.split(' ').count() + 1);
    let swing = chances[ply].as_i64().unwrap() - chances.last().unwrap().as_i64().unwrap();
    assert!(if worst["seat"] == 0 { swing >= 30 } else { swing <= -30 }, "{review}");
    worst["better"].clone()
}

#[test]
fn a_review_finds_the_open_three_that_was_left_alone_in_caro() {
    let better =
        planted_blunder(json!({"game": "caro"}), "h8 h9 i9 g7 j8 i7 a1 h7 a15 f7 e7 j7", 6);
    assert_eq!(better["path"], better["moves"]);
}

#[test]
fn a_review_finds_the_men_given_away_in_draughts() {
    planted_blunder(json!({"game": "draughts"}), "a3-b4 b6-a5 b2-a3 h6-g5 c3-d4 a5xc3xe5", 4);
}

#[test]
fn a_review_finds_the_step_towards_ones_own_goal_in_soccer() {
    planted_blunder(json!({"game": "soccer"}), "0 2 0 7 0 7 1", 5);
}

#[test]
fn a_review_finds_the_wasted_step_in_a_halma_race() {
    let race =
        json!({"game": "halma:board=8", "position": "4xxxx/o4xxx/6xx/8/8/oo6/ooo4x/oooo4 x 40"});
    planted_blunder(race, "h2-h3 a7-a6 h3-g3 a6-a5 g3-h4 a5-a4", 2);
}

#[test]
fn a_turn_that_loses_at_once_is_marked_however_poor_the_chances_were() {
    let server = Server::start(&[]);
    let lone_king = json!({"game": "draughts", "position": "W:WKd4:Ba7,c7,g7,b8,d8,h8"});
    // The opponent takes the king, or resigns instead.
    for moves in ["d4-f6 g7xe5", "d4-f6"] {
        let (mut table, request) = played(&server, lone_king.clone(), moves);
        let loser = &mut table.players[0];
        let review = loser.ask(&request, "review");
        let mistake = &review["mistakes"][0];
        assert_eq!(json!([mistake["ply"], mistake["grade"]]), json!([0, "inaccuracy"]), "{review}");
        assert!((1..=5).contains(&mistake["lost"].as_u64().unwrap()), "{review}");

        let mistakes = json!({"type": "mistakes", "game_id": request["game_id"]});
        let id = loser.ask(mistakes, "mistakes")["puzzle_ids"][0].take();
        let as_bad = json!({"type": "solve", "puzzle_id": id, "moves": ["d4-b6"]});
        assert_eq!(loser.ask(as_bad, "attempt")["verdict"], "wrong");
    }
}

#[test]
fn no_turn_is_marked_in_a_game_that_is_proven_lost() {
    let server = Server::start(&[]);
    // Blocking at c3 would hold out for one more turn.
    let lost = json!({"game": "caro:size=3", "position": "3/ox1/x2 o"});
    let (mut table, request) = played(&server, lost, "b1 c3");
    assert_eq!(table.players[0].ask(request, "review")["mistakes"], json!([]));
}

#[test]
fn a_review_shows_its_progress_and_is_then_stored() {
    let mut server = Server::start(&[]);
    let (mut table, request) =
        played(&server, json!({"game": "caro:size=3"}), "b2 b1 a1 c3 a2 a3 c2");
    let ola = &mut table.players[0];
    ola.send(&request);
    for done in 0..=7 {
        let progress = ola.next("reviewing");
        assert_eq!(json!([progress["done"], progress["total"]]), json!([done, 7]));
    }
    let review = ola.next("review");
    assert_eq!(review["chances"], json!([50, 50, 100, 100, 100, 100, 100, 100]));

    server.restart_elsewhere();
    let mut aino = server.player("Aino");
    aino.send(&request);
    assert_eq!(aino.next("review"), review);
    assert_eq!(
        api(&server, &format!("games/{}", request["game_id"].as_str().unwrap()))["reviewed"],
        true
    );
}

#[test]
fn new_reviews_are_limited_for_each_player_and_stored_ones_are_not() {
    let server = Server::start(&[]);
    let mut aino = server.player("Aino");
    let requests: Vec<_> =
        (0..11).map(|_| played(&server, json!({"game": "caro:size=3"}), "b2 a1").1).collect();
    for request in &requests[..10] {
        aino.ask(request, "review");
    }
    Client::tcp(server.tcp).returning_as(&aino).refused(&requests[10], "rate_limited");
    aino.ask(&requests[0], "review");
    server.player("Lan").ask(&requests[10], "review");
}

#[test]
fn a_review_does_not_wait_for_those_of_a_guest_who_has_asked_for_many() {
    let server = Server::start(&[]);
    let edges = ('a'..='o').map(|file| format!("{file}1 {file}15 {file}14 {file}2"));
    let long = edges.step_by(2).collect::<Vec<_>>().join(" ");
    let mut greedy = server.player("Greedy");
    let requests: Vec<_> =
        (0..6).map(|_| played(&server, json!({"game": "caro"}), &long).1).collect();
    let [own, shared] =
        [(); 2].map(|()| played(&server, json!({"game": "caro:size=3"}), "b2 a1").1);
    requests.iter().chain([&shared]).for_each(|request| greedy.send(request));
    greedy.drain();

    let mut aino = server.player("Aino");
    aino.ask(own, "review");
    aino.ask(&shared, "review");
    let finished = greedy.drain().into_iter().filter(|message| message["type"] == "review");
    assert_eq!(each(&finished.collect(), "/game_id"), json!([shared["game_id"]]));
}

#[test]
fn a_hint_is_for_your_own_turn_against_a_bot() {
    let server = Server::start(&[]);
    let mut ola = server.player("Ola");
    let create = json!({"type": "create", "game": "caro:size=3", "position": "3/oo1/xx1 x", "bot": "easy", "seat": 0});
    let code = ola.ask(create, "room")["code"].clone();
    let request = json!({"type": "hint", "code": code});
    let hint = ola.ask(&request, "hint");
    assert_eq!(json!([hint["ply"], hint["moves"], hint["path"]]), json!([0, ["c1"], ["c1"]]));
    server.player("Lan").refused(&request, "not_seated");
    ola.ask(json!({"type": "move", "code": code, "ply": 0, "move": "c1"}), "over");
    ola.refused(request, "game_over");
    Table::new(&server, json!({"game": "caro"})).refused(0, "hint", json!({}), "not_allowed");
}
