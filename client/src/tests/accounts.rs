//! Passwords, logging in, and bans.

use crossterm::event::Event;
use serde_json::json;

use super::rig::{CODE, FULL, Rig};
use super::samples::*;

fn at_dialog(label: &str) -> Rig {
    let mut rig = Rig::new(FULL, Some("https://play.example.org"));
    rig.choose("Account").choose(label).hides("unencrypted");
    rig
}

#[test]
fn a_password_is_sent_as_typed_and_neither_shown_nor_saved() {
    let (mut rig, password) = (at_dialog("Register"), " q!? hjkl ");
    rig.press("⏎").press(password).press("⏎").input(Event::Paste(format!("{password}\n")));
    let register = json!({"type": "register", "username": "Ola", "password": password});
    assert_eq!(rig.shows("**********").hides("hjkl").press("⏎⏎").sent(), [register]);
    rig.hear(json!({"type": "registered", "player": member(0, "Ola")})).shows("Ola ✓");
    assert!(rig.app.overlay.is_none() && !rig.saved().contains("hjkl"));
}

#[test]
fn a_short_or_mistyped_password_is_not_sent() {
    let mut rig = at_dialog("Register");
    rig.press("⏎short⏎short⏎").shows("8 to 256");
    rig.press("long enough⏎long enuogh⏎").shows("The two passwords differ").hides("*");
    assert!(rig.sent().is_empty());
}

#[test]
fn only_a_yes_gets_past_the_warning_of_an_unencrypted_password() {
    for label in ["Register", "Log in"] {
        let mut rig = Rig::online(FULL);
        rig.choose("Account").choose(label).press("⏎ ").shows("unencrypted");
        rig.press("n").hides("Password").press("⏎y").shows("Password");
    }
}

#[test]
fn logging_in_saves_the_accounts_token_and_avatar_but_not_its_name() {
    let mut rig = at_dialog("Log in");
    assert_eq!(rig.press("minh⏎long enough⏎").sent()[0]["type"], "login");
    rig.hear(welcome(member(1, "Minh"), "minhs-token")).shows("You are logged in as Minh");
    assert!(rig.saved().contains("minhs-token"));
    assert_eq!([rig.app.saved.name, rig.app.saved.avatar], ["Ola", "owl"]);
}

#[test]
fn logging_in_to_a_banned_account_is_only_a_refusal() {
    let mut ban = refusal("banned", "that account is banned");
    ban["id"] = 1.into();
    let mut rig = at_dialog("Log in");
    rig.press("minh⏎long enough⏎").hear(ban).shows("That account is banned").shows("Password");
    assert!(!rig.app.is_banned());
}

#[test]
fn a_guest_with_an_unfinished_game_is_asked_first_and_keeps_the_seat() {
    let mut rig = Rig::away(FULL);
    rig.choose("Account").choose("Log in").shows("an unfinished game: Caro").press("n");
    assert!(rig.hides("Password").sent().is_empty());
    let login = rig.press("⏎y").shows("unencrypted").press("yAino⏎long enough⏎").sent();
    assert_eq!(login[0]["keep_seats"], true);
    let mut kept = welcome(member(2, "Aino"), "ainos-token");
    kept["rooms"] = json!([CODE]);
    rig.hear(kept).shows("logged in as Aino").shows("against Minh").hides("could not keep");
    assert_eq!(rig.choose("Carry on").sent(), [json!({"type": "join", "code": CODE})]);
}

#[test]
fn a_seat_that_the_account_could_not_take_is_named() {
    let mut rig = Rig::away(FULL);
    rig.hear(welcome(member(1, "Minh"), "minhs-token")).hides("Carry on");
    rig.shows("but could not keep Caro 15×15 against Minh");
}

#[test]
fn a_ban_keeps_the_token() {
    let mut rig = Rig::playing(FULL, "caro", "h8", json!({}));
    rig.hear(refusal("banned", "you are banned")).shows("Play offline");
    assert!(rig.app.is_banned() && rig.saved().contains(r#""token":"t""#));
}
