use rand::rngs::SmallRng;
use rand::{Rng, SeedableRng};

use crate::*;

fn ratings(server: &Server, username: &str) -> Value {
    api(server, &format!("players/{username}"))["ratings"].clone()
}

fn quick_rated(client: &mut Client) {
    client.ask(json!({"type": "quick", "game": "caro", "rated": true}), "queued");
}

/// `winner` gains 162 points from a newcomer.
fn beat_a_newcomer(server: &Server, winner: Client, newcomer: &str) -> [Client; 2] {
    let players = [winner, member(server, newcomer)];
    let mut table = Table::between(players, json!({"game": "caro", "rated": true}));
    first_seat_wins(&mut table);
    table.players.iter_mut().for_each(|player| drop(player.drain()));
    table.players
}

#[test]
fn a_rated_game_moves_both_ratings_in_its_own_game_and_rules() {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    assert_eq!(table.room(0)["players"][1]["rating"], json!({"rating": 1500, "provisional": true}));
    table.play("h8 a1 h9 a2 h10 a3 h11 a4 h12");
    let rated = table.players[1].expect("rated");
    assert_eq!(each(&rated["ratings"], "/change"), json!([162, -162]));
    assert_eq!(
        ratings(&server, "ola"),
        json!([{"game": "caro", "rating": 1662, "deviation": 290, "games": 1, "provisional": true}])
    );
    table.act(0, "offer", json!({"what": "rematch"}), "offered");
    let rematch = table.act(1, "answer", json!({"what": "rematch", "accept": true}), "room");
    assert_eq!(each(&rematch["players"], "/rating/rating"), json!([1338, 1662]));

    let other_rules = json!({"game": "caro:size=19", "rated": true});
    let mut table = Table::between(table.players, other_rules);
    table.play("h8 h9");
    table.act(0, "offer", json!({"what": "draw"}), "offered");
    table.act(1, "offer", json!({"what": "draw"}), "over");
    assert_eq!(
        each(&api(&server, "leaderboard?game=caro:size=19")["leaders"], "/rating"),
        json!([1500, 1500])
    );
    let board =
        table.players[0].ask(json!({"type": "leaderboard", "game": "caro:size=15"}), "leaderboard");
    assert_eq!(each(&board["leaders"], "/player/name"), json!(["Ola", "Minh"]));
    assert_eq!(board["games"].as_array().unwrap().len(), 2);
}

#[test]
fn settled_ratings_rank_above_provisional_ones() {
    let server = Server::start(&[]);
    let mut players = [member(&server, "Ola"), member(&server, "Minh")];
    for _ in 0..16 {
        let mut table = Table::between(players, json!({"game": "caro", "rated": true}));
        first_seat_wins(&mut table);
        players = table.players;
        players.reverse();
    }
    beat_a_newcomer(&server, member(&server, "Aino"), "Lan");
    let leaders = &api(&server, "leaderboard")["leaders"];
    assert_eq!(each(leaders, "/provisional"), json!([false, false, true, true]));
    assert_eq!(leaders[2]["rating"], 1662);
}

#[test]
fn a_rated_game_has_no_guests_bots_takebacks_or_hints() {
    let server = Server::start(&[]);
    let (mut table, mut guest) = (rated_table(&server), server.player("Lan"));
    table.play("h8 h9");
    table.refused(0, "offer", json!({"what": "takeback"}), "not_allowed");
    assert!(table.refused(0, "hint", json!({}), "not_allowed").contains("rated"));
    let ola = &mut table.players[0];
    for (field, value) in
        [("bot", json!("easy")), ("hotseat", json!(true)), ("position", json!("3/1x1/3 o"))]
    {
        ola.refused(
            json!({"type": "create", "game": "caro:size=3", "rated": true, field: value}),
            "not_allowed",
        );
    }
    let create = json!({"type": "create", "game": "caro", "rated": true});
    let code = ola.ask(&create, "room")["code"].clone();
    guest.refused(json!({"type": "join", "code": code}), "account_required");
    guest.refused(create, "account_required");
    guest.refused(json!({"type": "quick", "game": "caro", "rated": true}), "account_required");
}

