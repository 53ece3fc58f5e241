//! The screens in the other languages.

use gridhall_languages::Language;
use insta::assert_snapshot;
use serde_json::json;

use super::harness::{ASCII, FULL, Harness, player};
use super::screens::screens;

fn speaking(language: Language, mut harness: Harness) -> Harness {
    harness.app.system_language = language;
    harness.wait(0);
    harness
}

#[test]
fn every_screen_is_drawn_in_every_language_at_any_size() {
    let shown = [
        ("home_with_games", Language::Vietnamese),
        ("standings", Language::Polish),
        ("review", Language::Finnish),
    ];
    for (name, mut harness) in screens(FULL) {
        let english = harness.screen();
        for &language in &Language::ALL[1..] {
            harness = speaking(language, harness);
            assert_ne!(harness.screen(), english, "{name}");
            if shown.contains(&(name, language)) {
                assert_snapshot!(format!("{name}_{}", language.tag()), harness.screen(), name);
            }
            harness.resize(36, 10).resize(80, 24);
        }
    }
}

#[test]
fn the_rules_and_the_server_give_their_causes_in_it() {
    let mut harness =
        speaking(Language::Polish, Harness::playing(FULL, "caro", "h8 i9", json!({})));
    harness.press(":h8⏎").shows("Pole h8 jest już zajęte");
    let refusal = |message| json!({"type": "error", "error": "rate_limited", "message": message});
    harness.receive(refusal("too many offers; try again in 3 s"));
    harness.shows("Za dużo propozycji; spróbuj za 3 s");
    harness.receive(refusal("something new")).shows("Something new");
}

#[test]
fn a_draughts_position_is_set_up_in_any_language() {
    let mut harness = Harness::new(FULL, None);
    harness.choose("Training").choose("Set up a position").press("→⏎");
    speaking(Language::Finnish, harness)
        .shows("Vuorossa: Valkea")
        .press("T")
        .shows("Vuorossa: Musta");
}

#[test]
fn an_ascii_terminal_stays_in_english() {
    speaking(Language::Vietnamese, Harness::new(ASCII, None)).shows("Play a bot");
}

#[test]
fn a_players_card_keeps_its_warning_and_its_clock_whole() {
    let warnings = [
        ("online", false, ["away", "vắng", "poza grą", "poissa"]),
        ("banned", true, ["banned", "bị cấm", "ban", "porttikielto"]),
    ];
    let clock = json!({"base_ms": 5_400_000, "increment_ms": 0, "left_ms": [281_000, 5_400_000], "running": false});
    for spec in ["caro:opening=swap2", "caro:rule=renju", "draughts"] {
        for (field, value, words) in warnings {
            let mut minh = player(1, "Minh");
            minh[field] = value.into();
            let changes = json!({"players": [player(0, "Ola"), minh], "clock": clock});
            let mut harness = Harness::playing(FULL, spec, "", changes);
            for (language, word) in Language::ALL.into_iter().zip(words) {
                harness = speaking(language, harness);
                let screen = harness.resize(60, 24).screen();
                let row = screen.lines().find(|row| row.contains(" 1:30:00")).expect(&screen);
                assert!(row.contains(&format!(" {word} ")), "{screen}");
            }
        }
    }
}

#[test]
fn a_players_card_has_the_score_wherever_it_fits_whole() {
    let clock = json!({"base_ms": 300_000, "increment_ms": 0, "left_ms": [281_000, 281_000], "running": false});
    let changes = json!({"score": [1, 2], "clock": clock});
    let mut harness = Harness::playing(FULL, "caro:opening=swap2", "", changes);
    harness.shows("No colour yet · won 2");
    harness.resize(60, 24).shows("No colour … · you 4:41").hides("· w");
}
