//! Coming late, sitting out, leaving, and what becomes of a player's identity.

use serde_json::json;

use super::{Event, boards, pairs, standing, table_of};
use crate::{PASSWORD, credentials, each, id, member, with};

#[test]
fn a_swiss_takes_latecomers_byes_withdrawals_and_returns() {
    let mut event = Event::new(json!({"rounds": 3}), 5);
    assert_eq!(event.ask(1, "enter", json!({}))["entrants"], 5);
    assert_eq!(standing(&event.ask(5, "request_bye", json!({"on": true})), 5)["absence"], "bye");
    assert_eq!(event.start_round()["pairings"][0]["byes"], json!([{"entrant": 5, "kind": "half"}]));
    event.add_player();
    assert_eq!(standing(&event.ask(1, "withdraw", json!({})), 1)["absence"], "withdrawn");
    assert!(event.refused("enter", json!({"entrant": 1})).contains("themselves"));
    assert_eq!(standing(&event.play_round(), 1)["points"], 1.0);
    let second = pairs(&event.start_round()).to_string();
    assert!(second.contains('5') && !second.contains('1'), "{second}");
    event.play_round();
    event.ask(1, "enter", json!({}));
    event.ask(2, "request_bye", json!({"on": true}));
    let view = event.start_round();
    assert!(pairs(&view).to_string().contains('1'));
    assert!(
        view["pairings"][2]["byes"]
            .as_array()
            .unwrap()
            .contains(&json!({"entrant": 2, "kind": "zero"}))
    );
    let request = event.request("enter", json!({}));
    assert_eq!(
        event.server.player("Late").refused(request, "not_allowed"),
        "the last round has been paired"
    );
}

#[test]
fn whoever_withdraws_from_a_round_robin_forfeits_their_later_games() {
    let mut event = Event::new(json!({"system": "round_robin"}), 4);
    event.start_round();
    event.ask(1, "withdraw", json!({}));
    event.play_round();
    let view = event.start_round();
    assert_eq!(pairs(&view), json!([[4, 3], [1, 2]]));
    assert_eq!(boards(&view)[1]["games"], json!([{"outcome": "second_by_forfeit"}]));
}

#[test]
fn a_removed_player_can_only_be_brought_back_by_an_organiser() {
    let mut event = Event::new(json!({}), 3);
    let [enter, remove] =
        [event.request("enter", json!({})), event.request("withdraw", json!({"entrant": 2}))];
    event.players[0].refused(&remove, "not_allowed");
    assert_eq!(table_of(&event.ask(3, "withdraw", json!({}))), "P1 0, P2 0");
    let mut minh = member(&event.server, "Minh");
    minh.refused(&remove, "not_allowed");
    let view = event.organise("set_organiser", json!({"username": "minh", "on": true}));
    assert_eq!(each(&view["organisers"], "/name"), json!(["Aino", "Minh"]));
    assert_eq!(standing(&minh.ask(&remove, "tournament"), 2)["absence"], "removed");
    assert!(event.players[1].refused(&enter, "not_allowed").contains("removed"));
    minh.refused(
        event.request("set_organiser", json!({"username": "Aino", "on": false})),
        "not_allowed",
    );
    assert_eq!(event.organise("enter", json!({"entrant": 2}))["entrants"], 2);
    event.organise("set_organiser", json!({"username": "Minh", "on": false}));
    minh.refused(&remove, "not_allowed");
}

#[test]
fn a_guests_place_passes_to_their_account() {
    let mut event = Event::new(json!({"games": 2}), 2);
    let account = member(&event.server, "Minh");
    event.start_round();
    let login = with(credentials("login", "Minh", PASSWORD), json!({"keep_seats": true}));
    event.players[0].welcome = event.players[0].ask(login, "welcome");
    event.play_round();
    let view = event.play_round();
    assert_eq!(
        (table_of(&view).as_str(), &view["standings"][0]["player"]["id"]),
        ("Minh 2, P2 0", &id(&account))
    );
}

#[test]
fn a_deleted_player_forfeits_and_leaves_only_their_results() {
    let mut event = Event::new(json!({}), 2);
    let (gone, say) =
        (id(&event.players[0]), event.request("tournament_chat", json!({"text": "my secret"})));
    event.players[0].ask(say, "tournament_chat");
    event.start_round();
    event.organise("tournament", json!({"follow": true}));
    assert_eq!(event.organiser.expect("tournament_chat")["lines"][0]["text"], "my secret");
    event.server.admin("delete P1").unwrap();
    assert_eq!(event.organiser.until(|chat| chat["whole"] == true)["lines"], json!([]));
    assert_eq!(table_of(&event.view()), "P2 1, (deleted) 0");
    event.players.clear();
    event.restart();
    assert_eq!(table_of(&event.view()), "P2 1, (deleted) 0");
    let (gone, commits) = (gone.as_str().unwrap(), event.server.rows_in("tournament_commits"));
    event.server.execute(&format!("DELETE FROM tournament_commits WHERE events LIKE '%{gone}%'"));
    assert_eq!(event.server.rows_in("tournament_commits"), commits);
}

#[test]
fn the_operator_can_delete_a_tournament_with_its_games_in_play() {
    let mut event = Event::new(json!({"public": true}), 2);
    let link = event.start_round()["link"].take();
    assert_eq!(link, format!("{}/t/{}", event.server.site(), event.id.as_str().unwrap()));
    event.organise("tournament", json!({"follow": true}));
    event
        .server
        .admin(&format!("delete-tournament {}?view=pairings", link.as_str().unwrap()))
        .unwrap();
    event.players[0].expect("left");
    assert_eq!(event.organiser.expect("error")["error"], "tournament_not_found");
    assert_eq!(event.server.get(&format!("/api/{}", event.path(""))).0, 404);
    assert_eq!(event.server.rows_in("tournament_commits"), 0);
}
