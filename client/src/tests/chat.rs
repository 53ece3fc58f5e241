//! Who reads a chat, who watches, and lines that the server takes back.

use serde_json::{Value, json};

use super::harness::{FULL, Harness, player, room};
use super::samples::*;

fn said(text: &str) -> Value {
    json!([{"from": player(1, "Minh"), "text": text}])
}

#[test]
fn the_chat_says_who_reads_it_during_the_game_and_after() {
    for (seat, solo, heading, prompt) in [
        (Some(0), false, "Players' chat", "To opponent ›"),
        (None, false, "Watchers' chat", "To watchers ›"),
        (Some(0), true, "Watchers' chat", "To watchers ›"),
        (None, true, "Watchers and host", "To watchers and host ›"),
    ] {
        for status in ["playing", "over"] {
            let changes = json!({"seat": seat, "solo": solo, "status": status, "watchers": 1});
            Harness::playing(FULL, "caro", "h8", changes).shows(heading).press("⇥").shows(prompt);
        }
    }
}

#[test]
fn players_see_how_many_watch_in_any_window() {
    let mut harness = Harness::playing(FULL, "caro", "h8", json!({"watchers": 2}));
    harness.shows("2 watching").receive(json!({"type": "watchers", "count": 12})).resize(36, 10);
    harness.shows("12 watching").receive(json!({"type": "watchers", "count": 0})).hides("watching");
}

#[test]
fn a_fresh_room_replaces_the_chat_and_leaves_the_line_being_typed() {
    let mut harness = Harness::playing(FULL, "caro", "h8", json!({"chat": said("regretted")}));
    harness.press("⇥well").shows("regretted").receive(room("caro", "h8", json!({})));
    harness.hides("regretted").shows("› well");
}

#[test]
fn the_lobbys_chat_is_replaced_and_is_not_kept_while_elsewhere() {
    let lobby = |chat: Value| {
        let players = [member(1, "Minh")];
        json!({"type": "lobby", "online": 1, "players": players, "seeks": [], "rooms": [], "chat": chat})
    };
    let mut harness = Harness::in_lobby(FULL);
    harness
        .receive(lobby(Value::Null))
        .shows("anyone for Caro?")
        .receive(lobby(json!([])))
        .hides("anyone");
    harness.receive(lobby(said("regretted"))).receive(room(
        "caro",
        "h8",
        json!({"chat": said("rude")}),
    ));
    harness
        .shows("rude")
        .receive(json!({"type": "left"}))
        .shows("Lobby")
        .hides("regretted")
        .hides("rude");
}

#[test]
fn a_watcher_who_finds_the_room_hidden_is_told_that_the_game_is_over() {
    let mut harness = Harness::playing(FULL, "caro", "h8", json!({"seat": null}));
    harness.receive(refusal("room_not_found", "no such room")).wait(600_000).shows("Quick match");
    harness.shows("The game in room K7MQ2X is over").hides("such room");
}
