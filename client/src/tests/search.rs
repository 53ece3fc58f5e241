//! Quick match, and the other seeks that it offers.

use serde_json::json;

use super::harness::{CODE, FULL, Harness};
use super::samples::*;

fn searching() -> Harness {
    let mut harness = Harness::online(FULL);
    assert_eq!(harness.choose("Quick match").press("⏎").kinds_sent(), "quick lobby");
    harness.receive(other_seeks());
    harness
}

#[test]
fn only_the_seeks_of_the_same_game_that_we_could_take_are_offered() {
    let mut harness = searching();
    assert!(harness.hides("Eero").hides("Kasia").hides("Play Ola").press("⏎").sent().is_empty());
    assert_eq!(harness.choose("Play Minh").sent_of("quick")[0]["clock"]["base_ms"], 300_000);
    assert_eq!(searching().choose("Play Aino").kinds_sent(), "cancel join");
    searching().receive(json!({"type": "quick_timeout"})).shows("▸ Play Minh").hides("Nobody else");
}

#[test]
fn enter_takes_no_seek_that_has_moved_under_the_cursor() {
    let mut fewer = other_seeks();
    fewer["seeks"] = json!([]);
    assert!(searching().press("↓").receive(fewer).press("⏎").sent().is_empty());
}

#[test]
fn a_seek_over_days_stays_when_we_leave_and_opens_when_it_is_taken() {
    let posted = || {
        let mut harness = searching();
        harness.receive(json!({"type": "queued", "timeout_ms": 14 * DAY})).shows("waits 14 days");
        harness
    };
    assert_eq!(posted().press("⎋").kinds_sent(), "lobby");
    assert_eq!(posted().choose("Withdraw it").kinds_sent(), "dismiss lobby");
    assert_eq!(posted().choose("Play Minh").kinds_sent(), "dismiss quick");
    assert_eq!(
        posted().receive(my_rooms(&[my_room(CODE, "caro", "", json!({}))])).kinds_sent(),
        "join"
    );
}

#[test]
fn a_refusal_that_closes_the_screen_ends_the_search() {
    let refusal = json!({"type": "error", "error": "rate_limited", "message": "too many messages"});
    assert_eq!(searching().receive(refusal).kinds_sent(), "cancel lobby");
}
