//! Following a tournament, its chat, lists, seasons and files.

use serde_json::{Value, json};

use super::{Event, create, table_of};
use crate::common::{Client, Server};
use crate::{api, each, has_got, id, member, with};

/// Plays one over the board, which the first of two names wins.
fn finished(organiser: &mut Client, settings: Value, names: [&str; 2]) -> Value {
    let id = organiser.ask(create(with(settings, json!({"over_the_board": true}))), "tournament")["tournament_id"].take();
    let requests = [
        json!({"type": "add_entrants", "people": names.map(|name| json!({"name": name}))}),
        json!({"type": "start_round"}),
        json!({"type": "set_result", "round": 1, "board": 1, "outcome": "first_wins"}),
    ];
    let [.., last] =
        requests.map(|it| organiser.ask(with(it, json!({"tournament_id": id})), "tournament"));
    last
}

#[test]
fn followers_get_changes_and_the_chat_of_those_whom_they_do_not_block() {
    let mut event = Event::new(json!({}), 2);
    let say = |event: &mut Event, entrant: usize, text: &str| {
        let request = event.request("tournament_chat", json!({"text": text}));
        event.players[entrant - 1].ask(request, "tournament_chat")
    };
    assert_eq!(say(&mut event, 1, "before")["lines"][0]["text"], "before");
    event.organise("tournament", json!({"follow": true}));
    let chat = event.organiser.expect("tournament_chat");
    assert_eq!((each(&chat["lines"], "/text"), &chat["whole"]), (json!(["before"]), &json!(true)));
    event
        .organiser
        .ask(json!({"type": "block", "player": id(&event.players[0]), "on": true}), "blocked");
    say(&mut event, 1, "blocked");
    say(&mut event, 2, "heard");
    assert_eq!(
        each(&event.organiser.expect("tournament_chat")["lines"], "/text"),
        json!(["heard"])
    );
    event.add_player();
    event.organiser.until(|view| view["entrants"] == 3);
    event.organiser.send(json!({"type": "unfollow_tournament"}));
    event.organiser.drain();
    event.add_player();
    event.until(|view| view["entrants"] == 4);
    assert!(!has_got(&mut event.organiser, "tournament"));
    event.server.admin("mute P2").unwrap();
    let request = event.request("tournament_chat", json!({"text": "again"}));
    event.players[1].refused(request, "muted");
}

#[test]
fn one_by_link_is_listed_only_for_those_in_it() {
    let mut event = Event::new(json!({}), 1);
    let names = |client: &mut Client, fields| {
        each(
            &client.ask(with(fields, json!({"type": "tournaments"})), "tournaments")["tournaments"],
            "/name",
        )
    };
    event.organiser.ask(create(json!({"name": "Open", "public": true})), "tournament");
    let mut stranger = event.server.player("Stranger");
    assert_eq!(names(&mut stranger, json!({})), json!(["Open"]));
    assert_eq!(names(&mut stranger, json!({"username": "Aino"})), json!(["Open"]));
    assert_eq!(each(&api(&event.server, "tournaments")["tournaments"], "/name"), json!(["Open"]));
    assert_eq!(names(&mut event.players[0], json!({})), json!(["Club night", "Open"]));
    event.ask(1, "withdraw", json!({}));
    assert_eq!(names(&mut event.players[0], json!({})), json!(["Open"]));
    assert_eq!(event.organise("end_tournament", json!({}))["status"], "finished");
    assert_eq!(names(&mut event.organiser, json!({})), json!(["Open"]));
    stranger
        .refused(json!({"type": "enter", "tournament_id": id(&stranger)}), "tournament_not_found");
    assert_eq!(event.server.get("/api/tournaments/nonsense").0, 404);
}

#[test]
fn past_ones_come_in_pages_with_their_winners() {
    let server = Server::start(&[]);
    let mut aino = member(&server, "Aino");
    for number in 0..22 {
        finished(
            &mut aino,
            json!({"name": format!("No. {number}"), "public": true}),
            ["Ann", "Bo"],
        );
    }
    let first = api(&server, "tournaments");
    assert_eq!(
        (&first["tournaments"][0]["name"], &first["tournaments"][19]["winner"]["name"]),
        (&json!("No. 21"), &json!("Ann"))
    );
    let second = api(&server, &format!("tournaments?next={}", first["next"].as_str().unwrap()));
    assert_eq!(
        (each(&second["tournaments"], "/name"), &second["next"]),
        (json!(["No. 1", "No. 0"]), &Value::Null)
    );
}

#[test]
fn a_profile_has_a_players_results_as_last_corrected_and_the_record_has_every_game() {
    let mut event = Event::new(json!({"public": true, "games": 2, "name": "Cup [1]"}), 1);
    event.players.push(member(&event.server, "Minh"));
    event.ask(2, "enter", json!({}));
    event.start_round();
    event.play_round();
    event.play_round();
    let placing = |event: &Event| {
        api(&event.server, "players/minh/tournaments")["tournaments"][0]["placing"].take()
    };
    assert_eq!(placing(&event), json!({"rank": 2, "points": 0.0}));
    let record = event.file("record");
    assert_eq!(
        (record.matches("EV[Cup [1\\]]").count(), record.matches("RO[1]").count()),
        (2, 2),
        "{record}"
    );
    event.set_result(1, 1, "second_wins");
    assert_eq!(placing(&event), json!({"rank": 1, "points": 1.0}));
}

#[test]
fn the_record_leaves_out_a_damaged_game_and_has_the_others() {
    let mut event = Event::new(json!({"games": 2}), 2);
    event.start_round();
    event.play_round();
    let damaged = event.play_round()["pairings"][0]["boards"][0]["games"][0]["game_id"].take();
    let id = event.server.id_in_sql(&damaged);
    event.server.execute(&format!("UPDATE games SET moves = 'a1 a1' WHERE id = {id}"));
    assert_eq!(event.file("record").matches("RO[1]").count(), 1);
    event.server.await_log(damaged.as_str().unwrap());
}

#[test]
fn a_season_sums_one_organisers_tournaments_and_keeps_private_ones_apart() {
    let server = Server::start(&[]);
    let [mut aino, mut minh] = ["Aino", "Minh"].map(|name| member(&server, name));
    let public = json!({"season": "Winter", "public": true});
    let season = finished(&mut aino, public.clone(), ["Ann", "Bo"])["season"].take();
    assert_eq!(
        finished(&mut aino, with(public.clone(), json!({"season": "winter"})), ["Cy", "ann"])["season"],
        season
    );
    assert_eq!(finished(&mut aino, public.clone(), ["Cy", "Bo"])["season"], season);
    assert_ne!(finished(&mut aino, json!({"season": "Winter"}), ["Bo", "Cy"])["season"], season);
    assert_ne!(finished(&mut minh, public.clone(), ["Bo", "Cy"])["season"], season);
    aino.ask(create(public), "tournament");
    let table = minh.ask(json!({"type": "season", "season_id": season["season_id"]}), "season");
    assert_eq!(table_of(&table), "Cy 2, Ann 1, Bo 0");
    assert_eq!(table["standings"][1]["results"], json!([1.0, 0.0, null, null]));
    assert_eq!(
        api(&server, &format!("seasons/{}", season["season_id"].as_str().unwrap()))["standings"],
        table["standings"]
    );
}
