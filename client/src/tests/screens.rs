//! How each screen looks.

use crossterm::event::Event;
use gridhall_games::record;
use insta::assert_snapshot;
use ratatui::style::Color;
use serde_json::json;

use super::club_screens;
use super::rig::{ASCII, FULL, NO_COLOUR, Rig, player, room};
use crate::look::Look;
use crate::screen::{Replay, Screen};

const FILE: &str = "[GameType \"26\"]\n[White \"Ola\"]\n[Black \"Minh\"]\n[Result \"1-0\"]\n\
    1. c3-d4 f6-e5 2. d4xf6 g7xe5 1-0\n\n[GameType \"26\"]\n1. c3-c4 *\n";

/// Every screen and dialog, by name.
fn screens(look: Look) -> Vec<(&'static str, Rig)> {
    let mut all = club_screens::all(look);
    let mut add = |name, mut rig: Rig, act: &dyn Fn(&mut Rig) -> &mut Rig| {
        act(&mut rig);
        all.push((name, rig));
    };
    let (online, offline) = (|| Rig::online(look), || Rig::new(look, None));
    let game = |spec, moves| Rig::playing(look, spec, moves, json!({}));
    let said = |number, name, text| json!({"from": player(number, name), "text": text});
    let chat = json!([
        said(1, "棋士さくら", "よろしくお願いします、がんばりましょう"),
        said(0, "Nguyễn Thị Ánh", "Chúc may mắn! Zażółć gęślą jaźń."),
    ]);
    let clock = json!({"base_ms": 300_000, "increment_ms": 3000, "left_ms": [9400, 281_000], "running": true});
    let replay = || {
        let (mut rig, games) = (offline(), record::read(FILE.as_bytes(), None).collect());
        rig.app.screen = Screen::Replay(Box::new(Replay::new("club.pdn".into(), games, false)));
        rig
    };

    add("home_offline", offline(), &|rig| rig);
    add("home_online", game("caro", "h8"), &|rig| rig.press("⎋y"));
    add("set_up", offline(), &|rig| {
        let bots = ["easy", "classic-2"].map(|name| json!({"name": name, "about": "Looks ahead"}));
        rig.press("⏎↓↓↓↓").hear(json!({"type": "bots", "game": "caro", "bots": bots})).press("→")
    });
    add("settings", offline(), &|rig| rig.press("↑↑↑⏎↓→"));
    add("invite_warning", offline(), &|rig| rig.press("↓↓⏎⏎"));
    add("bad_code", offline(), &|rig| rig.input(Event::Paste("K7MQ2\n".into())).press("⏎"));
    add("rules", offline(), &|rig| rig.press("↑↑⏎→"));
    add("waiting_room", online(), &|rig| {
        rig.hear(room(
            "caro",
            "",
            json!({"status": "waiting", "players": [player(0, "Ola"), null]}),
        ))
    });
    add("seeking", online(), &|rig| {
        rig.press("⏎⏎").hear(json!({"type": "queued", "timeout_ms": 20_000})).wait(7000)
    });
    add("nobody_found", online(), &|rig| rig.press("⏎⏎").hear(json!({"type": "quick_timeout"})));
    add("lobby", online(), &|rig| {
        let (minh, aino) = (player(1, "Minh"), player(2, "Aino"));
        rig.press("↓↓↓⏎").hear(json!({
            "type": "lobby", "online": 3, "players": [player(0, "Ola"), minh, aino], "chat": chat,
            "seeks": [{"player": aino, "game": "soccer:size=8x10", "clock": clock}],
            "rooms": [
                {"code": "AAAAAA", "game": "halma", "status": "waiting", "players": [minh, null]},
                {"code": "BBBBBB", "game": "draughts", "status": "playing", "players": [minh, aino]},
            ],
        }))
    });
    add("caro", online(), &|rig| {
        let players = [player(0, "Nguyễn Thị Ánh"), player(1, "棋士さくら")];
        let changes = json!({"players": players, "chat": chat, "clock": clock, "score": [1, 2]});
        rig.hear(room("caro", "h8 i9 h9 h10", changes)).press("←")
    });
    add("caro_won", game("caro:size=9", "a1 a2 b2 a3 c3 a4 d4"), &|rig| {
        rig.hear(json!({"type": "over", "winner": 0, "reason": "line", "score": [1, 0]}))
    });
    add("caro_largest", game("caro:size=20", "a1 t20"), &|rig| rig.press("⇥good luck"));
    add("tic_tac_toe", game("caro:size=3", "b2 a1"), &|rig| rig);
    add("help", game("caro", "h8 i9"), &|rig| rig.press("?"));
    add("resign", game("caro", "h8 i9"), &|rig| rig.press("R"));
    add("paused", online(), &|rig| {
        rig.hear(room("caro", "h8", json!({"hotseat": true, "solo": true, "paused": true})))
    });
    add("draughts", game("draughts", "c3-d4 f6-g5"), &|rig| rig.click("d4"));
    add("draughts_as_black", online(), &|rig| {
        let changes = json!({"seat": 1, "start": "B:W28,K37,46:BK5,12,19"});
        rig.hear(room("draughts:rules=international", "", changes))
    });
    add("soccer", game("soccer", "0 3 6 7 2"), &|rig| rig);
    add("soccer_largest", game("soccer:size=12x16", "0 3 6 7 2"), &|rig| rig);
    add("halma_pomppis", game("halma", "c1-c3 f12-f10"), &|rig| rig.click("a1"));
    add("halma_diamond", game("halma:board=diamond", "c1-e1 i7-g7"), &|rig| rig);
    add("halma_largest", game("halma:board=16", ""), &|rig| rig);
    add("replay_list", replay(), &|rig| rig.draw());
    add("replay", replay(), &|rig| rig.press("⏎g2⏎"));
    add("replay_of_a_bad_game", replay(), &|rig| rig.press("⏎n"));
    all
}

