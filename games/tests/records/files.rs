//! What holds for a file in any format.

use gridhall_games::record::{Record, Verdict};
use gridhall_games::{Game, PerSeat, Seat, Spec};

use crate::{games, only};

const FILES: [&str; 6] = [
    "[Event \"Łódź\"]\n[GameType \"25\"]\n\n1. c3-d4 f6-e5\n2. d4xf6 1-0\n",
    "1. 32-28 19-23\n2. 28x19 *\n",
    "[Variant \"halma:board=8\"]\n1. b1-d3 h5-h4 *\n",
    "(;FF[4]GM[4]SZ[15]\nPB[Łucja]\n;B[hh];W[ig])\n",
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,12\na.zip\nb.zip\n-1\n2,Caro\n",
    "h8i9j10\n",
];

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for clean in FILES {
        let expected = games(clean, "");
        assert!(matches!(expected[..], [Ok(_)]), "{expected:?}");
        let marked = format!("\u{feff}{clean}");
        let mut variants = vec![
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.into(),
            clean.replace('\n', "\r\n").into(),
            clean.replace('\n', "\r").into(),
            clean.replace(' ', "\u{a0}").into(),
            clean.to_uppercase().into(),
            clean.to_lowercase().into(),
            clean.trim_end().into(),
            format!("{clean}\x1a").into(),
        ];
        for title in ["Club games (2026)", "2026 finals", "1. Liga", "2026-01-02", "# saved", "==="]
        {
            variants.push(format!("{title}\n\n{clean}").into());
        }
        for variant in variants {
            assert_eq!(games(&variant, ""), expected, "{}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn an_error_names_the_same_line_whatever_ends_the_lines() {
    for end in ["\n", "\r\n", "\r", "\r\r\n"] {
        let file = ["[GameType \"20\"]", "", "", "1. 1-7"].join(end);
        assert!(games(file, "")[0].as_ref().unwrap_err().starts_with("line 4, move 1"), "{end:?}");
    }
}

#[test]
fn old_code_pages_are_recognised() {
    for (name, encoding) in [
        ("Чемпионат города по шашкам", encoding_rs::WINDOWS_1251),
        ("Mistrzostwa Śląska, półfinał", encoding_rs::WINDOWS_1250),
        ("Championnat de la Côte, été", encoding_rs::WINDOWS_1252),
    ] {
        assert_eq!(only(encoding.encode(&format!("[Event \"{name}\"] 32-28")).0, "").event, name);
    }
    let sgf = encoding_rs::ISO_8859_2.encode("(;CA[ISO-8859-2]EV[Mistrzostwa Śląska])").0;
    assert_eq!(only(sgf, "").event, "Mistrzostwa Śląska");
}

#[test]
fn utf16_without_a_byte_order_mark_keeps_its_moves() {
    for clean in FILES {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(only(utf16(clean, bytes), "").game.plies(), only(clean, "").game.plies());
        }
    }
}

#[test]
fn names_stay_text() {
    let names = ["a\"] [Result \"0-1\"] \\", "];B[aa](;\\] {高} 'x'] % ”]"].map(String::from);
    for &family in Spec::FAMILIES {
        let mut record = Record::new(Game::new(family.parse().unwrap()));
        (record.players, record.event) = (PerSeat(names.clone()), "a\nb\x1b[2J\u{202e}".into());
        let read = only(record.to_string(), "");
        assert_eq!((read.players, read.result), (record.players, Verdict::Unfinished));
        assert_eq!((read.event.as_str(), read.game.plies().len()), ("a b[2J", 0));
    }
    assert_eq!(only("[White \"a\x1b[2J\"] 32-28", "").players.0[0], "a[2J");
}

#[test]
fn a_result_off_the_board_round_trips_with_its_reason() {
    for (result, reason) in [
        (Verdict::Win(Seat::First), "resign"),
        (Verdict::Win(Seat::Second), "timeout"),
        (Verdict::Win(Seat::Second), "abandoned"),
        (Verdict::Draw, "agreement"),
        (Verdict::Unfinished, "aborted"),
    ] {
        for spec in ["caro", "draughts:rules=english", "draughts:rules=international", "soccer"] {
            let record = Record::new(Game::new(spec.parse().unwrap()));
            let read = only(record.ended(result, reason).to_string(), "");
            assert_eq!((read.result, read.reason.as_deref()), (result, Some(reason)), "{spec}");
        }
    }
}

#[test]
fn a_file_with_no_game_says_so() {
    for file in ["", "\n\n", "Shopping list\nmilk, bread\n"] {
        let [Err(message)] = &games(file, "")[..] else { panic!("{file}") };
        assert!(message.contains("there is no game here"));
    }
}
