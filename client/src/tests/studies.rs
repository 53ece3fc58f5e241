//! Studies, as their owner and as a follower.

use serde_json::{Value, json};

use super::harness::{FULL, Harness};
use super::samples::*;
use super::training_samples::*;
use crate::app::Effect;
use crate::{Event, LinkError};

fn saved(version: u64) -> Value {
    json!({"type": "study_saved", "study_id": id(), "version": version})
}

/// The moves of each edit that has been sent.
fn edits(harness: &mut Harness) -> Vec<Value> {
    harness.sent_of("edit_study").into_iter().map(|edit| edit["moves"].clone()).collect()
}

#[test]
fn the_owners_moves_show_at_once_and_no_late_study_takes_them_back() {
    let ola = member(0, "Ola");
    let mut harness = Harness::in_study(FULL, &ola);
    assert_eq!(edits(harness.press("a1⏎←←→→b2⏎")), [json!(["h8", "i9", "a1"])]);
    harness.receive(study(&ola, 1, "h8 i9", json!({"analysis": null}))).receive(saved(2));
    assert_eq!(edits(&mut harness), [json!(["h8", "i9", "a1", "b2"])]);
    harness.receive(saved(3)).receive(study(&ola, 2, "h8 i9 a1", json!({})));
    assert_eq!(harness.line(), "h8 i9 a1 b2");
    // Another device of the owner's has deleted them since.
    assert_eq!(harness.receive(study(&ola, 4, "h8", json!({}))).line(), "h8");
}

#[test]
fn an_edit_is_sent_again_until_it_is_saved_or_refused() {
    let refused = |error| json!({"type": "error", "error": error, "message": "no room", "id": "study_change"});
    let (mut harness, edit) =
        (Harness::in_study(FULL, &member(0, "Ola")), [json!(["h8", "i9", "a1"])]);
    harness.press("a1⏎").app.event(Event::Reconnecting(LinkError::Silent));
    harness.control('c').shows("have not reached").press("n").sent();
    assert_eq!(
        harness.receive(welcome(member(0, "Ola"), "t")).kinds_sent(),
        "my_rooms study edit_study"
    );
    assert!(edits(harness.receive(refused("unavailable"))).is_empty());
    assert_eq!(edits(harness.wait(1000)), edit);
    assert_eq!(harness.receive(refused("too_large")).shows("No room").line(), "h8 i9");
}

#[test]
fn a_follower_looks_around_and_returns_and_plays_only_with_the_move() {
    let minh = member(1, "Minh");
    let mut harness = Harness::in_study(FULL, &minh);
    harness.press("←").shows("Looking around").receive(study(&minh, 2, "h8 i9 j10", json!({})));
    assert_eq!(harness.line(), "h8");
    assert_eq!(harness.press("a1⏎R").shows("Return?").press("y").line(), "h8 i9 j10");
    assert_eq!(harness.press("K↓⏎").kinds_sent(), "chapter");
    harness.receive(json!({"type": "chapter", "chapter_id": chapter_id(2), "analysis": analysis("draughts", "c3-d4")}));
    harness.shows("2/2 Traps").receive(study(
        &minh,
        3,
        "h8",
        json!({"handed_to": member(0, "Ola")}),
    ));
    assert_eq!(edits(harness.shows("You have the move").press("b2⏎")), [json!(["h8", "b2"])]);
    harness.press("N⏎").shows("Only the study's owner");
    harness.receive(json!({"type": "study_closed", "study_id": id()})).shows("no longer shared");
    assert!(harness.press("c3⏎").shows("2. c3").sent().is_empty());
}

#[test]
fn the_chat_and_a_report_name_the_study() {
    let mut harness = Harness::in_study(FULL, &member(1, "Minh"));
    assert_eq!(
        harness.press("⇥hi⏎").sent(),
        [json!({"type": "study_chat", "study_id": id(), "text": "hi"})]
    );
    assert_eq!(harness.press("B↓⏎rude⏎").sent()[0]["study_id"], id());
    assert_eq!(harness.press("⎋").kinds_sent(), "studies unfollow_study");
}

#[test]
fn an_analysis_becomes_a_study_or_a_chapter_and_is_kept_if_that_fails() {
    let ola = member(0, "Ola");
    let mut harness = Harness::analysing(FULL, "caro", "h8");
    let create = harness.press("Y").receive(studies()).press("⏎Mine⏎").sent_of("create_study");
    assert_eq!(create[0]["chapter"]["analysis"], analysis("caro", "h8"));
    harness.receive(refusal("too_large", "delete one first")).press("⎋").shows("without saving");
    assert_eq!(
        harness.press("nY").receive(studies()).press("↓⏎Traps⏎").kinds_sent(),
        "studies add_chapter"
    );
    assert_eq!(harness.press("a1⏎").shows("Wait until").receive(saved(2)).kinds_sent(), "study");
    harness
        .receive(study(&ola, 2, "h8", json!({})))
        .shows("Open threes")
        .press("⎋")
        .shows("Puzzles");
}

#[test]
fn the_owner_hands_the_move_over_exports_and_deletes() {
    let mut harness = Harness::in_study(FULL, &member(0, "Ola"));
    let handed = harness.press("Y").click_on("Followers").click_on("Minh").sent();
    assert_eq!(handed[0]["player"], member(1, "")["id"]);
    harness.receive(saved(2)).press("Y").click_on("Export");
    for (number, moves) in [(1, "h8 i9"), (2, "a1")] {
        assert_eq!(harness.sent_of("chapter")[0]["chapter_id"], chapter_id(number));
        harness.receive(json!({"type": "chapter", "chapter_id": chapter_id(number), "analysis": analysis("caro", moves)}));
    }
    let file = harness.saved_file();
    let events = gridhall_games::record::read(file.as_bytes(), None).map(|it| it.unwrap().event);
    assert_eq!(Vec::from_iter(events), ["The idea", "Traps"]);
    assert_eq!(harness.press("Y↑⏎y").sent_of("delete_study").len(), 1);
}

#[test]
fn a_study_of_several_games_is_exported_as_files_that_can_be_read() {
    let mut harness = Harness::in_study(FULL, &member(0, "Ola"));
    harness.press("Y").click_on("Export");
    for (number, analysis) in [(1, analysis("caro", "h8")), (2, analysis("draughts", "c3-d4"))] {
        harness.receive(
            json!({"type": "chapter", "chapter_id": chapter_id(number), "analysis": analysis}),
        );
    }
    let files = harness.app.effects.iter().filter_map(|effect| match effect {
        Effect::SaveFile { name, text } => Some(format!("{name}: {}", read(text).event)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(files), ["Open-threes.pdn: Traps", "Open-threes.sgf: The idea"]);
}

#[test]
fn the_cursor_works_in_a_chapter_with_the_same_position_under_other_rules() {
    let ola = member(0, "Ola");
    let mut harness = Harness::in_study(FULL, &ola);
    let exact =
        json!({"chapter_id": chapter_id(2), "analysis": analysis("caro:rule=exact", "h8 i9")});
    harness.receive(study(&ola, 2, "h8 i9", exact));
    assert_eq!(harness.press("j⏎").line(), "h8 i9 h7");
}
