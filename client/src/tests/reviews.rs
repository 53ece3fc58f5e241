//! Histories, reviews and hints.

use serde_json::json;

use super::rig::{CODE, FULL, NO_COLOUR, Rig};
use super::samples::*;
use crate::{Event, LinkError};

#[test]
fn the_history_turns_its_pages_both_ways() {
    let (mut rig, games) = (Rig::registered(FULL), [past_game(json!({}))]);
    rig.choose("History").hear(history(&games, Some("second"))).sent();
    assert_eq!(rig.press("→→").sent(), [json!({"type": "history", "next": "second"})]);
    assert!(rig.hear(history(&games, None)).shows("page 2").press("→").sent().is_empty());
    assert_eq!(rig.press("←←").shows("page 1").sent(), [json!({"type": "history"})]);
}

#[test]
fn a_stored_review_is_fetched_unasked() {
    for reviewed in [false, true] {
        let mut rig = Rig::studying(FULL, past_game(json!({"reviewed": reviewed})));
        assert_eq!(rig.sent_of("review").len(), usize::from(reviewed));
    }
}

#[test]
fn a_review_is_asked_for_again_after_a_lost_link_or_a_refusal() {
    let request = [json!({"type": "review", "game_id": id()})];
    let mut rig = Rig::after_game(FULL);
    assert_eq!(rig.press("VV").sent(), request);
    rig.app.event(Event::Reconnecting(LinkError::Silent));
    assert_eq!(rig.hear(welcome(member(0, "Ola"), "t")).sent(), request);
    rig.hear(refusal("rate_limited", "too many reviews")).shows("Too many reviews");
    assert_eq!(rig.press("V").sent(), request);
}

#[test]
fn the_mistakes_are_visited_in_a_ring_with_the_better_move_on_the_board() {
    let mut rig = Rig::after_game(NO_COLOUR);
    rig.press("V").hear(review()).shows("2 mistakes").hides("{!}");
    rig.press("m").shows("O played i7, an inaccuracy").shows("O · · ·{!}");
    rig.press("M").shows("X played a1, a blunder").shows("O{!");
    rig.press("m").shows("O played i7").press("←").hides("{!}").shows("X has 68%");
    rig.press("F").shows("O has 32%");
}

#[test]
fn a_review_that_does_not_fit_the_game_does_no_harm() {
    let better = json!({"moves": ["\u{1b}[2J"], "path": ["z99", "t20", "?"]});
    let mistakes = [3, 500].map(
        |ply| json!({"ply": ply, "seat": 0, "grade": "blunder", "lost": 255, "better": better}),
    );
    let review = json!({"type": "review", "game_id": id(), "chances": [255], "mistakes": mistakes});
    Rig::after_game(FULL).press("V").hear(review).press("m").hides("\u{1b}").press("mM←→");
}

#[test]
fn play_goes_on_from_the_position_on_the_board_with_the_side_to_move() {
    let studying = Rig::studying(FULL, past_game(json!({})));
    for (mut rig, leaves) in [(studying, 0), (Rig::after_game(FULL), 1)] {
        rig.press("P").shows("step back to play on").press(&"←".repeat(11));
        assert_eq!(rig.press("P").sent_of("leave").len(), leaves);
        let create = rig.press("⏎").sent().remove(0);
        assert_eq!(create["position"], "15/15/15/15/15/15/15/7x7/15/15/15/15/15/15/15 o");
        assert_eq!((&create["seat"], &create["bot"]), (&json!(1), &json!("easy")));
    }
}

#[test]
fn a_hint_is_asked_for_once_and_only_shown_in_its_own_position() {
    let hint =
        |ply| json!({"type": "hint", "epoch": 0, "ply": ply, "moves": ["g7"], "path": ["g7"]});
    let mut rig = Rig::playing(NO_COLOUR, "caro", "h8 i9", json!({"solo": true}));
    assert_eq!(rig.press("HH").sent(), [json!({"type": "hint", "code": CODE, "epoch": 0})]);
    rig.hear(hint(0)).shows("thinking of a hint").hear(hint(2)).shows("would play g7").shows("{!");
    rig.press("a1⏎").hides("would play").hides("{!").press("H").shows("It is not your turn");
}

#[test]
fn a_game_is_dated_in_the_players_own_time_zone() {
    for (hours, date) in [(0, "2026-01-02"), (13, "2026-01-03")] {
        let mut rig = Rig::studying(FULL, past_game(json!({})));
        rig.app.zone = jiff::tz::offset(hours).to_time_zone();
        rig.draw().shows(date).press("⎋").shows("Your games").shows(date);
    }
}

#[test]
fn an_empty_list_offers_nothing_to_choose() {
    let mut rig = Rig::registered(FULL);
    rig.choose("History").hear(history(&[], None)).shows("None yet").hides("Enter");
}
