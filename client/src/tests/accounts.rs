//! Passwords, logging in and out, and bans.

use crossterm::event::Event;
use serde_json::json;

use super::rig::{FULL, Rig, player};
use super::samples::*;

fn at_dialog(label: &str) -> Rig {
    let mut rig = Rig::new(FULL, Some("https://play.example.org"));
    rig.choose("Account").choose(label).hides("unencrypted");
    rig
}

fn saved(rig: &Rig) -> String {
    serde_json::to_string(&rig.app.saved).unwrap()
}

#[test]
fn a_password_is_sent_as_typed_and_neither_shown_nor_saved() {
    let (mut rig, password) = (at_dialog("Register"), " q!? hjkl ");
    rig.press("⏎").press(password).press("⏎").input(Event::Paste(format!("{password}\n")));
    let register = json!({"type": "register", "username": "Ola", "password": password});
    assert_eq!(rig.shows("**********").hides("hjkl").press("⏎⏎").sent(), [register]);
    rig.hear(json!({"type": "registered", "player": member(0, "Ola")})).shows("Ola ✓");
    assert!(rig.app.overlay.is_none() && !saved(&rig).contains("hjkl"));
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
    assert!(saved(&rig).contains("minhs-token"));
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
fn a_device_that_is_logged_out_says_so_until_a_key_and_asks_for_nothing() {
    let mut rig = Rig::in_lobby(FULL);
    let profile = json!({"type": "profile", "player": member(1, "Minh"), "ratings": []});
    rig.press("⎋").choose("Leaderboard").press("fMinh⏎").hear(profile).press("⏎⏎").sent();
    assert!(rig.shows("Waiting for Minh").hear(json!({"type": "logged_out"})).sent().is_empty());
    assert!(rig.app.saved.visited(rig.app.server.as_ref()).unwrap().token.is_none());

    rig.hear(welcome(player(2, "Ola (guest)"), "new")).wait(600_000).shows("is logged out");
    rig.press("↓").hides("is logged out").shows("Ola (guest)");
    rig.choose("Name and avatar").press("⎋");
    assert_eq!(rig.app.saved.name, "Ola");
}

#[test]
fn a_ban_keeps_the_token() {
    let mut rig = Rig::playing(FULL, "caro", "h8", json!({}));
    rig.hear(refusal("banned", "you are banned")).shows("Play offline");
    assert!(rig.app.is_banned() && saved(&rig).contains(r#""token":"t""#));
}
