//! Passwords, logging in, and bans.

use crossterm::event::Event;
use serde_json::json;

use super::harness::{CODE, FULL, Harness, player};
use super::samples::*;

fn at_dialog(label: &str) -> Harness {
    let mut harness = Harness::new(FULL, Some("https://play.example.org"));
    harness.choose("Account").choose(label).hides("unencrypted");
    harness
}

#[test]
fn a_password_is_sent_as_typed_and_neither_shown_nor_saved() {
    let (mut harness, password) = (at_dialog("Register"), " q!? hjkl ");
    harness.press("⏎").press(password).press("⏎").input(Event::Paste(format!("{password}\n")));
    let register = json!({"type": "register", "username": "Ola", "password": password});
    assert_eq!(harness.shows("**********").hides("hjkl").press("⏎⏎").sent(), [register]);
    harness.receive(json!({"type": "registered", "player": member(0, "Ola")})).shows("Ola ✓");
    assert!(harness.app.overlay.is_none() && !harness.saved().contains("hjkl"));
}

#[test]
fn a_short_or_mistyped_password_is_not_sent() {
    let mut harness = at_dialog("Register");
    harness.press("⏎short⏎short⏎").shows("8 to 256");
    harness.press("long enough⏎long enuogh⏎").shows("The two passwords differ").hides("*");
    assert!(harness.sent().is_empty());
}

#[test]
fn only_a_yes_gets_past_the_warning_of_an_unencrypted_password() {
    for label in ["Register", "Log in"] {
        let mut harness = Harness::online(FULL);
        harness.choose("Account").choose(label).press("⏎ ").shows("unencrypted");
        harness.press("n").hides("Password").press("⏎y").shows("Password");
    }
}

#[test]
fn no_password_is_asked_for_on_an_unencrypted_link_over_the_internet() {
    let mut harness = at_dialog("Log in");
    let mut exposed = welcome(player(0, "Ola"), "t");
    exposed["unencrypted"] = true.into();
    harness.shows("Password").receive(exposed).hides("Password");
    harness.choose("Log in").shows("No password goes").hides("Password");
}

#[test]
fn logging_in_saves_the_accounts_token_and_avatar_but_not_its_name() {
    let mut harness = at_dialog("Log in");
    assert_eq!(harness.press("minh⏎long enough⏎").sent()[0]["type"], "login");
    harness.receive(welcome(member(1, "Minh"), "minhs-token")).shows("You are logged in as Minh");
    assert!(harness.saved().contains("minhs-token"));
    assert_eq!([harness.app.saved.name, harness.app.saved.avatar], ["Ola", "owl"]);
}

#[test]
fn logging_in_to_a_banned_account_is_only_a_refusal() {
    let mut ban = refusal("banned", "that account is banned");
    ban["id"] = 1.into();
    let mut harness = at_dialog("Log in");
    harness
        .press("minh⏎long enough⏎")
        .receive(ban)
        .shows("That account is banned")
        .shows("Password");
    assert!(!harness.app.is_banned());
}

#[test]
fn a_guest_with_an_unfinished_game_is_asked_first_and_keeps_the_seat() {
    let mut harness = Harness::away(FULL);
    harness.choose("Account").choose("Log in").shows("an unfinished game: Caro").press("n");
    assert!(harness.hides("Password").sent().is_empty());
    let login = harness.press("⏎y").shows("unencrypted").press("yAino⏎long enough⏎").sent();
    assert_eq!(login[0]["keep_seats"], true);
    let mut kept = welcome(member(2, "Aino"), "ainos-token");
    kept["rooms"] = json!([CODE]);
    harness.receive(kept).shows("logged in as Aino").hides("could not keep");
    harness.wait(10_000).shows("against Minh").sent();
    assert_eq!(harness.choose("Carry on").sent(), [json!({"type": "join", "code": CODE})]);
}

#[test]
fn a_seat_that_the_account_could_not_take_is_named() {
    let mut harness = Harness::away(FULL);
    harness.receive(welcome(member(1, "Minh"), "minhs-token")).hides("Carry on");
    harness.shows("but could not keep Caro 15×15 against Minh");
}

#[test]
fn a_ban_keeps_the_token() {
    let mut harness = Harness::playing(FULL, "caro", "h8", json!({}));
    harness.receive(refusal("banned", "you are banned")).shows("Play offline");
    assert!(harness.app.is_banned() && harness.saved().contains(r#""token":"t""#));
}

#[test]
fn a_download_outlives_the_refusal_of_a_move() {
    let mut harness = Harness::registered(FULL);
    harness.choose("Account").choose("Download your games").sent();
    harness
        .receive_unasked(json!({"type": "error", "error": "stale_move", "message": "", "id": 1}));
    harness.receive(json!({"type": "my_records", "parts": [], "next": "2"}));
    assert_eq!(harness.kinds_sent(), "my_records");
}

#[test]
fn a_guest_of_a_closed_site_never_gets_the_members_menu() {
    let mut harness = Harness::online(FULL);
    harness.receive(json!({"type": "site", "members_only": true}));
    harness.control('g').shows("is for its members");
    harness.app.open_records("game.txt", b"h8 i9").unwrap();
    harness.draw().shows("Analysis").press("⎋").shows("is for its members");
}

#[test]
fn a_password_to_copy_is_shown_over_the_game_as_it_is() {
    let reset =
        json!({"type": "password_reset", "player": member(1, "Minh"), "password": "new one"});
    let mut harness = Harness::playing(FULL, "caro", "h8", json!({}));
    harness.resize(120, 40).receive(reset).shows("New password").hides("gridhall play");
}
