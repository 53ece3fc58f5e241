//! How each screen looks.

use crossterm::event::Event;
use gridhall_games::record;
use insta::assert_snapshot;
use ratatui::style::Color;
use serde_json::json;

use super::harness::{ASCII, FULL, Harness, NO_COLOUR, player, room};
use super::samples::{many_rooms, other_seeks};
use super::{club_screens, tournament_screens, training_screens};
use crate::screen::{Replay, Screen};
use crate::theme::Theme;

const FILE: &str = "[GameType \"26\"]\n[White \"Ola\"]\n[Black \"Minh\"]\n[Result \"1-0\"]\n\
    1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-0\n\n[GameType \"26\"]\n1. c3-c4 *\n";

/// Every screen and dialog, by name.
pub(super) fn screens(theme: Theme) -> Vec<(&'static str, Harness)> {
    let mut all = club_screens::all(theme);
    all.extend(tournament_screens::all(theme));
    all.extend(training_screens::all(theme));
    let mut add = |name, mut harness: Harness, perform: &dyn Fn(&mut Harness) -> &mut Harness| {
        perform(&mut harness);
        all.push((name, harness));
    };
    let (online, offline) = (|| Harness::online(theme), || Harness::new(theme, None));
    let game = |spec, moves| Harness::playing(theme, spec, moves, json!({}));
    let said = |number, name, text| json!({"from": player(number, name), "text": text});
    let chat = json!([
        said(1, "棋士さくら", "よろしくお願いします、がんばりましょう"),
        said(0, "Nguyễn Thị Ánh", "Chúc may mắn! Zażółć gęślą jaźń."),
    ]);
    let clock = json!({"base_ms": 300_000, "increment_ms": 3000, "left_ms": [9400, 281_000], "running": true});
    let replay = || {
        let (mut harness, games) = (offline(), record::read(FILE.as_bytes(), None).collect());
        harness.app.screen = Screen::Replay(Box::new(Replay::new("club.pdn".into(), games, false)));
        harness
    };

    add("home_offline", offline(), &|harness| harness);
    add("home_online", online(), &|harness| harness);
    add("home_with_games", online(), &|harness| harness.receive(many_rooms()));
    add("my_games", online(), &|harness| harness.receive(many_rooms()).control('g').press("→"));
    add("premove", game("draughts", "c3-d4"), &|harness| harness.click("b2 c3"));
    add("set_up", offline(), &|harness| {
        let bots = ["easy", "classic-2"].map(|name| json!({"name": name, "about": "Looks ahead"}));
        harness
            .press("⏎↓↓↓↓↓")
            .receive(json!({"type": "bots", "game": "caro", "bots": bots}))
            .press("→")
    });
    add("settings", offline(), &|harness| harness.press("↑↑↑⏎↓→"));
    add("invite_warning", offline(), &|harness| harness.press("↓↓⏎⏎"));
    add("bad_code", offline(), &|harness| harness.input(Event::Paste("K7MQ2\n".into())).press("⏎"));
    add("rules", offline(), &|harness| harness.press("↑↑⏎→"));
    add("waiting_room", online(), &|harness| {
        harness.receive(room(
            "caro",
            "",
            json!({"status": "waiting", "players": [player(0, "Ola"), null], "expires_in_ms": 1_209_600_000}),
        ))
    });
    add("seeking", online(), &|harness| {
        harness
            .press("⏎⏎")
            .receive(json!({"type": "queued", "timeout_ms": 20_000, "code": null}))
            .wait(7000)
    });
    add("other_seeks", online(), &|harness| {
        let queued = json!({"type": "queued", "timeout_ms": 20_000, "code": null});
        harness.press("⏎⏎").receive(queued).receive(other_seeks())
    });
    add("nobody_found", online(), &|harness| {
        harness.press("⏎⏎").receive(json!({"type": "quick_timeout"}))
    });
    add("lobby", online(), &|harness| {
        let (minh, aino) = (player(1, "Minh"), player(2, "Aino"));
        harness.press("↓↓↓⏎").receive(json!({
            "type": "lobby", "online": 3, "players": [player(0, "Ola"), minh, aino], "chat": chat,
            "seeks": [{"player": aino, "game": "soccer:size=8x10", "clock": clock}],
            "rooms": [
                {"code": "AAAAAA", "game": "halma", "status": "waiting", "players": [minh, null]},
                {"code": "BBBBBB", "game": "draughts", "status": "playing", "players": [minh, aino]},
            ],
        }))
    });
    add("caro", online(), &|harness| {
        let players = [player(0, "Nguyễn Thị Ánh"), player(1, "棋士さくら")];
        let changes = json!({"players": players, "chat": chat, "clock": clock, "score": [1, 2]});
        harness.receive(room("caro", "h8 i9 h9 h10", changes)).press("←")
    });
    add("caro_won", game("caro:size=9", "a1 a2 b2 a3 c3 a4 d4"), &|harness| {
        harness.receive(json!({"type": "over", "winner": 0, "reason": "line", "score": [1, 0]}))
    });
    add("caro_largest", game("caro:size=20", "a1 t20"), &|harness| harness.press("⇥good luck"));
    add("tic_tac_toe", game("caro:size=3", "b2 a1"), &|harness| harness);
    add("swap2_opening", game("caro:opening=swap2", "h8"), &|harness| harness);
    add("swap2_choice", online(), &|harness| {
        harness.receive(room("caro:opening=swap2", "h8 h9 k5", json!({"seat": 1, "clock": clock})))
    });
    add(
        "swap2_swapped",
        game("caro:opening=swap2", "h10 h11 k10 two j10 j11 white g12 g9"),
        &|harness| harness,
    );
    add("pro", game("caro:opening=pro", "h8 i9"), &|harness| harness);
    add("renju", game("caro:rule=renju", "f8 a1 g8 a3 h9 a5 h10 a7"), &|harness| harness);
    add("help", game("caro", "h8 i9"), &|harness| harness.press("?"));
    add("resign", game("caro", "h8 i9"), &|harness| harness.press("R"));
    add("paused", online(), &|harness| {
        harness.receive(room("caro", "h8", json!({"hotseat": true, "solo": true, "paused": true})))
    });
    add("draughts", game("draughts", "c3-d4 f6-g5"), &|harness| harness.click("d4"));
    add("draughts_as_black", online(), &|harness| {
        let changes = json!({"seat": 1, "start": "B:W28,K37,46:BK5,12,19"});
        harness.receive(room("draughts:rules=international", "", changes))
    });
    add("soccer", game("soccer", "0 3 6 7 2"), &|harness| harness);
    add("soccer_largest", game("soccer:size=12x16", "0 3 6 7 2"), &|harness| harness);
    add("halma_pomppis", game("halma", "c1-c3 f12-f10"), &|harness| harness.click("a1"));
    add("halma_diamond", game("halma:board=diamond", "c1-e1 i7-g7"), &|harness| harness);
    add("halma_largest", game("halma:board=16", ""), &|harness| harness);
    add("replay_list", replay(), &|harness| harness.draw());
    add("replay", replay(), &|harness| harness.press("⏎g2⏎"));
    add("replay_of_a_bad_game", replay(), &|harness| harness.press("⏎n"));
    all
}

