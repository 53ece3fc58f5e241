//! Claims, from the side of the player who waits and of the one who is away.

use serde_json::{Value, json};

use super::harness::{CODE, FULL, Harness, player, room};
use super::samples::*;

fn minh_to_move() -> Harness {
    Harness::playing(FULL, "caro", "h8 i9 h9", json!({}))
}

fn presence(seat: u8, online: bool, claim_in_ms: Option<u64>) -> Value {
    json!({"type": "presence", "seat": seat, "online": online, "claim_in_ms": claim_in_ms})
}

fn join(code: &str) -> Value {
    json!({"type": "join", "code": code})
}

#[test]
fn the_win_can_be_claimed_once_the_countdown_ends() {
    let mut harness = minh_to_move();
    harness.receive(presence(1, false, Some(60_000))).wait(18_000).hides("C claim");
    harness.shows("Minh is away. You can claim the win in 42 s.");
    assert!(harness.press("C").sent().is_empty());
    assert_eq!(harness.wait(42_000).press("C").sent()[0]["type"], "claim");
}

#[test]
fn a_held_clock_runs_once_its_player_is_back_or_the_hold_is_over() {
    let clock = json!({"base_ms": 60_000, "left_ms": [55_000, 50_000], "running": true});
    let held = json!({"clock": clock, "held_ms": 30_000});
    let playing = || Harness::playing(FULL, "caro", "h8 i9 h9", held.clone());
    playing().wait(29_000).shows("0:50").wait(11_000).shows("0:40");
    playing().wait(9_000).receive(presence(1, true, None)).wait(3_000).shows("0:47");
}

#[test]
fn there_is_no_claim_without_a_countdown() {
    let mut harness = minh_to_move();
    harness.receive(presence(1, false, Some(0))).shows("C claim").receive(presence(1, false, None));
    harness.wait(DAY).shows("Minh to move. Minh is away.").hides("claim");
    assert!(harness.press("C").sent().is_empty());
}

#[test]
fn a_slow_game_counts_in_days_and_can_be_claimed_from_one_who_is_there() {
    let mut harness = minh_to_move();
    harness.receive(presence(1, false, Some(14 * DAY - 1))).shows("in 13 days 23 h.");
    harness.wait(13 * DAY).shows("in 23 h.").wait(DAY - 600_000).shows("in 9 min.");
    harness
        .receive(presence(1, true, Some(0)))
        .shows("Minh has not moved. You can claim the win now");
    assert_eq!(harness.press("C").sent()[0]["type"], "claim");
}

#[test]
fn a_player_whose_move_is_overdue_is_told() {
    let mut harness = Harness::playing(FULL, "caro", "h8 i9", json!({}));
    harness
        .receive(presence(0, true, Some(0)))
        .shows("Until you move, Minh can claim")
        .hides("C claim");
}

#[test]
fn the_countdown_shows_over_any_screen_and_one_key_returns() {
    let elsewhere: [fn(&mut Harness) -> &mut Harness; 4] = [
        |harness| harness,
        |harness| harness.choose("Lobby").press("⇥half a line"),
        |harness| harness.choose("Account").choose("Register").press("y⏎secret"),
        |harness| harness.receive(room("halma", "", json!({"code": "AAAAAA"}))).press("?"),
    ];
    for go in elsewhere {
        let mut harness = Harness::away(FULL);
        go(&mut harness).receive(absent(60_000)).wait(18_000).sent();
        harness.shows("Return within 42 s or you may lose: Caro 15×15 against Minh");
        assert_eq!(harness.wait(60_000).shows("Return now").control('r').sent(), [join(CODE)]);
        harness.receive(room("caro", "h8 i9", json!({}))).shows("Your move").hides("Ctrl-R");
    }
}

#[test]
fn returning_ends_a_search() {
    let mut harness = Harness::away(FULL);
    harness.choose("Quick match").press("⏎").receive(absent(60_000)).sent();
    assert_eq!(harness.control('r').kinds_sent(), "cancel lobby join");
}

#[test]
fn the_most_urgent_of_several_countdowns_comes_first() {
    let (mut harness, mut sooner) = (Harness::away(FULL), absent(9000));
    sooner["code"] = "AAAAAA".into();
    harness.receive(absent(60_000)).receive(sooner).shows("within 9 s").shows("(1 of 2)");
    assert_eq!(harness.control('r').sent(), [join("AAAAAA")]);
}

#[test]
fn a_countdown_ends_when_the_server_stops_it_or_welcomes_us_again() {
    let mut again = welcome(player(0, "Ola"), "t");
    again["rooms"] = json!([CODE]);
    for end in [json!({"type": "absent", "seat": 0}), again] {
        Harness::away(FULL).receive(absent(60_000)).receive(end).hides("Ctrl-R").shows("Carry on");
    }
}

#[test]
fn a_result_outlasts_typing_and_waits_for_a_player_who_is_not_there() {
    let (mut harness, news) =
        (Harness::away(FULL), "You lost while you were away: Caro 15×15 against Minh");
    harness
        .receive(absent(60_000))
        .receive(claimed_while_absent())
        .receive(my_rooms(&[]))
        .hides("Carry on");
    harness.press("↓↓").wait(DAY).shows(news).press("↓").hides(news);
}