#[test]
fn at_80_by_24() {
    for (name, rig) in screens(FULL) {
        assert_snapshot!(name, rig.screen(), name);
    }
}

#[test]
fn with_no_colour_and_in_ascii() {
    let boards = ["caro", "caro_won", "draughts", "soccer", "halma_pomppis"];
    let advised = ["review", "review_of_draughts", "hint_in_soccer"];
    for (look, suffix) in [(NO_COLOUR, "no_colour"), (ASCII, "ascii")] {
        for (name, rig) in screens(look) {
            let cells = &rig.terminal.backend().buffer().content;
            assert!(cells.iter().all(|cell| [cell.fg, cell.bg] == [Color::Reset; 2]), "{name}");
            assert_eq!(rig.screen().is_ascii(), look == ASCII, "{name}");
            if boards.contains(&name) || advised.contains(&name) {
                assert_snapshot!(format!("{name}_{suffix}"), rig.screen(), name);
            }
        }
    }
}

#[test]
fn in_a_large_window() {
    for (name, mut rig) in screens(FULL) {
        if ["caro", "draughts", "soccer", "review"].contains(&name) {
            assert_snapshot!(format!("{name}_large"), rig.resize(120, 36).screen(), name);
        }
    }
}

#[test]
fn at_any_size() {
    let sizes = [(0, 0), (35, 9), (36, 10), (36, 30), (60, 10), (73, 17)];
    for look in [FULL, ASCII] {
        for (name, mut rig) in screens(look) {
            let before = rig.screen();
            for (width, height) in sizes {
                let screen = rig.resize(width, height).screen();
                let has_header =
                    ["Gridhall", "! to answer", "Ctrl-R"].iter().any(|it| screen.contains(it));
                assert!(width < 35 || has_header, "{name}\n{screen}");
            }
            assert_eq!(rig.resize(80, 24).screen(), before);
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
        let rig = Rig::playing(FULL, &spec, "", json!({}));
        let in_sight = |&(x, y, _): &(i32, i32, _)| (0..54).contains(&x) && (1..22).contains(&y);
        assert!(rig.app.cells.len() >= 9 && rig.app.cells.iter().all(in_sight), "{spec}");
    }
}

#[test]
fn other_peoples_text_cannot_steer_the_terminal() {
    let nasty = "a\u{1b}[2J\u{9b}\u{7}\r\n\u{202e}b\u{fe0f}";
    let (from, text) = (player(1, nasty), nasty);
    let changes =
        json!({"players": [player(0, "Ola"), from], "chat": [{"from": from, "text": text}]});
    let mut rig = Rig::playing(FULL, "caro", "h8", changes);
    rig.hear(json!({"type": "error", "error": "not_allowed", "message": nasty})).shows("[2J");
    let cells = &rig.terminal.backend().buffer().content;
    assert!(cells.iter().all(|cell| !cell.symbol().contains(gridhall_protocol::text::is_unsafe)));
}