#[test]
fn aborted_and_unrated_games_change_nothing() {
    let server = Server::start(&[]);
    let mut table = rated_table(&server);
    table.play("h8");
    table.act(1, "abort", json!({}), "over");
    assert!(!has_got(&mut table.players[0], "rated"));
    first_seat_wins(&mut Table::between(table.players, json!({"game": "caro"})));
    assert_eq!([ratings(&server, "Ola"), ratings(&server, "Minh")], [json!([]), json!([])]);
}

#[test]
fn a_rated_game_that_ends_before_both_have_moved_changes_no_rating() {
    let server = Server::start(&[]);
    let mut resigned = rated_table(&server);
    resigned.play("h8");
    assert_eq!(resigned.act(1, "resign", json!({}), "over")["winner"], 0);
    let mut drawn = Table::between(resigned.players, json!({"game": "caro", "rated": true}));
    drawn.act(0, "offer", json!({"what": "draw"}), "offered");
    drawn.act(1, "offer", json!({"what": "draw"}), "over");
    assert!(!has_got(&mut drawn.players[0], "rated"));
    assert_eq!([ratings(&server, "Ola"), ratings(&server, "Minh")], [json!([]), json!([])]);
    assert_eq!(each(&api(&server, "players/Ola/games")["games"], "/ratings"), json!([null, null]));
}

#[test]
fn a_result_and_its_rating_change_are_stored_together_and_once() {
    let (mut server, mut rng) = (Server::start(&[]), SmallRng::seed_from_u64(7));
    let mut table = rated_table(&server);
    let counted = |server: &Server| {
        let played = api(server, "players/Ola/games")["games"].as_array().unwrap().len() as u64;
        let rated = |name| ratings(server, name)[0]["games"].as_u64().unwrap_or(0);
        [played, rated("Ola"), rated("Minh")]
    };
    for done in 0..12 {
        table.play("h8 a1 h9 a2 h10 a3 h11 a4");
        let winning = table.request("move", json!({"ply": 8, "move": "h12"}));
        table.players[0].send(&winning);
        // The kill falls before, in or after the commit.
        std::thread::sleep(std::time::Duration::from_micros(rng.random_range(0..3000)));
        server.restart_elsewhere();
        let has_ended = table.reconnect(&server)["status"] == "over";
        assert_eq!(counted(&server), [done + u64::from(has_ended); 3]);
        table.players[0].ask(&winning, "moved");
        assert_eq!(counted(&server), [done + 1; 3]);
        table = Table::between(table.players, json!({"game": "caro", "rated": true}));
    }
}

#[test]
fn quick_match_prefers_a_near_rating() {
    let server = Server::start(&["--timeout", "seek=3600"]);
    let [mut strong, mut weak] = beat_a_newcomer(&server, member(&server, "Ola"), "Minh");
    let [mut also_strong, _] = beat_a_newcomer(&server, member(&server, "Aino"), "Lan");
    let mut unrated = member(&server, "Piotr");
    unrated.ask(json!({"type": "quick", "game": "caro"}), "queued");
    quick_rated(&mut weak);
    quick_rated(&mut strong);
    assert!(!has_got(&mut strong, "room"));
    quick_rated(&mut also_strong);
    let room = strong.expect("room");
    assert_eq!(
        (&room["rated"], each(&room["players"], "/rating/rating")),
        (&json!(true), json!([1662, 1662]))
    );
    assert!(!has_got(&mut weak, "room") && !has_got(&mut unrated, "room"));
}

#[test]
fn quick_match_widens_to_a_far_seeker_or_room_before_it_gives_up() {
    let server = Server::start(&["--timeout", "seek=3"]);
    let [mut strong, mut weak] = beat_a_newcomer(&server, member(&server, "Ola"), "Minh");
    quick_rated(&mut weak);
    quick_rated(&mut strong);
    assert_eq!(strong.next("room")["code"], weak.next("room")["code"]);

    let create = json!({"type": "create", "game": "caro", "rated": true, "public": true});
    let code = strong.ask(create, "room")["code"].clone();
    quick_rated(&mut weak);
    assert_eq!(weak.next("room")["code"], code);
}