#[test]
fn at_80_by_24() {
    for (name, harness) in screens(FULL) {
        assert_snapshot!(name, harness.screen(), name);
    }
}

#[test]
fn with_no_colour_and_in_ascii() {
    let boards = [
        "caro",
        "caro_won",
        "renju",
        "draughts",
        "soccer",
        "halma_pomppis",
        "my_games",
        "premove",
        "bracket",
    ];
    let advised = ["review", "review_of_draughts", "hint_in_soccer", "analysis"];
    for (theme, suffix) in [(NO_COLOUR, "no_colour"), (ASCII, "ascii")] {
        for (name, harness) in screens(theme) {
            let cells = &harness.terminal.backend().buffer().content;
            assert!(cells.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]), "{name}");
            assert_eq!(harness.screen().is_ascii(), theme == ASCII, "{name}");
            if boards.contains(&name) || advised.contains(&name) {
                assert_snapshot!(format!("{name}_{suffix}"), harness.screen(), name);
            }
        }
    }
}

#[test]
fn in_a_large_window() {
    for (name, mut harness) in screens(FULL) {
        if ["caro", "draughts", "soccer", "review", "home_with_games", "standings"].contains(&name)
        {
            assert_snapshot!(format!("{name}_large"), harness.resize(120, 36).screen(), name);
        }
    }
}

#[test]
fn at_any_size() {
    let sizes = [(0, 0), (35, 9), (36, 10), (36, 30), (60, 10), (73, 17)];
    for theme in [FULL, ASCII] {
        for (name, mut harness) in screens(theme) {
            let before = harness.screen();
            for (width, height) in sizes {
                let screen = harness.resize(width, height).screen();
                let has_header =
                    ["Gridhall", "! to answer", "Ctrl-R"].iter().any(|it| screen.contains(it));
                assert!(width < 35 || has_header, "{name}\n{screen}");
            }
            assert_eq!(harness.resize(80, 24).screen(), before);
        }
    }
}

#[test]
fn every_board_fits_80_by_24_whole() {
    let pitches =
        (2..=6).flat_map(|w| (2..=8).map(move |l| format!("soccer:size={}x{}", 2 * w, 2 * l)));
    let others =
        ["pomppis", "8", "10", "16", "diamond"].map(|board| format!("halma:board={board}"));
    let caro = (3..=20).map(|size| format!("caro:size={size}"));
    for spec in pitches.chain(others).chain(caro).chain(["draughts:rules=international".into()]) {
        let harness = Harness::playing(FULL, &spec, "", json!({}));
        let visible_rows =
            |&(x, y, _): &(i32, i32, _)| (0..54).contains(&x) && (1..22).contains(&y);
        assert!(
            harness.app.cells.len() >= 9 && harness.app.cells.iter().all(visible_rows),
            "{spec}"
        );
    }
}

#[test]
fn other_peoples_text_cannot_steer_the_terminal() {
    let nasty = "a\u{1b}[2J\u{9b}\u{7}\r\n\u{202e}b\u{fe0f}";
    let (from, text) = (player(1, nasty), nasty);
    let changes =
        json!({"players": [player(0, "Ola"), from], "chat": [{"from": from, "text": text}]});
    let mut harness = Harness::playing(FULL, "caro", "h8", changes);
    harness
        .receive(json!({"type": "error", "error": "not_allowed", "message": nasty}))
        .shows("[2J");
    let cells = &harness.terminal.backend().buffer().content;
    assert!(cells.iter().all(|cell| !cell.symbol().contains(gridhall_protocol::text::is_unsafe)));
}
