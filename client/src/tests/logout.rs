//! Logging out, and what is left afterwards.

use serde_json::json;

use super::rig::{CODE, FULL, Rig, player, room};
use super::samples::*;
use crate::app::Effect;
use crate::{Event, LinkError};

/// An account in a private game, with a line half typed and a player blocked.
fn in_private_game() -> Rig {
    let mut rig = Rig::in_lobby(FULL);
    rig.hear(json!({"type": "blocked", "players": [player(2, "Aino")]}));
    rig.hear(room("caro", "h8 i9", json!({}))).press("⇥unsent").shows("unsent").sent();
    rig
}

#[track_caller]
fn assert_nothing_is_left(rig: &mut Rig) {
    assert!(matches!(rig.app.effects.last(), Some(Effect::ReplaceConnection)));
    assert!(rig.app.blocked.is_empty() && rig.app.absences.is_empty());
    rig.wait(600_000).shows("logged out").press("⎋⎋").shows("Play a bot");
    for trace in ["Ola", "Minh", CODE, "unsent", r#""token":"t""#] {
        assert!(!rig.hides(trace).saved().contains(trace), "{}", rig.saved());
    }
}

fn ended_tokens(rig: &Rig) -> Vec<String> {
    let ended = rig.app.effects.iter().filter_map(|effect| match effect {
        Effect::EndToken(server, token) => Some(format!("{} on {server}", token.0)),
        _ => None,
    });
    ended.collect()
}

#[test]
fn logging_out_waits_for_no_server() {
    let mut rig = in_private_game();
    rig.press("⎋⎋y⎋").hear(absent(60_000)).app.event(Event::Reconnecting(LinkError::Closed));
    rig.choose("Account").choose("Log out").shows("1 unfinished game").press("y");
    assert_eq!(ended_tokens(&rig), ["t on ws://play.example.org:7420/ws"]);
    assert_nothing_is_left(&mut rig);
    rig.choose("Account").shows("Log in").hides("Log out");
}

#[test]
fn a_token_that_the_server_has_ended_leaves_nothing_either() {
    for news in [json!({"type": "logged_out"}), welcome(player(2, "Ola (guest)"), "new")] {
        let mut rig = in_private_game();
        assert_nothing_is_left(rig.hear(news));
        assert!(ended_tokens(&rig).is_empty());
    }
}

#[test]
fn a_guest_whom_the_server_has_forgotten_loses_the_room_but_not_the_name() {
    let mut rig = Rig::playing(FULL, "caro", "h8", json!({}));
    rig.hear(welcome(player(2, "Ola"), "new")).shows("a new guest").hides("Minh");
    assert!(matches!(rig.app.effects[..], [Effect::ReplaceConnection]));
    assert!(rig.app.saved.name == "Ola" && rig.saved().contains(r#""token":"new""#));
}

#[test]
fn a_banned_account_can_log_out_and_a_banned_guest_has_nothing_to_log_out_of() {
    let mut rig = in_private_game();
    rig.hear(refusal("banned", "you are banned")).choose("Log out").press("y");
    assert_nothing_is_left(&mut rig);
    Rig::online(FULL).hear(refusal("banned", "you are banned")).hides("Log out");
}

#[test]
fn the_offline_menu_logs_out_of_a_server_that_may_hold_an_account() {
    let server = "wss://play.example.org".parse().unwrap();
    for account in [Some(true), None, Some(false)] {
        let mut rig = Rig::new(FULL, None);
        let visited = rig.app.saved.visit(Some(&server));
        (visited.token, visited.account) = (Some(gridhall_protocol::Token("far".into())), account);
        if account == Some(false) {
            rig.draw().hides("Log out");
            continue;
        }
        rig.choose("Log out");
        assert_eq!(rig.screen().contains("no way"), account.is_none());
        rig.press("y").shows("logged out of wss://play.example.org").hides("Log out");
        assert_eq!(ended_tokens(&rig), [format!("far on {server}")]);
        assert!(!rig.saved().contains("far") && rig.saved().contains(r#""token":"t""#));
    }
}
